"""`hexsight render`."""

import math
from pathlib import Path

import click

from builder.cli.console import progress_bar, warn
from builder.cli.options import force_option, load_map, map_argument, scenario_option
from builder.model.limits import (
    FRAMES,
    MAX_PIXELS,
    MIN_PIXELS,
    SECONDS_A_TURN,
)
from builder.publish.pictures import (
    ANIMATION_SIZE,
    PICTURE_SIZE,
    TURN_FRAMES,
    TURN_SECONDS,
    is_animation,
)

_PIXELS = click.IntRange(MIN_PIXELS, MAX_PIXELS)


@click.command()
@map_argument
@click.argument("out", metavar="OUT", type=click.Path(path_type=Path))
@click.option("--width", type=_PIXELS, help="In pixels: 1600, or 600 for an animation.")
@click.option("--height", type=_PIXELS, help="In pixels: 1000, or 400 for an animation.")
@click.option("--yaw", type=click.IntRange(-360, 360), default=-18, help="0 looks north.")
@click.option("--pitch", type=click.IntRange(1, 90), default=40, help="90 looks straight down.")
@click.option("--top", is_flag=True, help="A true top view, with no perspective.")
@click.option("--level", type=click.IntRange(1), help="Leave out the levels above this one.")
@click.option("--without-canopies", is_flag=True, help="Lift the canopies off.")
@click.option("--dark", is_flag=True, help="On a dark table.")
@click.option("--without-scenario", is_flag=True, help="Leave out its regions and markers.")
@click.option(
    "--frames", type=click.IntRange(*FRAMES), default=TURN_FRAMES, help="Of an animation."
)
@click.option(
    "--seconds", type=click.IntRange(*SECONDS_A_TURN), default=TURN_SECONDS, help="For one turn."
)
@scenario_option
@force_option
def command(
    map_path: Path,
    scenario_choice: str | None,
    out: Path,
    width: int | None,
    height: int | None,
    yaw: int,
    pitch: int,
    top: bool,
    level: int | None,
    without_canopies: bool,
    dark: bool,
    without_scenario: bool,
    frames: int,
    seconds: int,
    force: bool,
) -> None:
    """Draw a map in 3D, with its chosen scenario. This needs no display.

    OUT.png is a picture. OUT.gif or OUT.webp is an animation that turns once round.
    """
    from builder.publish.map_picture import PictureOptions, save_picture
    from builder.scene.camera import TOP_VIEW, Camera
    from builder.scene.map_nodes import Showing

    usual = ANIMATION_SIZE if is_animation(out.suffix) else PICTURE_SIZE
    options = PictureOptions(
        (width or usual[0], height or usual[1]),
        TOP_VIEW if top else Camera(yaw=yaw, pitch=pitch),
        is_dark=dark,
        showing=Showing(top_level=level or math.inf, canopies=not without_canopies),
        with_scenario=not without_scenario,
        frames=frames,
        seconds=seconds,
    )
    field = load_map(map_path, scenario_choice)
    with progress_bar("Drawing") as progress:
        notes = save_picture(field, out, options, force, progress)
    for note in notes:
        warn(note)
