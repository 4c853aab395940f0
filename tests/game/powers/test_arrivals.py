from builder.game.actions import PlaceFigure
from builder.game.settings import Player
from builder.model.pieces import Piece
from tests.support.games import begin_round, blue, decline_all, new_game, plain, red, roll
from tests.support.powers import decline, place, playing, say_yes, turn_of

FAR = blue("hero", -6, 6)


def may_place(game, figure, q, r, level=1):
    return game.question.allows(PlaceFigure(figure, (q, r), level))


def test_the_airborne_drop_on_thirteen_clear_of_figures_and_glyphs():
    field = plain(blue("hero", 0, 0), Piece("glyph-astrid", (3, 0), 2))
    game = new_game(field, [Player("Red", army=("airborne-elite",)), Player("Blue")])
    roll(game, 12)
    decline_all(begin_round(game))
    roll(game, 13)
    say_yes(game)
    assert [may_place(game, 0, q, 0) for q in (0, 1, 2, 3)] == [False, False, True, False]
    place(game, 0, 2, 0)
    assert not may_place(game, 1, 2, 1)
    for figure, q in ((1, -2), (2, -4), (3, -6)):
        place(game, figure, q, 0)
    assert (game.question.kind, game.state.round) == ("markers", 2)


def test_water_clone_needs_fifteen_or_ten_in_water_and_takes_the_place_of_attacking():
    water = dict.fromkeys([(3, 0), (4, 0)], "water-1")
    game, *_ = turn_of(
        red("marro-warriors", 0, 0), red("marro-warriors", 3, 0, 0), FAR, kinds=water
    )
    decline(game)
    say_yes(game)
    roll(game, 14, 10)
    [clone] = game.question.figures
    assert [each.at for each in game.question.places(clone)] == [(4, 0)]  # on its level
    place(game, clone, 4, 0, 0)
    assert (playing(game), len(game.state.army_of(0))) == ("hero", 3)


def test_the_hive_returns_a_common_marro_but_no_divider():
    game, hive, *_ = turn_of(
        red("marro-hive", 0, 0), red("marro-stingers", -5, 0), red("marro-dividers", -5, 2), FAR
    )
    roll(decline_all(game), 13)
    [dead] = game.question.figures
    assert game.table.card_of(dead).id == "marro-stingers"
    game.act(next(game.question.places(dead)))
    beside = game.table.occupancy.adjacent_to(game.table.figure(hive), game.table.rules)
    assert [each.id for each in beside] == [dead]
