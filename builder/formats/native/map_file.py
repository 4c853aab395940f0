"""Our own map file: YAML that holds everything, sorted, one item a line."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain

from builder.building.boxes import box_named
from builder.formats.exchange import Options, Reading, Written, proper_turn
from builder.formats.native import cards, items
from builder.formats.native.items import MARKER_LISTS, Entry
from builder.formats.native.scenarios import read_scenarios, scenario_entries
from builder.formats.native.symmetry import read_symmetry, symmetry_entry
from builder.formats.native.versions import FORMAT, cards_named, lowest_format
from builder.formats.notes import unknown_pieces
from builder.formats.recognition import not_a_map
from builder.formats.size_limits import require_piece_count
from builder.model.battlefield import Battlefield
from builder.model.cards import Card
from builder.model.catalogue import Role
from builder.model.details import Details
from builder.model.edits import Edit, Item
from builder.model.figures import MAX_NUDGE
from builder.model.library_copies import copies
from builder.model.limits import require_placed_within_limits
from builder.model.pieces import Piece
from builder.model.scenario_choice import (
    choose,
    chosen_scenario,
    layout_of,
    scenario_named,
    with_chosen,
)
from builder.model.scenarios import Scenario
from builder.model.stored_meshes import Scan
from builder.support import typed_yaml
from builder.support.errors import HexsightError
from builder.support.text import decoded, slug
from builder.support.typed_yaml import Node
from builder.support.yaml_text import block, inline, spread

_MOST_NOTICES = 10
_TEXT_KEYS = ("name", "author", "players", "rules", "notes")


@dataclass(frozen=True)
class Section:
    """A top-level list. `read` is given the map as the sections before it have made it."""

    key: str
    read: Callable[[Node, Battlefield], Sequence[Item]]
    entries: Callable[[Battlefield], list[Entry]]
    one_line: bool = True  # an entry a line, or else a key a line


def _pieces_section(key: str, prefix: str, roles: set[Role]) -> Section:
    return Section(
        key,
        partial(items.read_pieces, prefix=prefix),
        lambda field: items.piece_entries(p for p in field.pieces if p.spec.role in roles),
    )


SECTIONS = (
    _pieces_section("pieces", "", set(Role) - {Role.ZONE, Role.GLYPH}),
    *(_pieces_section(key, prefix, {role}) for key, (prefix, role) in MARKER_LISTS.items()),
    Section("cards", cards.read_cards, cards.card_entries, one_line=False),
    Section("scans", cards.read_scans, cards.scan_entries, one_line=False),
    Section(
        "figures",
        items.read_figures,
        lambda field: items.figure_entries(field.figures),
    ),
    Section("scenarios", read_scenarios, scenario_entries, one_line=False),
)
_KEYS = (
    "format",
    *_TEXT_KEYS,
    "boxes",
    "symmetry",
    "scenario",
    *(section.key for section in SECTIONS),
)


def loads(data: bytes) -> Battlefield:
    return read(data).field


def read(data: bytes) -> Reading:
    text, notices = decoded(data)
    # Counting in the text refuses an oversized map long before parsing would.
    require_piece_count(sum(1 for _ in re.finditer(r"(?i)kind[\"']? *:", text)))
    root = typed_yaml.parse(text)
    _require_readable(root)
    fields = root.fields(_KEYS)
    field = Battlefield([_details(fields)])
    for section in SECTIONS:
        if section.key in fields:
            field.apply(Edit("Open", added=tuple(section.read(fields[section.key], field))))
    if "scenario" in fields:
        field.apply(choose(field, _chosen(fields["scenario"], field)))
    require_piece_count(len(field.pieces))
    notices += root.notices
    if len(notices) > _MOST_NOTICES:
        notices[_MOST_NOTICES:] = [f"{len(notices) - _MOST_NOTICES:,} more lines are in doubt."]
    return Reading(field, notices + unknown_pieces(field))


def dumps(field: Battlefield) -> bytes:
    details = field.details
    lines = []
    for key in _TEXT_KEYS:
        if getattr(details, key) != getattr(Details(), key):
            lines.append(f"{key}: {block(getattr(details, key))}")
    if details.boxes:
        lines.append(f"boxes: {inline(details.boxes)}")
    if details.symmetry:
        lines.append(f"symmetry: {inline(symmetry_entry(details.symmetry))}")
    if chosen := chosen_scenario(field):
        lines.append(f"scenario: {inline(chosen.name)}")
        field = with_chosen(field, None)
    sections = _entries(field)
    for section in SECTIONS:
        if entries := sections[section.key]:
            lines.append(f"{section.key}:")
            write_entry = inline if section.one_line else partial(spread, indent="    ")
            lines += [f"  - {write_entry(entry)}" for entry in entries]
        elif section.key == "pieces":
            lines.append("pieces: []")
    version = lowest_format(sections, details)
    return "\n".join([f"format: {version}", *lines, ""]).encode()


def _entries(field: Battlefield) -> dict[str, list[Entry]]:
    """By section, with copies of what the map uses from the user's library."""
    sections = {section.key: section.entries(field) for section in SECTIONS}
    own = Battlefield([*field.of(Card), *field.of(Scan)])
    if added := copies(own.items, cards_named(sections), field.kind_counts):
        own.apply(Edit("Save", added=tuple(added)))
        sections |= {"cards": cards.card_entries(own), "scans": cards.scan_entries(own)}
    return sections


