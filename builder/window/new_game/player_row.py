"""One player of a new game: their name, start zone, team and army."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QWidget

from builder.game.goals.implied import ALLIES
from builder.game.settings import MAX_NAME_LETTERS, Player
from builder.model.armies import Army
from builder.model.battlefield import Battlefield
from builder.model.ready_armies import NEARLY_FULL, ready_armies
from builder.shapes.teams import team_colour
from builder.support.text import excerpt, slug
from builder.support.wording import counted
from builder.window.new_game.army_editor import ArmyEditor, army_list, partly_applied
from builder.window.new_game.ground import zone_names
from builder.window.team_icons import team_icon
from builder.window.widgets import Choice, TextLabel, button, stack

DRAFT, OWN, ON_MAP = "draft", "own", "map"
COLUMNS = {
    "Player": 3,
    "Name": 3,
    "Start zone": 3,
    "Team": 3,
    "Army": 7,
}  # and their shares of the width
EDIT_WIDTH = 60
_ROOM_FOR_COLOUR = 10
_TEAMS = ("Red", "Blue", "Green")


@dataclass(frozen=True)
class ArmyTerms:
    """What the rest of the dialog allows one player."""

    field: Battlefield
    points: int
    current: bool
    room: int  # spaces of the start zone

    def cost(self, army: Army) -> int:
        return army.current_points if self.current else army.points

    def over_limit(self, army: Army) -> str:
        over = self.cost(army) - self.points
        return f"It is {counted(over, 'point')} over the limit of {self.points:,}." * (over > 0)


class PlayerRow(QWidget):
    def __init__(self, place: int, changed: Callable[[], object]) -> None:
        super().__init__()
        self._place, self._changed = place, changed
        self._own = Army()
        self._seated: object = None
        self._terms: ArmyTerms
        self.name = QLineEdit(maxLength=MAX_NAME_LETTERS - _ROOM_FOR_COLOUR)
        self.who = Choice()
        self.who.offer([("person", "Person"), ("bot", "Bot")], "bot" if place else "person")
        self.zone = Choice(chosen=lambda _: changed())
        self.team = Choice(chosen=lambda _: changed())
        self.source = Choice(chosen=self._on_source)
        self.edit = button("Edit…", self._edit, "Change this army, or type your own")
        self.edit.setFixedWidth(EDIT_WIDTH)
        self.cards, self.warning = TextLabel(role="faint"), TextLabel(role="caution")
        line = QHBoxLayout()
        parts = self.who, self.name, self.zone, self.team, self.source
        for part, (title, share) in zip(parts, COLUMNS.items(), strict=True):
            part.setAccessibleName(title)
            part.setMinimumWidth(60)
            line.addWidget(part, share)
        line.addWidget(self.edit)
        stack(self, line, self.cards, self.warning).setSpacing(3)

    @property
    def army(self) -> Army:
        return self._army_for(self.source.key)

    @property
    def title(self) -> str:
        return self.name.text().strip() or self.name.placeholderText()

    @property
    def mistake(self) -> str:
        if self.source.key not in (DRAFT, ON_MAP) and not self.army.cards:
            return "None of its cards fits the limit and the start zone."
        return self._terms.over_limit(self.army)

    def player(self, points: int) -> Player:
        cards = tuple(card.id for card in self.army.cards)
        drafts = self.source.key == DRAFT
        name, zone = self.title, self.zone.key
        # Bases take their colour from the team's name, and scenarios speak of Red and Blue.
        team = self.team.key or ("" if slug(zone) in slug(name).split("-") else f"{name} ({zone})")
        return Player(name, cards, team, (zone,), drafts, points, self.who.key == "bot")

    def seat(self, field: Battlefield, implied: Player) -> None:
        """Takes the team and the zone that the scenario gives its place at the table."""
        if self._seated == (seating := (field, implied.team)):
            return  # what the user chose stands
        self._seated, names = seating, zone_names(field)
        zone = implied.zones[0] if implied.team and implied.zones else names[self._place]
        teams = {
            team: team if team == ALLIES else f"Team {team}"
            for team in (*_TEAMS, implied.team)
            if team
        }
        self.team.offer([("", "Alone"), *teams.items()], implied.team)
        self.zone.offer([(name, name) for name in names], zone)
        for place, name in enumerate(names):
            self.zone.setItemIcon(place, team_icon(team_colour(field, name)))

    def begin_from(self, last: Player) -> None:
        """Takes an earlier game's player, with their army if it may be played here."""
        terms = self._terms
        self.who.setCurrentIndex(self.who.findData("bot" if last.bot else "person"))
        if not last.zones or last.name.split()[:1] != [last.zones[0]]:  # else it is the zone's
            self.name.setText(last.name)
        if last.drafts:
            self.source.setCurrentIndex(self.source.findData(DRAFT))
        elif last.army and all(card in terms.field.cards for card in last.army):
            army = Army(tuple(map(terms.field.card, last.army)))
            if not terms.over_limit(army):
                key = next((key for key in ready_armies() if self._army_for(key) == army), OWN)
                self._own = army if key == OWN else self._own
                self.source.setCurrentIndex(self.source.findData(key))

    def refresh(self, terms: ArmyTerms, unnamed: str) -> None:
        self._terms = terms
        self.name.setPlaceholderText(unnamed)
        there = sum(slug(figure.team) == slug(self.zone.key) for figure in terms.field.figures)
        ready = [(key, f"{army.name} ({army.style})") for key, army in ready_armies().items()]
        on_map = [(ON_MAP, f"The {counted(there, 'figure')} on the map")] * bool(there)
        options = [*ready, (DRAFT, "Draft in the game"), (OWN, "My own army…"), *on_map]
        usual = ON_MAP if there else ready[self._place][0]
        self.source.offer(options, self.source.key if self.source.key in dict(options) else usual)
        army, room = self.army, terms.room
        cards = excerpt(", ".join(army_list(army, lambda card: card.name)), 220)
        texts = {
            DRAFT: f"Picks up to {terms.points:,} points, one card at a time.",
            ON_MAP: "They begin where they stand.",
        }
        self.cards.say(texts.get(self.source.key, f"{terms.cost(army):,} points: {cards}"))
        crowded = f"It needs {army.spaces} spaces, and the zone has {room}: the rest are left out."
        is_short = (
            self.source.key in ready_armies() and 0 < terms.cost(army) < NEARLY_FULL * terms.points
        )
        short = f"This army is well under {terms.points:,} points. The zone has {room} spaces."
        notes = self.mistake, crowded * (army.spaces > room), short * is_short, partly_applied(army)
        self.warning.say(" ".join(filter(None, notes)))

    def _army_for(self, key: str) -> Army:
        terms = self._terms
        if ready := ready_armies().get(key):
            return ready.within(terms.field.cards, terms.points, terms.current, terms.room)
        return self._own if key == OWN else Army()

    def _on_source(self, key: str) -> None:
        if key == OWN and not self._own.cards:
            self._edit()
        self._changed()

    def _edit(self) -> None:
        terms = self._terms
        editor = ArmyEditor(self, terms.field, self.zone.key, self.army, terms.over_limit)
        if editor.run():
            self._own = editor.list.army
            self.source.setCurrentIndex(self.source.findData(OWN))
        elif self.source.key == OWN and not self._own.cards:
            self.source.setCurrentIndex(self._place)
        self._changed()
