from dataclasses import replace

import pytest
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QToolButton

from builder.formats.files import load
from builder.formats.native.map_file import dumps, loads
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.goals import NO_PLOT, Deadline, Feat, Goal
from builder.model.pieces import Piece
from builder.model.scenario_choice import chosen_scenario, scenarios_of
from builder.model.scenarios import Area, Requirement
from builder.scenarios.clauses import clauses_of, with_clauses
from builder.scenarios.regions import Regions
from builder.scenarios.templates import shipped_templates
from builder.support.resources import shipped
from builder.window.dialog import Dialog
from builder.window.scenarios.clause_dialog import KINDS
from builder.window.scenarios.vocabulary import Vocabulary

PLAIN = [Piece("grass-1", at) for at in grid.within((0, 0), 3)]
HILL = """
scenario: Hill
scenarios:
  - name: Hill
    regions: {hill: {spaces: [[0, 0, 1], [1, 0, 1]]}}
    markers: {keys: {spaces: [[0, 1, 1]]}, gems: {spaces: [[0, 2, 1]]}}
"""
# The keys and shapes that no shipped scenario has.
RARE = """
    sides: [red, blue, red]
    wins:
      - {hold: [hill, north, brandar], side: [blue, red], count: 2, stays: yes, when: end-of-round}
      - {mark: green, count: most, called: "<b>burnt", having: {gems: 2, keys: 1}}
      - {survive: yes, having: {keys: 1}}
    tokens: [{of: keys, carry: {huge: 0, small: 3}}]
    requires:
      - {of: hill, count: [0, 9, 2], at_least: 1, multiple_of: 3, share: 40, card: sonlen}
      - {of: [keys, cyan], cover: 5, share: 0, in: [{roofed: no, rim: [south, west]}, gems]}
      - {of: hill, equal: [[hill, keys], {within: {west: 2.5, keys: 1}, beyond: {west: 1}}, red]}
      - {of: gems, in: {outside: [hill, red], terrain: [ice, sand], beside_jungle: sonlen}}
"""


def hill_map(more=""):
    return loads(dumps(Battlefield(PLAIN)) + (HILL + more.lstrip("\n")).encode())


def shown(parent, kind):
    return [each for each in parent.findChildren(kind) if each.isVisibleTo(parent)]


def choose(dialog, showing, wanted):
    box = [each for each in shown(dialog, QComboBox) if each.currentText() == showing][-1]
    assert box.findText(wanted) >= 0
    box.setCurrentIndex(box.findText(wanted))


def tick(dialog, title):
    next(each for each in shown(dialog, QCheckBox) if each.text().startswith(title)).click()


@pytest.fixture
def hill(user):
    user.start(*hill_map().items)
    user.panel("Scenarios")
    user.settle()
    return user


@pytest.fixture
def add(hill, monkeypatch):
    """Fills a new clause in and presses Add. Gives what the dialog said."""

    def run(title, filler=lambda dialog: None):
        def fill_in(dialog):
            filler(dialog)
            dialog.judge()
            dialog.accept()
            said.append(dialog.error.text() or dialog.outcome.text())
            return dialog.result()

        said = []
        monkeypatch.setattr(Dialog, "exec", fill_in)
        actions = hill.panel("Scenarios").clauses.add.menu().actions()
        next(each for each in actions if each.text().startswith(title)).trigger()
        hill.settle()
        return said[0]

    return run


def test_every_clause_of_every_shipped_scenario_comes_through_its_form_unchanged(user):
    maps = [hill_map(RARE), *map(load, sorted(shipped("maps").rglob("*.yaml")))]
    scenarios = [template.scenario for template in shipped_templates()]
    read, field = {}, Battlefield()  # the maps repeat many of the templates' clauses
    for scenario in scenarios + [each for field in maps for each in scenarios_of(field)]:
        names = Vocabulary(Regions(field, scenario, scenario.layout))
        for clause in set(clauses_of(scenario)) - set(read):
            form = KINDS[type(clause)].form(names, clause)
            read[clause] = form.read()
            form.deleteLater()
        assert with_clauses(scenario, [read[each] for each in clauses_of(scenario)]) == scenario
    assert set(map(type, read)) == set(KINDS)


