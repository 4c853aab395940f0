"""What earlier runs left behind. It stays where it is until it is taken up or discarded."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from builder.editor.recovery import Abandoned, Damaged, abandoned_work, set_aside_folder
from builder.support.errors import HexsightError
from builder.support.wording import counted
from builder.window.prompts import Prompts

_MOST_LISTED = 5


@dataclass(frozen=True)
class Leftover:
    title: str
    state: str
    saved_at: float  # seconds since the epoch
    take_up: Callable[[], object]
    discard: Callable[[], object] | None = None


def when(saved_at: float) -> str:
    return time.strftime("%d %b, %H:%M", time.localtime(saved_at))


def unsaved_maps(prompts: Prompts, restore: Callable[[Abandoned], object]) -> list[Leftover]:
    """And one entry for all the autosaves that are damaged."""
    with _locked_work() as (good, damaged):
        found = [
            Leftover(
                work.title,
                f"Unsaved map · {when(work.saved_at)}",
                work.saved_at,
                partial(_act_on, work.slot.map, restore),
                partial(_act_on, work.slot.map, Abandoned.discard),
            )
            for work in good
        ]
    if damaged:
        title = counted(len(damaged), "damaged autosave")
        found.append(Leftover(title, "Click to see what is wrong", 0, partial(_report, prompts)))
    return found


@contextmanager
def _locked_work() -> Iterator[tuple[list[Abandoned], list[Damaged]]]:
    """Only for a moment, so that another window may offer the same work."""
    good, damaged = abandoned_work()
    try:
        yield good, damaged
    finally:
        for slot in [work.slot for work in good] + [work.slot for work in damaged]:
            slot.release()


def _act_on(path: Path, action: Callable[[Abandoned], object]) -> None:
    with _locked_work() as (good, _):
        if not (work := next((each for each in good if each.slot.map == path), None)):
            raise HexsightError("another window has taken up that work.")
        action(work)


def _report(prompts: Prompts) -> None:
    with _locked_work() as (_, damaged):
        count, faults = len(damaged), [work.fault for work in damaged]
        text = f"{count} autosaves are" if count > 1 else "An autosave is"
        advice = f"“Set aside” moves {'them' if count > 1 else 'it'} to {set_aside_folder()}."
        answer = damaged and prompts.ask(
            "Damaged autosave",
            f"{text} damaged, and cannot be recovered.",
            "Set aside",
            "Not now",
            info="\n\n".join([*faults[:_MOST_LISTED], f"{advice} Nothing is deleted."]),
            details="\n".join(faults) if count > _MOST_LISTED else "",
        )
        if answer == "Set aside":
            for work in damaged:
                prompts.attempt(work.set_aside)
