import pytest
from PySide6.QtWidgets import QDialog

from builder.formats.files import load
from builder.game.game import Game
from builder.model import grid
from builder.model.scenario_choice import chosen_scenario, scenarios_of
from builder.model.start_zones import start_zones
from builder.scenarios.templates import load_templates
from builder.shapes.teams import team_colour
from builder.support.resources import shipped
from builder.window.new_game.army_editor import ArmyEditor
from builder.window.new_game.dialog import NewGameDialog
from tests.support.layouts import figure, plain
from tests.support.window import choose


@pytest.fixture
def games():
    return []


@pytest.fixture
def opened(user, games):
    def open_dialog(field=None):
        if field is None:
            user.start(*plain(7))
        start = lambda field, settings: games.append(Game(field, settings))  # noqa: E731
        dialog = NewGameDialog(user.window, field or user.field, start)
        dialog.show()
        return dialog

    return open_dialog


def type_army(monkeypatch, row, text):
    def run(editor):
        editor.list.text.setPlainText(text)
        return editor.carry_out()

    monkeypatch.setattr(ArmyEditor, "run", run)
    row.edit.click()


def test_a_map_with_no_start_zones_gets_some_on_the_games_own_copy(user, opened, games):
    dialog = opened()
    assert "no start zone for Red and Blue" in dialog.zones.text()
    dialog.accept()
    red, blue = start_zones(games[0].field).values()
    assert (len(red), len(blue)) == (24, 24)
    assert min(grid.distance(one.at, other.at) for one in red for other in blue) >= 5
    assert not start_zones(user.field)
    assert [player.name for player in games[0].state.players] == ["Red", "Blue"]


def test_the_next_game_begins_from_the_terms_of_the_last(opened, games, monkeypatch):
    first = opened()
    first.points.setValue(200)
    first.players[0].name.setText("Ann")
    choose(first.players[0].source, "Agents and marksmen (ranged)")
    type_army(monkeypatch, first.players[1], "Mimring")
    choose(first.players[1].who, "Person")
    choose(first.dice, "We roll, and type them in")
    first.accept()
    second = opened()
    second.begin_from(last := games[0].settings)
    assert second.players[0].source.currentText() == "Agents and marksmen (ranged)"
    assert second.players[1].name.text() == ""
    second.accept()
    again = games[1].settings
    assert (again.players, again.points, again.dice) == (last.players, 200, "typed")


def test_new_waters_starts_on_avorice_stand_from_its_template(opened, games, shared):
    field = load(shared / "maps/virtualscape/avorice-stand.hsc")
    dialog = opened(field)
    choose(dialog.scenario, "New Waters (template)")
    dialog.accept()
    (game,) = games
    assert chosen_scenario(game.field).name == "New Waters"
    assert (game.settings.points, game.settings.rounds) == (500, 8)
    assert not scenarios_of(field)


def test_the_choices_reach_the_game(opened, games):
    dialog = opened()
    dialog.count.setValue(3)
    dialog.rounds.setValue(6)
    dialog.rows[0].name.setText("<b>Ann</b>")
    for row in dialog.rows[:2]:
        choose(row.team, "Team Red")
    choose(dialog.rows[2].source, "Draft in the game")
    choose(dialog.scoring, "Life left (tournament)")
    choose(dialog.close_calls, "Take the exact verdict")
    choose(dialog.dice, "We roll, and type them in")
    choose(dialog.rules, "Basic")
    dialog.accept()
    settings = games[0].settings
    assert [(p.name, p.team, p.drafts) for p in settings.players] == [
        ("<b>Ann</b>", "Red", False),
        ("Blue", "Red", False),
        ("Green", "", True),
    ]
    assert (settings.rounds, settings.scoring, settings.close_calls) == (6, "partial", "exact")
    assert (settings.dice, settings.rules.id) == ("typed", "basic")


def test_the_limit_is_enforced_at_the_costs_that_are_chosen(opened, games, monkeypatch):
    dialog = opened()
    dialog.points.setValue(100)
    type_army(monkeypatch, dialog.rows[0], "Marro Warriors")  # 50 as printed, 105 now
    assert not dialog.rows[0].warning.text()
    choose(dialog.costs, "Today's official costs")
    dialog.accept()
    assert "5 points over the limit of 100" in dialog.error.text()
    assert not games and dialog.result() != QDialog.DialogCode.Accepted


def test_a_card_that_is_partly_applied_is_marked(opened, monkeypatch):
    dialog = opened()
    type_army(monkeypatch, dialog.rows[0], "Kee-Mo-Shi")
    assert "Left to you: Kee-Mo-Shi's" in dialog.rows[0].warning.text()


def test_enemies_in_one_zone_are_refused_with_the_dialog_left_open(opened, games):
    dialog = opened()
    choose(dialog.rows[1].zone, "Red")
    dialog.accept()
    assert "cannot share the Red start zone" in dialog.error.text()
    assert dialog.isVisible() and not games


def test_figures_on_the_map_are_the_armies_at_first(user, opened, games):
    user.start(*plain(7), figure("krug", -3, team="Red"), figure("syvarris", 3, team="Blue"))
    opened(user.field).accept()
    assert sorted(card.card for card in games[0].state.cards) == ["krug", "syvarris"]


def test_it_fits_a_small_screen_with_six_players(opened):
    dialog = opened()
    dialog.count.setValue(6)
    assert dialog.minimumSizeHint().width() <= dialog.width() <= 1280
    assert dialog.minimumSizeHint().height() <= dialog.height() <= 660


def test_a_named_player_keeps_the_colour_of_their_zone(user, opened, games):
    dialog = opened()
    dialog.rows[0].name.setText("Ann")
    dialog.accept()
    team = games[0].state.players[0].team
    assert team_colour(user.field, team) == team_colour(user.field, "Red")


@pytest.mark.parametrize("template", load_templates().templates.values(), ids=lambda each: each.id)
def test_every_template_starts_as_it_is_offered(opened, games, template):
    dialog = opened(load(shipped("maps") / "heron-pool.yaml"))
    choose(dialog.scenario, f"{template.scenario.name} (template)")
    dialog.accept()
    assert not dialog.error.text()
    assert len(games[0].state.players) == template.scenario.players


def test_a_ready_army_that_is_far_under_the_limit_says_so(opened):
    dialog = opened()
    dialog.points.setValue(2000)
    assert "well under 2,000 points" in dialog.rows[0].warning.text()
