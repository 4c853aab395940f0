import pytest

from builder.game.actions import Decline, DraftCard, IllegalAction, PlaceFigure, PlaceRest
from builder.game.events import CardDrafted, FigureRemoved
from builder.game.settings import Player
from builder.model import grid
from builder.model.pieces import Piece
from builder.support.errors import HexsightError
from tests.support.games import events_of, new_game, plain, roll

MIDDLES = {"red": (-4, 0), "blue": (4, 0), "green": (0, 4)}


def zoned(**ground):
    zones = (
        Piece(f"start-{colour}", at, ground.get("heights", {}).get(at, 1) + 1)
        for colour, middle in MIDDLES.items()
        for at in grid.within(middle, 1)
    )
    return plain(*zones, **ground)


def ready(*armies, field=None, **settings):
    players = [Player(name, army) for name, army in zip("ABC", armies, strict=False)]
    return new_game(field or zoned(), players, **settings)


def drafters(count, **settings):
    return new_game(zoned(), [Player(name, drafts=True) for name in "ABC"[:count]], **settings)


def pick(game, card):
    game.act(DraftCard(card))
    if game.question.kind == "place":
        game.act(PlaceRest())


def test_the_highest_roll_places_a_whole_army_and_then_the_player_to_the_left():
    game, order = ready(("troop",), ("troop",), ("hero",)), []
    roll(game, 3, 17, 9)
    while game.question.kind == "place":
        order.append(game.question.player)
        game.act(next(a for a in game.legal_actions() if isinstance(a, PlaceFigure)))
    assert order == [1, 1, 2, 0, 0]


@pytest.mark.parametrize(
    ("at", "why"),
    [((4, 0), "not one of the spaces"), ((-4, 0), "Troop 1 is there"), ((40, 0), "no space")],
)
def test_a_figure_is_placed_on_an_empty_space_of_its_own_zone(at, why):
    game = ready(("troop",), ("hero",))
    roll(game, 20, 1)
    game.act(PlaceFigure(0, (-4, 0), 1))
    with pytest.raises(IllegalAction, match=why):
        game.act(PlaceFigure(1, at, 1))


def test_a_two_hex_figure_needs_two_zone_spaces_of_one_level():
    game = ready(("rider",), ("hero",), field=zoned(heights={(-4, 0): 2}))
    roll(game, 20, 1)
    # The ring round the raised hex has six pairs of neighbours, each either way round.
    assert sum(isinstance(a, PlaceFigure) for a in game.legal_actions()) == 12


def test_figures_that_do_not_fit_are_not_used():
    game = ready(("troop",) * 5, ("hero",))
    roll(game, 20, 1)
    game.act(PlaceRest())
    placed = {game.table.figure(each).at for each in game.state.army_of(0)}
    assert placed == set(grid.within(MIDDLES["red"], 1))
    assert [event.cause for event in events_of(game, FigureRemoved)] == ["no room"] * 3


@pytest.mark.parametrize(("front", "q"), [(True, -3), (False, -5)])
def test_the_rest_are_placed_at_the_front_of_the_zone_or_at_its_back(front, q):
    game = ready(("hero",), ("hero",))
    roll(game, 20, 1)
    game.act(PlaceRest(front))
    assert game.table.figure(0).at == (q, 0)


def test_teammates_share_a_zone():
    players = [
        Player("A", ("hero",), "North"),
        Player("B", ("hero",)),
        Player("C", ("hero",), "North"),
    ]
    assert [p.zones for p in new_game(zoned(), players).state.players] == [
        ("Red",),
        ("Blue",),
        ("Red",),
    ]


def test_with_no_start_zones_armies_begin_far_apart():
    game = ready(("hero",), ("hero",), field=plain())
    roll(game, 20, 1)
    game.act(PlaceRest())
    game.act(PlaceRest())
    assert grid.distance(*(each.figure.at for each in game.state.figures)) >= 8


@pytest.mark.parametrize(("count", "expected"), [(2, "ABBABA"), (3, "ABCCBAABC")])
def test_draft_order(count, expected):
    game, order = drafters(count, points=120, draft_pool=("troop",) * 9), ""
    roll(game, 20, *[1] * (count - 1))
    while game.question.kind == "draft":
        order += "ABC"[game.question.player]
        pick(game, "troop")
    assert order == expected


def test_a_pass_closes_an_army_and_nobody_drafts_beyond_the_limit():
    game = drafters(2, points=130, draft_pool=("hero", "troop", "troop", "archer"))
    roll(game, 20, 1)
    pick(game, "troop")
    pick(game, "archer")
    game.act(Decline())
    assert list(game.question.cards()) == ["troop"]
    with pytest.raises(IllegalAction, match="costs 140 points, and the limit is 130"):
        game.act(DraftCard("hero"))
    with pytest.raises(IllegalAction, match="no card 'archer' left"):
        game.act(DraftCard("archer"))
    pick(game, "troop")
    assert [e.card for e in events_of(game, CardDrafted)] == ["troop", "archer", "", "troop", ""]
    assert [(card.card, card.copies) for card in game.state.cards_of(0)] == [("troop", 2)]


def test_the_limit_goes_by_printed_or_current_points():
    raelin = ("raelin-the-kyrie-warrior-rotv",)  # printed at 80, and dearer today
    assert ready(raelin, ("archer",), points=80).question
    with pytest.raises(HexsightError, match=r"A's army: .* the limit is 80"):
        ready(raelin, ("archer",), points=80, costs="current")


def test_opponents_may_have_the_same_unique_card():
    assert len(ready(("krug",), ("krug",)).state.cards) == 2


@pytest.mark.parametrize(
    ("players", "why"),
    [
        ([Player("A", ("krug", "krug"))], "unique"),
        ([Player("A", ("syvarris-rotv", "syvarris"))], "unique"),
        (
            [Player("A", ("raelin-the-kyrie-warrior-rotv", "raelin-the-kyrie-warrior-sotm"))],
            "unique",
        ),
        ([Player("A", ("no-such-card",))], "no card"),
        ([Player("A", ("troop",) * 61)], "120 figures"),
        ([Player("A", drafts=True)], "needs a point limit"),
        ([Player("A")], "has no army"),
        ([Player("z", ("hero",))], "same name"),
        ([Player(" ", ("hero",))], "1 to 40 letters"),
        ([Player("A", ("hero",), team="Z")], "one team"),
        ([Player("A", ("hero",), zones=("blue",))], "cannot share the Blue"),
        ([Player("A", ("hero",), zones=("Pink",))], "no start zone 'pink'"),
        ([], "number of players"),
        ([Player(name, ("hero",)) for name in "ABCDEF"], "number of players"),
    ],
)
def test_settings_that_make_no_game_are_refused(players, why):
    with pytest.raises(HexsightError, match=why):
        new_game(zoned(), [*players, Player("Z", ("hero",), zones=("Blue",))])


def test_squad_figures_are_all_numbered_and_two_copies_of_a_hero_name_their_players():
    players = Player("Red", ("troop", "hero", "archer")), Player("Blue", ("troop", "hero"))
    names = [each.figure.name for each in new_game(plain(), players).state.figures]
    assert names == [
        "Troop 1",
        "Troop 2",
        "Hero (Red)",
        "Archer",
        "Troop 3",
        "Troop 4",
        "Hero (Blue)",
    ]
