from dataclasses import replace

import pytest

from builder.building.stock import Owned
from builder.model.battlefield import Battlefield
from builder.model.pieces import Piece
from builder.publish import fit_text
from builder.support.progress import Progress
from builder.terrain.fitting.advice import FitRequest, advised, fit_to


def fitted(pieces, **loose):
    owned = Owned(loose={kind.replace("_", "-"): count for kind, count in loose.items()})
    return advised(fit_to(Battlefield(pieces), FitRequest(owned), Progress()), Progress())


def test_a_lock_is_named_as_the_reason():
    row = [Piece("grass-1", (0, 0), locked=True), Piece("grass-1", (1, 0))]
    said = list(fit_text.advice(fitted(row, grass_2=1)))
    assert "Locked pieces are in the way. Unlocking them would make it fit." in said


def test_a_lock_is_not_blamed_where_unlocking_does_not_help():
    said = fit_text.advice(fitted([Piece("grass-1", (0, 0), locked=True)], water_1=1))
    assert "ocked" not in " ".join(said)


def test_two_palms_of_one_height_take_two_jungle_boxes():
    """Ticalla Jungle has one palm of each height."""
    palms = [Piece("palm-14", (0, 0)), Piece("palm-14", (1, 0))]
    result = fitted(palms, water_1=1)
    assert result.to_add.choices == ({"ticalla-jungle": 2},)
    assert not any("One more box" in line for line in fit_text.advice(result))


@pytest.mark.parametrize(
    ("proven", "least", "head", "rests_on"),
    [
        (True, True, "It cannot fit", "No layout needs fewer"),
        (True, False, "It cannot fit", "may need fewer"),
        (False, False, "No fit was found in time", "gave up"),
    ],
)
def test_cannot_is_said_only_when_it_is_proven(proven, least, head, rests_on):
    result = fitted([Piece("grass-1", (0, 0))], water_1=1)
    result = replace(result, found=replace(result.found, proven=proven, least=least))
    assert fit_text.headline(result) == f"{head}: 1 piece short"
    assert rests_on in fit_text.certainty(result)


def test_an_error_that_outlasts_the_fit_is_told():
    """A Jungle Piece needs two attached faces, and this one has a single neighbour."""
    result = fitted([Piece("palm-14", (0, 0)), Piece("grass-1", (1, 0))], palm_14=1, grass_1=1)
    assert result.fits
    assert "The map still has 1 error, which fitting does not mend." in fit_text.changes(result)


def test_advice_points_at_large_tiles_that_found_no_room():
    row = [Piece("grass-1", (q, 0)) for q in range(3)]
    assert any("leaves 2 of your 24-hex" in s for s in fit_text.advice(fitted(row, grass_24=2)))
    assert not any("24-hex" in s for s in fit_text.advice(fitted(row, grass_1=2)))
    assert not any("24-hex" in s for s in fit_text.advice(fitted(row, rock_24=2)))
