"""What the window asks of an `ExportWorker`. The slow imports are left to that process."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from builder.analysis.overlays import Overlay
from builder.formats.exchange import Options, Written
from builder.formats.files import encode
from builder.formats.table import format_named
from builder.model.battlefield import Battlefield
from builder.model.figures import Figure
from builder.publish.map_picture import PictureOptions, encode_picture, map_picture, turning_frames
from builder.rules.contest import AttackOptions
from builder.rules.rule_sets import RuleSet
from builder.scene.camera import Size
from builder.support.progress import Progress
from builder.visibility.figure_parts import SightOptions
from builder.visibility.occluder_scene import OccluderScene
from builder.visibility.verdict import Shot

_PREVIEW_FRAMES = 30


class ExportPreview(NamedTuple):
    """Pictures to show in turn; or, of a format with nothing to see, what it would write."""

    frames: Sequence[Image.Image] = ()
    files: Sequence[tuple[str, int]] = ()  # names and bytes
    notes: Sequence[str] = ()


class StagedShot(NamedTuple):
    """A `Shot` with no ray caster, on a map where the figures stand as they were judged."""

    field: Battlefield
    attacker: Figure
    defender: Figure
    options: SightOptions
    figures: Sequence[Figure] | None

    @staticmethod
    def of(shot: Shot) -> "StagedShot":
        rest = [item for item in shot.occluders.field.items if not isinstance(item, Figure)]
        field = Battlefield([*rest, *(shot.figures or ())])
        return StagedShot(field, shot.attacker, shot.defender, shot.options, shot.figures)


def map_file(
    field: Battlefield, format_id: str, options: Options, path: Path, _: Progress
) -> Written:
    return encode(field, path, format_id, options)


def picture_file(
    field: Battlefield, options: PictureOptions, path: Path, progress: Progress
) -> Written:
    return encode_picture(field, options, path.suffix, progress)


def share_link(field: Battlefield, _: Progress) -> Written:
    return format_named("link").write(field, Options())


def data_file(write: Callable[[], bytes], path: Path, _: Progress) -> Written:
    return Written(write())


def overlay_file(overlay: Overlay, path: Path, _: Progress) -> Written:
    from builder.publish.heat_map import heat_map_file

    return Written(heat_map_file(overlay, path.suffix))


def evidence_file(
    staged: StagedShot,
    rules: RuleSet,
    attack: AttackOptions,
    ghosts: Sequence[Figure],
    path: Path,
    _: Progress,
) -> Written:
    from builder.publish.evidence import evidence_sheet

    shot = Shot(OccluderScene(staged.field), *staged[1:])
    return Written(evidence_sheet(shot, rules, path.suffix, attack, ghosts))


def page_preview(
    field: Battlefield, options: Options, one_sheet: bool, room: Size, _: Progress
) -> ExportPreview:
    from builder.publish.guide.preview import first_page

    return ExportPreview([first_page(field, options, one_sheet, max(room))])


def top_view_preview(field: Battlefield, room: Size, _: Progress) -> ExportPreview:
    from builder.publish import png, top_view

    picture = png.picture(top_view.titled(field))
    picture.thumbnail(room)
    return ExportPreview([picture])


def picture_preview(
    field: Battlefield, options: PictureOptions, is_turning: bool, progress: Progress
) -> ExportPreview:
    if is_turning:
        few = replace(options, frames=_PREVIEW_FRAMES)
        return ExportPreview(turning_frames(field, few, progress, passes=1))
    return ExportPreview([map_picture(field, options, progress, is_quick=True)])


def link_preview(field: Battlefield, progress: Progress) -> ExportPreview:
    written = share_link(field, progress)
    return ExportPreview((), [("a link, on the clipboard", len(written.data))], written.notes)


def files_preview(
    field: Battlefield, format_id: str, options: Options, stem: str, _: Progress
) -> ExportPreview:
    row = format_named(format_id)
    written = row.write(field, replace(options, stem=stem))
    return ExportPreview((), written.sizes(f"{stem}{row.suffix}"), written.notes)
