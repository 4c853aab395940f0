"""Fitting, generating and judging maps."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from builder.api.arguments import flag, map_of, owned_of, rules_of
from builder.model.battlefield import Battlefield
from builder.model.figures import Figure
from builder.support.errors import HexsightError
from builder.support.values import instance, number, whole

if TYPE_CHECKING:
    from builder.terrain.fitting.advice import FittedMap
    from builder.terrain.generating.generate import GeneratedMap
    from builder.terrain.generating.request import Amount, Size, SymmetryName, Water


def fit(
    field: Battlefield,
    own: Sequence[str] = (),
    stock: Mapping[str, int] | Path | str | None = None,
    *,
    swap_terrain: bool = False,
    make_do: bool = False,
    seconds: float | None = None,
    seed: int = 0,
) -> "FittedMap":
    """The same spaces, rebuilt from the boxes in `own` and the loose pieces in `stock`.

    `stock` is counts by kind, or a stock file. With neither, it uses what the user has saved.
    `make_do` swaps terrain, and also allows stand-ins that change how the map plays.
    """
    from builder.support.progress import Progress
    from builder.terrain.fitting.advice import MOST_SEED, SECONDS, FitRequest, fit_to

    if not (owned := owned_of(own, stock)):
        raise HexsightError("there is nothing to fit to. Give boxes as own, or pieces as stock.")
    request = FitRequest(
        owned,
        flag(swap_terrain, "swap_terrain") | flag(make_do, "make_do"),
        FitRequest.seconds if seconds is None else number(seconds, "seconds", *SECONDS),
        whole(seed, "seed", 0, MOST_SEED),
        stand_ins=make_do,
    )
    return fit_to(map_of(field).copy(), request, Progress())


def generate(
    own: Sequence[str] = (),
    stock: Mapping[str, int] | Path | str | None = None,
    *,
    players: int = 2,
    seed: int | None = None,
    size: "Size" = "all",
    table: tuple[float, float] | None = None,
    symmetry: "SymmetryName" = "auto",
    relief: "Amount" = "medium",
    water: "Water" = "medium",
    cover: "Amount" = "medium",
) -> "GeneratedMap":
    """A new battlefield as `field`, with its `seed` and `critique`.

    `own` and `stock` are as for `fit`. `table` is a width and a depth in cm.
    """
    from builder.terrain.generating import generate as generator
    from builder.terrain.generating.request import Request
    from builder.terrain.generating.seeds import fresh_seed

    request = Request(
        owned_of(own, stock),
        players=whole(players, "players"),
        size=size,
        table=table,
        symmetry=symmetry,
        relief=relief,
        water=water,
        cover=cover,
        seed=fresh_seed() if seed is None else whole(seed, "seed"),
    )
    return generator.generate(request)


def analyse(
    field: Battlefield,
    card: Figure | str = "marro-stingers",
    *,
    rules: str | None = None,
    range: int | None = None,
) -> dict[str, Any]:
    """The critique and the balance report, as `hexsight analyse --json` prints it."""
    from builder.analysis import balance
    from builder.publish.balance_data import as_data

    card_id = (
        map_of(field)
        .card(card.card if isinstance(card, Figure) else instance(card, str, "card"))
        .id
    )
    limit = None if range is None else whole(range, "range", low=0)
    return as_data(balance.analyse(field.copy(), card_id, rules_of(field, rules), limit))
