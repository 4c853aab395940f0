"""The dialog in which a game is agreed."""

import secrets
from collections import Counter
from collections.abc import Callable

from PySide6.QtWidgets import (
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QVBoxLayout,
    QWidget,
)

from builder.game.goals.implied import implied_settings
from builder.game.settings import (
    MAX_PLAYERS,
    MAX_POINTS,
    MAX_ROUNDS,
    MAX_SEED,
    MIN_PLAYERS,
    GameSettings,
)
from builder.model.battlefield import Battlefield
from builder.model.scenario_choice import chosen_scenario, scenarios_of
from builder.model.scenarios import Scenario
from builder.model.start_zones import start_zones
from builder.rules.rule_sets import rule_set, rule_set_paths
from builder.scenarios.regions import regions_of
from builder.scenarios.requirements import requirement_results
from builder.scenarios.templates import Template, load_templates
from builder.support.errors import Refusal
from builder.support.text import excerpt
from builder.support.wording import counted, series
from builder.window.dialog import Dialog
from builder.window.new_game.ground import new_zone_size, with_scenario, with_zones
from builder.window.new_game.player_row import COLUMNS, EDIT_WIDTH, ArmyTerms, PlayerRow
from builder.window.steady import Scroller
from builder.window.widgets import Choice, TextLabel, busy_cursor, configured, fill, spin_box, stack

USUAL_POINTS = 400
_COSTS = {"printed": "As printed on the cards", "current": "Today's official costs"}
_SCORING = {"cards": "Whole cards (rulebook)", "partial": "Life left (tournament)"}
_CLOSE_CALLS = {"roll-off": "Roll off with the d20", "exact": "Take the exact verdict"}
_DICE = {"seeded": "Hexsight rolls", "typed": "We roll, and type them in"}


class NewGameDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        field: Battlefield,
        start: Callable[[Battlefield, GameSettings], object],
    ) -> None:
        """`start` is given a copy of the map. If it refuses, the dialog stays open and says why."""
        super().__init__(parent, "New game", "Start the game")
        self._map, self._field, self._start = field, field, start
        self._scenarios: dict[str, Scenario | Template] = {
            f"map {each.name}": each for each in scenarios_of(field)
        } | {f"template {key}": each for key, each in load_templates().templates.items()}
        self.scenario = Choice(chosen=lambda _: self._on_scenario())
        titles = [(key, _title(each)) for key, each in self._scenarios.items()]
        chosen = chosen_scenario(field)
        self.scenario.offer(
            [("", "None: a fight to the end"), *titles], f"map {chosen.name}" if chosen else ""
        )
        self.goal, self.unmet = TextLabel(role="faint"), TextLabel(role="caution")
        self.zones = TextLabel(role="caution")
        self.rows = [PlayerRow(place, self._refresh) for place in range(MAX_PLAYERS)]
        self.count = spin_box(MIN_PLAYERS, MAX_PLAYERS, MIN_PLAYERS, self._seat)
        self.points = spin_box(10, MAX_POINTS, USUAL_POINTS, self._refresh)
        self.points.setSingleStep(25)
        self.rounds = configured(spin_box(0, MAX_ROUNDS), specialValueText="No limit")
        self.costs = Choice(_COSTS.items(), lambda _: self._refresh())
        self.scoring, self.close_calls, self.dice = (
            Choice(options.items()) for options in (_SCORING, _CLOSE_CALLS, _DICE)
        )
        self.rules = Choice()
        self.rules.offer([(k, k.capitalize()) for k in rule_set_paths()], field.details.rules)
        self._is_filling = False
        self._lay_out()
        self._on_scenario()

    @property
    def players(self) -> list[PlayerRow]:
        return self.rows[: self.count.value()]

    def begin_from(self, last: GameSettings) -> None:
        """Offer the last game's terms again, but for those that this map's scenario sets."""
        choices = self.costs, self.scoring, self.close_calls, self.dice
        keys = last.costs, last.scoring, last.close_calls, last.dice
        for choice, key in zip(choices, keys, strict=True):
            choice.setCurrentIndex(choice.findData(key))
        if not self.scenario.key:
            self.count.setValue(len(last.players))
            self.points.setValue(last.points or USUAL_POINTS)
        self._seat()
        for row, player in zip(self.players, last.players, strict=False):
            row.begin_from(player)
        self._refresh()

    def carry_out(self) -> bool:
        settings = self._settings()
        with busy_cursor():
            zones = [each.zone.key for each in self.players]
            self._start(with_zones(self._field, zones), settings)
        return True

    def _settings(self) -> GameSettings:
        rows, usual = self.players, self.points.value()
        for row in rows:
            if row.mistake:
                raise Refusal(f"{row.title}'s army cannot be used. {row.mistake}")
        if len({row.title.casefold() for row in rows}) < len(rows):
            raise Refusal("two players have one name. Give each their own.")
        limits = (self._limit(place) for place in range(len(rows)))
        return GameSettings(
            tuple(row.player(0 if n == usual else n) for row, n in zip(rows, limits, strict=True)),
            points=usual,
            costs="current" if self.costs.key == "current" else "printed",
            rounds=self.rounds.value(),
            scoring="partial" if self.scoring.key == "partial" else "cards",
            close_calls="exact" if self.close_calls.key == "exact" else "roll-off",
            dice="typed" if self.dice.key == "typed" else "seeded",
            seed=secrets.randbelow(MAX_SEED),
            rules=rule_set(self.rules.key),
        )

    def _limit(self, place: int) -> int:
        """A scenario's unequal armies stay in proportion to the largest."""
        implied = implied_settings(self._field, self.count.value())
        share = implied.limit_of(place) / implied.points if implied.points else 1
        return round(self.points.value() * share)

    def _on_scenario(self) -> None:
        with busy_cursor():
            wanted = self._scenarios.get(self.scenario.key)
            field = self.try_to(lambda: with_scenario(self._map, wanted))
            if not isinstance(field, Battlefield):
                self.scenario.setCurrentIndex(0)
                field = with_scenario(self._map, None)
            self._field, chosen = field, chosen_scenario(field)
            results = requirement_results(regions_of(field, chosen)) if chosen else []
        unmet = [each.text for each in results if not each.met]
        more = f" (And {len(unmet) - 1} more.)" * (len(unmet) > 1)
        self.unmet.say(f"The map falls short: {excerpt(unmet[0], 140)}{more}" if unmet else "")
        scenario = chosen or Scenario("", goal="Destroy every enemy figure.")
        self.goal.say(excerpt(scenario.goal or scenario.victory, 220))
        self._is_filling = True
        self.count.setValue(scenario.players)
        self.points.setValue(max(scenario.points, default=USUAL_POINTS))
        self.rounds.setValue(scenario.rounds)
        self._is_filling = False
        self._seat(self.error.text())

    def _seat(self, error: str = "") -> None:
        implied = implied_settings(self._field, self.count.value()).players
        for row, player in zip(self.players, implied, strict=True):
            row.seat(self._field, player)
        self._refresh(error)

    def _refresh(self, error: str = "") -> None:
        if self._is_filling:
            return
        self.error.say(error)
        field, rows = self._field, self.players
        sharing = Counter(row.zone.key for row in rows)
        room = {zone: len(spaces) for zone, spaces in start_zones(field).items()}
        missing = [zone for zone in sharing if zone not in room]
        size = new_zone_size(field, len(sharing)) if missing else 0
        self.zones.say(
            f"The map has no start zone for {series(missing)}. For this game, Hexsight lays out "
            f"{counted(size, 'space')}{' each' * (len(missing) > 1)}, away from the other armies."
            if missing
            else ""
        )
        for place, row in enumerate(self.rows):
            row.setVisible(row in rows)
            if row in rows:
                zone, current = row.zone.key, self.costs.key == "current"
                spaces = room.get(zone, size) // sharing[zone]
                terms = ArmyTerms(field, self._limit(place), current, spaces)
                row.refresh(terms, zone if sharing[zone] == 1 else f"{zone} {place + 1}")

    def _lay_out(self) -> None:
        form = QFormLayout()
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for title, widget, tip in (
            ("&Players", self.count, ""),
            ("P&oints", self.points, "The most that an army may cost"),
            ("Costs", self.costs, "Some older cards now cost other than their printed points"),
            ("Rounds", self.rounds, "After the last round, points decide"),
            ("Scoring", self.scoring, "What the figures that are left are worth"),
            ("Rules", self.rules, ""),
            ("Close calls", self.close_calls, "When a line of sight is too close to be sure of"),
            ("&Dice", self.dice, "With real plastic, Hexsight is your referee and score sheet"),
        ):
            widget.setToolTip(tip)
            form.addRow(title, widget)
        left = configured(QWidget(), fixedWidth=290)
        parts = self.scenario, self.goal, self.unmet, TextLabel("Game", "heading"), form
        stack(left, TextLabel("Scenario", "heading"), *parts, None)
        titles = QHBoxLayout()
        for title, share in COLUMNS.items():
            titles.addWidget(TextLabel(title, "heading"), share)
        titles.addWidget(configured(QLabel(), fixedWidth=EDIT_WIDTH))
        players = fill(QVBoxLayout(), *self.rows)
        players.setSpacing(12)
        stack(table := QWidget(), titles, players, self.zones, None).setContentsMargins(0, 0, 6, 0)
        sides = QHBoxLayout()
        sides.setSpacing(22)
        sides.addWidget(left)
        sides.addWidget(Scroller(table), 1)
        self.column.addLayout(sides)
        self.resize(1080, 540)


def _title(scenario: Scenario | Template) -> str:
    if isinstance(scenario, Template):
        return f"{scenario.scenario.name} (template)"
    return scenario.name
