"""Changes to the selection, each one undo step."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from builder.building.changing_terrain import from_stock, in_terrain
from builder.building.inventory import stock_of, stock_used
from builder.editor.carrying import Load
from builder.editor.combatants import named
from builder.editor.editor import Editor
from builder.editor.proposals import pieces_among, propose
from builder.editor.settling import is_on_spaces
from builder.editor.squads import in_next_pose
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role
from builder.model.edits import Edit, Item
from builder.model.figures import Figure
from builder.model.grid import Hex
from builder.model.motions import Motion, Placed, middle_hex
from builder.model.pieces import Piece
from builder.model.scenarios import Scenario
from builder.model.standing import stand
from builder.model.stored_meshes import Scan
from builder.model.twins import twins_of
from builder.support.errors import HexsightError, Refusal

FIGURE_STEP = 0.5  # sixths that one key press turns a one-hex figure


def delete(editor: Editor) -> None:
    editor.change("Delete", list(editor.selection))


def picked_up(editor: Editor, lifting: bool = False) -> Load:
    """The selection, with all that rests on it."""
    return Load(editor.field, list(editor.selection), editor.symmetry, lifting)


def cut(editor: Editor) -> None:
    editor.accept(propose(editor.field, "Cut", picked_up(editor).with_twins), 0)


def move(editor: Editor, offset: Hex) -> None:
    load, motion = picked_up(editor), Motion(shift=offset)
    editor.accept(load.moved(motion), len(load.chosen))


def raise_by(editor: Editor, levels: int) -> None:
    load = picked_up(editor, lifting=levels > 0)
    if all(piece.spec.is_marker for piece in pieces_among(load.chosen)):
        what = "A start zone or glyph lies" if editor.selection.pieces else "A figure stands"
        raise Refusal(f"{what} on its space. Drag it to another instead.")
    label = "Raise" if levels > 0 else "Lower"
    editor.accept(load.set_down(label, Motion(), levels), len(load.chosen))


def turn(editor: Editor, steps: int) -> None:
    """Turn the selection about its middle; a lone one-hex item turns by its finest step."""
    field, items = editor.field, list(editor.selection)
    hexes = [at for item in items for at in field.hexes_of(item)]
    if len(hexes) == 1:
        [item] = items
        editor.change("Turn", items, [_as_set(replace(item, turn=next_turn(item, steps)))])
        return
    if pieces_among(items):
        load, motion = picked_up(editor), Motion.about(middle_hex(hexes), steps)
        # It may sink as it turns off its ground, but never climbs on to its neighbours.
        editor.accept(load.set_down("Turn", motion, min(0, load.rise(motion))), len(items))
        return
    for times in range(1, 6):
        # A larger figure skips the turns at which it has no level ground.
        motion = Motion.about(middle_hex(hexes), steps * times)
        turned = [_as_set(motion.carry(item)) for item in items]
        if all(is_on_spaces(field, item) for item in turned):
            editor.change("Turn", items, turned)
            return
    raise Refusal("There is no level ground to turn on to.")


def _as_set(item: Placed) -> Placed:
    return item.turned(item.turn, by_user=True) if isinstance(item, Figure) else item


def face_opponent(editor: Editor, figure: Figure) -> None:
    """Turn one figure to its opponent or the nearest enemy, and let it turn by itself again."""
    free, combatants = figure.turned(figure.turn, by_user=False), editor.combatants
    editor.change("Turn figure", [figure], [combatants.arrived(free, combatants.role_of(figure))])


def turn_plant(editor: Editor, plant: Piece) -> None:
    """Match the real table. This is no design change, so symmetry does not repeat it."""
    editor.document.do(Edit("Turn plant", (plant,), (replace(plant, turn=next_turn(plant, 1)),)))


def changes_design(edit: Edit) -> bool:
    """Whether it does more to the battlefield than `turn_plant` does."""

    def design(items: Iterable[Item]) -> Counter[Item]:
        return Counter(
            replace(item, turn=0)
            if isinstance(item, Piece) and item.spec.role is Role.JUNGLE
            else item
            for item in items
            if isinstance(item, Piece | Scenario | Scan)
        )

    return design(edit.removed) != design(edit.added)


def change_card(editor: Editor, figure: Figure, card: str) -> None:
    new = recast(editor.field, figure, card, figure)
    if refusal := editor.propose("", [figure], [new]).refusal:
        raise Refusal(refusal)
    editor.document.do(Edit("Change card", (figure,), (new,)))
    editor.selection.set(())


def recast(field: Battlefield, figure: Figure, card: str, old: Figure) -> Figure:
    """`figure`, which replaces `old`, with that card and on its space as nearly as it faced."""
    is_large = field.card(card).hexes > 1
    turn = round(figure.turn) % 6 if is_large else figure.turn
    try:
        footing = stand(field, card, figure.at, figure.level, turn)
    except HexsightError:
        footing = stand(field, card, figure.at, figure.level)
    changed = replace(figure, card=card).turned(footing.turn, by_user=figure.is_facing_set)
    if card != old.card:
        changed = in_next_pose(field, changed)
    stems = {name.rstrip("0123456789 ") for name in (figure.name, field.card(old.card).name)}
    is_misnamed = card != old.card and len(stems) == 1  # it was named after its old card
    return named(field, replace(changed, name="")) if is_misnamed else changed


def change_terrain(editor: Editor, terrain: str) -> int:
    """In the sizes that the user has left, if that is known. Gives how many more are then short."""
    field, owned = editor.field, editor.owned
    tiles = [piece for piece in editor.selection.pieces if piece.spec.is_tile]
    if not owned:
        editor.change("Change terrain", tiles, [n for t in tiles for n in in_terrain(t, terrain)])
        return 0
    at_hand, used = owned.at_hand(field), stock_used(field)
    gone = {*pieces_among(editor.propose("", tiles).edit.removed)}  # with their twins
    symmetry, copies = editor.symmetry, dict.fromkeys(tiles, 1)
    if symmetry:
        copies = {t: 1 + len({*twins_of(field, symmetry, t)}.difference(tiles)) for t in tiles}
    left = at_hand - (used - stock_of(gone))
    editor.change("Change terrain", tiles, from_stock(field, copies, terrain, left))
    return ((stock_used(field) - at_hand) - (used - at_hand)).total()


def next_turn(item: Placed, steps: int) -> float:
    finest = FIGURE_STEP if isinstance(item, Figure) else 6 / len(item.spec.allowed_turns)
    return round(item.turn + steps * finest, 3) % 6


def change_details(editor: Editor, label: str, **changes: Any) -> None:
    details = editor.field.details
    editor.document.do(Edit(label, (details,), (replace(details, **changes),)))