def test_a_goal_is_written_as_a_sentence_saved_and_undone_in_one_step(hill, add):
    def fill_in(dialog):
        choose(dialog, "Any side", "Red")
        choose(dialog, "at any moment", "at the end of the game")
        dialog.rounds.control.setValue(6)

    before = chosen_scenario(hill.field)
    assert add("Goal", fill_in) == "Red wins by holding Hill at the end of round 6."
    saved = chosen_scenario(loads(dumps(hill.field)))
    assert saved.plot.wins == (Goal(Feat.HOLD, ("hill",), ("red",), when=Deadline.END_OF_GAME),)
    assert saved.rounds == 6
    hill.act("undo")
    assert chosen_scenario(hill.field) == before


def test_a_requirement_is_judged_as_it_is_written_and_marked_in_the_list(hill, add):
    def fill_in(dialog):
        tick(dialog, "There are at least")
        tick(dialog, "They lie in")
        choose(dialog, "in", "within")
        choose(dialog, "Hill", "Keys")
        next(each for each in shown(dialog, QLineEdit) if each.text() == "3").setText("0")

    assert add("Requirement") == "✓ Met. Hill: 2 spaces."
    assert add("Requirement", fill_in).startswith("✗ Not met. Hill: 0 of 2 within 0 spaces of Keys")
    near = Requirement(("hill",), (Area(within=(("keys", 0),)),))
    assert chosen_scenario(hill.field).requirements[1] == near
    clauses = hill.panel("Scenarios").clauses
    assert [clauses.rows.item(place).text()[0] for place in (0, 1)] == ["✓", "✗"]
    clauses.rows.setCurrentRow(1)
    clauses.up.click()
    hill.settle()
    assert chosen_scenario(hill.field).requirements[0] == near
    clauses.remove.click()
    assert chosen_scenario(hill.field).requirements == (Requirement(("hill",), at_least=1),)


def test_what_the_file_would_refuse_or_lose_is_refused(hill, add):
    def destroy_itself(dialog):
        choose(dialog, "Any side", "Blue")
        choose(dialog, "holding", "destroying")

    def name_twice(dialog):
        for button in shown(dialog, QToolButton):
            button.click()

    assert add("Goal", destroy_itself) == "A side cannot win by destroying itself. Name its enemy."
    assert "named twice" in add(
        "Retreat", lambda d: (name_twice(d), choose(d, "the north edge", "Hill"))
    )
    assert "Tick what" in add("Requirement", lambda dialog: tick(dialog, "There are at least"))
    assert clauses_of(chosen_scenario(hill.field)) == []


def test_a_new_clause_of_every_kind_saves_as_it_starts(hill, add):
    for kind in KINDS.values():
        add(kind.title)
    assert set(map(type, clauses_of(chosen_scenario(loads(dumps(hill.field)))))) == set(KINDS)


def test_a_goal_follows_its_region_through_a_new_name_and_goes_with_it(hill, add, monkeypatch):
    add("Goal")
    panel = hill.panel("Scenarios")
    panel.features.setCurrentRow(0)
    hill.settle()
    monkeypatch.setattr(Dialog, "exec", lambda d: (d.name.setText("<i>Tor"), d.accept()))
    panel.edit_feature.click()
    hill.settle()
    assert panel.clauses.rows.item(0).text() == "Any side wins by holding <i>Tor."
    panel.remove.click()
    assert clauses_of(chosen_scenario(loads(dumps(hill.field)))) == []


def test_an_older_scenario_keeps_the_goals_of_its_template_when_it_is_edited():
    siege = next(each.scenario for each in shipped_templates() if each.id == "siege")
    older = replace(siege, plot=NO_PLOT)
    assert with_clauses(older, clauses_of(older)) == siege
