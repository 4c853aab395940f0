import pytest

from builder.building.stock import Owned
from builder.formats.exchange import Options
from builder.formats.files import save
from builder.model.battlefield import Battlefield
from builder.model.catalogue import kinds
from builder.model.details import Details
from builder.model.pieces import Piece
from builder.publish.guide import chapters

NAME = "Łódź <b>Ζούγκλα</b> Лес"
JUNGLE = [
    Details(NAME, "Ann & Bo", "2", "Hold the hill.\n\nSix rounds."),
    Piece("swamp-7", (0, 0)),
    Piece("palm-15", (2, 0), 1, 4),
    Piece("rock-1", (0, 0), 2),
    Piece("rock-1", (0, 0), 3),
    Piece("start-red", (1, 0), 2),
    Piece("glyph-kelda", (0, 1), 2),
]


def test_the_guide_tells_all_that_is_needed_to_build(pages):
    data = chapters.build(Battlefield(JUNGLE))
    cover, plans = pages(data)
    assert b"/Subtype /Image" in data
    for words in (NAME, "Ann & Bo", "4 on 3 levels", "Ticalla Jungle", "cm"):
        assert words in cover
    for words in ("2 × Rock 1", "1 × Swamp 7", "2,0 on level 1, leaning north-west"):
        assert words in cover
    assert "Hold the hill. Six rounds." in cover
    assert all(f"Level {level}" in plans for level in (1, 2, 3))
    for words in ("Red start zone, 1 hex", "Kelda glyph"):
        assert words in plans


@pytest.mark.parametrize(("paper", "size"), [("a4", b"595.2756 841.8898"), ("letter", b"612 792")])
def test_paper_sizes(without_3d, tmp_path, paper, size):
    assert save(Battlefield(), tmp_path / "chapters.pdf", options=Options(paper=paper)) == []
    assert b"/MediaBox [ 0 0 " + size in (tmp_path / "chapters.pdf").read_bytes()


def test_chapters_can_be_appended(without_3d, pages):
    def appendix(booklet, field):
        booklet.new_page()
        booklet.heading(f"{len(field.pieces)} pieces")

    assert "6 pieces" in pages(chapters.build(Battlefield(JUNGLE), appendices=[appendix]))[-1]


def test_a_wide_map_with_every_kind_and_endless_text_still_fits(without_3d, pages):
    pieces = [Piece(kind, (n % 40 * 3, n // 40 * 6)) for n, kind in enumerate(kinds())]
    details = Details("W" * 900, "x " * 900, "9" * 900, "y" * 9000 + "\x07 The end")
    text = " ".join(pages(chapters.build(Battlefield([details, *pieces]), "letter")))
    assert "Marro hive, on its swamp water base" in text
    assert "The end" in text


def test_many_long_names_run_on_and_are_never_cut_in_two(without_3d, pages):
    names = [f"{n:03} " + "W" * 30 for n in range(90)]
    pieces = (Piece("grass-1", (n % 9, n // 9), name=name) for n, name in enumerate(names))
    text = " ".join(pages(chapters.build(Battlefield(pieces))))
    assert all(f"1 × {name}" in text for name in names)
    assert text.count(f"1 × {names[0]}") == 2  # in the parts, and under its level


def test_letters_that_the_font_lacks_are_reported(without_3d, tmp_path):
    [note] = save(Battlefield([Details("Лес 森")]), tmp_path / "chapters.pdf")
    assert note.endswith("boxes: 森.")


def test_the_cover_names_the_loose_pieces_besides_the_listed_boxes(without_3d, pages):
    items = [
        Details(boxes=("rise-of-the-valkyrie",)),
        Piece("grass-1", (0, 0)),
        Piece("swamp-1", (1, 0)),
    ]
    cover = pages(chapters.build(Battlefield(items)))[0]
    assert "Boxes needed 1 × Rise of the Valkyrie And besides" in cover
    assert "Swamp 1" in cover


def test_the_cover_says_what_the_owner_is_short_of(pages, without_3d):
    def cover(loose):
        options = Options(balance="no", owned=Owned(("swarm-of-the-marro",), loose))
        return pages(chapters.write(Battlefield(JUNGLE), options).data)[0]

    assert "Short of 1 × Palm tree 15 · 1 × Rock 1" in cover({})  # the box has one Rock 1
    assert "Short of Nothing" in cover({"palm-15": 1, "rock-1": 1})