def write(field: Battlefield, options: Options) -> Written:
    require_piece_count(len(field.pieces))
    _require_places(field)
    return Written(dumps(field))


def _require_places(field: Battlefield) -> None:
    """A script or a template can put an item where the reader would refuse it."""
    layouts = [layout_of(field, scenario) for scenario in (None, *field.of(Scenario))]
    for item in chain(field.pieces, *layouts):
        title = field.title_of(item)
        try:
            require_placed_within_limits(item)
            if isinstance(item, Piece):
                if (
                    item.level % 0.5
                    or item.turn % 0.5
                    or proper_turn(item.spec, item.turn) < item.turn % 6
                ):
                    raise HexsightError(f"it cannot take level {item.level} with turn {item.turn}.")
            elif max(map(abs, item.nudge)) > MAX_NUDGE + 1e-6:
                raise HexsightError(f"its nudge is past the limit of {MAX_NUDGE:g} mm.")
        except HexsightError as error:
            raise HexsightError(f"{title}: {error} Move or remove it.") from None


def _require_readable(root: Node) -> None:
    """Comes before any other check, since a newer file has keys that we would call misspelt."""
    top = {slug(key.word()): value for key, value in root.pairs()} if root.is_mapping else {}
    if not top.keys() & {"format", "pieces"}:
        if "name" not in top:
            raise not_a_map()
        root.fields(_KEYS, required=("format",))
    if "format" in top and (version := top["format"].number(1)) > FORMAT:
        raise top["format"].error(
            f"this map is in format {version:g}, from a newer Hexsight; this one reads format"
            f" {FORMAT}. Upgrade Hexsight to open it."
        )


def _chosen(node: Node, field: Battlefield) -> Scenario | None:
    name = node.text()
    try:
        return scenario_named(field, name)
    except HexsightError as error:
        raise node.error(str(error)) from None


def _details(fields: dict[str, Node]) -> Details:
    texts = {key: fields[key].text() for key in _TEXT_KEYS if key in fields}
    boxes = fields["boxes"].items() if "boxes" in fields else []
    symmetry = read_symmetry(fields["symmetry"]) if "symmetry" in fields else None
    return Details(**texts, boxes=tuple(map(_box, boxes)), symmetry=symmetry)


def _box(node: Node) -> str:
    """One that we do not know is kept as it is written."""
    word = node.word()
    try:
        return box_named(word).id
    except HexsightError as error:
        node.notice(f"{error} It is not counted.")
        return word
