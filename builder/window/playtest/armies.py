"""Choosing the armies of a playtest."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from builder.bots.playtesting.schedule import MAX_ARMIES, USUAL_POINTS
from builder.model.armies import Army
from builder.model.battlefield import Battlefield
from builder.model.ready_armies import ready_armies
from builder.model.scenario_choice import chosen_scenario
from builder.model.start_zones import start_zones
from builder.support.errors import Refusal
from builder.window.dialog import Dialog
from builder.window.new_game.army_editor import ArmyEditor, army_list
from builder.window.widgets import Choice, TextLabel, button, fill, row
from builder.window.wrapping_list import WrappingList

_ABOUT = "Each army takes each start zone equally often. One army alone plays against itself."


class PlaytestArmiesDialog(Dialog):
    def __init__(self, parent: QWidget, field: Battlefield, armies: Sequence[Army]) -> None:
        super().__init__(parent, "Armies for the playtest", "Use these armies")
        self._field, self.armies = field, list(armies)
        self._zones = start_zones(field)
        ready = [(key, f"{army.name} ({army.style})") for key, army in ready_armies().items()]
        self.ready = Choice([("", "Add a ready army"), *ready], self._add_ready)
        self.own = button("Add my own…", lambda: self._edit(len(self.armies)))
        self.list = WrappingList()
        self.edit = button("Edit…", lambda: self._edit(self.list.currentRow()))
        self.remove = button("Remove", self._remove)
        buttons = row(self.ready, self.own, self.edit, self.remove, stretch=0)
        fill(self.column, TextLabel(_ABOUT, "faint"), self.list, buttons)
        self.resize(560, 360)
        self._refresh(0)

    def carry_out(self) -> bool:
        if not self.armies:
            raise Refusal("add an army first.")
        return True

    def _add_ready(self, key: str) -> None:
        self.ready.setCurrentIndex(0)
        if ready := ready_armies().get(key):
            scenario = chosen_scenario(self._field)
            points = min(scenario.points if scenario else (), default=USUAL_POINTS)
            room = {"spaces": min(map(len, self._zones.values()))} if self._zones else {}
            self.armies.append(ready.within(self._field.cards, points, False, **room))
            self._refresh(len(self.armies))

    def _edit(self, place: int) -> None:
        army, zone = (*self.armies, Army())[place], next(iter(self._zones), "Red")
        editor = ArmyEditor(self, self._field, zone, army, lambda _: "")
        if editor.run():
            self.armies[place : place + 1] = [editor.list.army]
            self._refresh(place)

    def _remove(self) -> None:
        del self.armies[place := self.list.currentRow()]
        self._refresh(place)

    def _refresh(self, current: int) -> None:
        self.error.say("")
        self.list.clear()
        for army in self.armies:
            cards = ", ".join(army_list(army, lambda card: card.name))
            self.list.addItem(f"{army.points:,} points: {cards}")
        self.list.setCurrentRow(min(current, len(self.armies) - 1))
        for adding in (self.ready, self.own):
            adding.setEnabled(len(self.armies) < MAX_ARMIES)
        for changing in (self.edit, self.remove):
            changing.setEnabled(bool(self.armies))
