"""Which figure attacks and which defends, followed through every edit by its id."""

from dataclasses import replace
from enum import StrEnum

from builder.editor.settling import is_on_spaces
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.edits import Edit
from builder.model.figures import Figure
from builder.model.grid import Hex
from builder.model.standing import displaced
from builder.visibility.target_points import turned_to_see


class CombatRole(StrEnum):
    ATTACKER = "attacker"
    DEFENDER = "defender"

    @property
    def other(self) -> "CombatRole":
        return CombatRole.DEFENDER if self is CombatRole.ATTACKER else CombatRole.ATTACKER


class Combatants:
    """The question that is being asked. Nothing here changes the map."""

    def __init__(self, field: Battlefield) -> None:
        self._field = field
        self.figures: dict[CombatRole, Figure] = {}  # on the map
        self.ghosts: dict[CombatRole, Figure] = {}  # "what if it stood here?"
        # For ghosts, on a map with too few figures.
        self.cards = {CombatRole.ATTACKER: "sonlen", CombatRole.DEFENDER: "marro-stingers"}
        self.next_role = CombatRole.ATTACKER  # whom the next click chooses
        self._turned: dict[tuple[Figure, Figure], Figure] = {}  # the last attacker to be turned
        field.subscribe(self._follow)

    @property
    def standing(self) -> dict[CombatRole, Figure]:
        return self.figures | self.ghosts

    @property
    def pair(self) -> tuple[Figure, Figure] | None:
        """As they are judged: the attacker turns to its target, unless its facing was set."""
        if len(standing := self.standing) < 2:
            return None
        attacker, defender = two = standing[CombatRole.ATTACKER], standing[CombatRole.DEFENDER]
        if attacker.is_facing_set:
            return two
        if two not in self._turned or self._turned[two].id != attacker.id:
            self._turned = {two: self.faced(*two)}
        return self._turned[two], defender

    @property
    def position(self) -> tuple[Figure, ...]:
        """All the figures, with the two as they are judged."""
        asked = self.pair or ()
        ids = {figure.id for figure in asked}
        return *(figure for figure in self._field.figures if figure.id not in ids), *asked

    def card_of(self, role: CombatRole) -> str:
        card = figure.card if (figure := self.standing.get(role)) else self.cards[role]
        return card if card in self._field.cards else "stand-in"

    def role_of(self, figure: Figure) -> CombatRole | None:
        return next((role for role, own in self.figures.items() if own == figure), None)

    def lacks_figure_for(self, role: CombatRole) -> bool:
        """Whether the role needs a ghost: the map has no figures, or only the other side's."""
        figures, other = self._field.figures, self.figures.get(role.other)
        if not self.standing and role is self.next_role:
            other = next(iter(figures), None)
        return all(other and (each == other or each.is_friend_of(other)) for each in figures)

    def choose(self, role: CombatRole, figure: Figure) -> None:
        """Give a figure that role. If it had the other, the two swap."""
        if self.role_of(figure) is role.other:
            self.swap()
        self.figures[role] = figure
        self.ghosts.pop(role, None)
        self.next_role = role.other

    def pick(self, figure: Figure) -> None:
        """A click on a figure. Each new attacker begins a new question."""
        if self.next_role is CombatRole.ATTACKER:
            self.clear()
        if self.role_of(figure) is not CombatRole.ATTACKER:
            self.choose(self.next_role, figure)

    def act(self, figure: Figure) -> None:
        """The figure that moves is the one that attacks next."""
        if self.role_of(figure) is not CombatRole.ATTACKER:
            self.clear()
            self.choose(CombatRole.ATTACKER, figure)

    def suppose(self, role: CombatRole, ghost: Figure) -> None:
        """Ask as if the role's figure stood elsewhere; the next click can try another space."""
        is_first, figures = not self.standing, self._field.figures
        self.ghosts[role] = ghost
        if is_first and len(figures) == 1:  # there is nobody else to ask about
            (self.figures[role.other],) = figures
        elif role not in self.figures:
            self.next_role = role.other

    def swap(self) -> None:
        self.figures = {role.other: figure for role, figure in self.figures.items()}
        self.ghosts = {role.other: ghost for role, ghost in self.ghosts.items()}
        self.cards = {role.other: card for role, card in self.cards.items()}
        self._ask_for_the_missing()

    def clear(self) -> None:
        self.figures, self.ghosts, self.next_role = {}, {}, CombatRole.ATTACKER

    def drop_ghosts(self) -> None:
        self.ghosts = {}
        self._ask_for_the_missing()

    def guess(self) -> None:
        """For a map just opened: the figure with most Range attacks its nearest enemy."""
        self.clear()
        figures = self._field.figures
        if len(figures) >= 2:
            attacker = max(
                figures,
                key=lambda f: ("attacker" in f.name.casefold(), self._field.card(f.card).range),
            )
            others = [figure for figure in figures if figure != attacker]
            others.sort(key=lambda f: (f.is_friend_of(attacker), grid.distance(f.at, attacker.at)))
            self.figures = dict(zip(CombatRole, [attacker, *others], strict=False))

    def arrived(self, figure: Figure, role: CombatRole | None, start: Hex | None = None) -> Figure:
        """Facing its opponent, or else the nearest enemy, or else the way it came from `start`."""
        if figure.is_facing_set:
            return figure
        others = (other for other in self._field.figures if other.id != figure.id)
        enemies = [other for other in others if not other.is_friend_of(figure)]
        nearest = min(enemies, key=lambda other: grid.distance(other.at, figure.at), default=None)
        if target := (role and self.standing.get(role.other)) or nearest:
            return self.faced(figure, target)
        if start is None or start == figure.at or self._field.card(figure.card).hexes > 1:
            return figure
        turn = grid.turn_towards(grid.centre(start), grid.centre(figure.at))
        return figure.turned(round(turn, 3), by_user=False)

    def faced(self, figure: Figure, other: Figure) -> Figure:
        return turned_to_see(self._field, figure.turned(figure.turn, by_user=False), other)

    def _follow(self, edit: Edit) -> None:
        self._turned = {}
        followed = {role: edit.figure_after(old) for role, old in self.figures.items()}
        self.ghosts = {
            role: ghost
            for role, ghost in self.ghosts.items()
            if followed.get(role) == self.figures.get(role) and self._has_room(ghost)
        }
        self.figures = {role: figure for role, figure in followed.items() if figure}
        self._ask_for_the_missing()

    def _has_room(self, ghost: Figure) -> bool:
        field = self._field
        others = [figure for figure in field.figures if figure.id != ghost.id]
        is_standing = ghost.card in field.cards and is_on_spaces(field, ghost)
        return is_standing and not displaced(field, ghost, others)

    def _ask_for_the_missing(self) -> None:
        if missing := [role for role in CombatRole if role not in self.standing]:
            self.next_role = missing[0]


def named(field: Battlefield, figure: Figure, taken: set[str] | None = None) -> Figure:
    """The figure, with a name that no other on the map has, nor any in `taken`."""
    titles = set(map(field.title_of, field.figures)) | (taken or set())
    stem = field.title_of(figure).rstrip("0123456789 ") if figure.name else field.title_of(figure)
    name, number = field.title_of(figure), 1
    while name in titles:
        number += 1
        name = f"{stem} {number}"
    return replace(figure, name=name)
