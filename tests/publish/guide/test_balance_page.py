import pytest

from builder.analysis import sightlines
from builder.formats.exchange import Options
from builder.model.battlefield import Battlefield
from builder.model.pieces import Piece
from builder.publish.guide import balance_page, chapters
from builder.publish.guide.balance_page import balance_appendix
from tests.support.layouts import row

RED, BLUE = Piece("start-red", (0, 0), 2), Piece("start-blue", (11, 0), 2)
GROUND = [*row(*[1] * 12), Piece("glyph-kelda", (1, 0), 2, name="<b>Well</b>")]


@pytest.fixture
def last_page(pages, without_3d):
    return lambda *items: pages(chapters.write(Battlefield(items), Options()).data)[-1]


def test_the_guide_reports_on_a_map_with_two_sides(last_page):
    page = last_page(*GROUND, RED, BLUE)
    assert "Red reaches a glyph on foot first" in page
    assert "<b>Well</b> at 1,0 1 (1) 10 (2)" in page
    assert "Which side reaches each space first" in page
    assert "Balance" not in last_page(*GROUND, RED)


def test_a_map_too_large_gets_a_note_in_place_of_the_report(last_page, monkeypatch):
    monkeypatch.setattr(sightlines, "_PATIENCE", {True: 10, False: 10})
    assert "Left out: 12 spaces make 130 sight lines" in last_page(*GROUND, RED, BLUE)


def appendix(field, choice):
    with balance_appendix(field, choice) as (pages, notes):
        return len(pages), notes


def test_only_an_enormous_map_must_ask_for_the_page():
    tiles = [Piece("grass-1", (q, r)) for q in range(50) for r in range(40)]
    assert appendix(Battlefield([*tiles, RED, BLUE]), "auto") == (1, [])
    field = Battlefield([*tiles, Piece("grass-1", (50, 0)), RED, BLUE])
    count, notes = appendix(field, "auto")
    assert not count and "--balance yes" in notes[0]
    assert [appendix(field, choice)[0] for choice in ("yes", "no")] == [1, 0]


def test_the_sight_lines_stop_when_another_page_fails(monkeypatch):
    stopped = []
    monkeypatch.setattr(
        balance_page, "all_pairs", lambda *given: stopped.append(given[-1].stopped.wait(30))
    )
    with pytest.raises(OSError), balance_appendix(Battlefield([*GROUND, RED, BLUE]), "auto"):
        raise OSError
    assert stopped == [True]
