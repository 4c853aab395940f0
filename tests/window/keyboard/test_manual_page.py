from pathlib import Path

from builder.window.bindables import bindables
from builder.window.keyboard.dialog import modes_text

PAGE = Path(__file__).parents[3] / "docs" / "reference" / "keys.md"


def table_of_keys():
    lines = ["| Menu | Action | Keys | Only in |", "| --- | --- | --- | --- |"]
    for action in bindables():
        if keys := " or ".join(f"`{key.replace('Return', 'Enter')}`" for key in action.standard):
            cells = " > ".join(action.path), action.title, keys, modes_text(action)
            lines.append(f"| {' | '.join(cells)} |")
    return lines


def test_the_page_ends_with_the_table_of_every_standard_key(qapp):
    lines, table = PAGE.read_text("utf-8").splitlines(), table_of_keys()
    assert lines[lines.index(table[0]) :] == table, "It should be:\n" + "\n".join(table)
