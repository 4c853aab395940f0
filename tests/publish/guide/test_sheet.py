import io
import re
import subprocess

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat

from builder.formats.exchange import Options
from builder.formats.files import load, save
from builder.model.battlefield import Battlefield
from builder.model.catalogue import kinds
from builder.model.details import Details
from builder.model.pieces import Piece
from builder.publish.guide import chapters, sheet
from builder.publish.guide.preview import first_page
from builder.support.errors import HexsightError
from builder.support.resources import shipped

pytestmark = pytest.mark.usefixtures("without_3d")

NAME = "Łódź <b>Ζούγκλα</b> (Лес) \\ &amp;"
POND = [
    Details(NAME, "Ann & Bo", "2", "Hold the hill."),
    Piece("grass-7", (0, 0)),
    Piece("water-1", (2, 0)),
    Piece("rock-1", (0, 0), 2),
    Piece("rock-1", (0, 0), 3),
    Piece("start-red", (1, 0), 2),
    Piece("glyph-kelda", (0, 1), 2),
]


def plain(columns, rows):
    return [Piece("grass-1", (q - r // 2, r)) for q in range(columns) for r in range(rows)]


def printed(items, **options):
    return sheet.write(Battlefield(items), Options(**options))


@pytest.fixture
def poppler(pages, tmp_path):
    """Runs one of poppler's programs on a PDF."""

    def run(data, *command):
        (tmp_path / "in.pdf").write_bytes(data)
        return subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout

    return run


def test_one_page_holds_all_that_is_needed_to_build(pages):
    written = printed(POND)
    [page] = pages(written.data)
    for words in (NAME, "by Ann & Bo", "Hold the hill.", "Boxes needed", "Top view"):
        assert words in page
    for words in ("2 × Rock 1", "1 × Grass 7", "Red start zone, 1 hex", "Kelda glyph"):
        assert words in page
    assert re.findall(r"Level \d", page) == ["Level 1", "Level 2", "Level 3"]
    assert "Level 1 water counts as level 0" in page
    assert written.notes == []


@pytest.mark.parametrize(("columns", "rows", "size"), [(6, 30, b"612 792"), (36, 6, b"792 612")])
def test_the_paper_lies_whichever_way_makes_hexes_larger(columns, rows, size):
    assert b"/MediaBox [ 0 0 " + size in printed(plain(columns, rows), paper="letter").data


def test_a_map_too_large_to_read_is_refused_with_the_limit(tmp_path):
    corners = [Piece("grass-1", at) for at in ((0, 0), (100, 0))]  # 4.5 m on 28 cm of paper
    with pytest.raises(HexsightError, match=r"too large for one sheet.* 2\.\d mm across.* 3 mm"):
        save(Battlefield(corners), tmp_path / "map.pdf", "sheet")
    assert not (tmp_path / "map.pdf").exists()


def test_a_tower_fits_since_its_levels_show_only_the_ground_round_it(pages):
    tower = [Piece("rock-1", (5, 10), level) for level in range(2, 31)]
    [page] = pages(printed(plain(22, 20) + tower).data)
    assert re.findall(r"Level (\d+)", page) == [str(level) for level in range(1, 31)]


def test_endless_text_stays_on_the_paper_and_its_loss_is_reported(poppler):
    details = Details("W" * 900, "森 " * 900, "9" * 900, "y " * 9000)
    written = printed([details, Piece("grass-1", (0, 0), name="\x07<i>" + "M" * 500)])
    boxes = poppler(written.data, "pdftotext", "-bbox", "in.pdf", "-").decode()
    [width] = map(float, re.findall(r'<page width="([\d.]+)', boxes))
    assert max(map(float, re.findall(r'xMax="([\d.]+)', boxes))) < width - 20
    assert "1 × <i>MMM" in poppler(written.data, "pdftotext", "-raw", "in.pdf", "-").decode()
    assert "森" in written.notes[0] and "notes are too long" in written.notes[1]


def test_an_empty_map_gives_a_page(pages):
    [page] = pages(printed([]).data)
    assert "Untitled battlefield" in page


def test_the_chosen_scenario_is_shown_with_its_key(pages, tmp_path):
    field, path = load(shipped("maps") / "hollow-crag.yaml"), tmp_path / "map.pdf"
    notes = save(field, path, "sheet", Options(scenario="underground"))
    [page] = pages(path.read_bytes())
    assert "Top view Underground" in page and "Vault: 1 marker" in page
    assert "except for Syvarris and Deathwalker 9000" in page
    assert "has its rules" in notes[-1]


def test_no_list_of_parts_breaks_inside_an_entry(poppler):
    tiles = [kind for kind in kinds().values() if kind.is_tile and len(kind.cells) == 1]
    field = Battlefield(Piece(kind.id, (n % 6, n // 6)) for n, kind in enumerate(tiles))
    for data, lists in ((sheet.write(field, Options()).data, 1), (chapters.build(field), 2)):
        words = poppler(data, "pdftotext", "-raw", "in.pdf", "-").decode()
        assert all(words.count(f"1 × {kind.name}") >= lists for kind in tiles)
        assert not re.search(r"×\n|\n×", words)


@pytest.mark.parametrize("one_sheet", [True, False])
def test_the_preview_looks_as_the_first_page_does(poppler, one_sheet):
    field, options = Battlefield(POND), Options(balance="no")
    data = (sheet if one_sheet else chapters).write(field, options).data
    page = Image.open(
        io.BytesIO(poppler(data, "pdftoppm", "-l", "1", "-scale-to", "400", "in.pdf"))
    )
    preview = first_page(field, options, one_sheet, longer_side=400)
    assert preview.size == pytest.approx(page.size, abs=1)

    def unlikeness(image):
        pair = (each.resize(page.size).filter(ImageFilter.BoxBlur(3)) for each in (image, page))
        return sum(ImageStat.Stat(ImageChops.difference(*pair)).mean)

    assert unlikeness(preview) < unlikeness(Image.new("RGB", page.size, "white")) / 4


def test_the_picture_of_the_sheet_prints_at_the_papers_size(tmp_path):
    save(Battlefield(POND), tmp_path / "map.png", "sheet-png", Options(paper="letter"))
    with Image.open(tmp_path / "map.png") as image:
        inches = sorted(side / image.info["dpi"][0] for side in image.size)
    assert inches == pytest.approx([8.5, 11], abs=0.01)
