"""How long a stroke takes on 500 spaces, and how the count of tiles holds up over many."""

from functools import partial
from random import Random

from benchmarks.jungle_maps import jungle_map
from benchmarks.measuring import milliseconds, percentile, report
from benchmarks.surfaces import pieces_for, surface_of
from builder.building.stock import Owned
from builder.editor.editor import Editor
from builder.editor.tools.base import Pointer
from builder.editor.tools.sculpt import SculptTool
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role
from builder.model.edits import Edit
from builder.model.grid import Hex
from builder.model.symmetry import Mode, Symmetry
from builder.terrain.brushes import Brush, BrushKind
from builder.terrain.surface import Ground

STROKES = 200


def hill_country() -> Battlefield:
    """500 spaces in large tiles, with 18 plants."""
    singles = jungle_map(500, 18)
    plants = singles.with_role(Role.JUNGLE)
    surface = {at: Ground(ground.level, "grass") for at, ground in surface_of(singles).items()}
    for plant in plants:
        surface[plant.at] = Ground(int(plant.level) - 1, "grass")
    return Battlefield([*pieces_for({a: g for a, g in surface.items() if g.level}), *plants])


def over(at: Hex) -> Pointer:
    return Pointer(at, (*grid.centre(at), 0), pixel=grid.centre(at))


def opened() -> Editor:
    editor = Editor()
    editor.document.start(hill_country())
    _ = editor.checks.problems
    return editor


def retile_all(editor: Editor) -> None:
    tiles = pieces_for(surface_of(editor.field))
    editor.document.do(Edit("Retile", tuple(editor.field.pieces), tuple(tiles)))
    _ = editor.checks.problems


def main() -> None:
    for title, owned, is_symmetric in (
        ("", Owned(), False),
        (", symmetric and minding stock", Owned(("rise-of-the-valkyrie",) * 4), True),
    ):
        editor, chance = opened(), Random(1)
        field, tool = editor.field, SculptTool(editor)
        hexes = sorted(field.hexes)
        editor.owned = owned
        if is_symmetric:
            editor.symmetry = Symmetry.near(Mode.HALF_TURN, grid.middle(hexes))

        def stroke(path: list[Hex], tool: SculptTool = tool) -> None:
            tool.press(over(path[0]))
            for at in path[1:]:
                tool.drag(over(at))
            tool.release(over(path[-1]))
            _ = tool.editor.checks.problems

        for name, length in (("A click", 1), ("A drag over 5 hexes, all steps", 5)):
            times = []
            for _ in range(STROKES // 2):
                land = chance.choice(("grass", "rock", "sand"))
                tool.brush = Brush(chance.choice(list(BrushKind)), chance.randrange(4), land)
                (q, r), (dq, dr) = chance.choice(hexes), chance.choice(grid.DIRECTIONS)
                path = [(q + dq * step, r + dr * step) for step in range(length)]
                times.append(milliseconds(partial(stroke, path)))
            report(f"{name}{title}: median", percentile(times, 0.5), "ms", at_most=50)
            report(f"{name}{title}: 95th percentile", percentile(times, 0.95), "ms")
        fresh = pieces_for(surface_of(field))
        for what, pieces in (
            (f"After {STROKES} strokes", field.pieces),
            ("Baseline: afresh", fresh),
        ):
            land_tiles = [piece for piece in pieces if piece.spec.role is Role.LAND]
            cells = sum(len(piece.hexes) for piece in land_tiles)
            report(f"{what}{title}: land tile", cells / len(land_tiles), "hexes")

    baseline = [milliseconds(partial(retile_all, opened())) for _ in range(9)]
    report("Baseline: retiling the whole map once", percentile(baseline, 0.5), "ms")


if __name__ == "__main__":
    main()
