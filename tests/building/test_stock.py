"""What a user owns, and the stock file."""

import pytest

from builder.building.stock import Owned
from builder.building.stock_files import load_owned, owned_from, read_stock, save_owned
from builder.model.battlefield import Battlefield
from builder.support.errors import HexsightError

JUNGLE = "ticalla-jungle"  # a palm of each height, and 6 bushes


@pytest.fixture
def stock_file(tmp_path):
    def write(text):
        path = tmp_path / "stock.yaml"
        path.write_text(text, encoding="utf-8")
        return path

    return write


def test_loose_pieces_add_and_lost_ones_take_away_down_to_none():
    owned = Owned((JUNGLE,) * 2, {"grass-7": 4, "underbrush-9": -5, "palm-14": -3})
    expected = {"grass-7": 4, "underbrush-9": 7, "palm-15": 2, "palm-16": 2}
    assert dict(owned.at_hand(Battlefield())) == expected
    assert str(owned) == "2 × Ticalla Jungle, 4 loose pieces, less 8 lost pieces"


@pytest.mark.parametrize(
    "text", ["{grass-7: 4, water-1: -2}", "Grass 7: +4\r\nWATER_1: −2\r\nrock-1: 0\r\n"]
)
def test_a_stock_file_takes_ids_or_printed_names(stock_file, text):
    assert read_stock(stock_file(text)) == {"grass-7": 4, "water-1": -2}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rock-1: 1\ngras-7: 4", "line 2: .*Did you mean 'grass-7'"),
        ("grass-7: 1.5", "line 1: expected a whole number"),
        ("grass-7: 10000", "line 1: .*-9,999 to 9,999"),
        ("grass-7: 1\ngrass7: 2", "line 2: Grass 7 is repeated"),
        ("{grass-7:4}", "line 1: put a space after the colon"),
        ("- grass-7", "line 1: expected 'key: value'"),
        ("# nothing yet", "it lists no pieces"),
        pytest.param("#" * 100_001, "it is past the limit of 100,000 bytes", id="huge"),
    ],
)
def test_a_mistake_in_a_stock_file_is_named(stock_file, text, message):
    with pytest.raises(HexsightError, match=rf"stock\.yaml: {message}"):
        owned_from((), stock_file(text))


def test_what_is_named_replaces_all_that_is_saved(stock_file):
    saved = Owned((JUNGLE,), {"palm-14": -1, "sand-2": 3})
    save_owned(saved)
    assert owned_from() == saved
    assert owned_from(["Ticalla Jungle"]) == Owned((JUNGLE,))
    assert owned_from((), stock_file("rock-1: 2")) == Owned((), {"rock-1": 2})
    save_owned(Owned((JUNGLE,)))
    assert load_owned() == Owned((JUNGLE,))
