"""Choosing a figure's team."""

from collections.abc import Callable

from builder.model.battlefield import Battlefield
from builder.shapes.teams import team_colour
from builder.support.text import slug
from builder.window.team_icons import team_icon
from builder.window.widgets import Choice

TEAM_TIP = "The new figures' team. Automatic is that of the start zone, or else the last one used."
_USUAL = ("Red", "Blue", "Green", "Yellow")


class TeamChoice(Choice):
    """The teams on the map and the usual ones, each with the colour of its bases."""

    def __init__(
        self,
        field: Battlefield,
        chosen: Callable[[str], object] | None = None,
        none: str = "No team",
    ) -> None:
        super().__init__(chosen=chosen)
        self._field, self._none = field, none
        self._teams: list[str] | None = None

    def hold(self, team: str) -> None:
        in_use = sorted({team, *(figure.team for figure in self._field.figures)} - {""})
        teams = in_use + [each for each in _USUAL if slug(each) not in map(slug, in_use)]
        teams.sort(key=lambda each: _USUAL.index(each) if each in _USUAL else -1)
        self.offer([("", self._none), *((each, each) for each in teams)], team)
        if teams != self._teams:
            self._teams = teams
            for place, each in enumerate(teams, 1):
                self.setItemIcon(place, team_icon(team_colour(self._field, each)))
