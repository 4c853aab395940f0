"""Opening, saving, checking and drawing maps."""

import warnings
from pathlib import Path

from builder.api.arguments import flag, map_of, path_of
from builder.building.problems import Problem
from builder.formats import files
from builder.formats.exchange import Options
from builder.model.battlefield import Battlefield
from builder.model.limits import FRAMES, SECONDS_A_TURN
from builder.publish.pictures import TURN_FRAMES, TURN_SECONDS
from builder.scenarios import checks
from builder.support.progress import Progress
from builder.support.text import excerpt
from builder.support.values import instance, number, whole, whole_pair


def load(path: Path | str, scenario: str | None = None) -> Battlefield:
    """Open a map of any readable format, with the named scenario in force, or the map's choice.

    What was skipped, or may not read as it was meant, is given as a warning.
    """
    source = path_of(path)
    loaded = files.read(source, None if scenario is None else instance(scenario, str, "scenario"))
    for note in loaded.notes:
        warnings.warn(f"{excerpt(source, 200)}: {note}", stacklevel=2)
    return loaded.field


def save(
    field: Battlefield, path: Path | str, format: str | None = None, *, force: bool = False
) -> list[str]:
    """Write a map in any format of `hexsight convert`. Returns what that could not hold."""
    name = None if format is None else instance(format, str, "format")
    return files.save(map_of(field), path_of(path), name, Options(force=flag(force, "force")))


def check(field: Battlefield) -> list[Problem]:
    """The map's problems, errors first."""
    return checks.check(map_of(field))


def render(
    field: Battlefield,
    path: Path | str,
    size: tuple[int, int] | None = None,
    *,
    yaw: float = -18,
    pitch: float = 40,
    dark: bool = False,
    frames: int = TURN_FRAMES,
    seconds: float = TURN_SECONDS,
    force: bool = False,
) -> None:
    """Draw the map in 3D, with its chosen scenario. This needs no display.

    A name in .png gives a picture, by default 1600 x 1000. One in .gif or .webp gives an animation,
    by default 600 x 400, that turns once round in `seconds`.
    """
    from builder.publish.map_picture import PictureOptions, save_picture
    from builder.scene.camera import Camera

    options = PictureOptions(
        None if size is None else whole_pair(size, "size"),
        Camera(yaw=number(yaw, "yaw", -360, 360), pitch=number(pitch, "pitch", 1, 90)),
        is_dark=flag(dark, "dark"),
        frames=whole(frames, "frames", *FRAMES),
        seconds=number(seconds, "seconds", *SECONDS_A_TURN),
    )
    save_picture(map_of(field), Path(path_of(path)), options, flag(force, "force"), Progress())
