"""Asks for a file to open or to write, starting in the folder last used."""

import re
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from builder.window.widgets import ask
from builder.window.workspace import Workspace


def file_to_open(
    workspace: Workspace, title: str, what: str, suffixes: tuple[str, ...]
) -> Path | None:
    filters = f"{what} ({' '.join(f'*{suffix}' for suffix in suffixes)});;All files (*)"
    name, _ = QFileDialog.getOpenFileName(workspace.window, title, _folder(workspace), filters)
    return _remembered(workspace, Path(name)) if name else None


def file_to_write(
    workspace: Workspace, title: str, kinds: dict[str, str], stem: str
) -> Path | None:
    """`kinds` maps a suffix to its description. The name always ends in one of those suffixes."""
    filters = {f"{what} (*{suffix})": suffix for suffix, what in kinds.items()}
    safe_stem = re.sub(r'[\\/:*?"<>|\x00-\x1f]+', " ", stem).strip(" .")[:80] or "map"
    start = Path(_folder(workspace)) / f"{safe_stem}{next(iter(kinds))}"
    name, chosen = QFileDialog.getSaveFileName(
        workspace.window, title, str(start), ";;".join(filters)
    )
    if not name:
        return None
    path = Path(name)
    if path.suffix.lower() not in kinds:
        path = path.with_name(path.name + filters.get(chosen, next(iter(kinds))))
        # The file dialog asked only about the name as it was typed.
        question = f"{path.name} already exists. Replace it?"
        if (
            path.exists()
            and ask(workspace.window, title, question, "Replace", "Cancel") == "Cancel"
        ):
            return None
    return _remembered(workspace, path)


def _folder(workspace: Workspace) -> str:
    return workspace.preferences.get("folder", str(Path.home()))


def _remembered(workspace: Workspace, path: Path) -> Path:
    workspace.preferences.set("folder", str(path.parent))
    return path
