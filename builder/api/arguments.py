"""Checks what a script passes, so that a mistake is named and not met deep inside."""

import os
import re
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

from builder.building.boxes import box_named
from builder.building.stock import MOST_LOOSE, Owned, stocked_kinds
from builder.building.stock_files import owned_from
from builder.model.battlefield import Battlefield
from builder.model.figures import Figure
from builder.model.limits import MAX_LEVEL, require_within_limits
from builder.model.pieces import Piece
from builder.rules.rule_sets import RuleSet, rule_set_for
from builder.support.text import id_named
from builder.support.values import instance, refusal, several, whole


def map_of(field: object) -> Battlefield:
    """A script can put items far beyond where a file may."""
    checked = instance(field, Battlefield, "the map")
    items: list[Piece | Figure] = [*checked.pieces, *checked.figures]
    for item in items:
        require_within_limits(item.at, item.level, lowest_level=-MAX_LEVEL)
    return checked


def rules_of(field: Battlefield, rules: object) -> RuleSet:
    has_choice = bool(rules) if isinstance(rules, str) else rules is not None
    found = rule_set_for(field, path_of(rules, "rules") if has_choice else None)
    if found.notice:
        warnings.warn(found.notice, stacklevel=3)
    return found


def path_of(path: object, what: str = "path") -> str:
    text = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(text, str) or not text or re.search("[\0\ud800-\udc7f\udd00-\udfff]", text):
        raise refusal(what, "a name or a path", path)
    return text


def flag(value: object, what: str) -> bool:
    """Text is refused, since `"no"` would count as true."""
    if hasattr(value, "__len__"):
        raise refusal(what, "True or False", value)
    return bool(value)


def owned_of(own: Sequence[str], stock: Mapping[str, int] | Path | str | None) -> Owned:
    names = (
        [own] if isinstance(own, str) else [instance(b, str, "a box") for b in several(own, "own")]
    )
    if isinstance(stock, Mapping):
        loose = {
            id_named(instance(kind, str, "a kind"), stocked_kinds(), "piece kind"): whole(
                count, f"the count of {kind}", -MOST_LOOSE, MOST_LOOSE
            )
            for kind, count in stock.items()
        }
        return Owned(tuple(box_named(name).id for name in names), loose)
    return owned_from(names, None if stock is None else Path(path_of(stock, "stock")))
