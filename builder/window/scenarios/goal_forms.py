"""A goal, and each kind of special rule, as sentences to fill in."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from builder.model.cards import SIZES
from builder.model.goals import Counting, Deadline, Feat, Goal, Guardians, Quota, Retreat, Tokens
from builder.model.limits import MAX_PIECES
from builder.model.scenarios import MAX_EFFECT, Adversary, Die
from builder.scenarios.clauses import DEADLINES, DEEDS, QUOTAS, TAKINGS, UNITS, Seating
from builder.support.errors import HexsightError
from builder.window.scenarios.blanks import (
    Blank,
    Phrase,
    Several,
    card,
    number,
    one_of,
    tick,
    typed,
)
from builder.window.scenarios.vocabulary import Vocabulary

_INDENT = 24
_HOLDING = "A side holds a marker or a region while it alone has a figure anywhere on it."
_ON_SPACES = (Feat.HOLD, Feat.MARK, Feat.LEAVE)
_OF_FIGURES = (Feat.LEAVE, Feat.DESTROY)


def goal_form(names: Vocabulary, goal: Goal) -> Blank:
    def held(*feats: Feat) -> tuple[str, ...]:
        return goal.of if goal.feat in feats else ()

    side, feat = names.whose(goal.side), one_of(DEEDS, goal.feat)
    is_quota = isinstance(goal.count, Quota)
    quota = one_of({**QUOTAS, None: "at least"}, goal.count if is_quota else None)
    count = number(1, MAX_PIECES, 1 if is_quota else int(goal.count))
    spaces = names.groups(held(*_ON_SPACES), edges=True)
    tokens = Several(names.markers, held(Feat.COLLECT) or [None], "and")
    victims = Several(names.side, held(Feat.DESTROY) or names.sides[-1:], "and")
    counting, when = one_of(UNITS, goal.counting), one_of(DEADLINES, goal.when)
    stays = tick("It stays theirs after they leave, until an enemy enters", goal.stays)
    called = typed(goal.called, "marked")
    needs = tick("They need tokens as well", goal.having)
    having = _amounts(names.markers, goal.having, lowest=1)

    def is_one_of(*feats: Feat) -> Callable[[], bool]:
        return lambda: feat.read() in feats

    def is_at_the_end() -> bool:
        return feat.read() is Feat.SURVIVE or quota.read() is Quota.MOST

    def read() -> Goal:
        deed = feat.read()
        made = Goal(
            deed,
            side=side.read(),
            when=Deadline.END_OF_GAME if is_at_the_end() else when.read(),
            having=having.read() if needs.read() else (),
        )
        if deed is Feat.SURVIVE:
            return made
        return replace(
            made,
            of={Feat.COLLECT: tokens, Feat.DESTROY: victims}.get(deed, spaces).read(),
            count=quota.read() or count.read(),
            counting=counting.read() if deed in _OF_FIGURES else Counting.FIGURES,
            stays=deed is Feat.HOLD and stays.read(),
            called=called.read() if deed is Feat.MARK else "",
        )

    return Phrase(
        Phrase(side, "wins by", feat),
        Phrase(
            quota,
            Phrase(count, shown=lambda: quota.read() is None),
            "of",
            Phrase("the spaces of", shown=is_one_of(Feat.MARK)),
            Phrase("the", counting, shown=is_one_of(*_OF_FIGURES)),
            Phrase("from", shown=is_one_of(Feat.LEAVE)),
            Phrase(spaces, shown=is_one_of(*_ON_SPACES)),
            Phrase(tokens, shown=is_one_of(Feat.COLLECT)),
            Phrase("of", victims, shown=is_one_of(Feat.DESTROY)),
            shown=lambda: feat.read() is not Feat.SURVIVE,
        ),
        Phrase(when, shown=lambda: not is_at_the_end()),
        Phrase(DEADLINES[Deadline.END_OF_GAME], shown=is_at_the_end),
        Phrase(_HOLDING, shown=is_one_of(Feat.HOLD)),
        Phrase(stays, shown=is_one_of(Feat.HOLD)),
        Phrase("A marked space is said to be", called, shown=is_one_of(Feat.MARK)),
        needs,
        Phrase(having, shown=needs.read, indent=_INDENT),
        read=read,
        upright=True,
    )


def retreat_form(names: Vocabulary, retreat: Retreat) -> Blank:
    side, by = names.whose(retreat.side), names.groups(retreat.by, "or", edges=True)
    lines = Phrase(side, "may retreat"), Phrase("from", by)
    return Phrase(*lines, read=lambda: Retreat(by.read(), side.read()), upright=True)


def tokens_form(names: Vocabulary, tokens: Tokens) -> Blank:
    of, taken = names.markers(tokens.of), one_of(TAKINGS, tokens.taken)
    carried = tick("They count only once a figure retreats with them", tokens.carry)

    def load(held: tuple[str, int]) -> Blank:
        size, most = one_of({each: each for each in SIZES}, held[0]), number(0, MAX_EFFECT, held[1])
        return Phrase("a", size, "figure carries", most, read=lambda: (size.read(), most.read()))

    loads = tokens.carry or [(size, 1) for size in SIZES]
    carry = Several(load, loads, "and", (SIZES[-1], 1), per_line=1)
    return Phrase(
        Phrase("A figure takes", of, taken),
        carried,
        Phrase(carry, shown=carried.read, indent=_INDENT),
        read=lambda: Tokens(of.read(), taken.read(), carry.read() if carried.read() else ()),
        upright=True,
    )


def guardians_form(names: Vocabulary, guardians: Guardians) -> Blank:
    figures = card(names.field, guardians.card)
    totem, spaces = names.group(guardians.totem), names.group(guardians.spaces)
    return Phrase(
        Phrase(figures, "serve whoever stands on", totem),
        Phrase("They appear on", spaces),
        read=lambda: Guardians(figures.read(), totem.read(), spaces.read()),
        upright=True,
    )


def seating_form(names: Vocabulary, seating: Seating) -> Blank:
    colours = {colour: colour.title() for colour in names.colours}
    sides = Several(partial(one_of, colours), seating.sides, "then", per_line=4, fewest=0)
    allied = tick("All the players are one team", seating.allied)

    def read() -> Seating:
        if not (sides.read() or allied.read()):
            raise HexsightError("add a colour for each player.")
        return Seating(sides.read(), allied.read())

    return Phrase("The players start, in order, as", sides, allied, read=read, upright=True)


def adversary_form(names: Vocabulary, adversary: Adversary) -> Blank:
    start, exits = names.group(adversary.start), names.group(adversary.exits)
    tokens = _amounts(names.group, adversary.tokens, lowest=0, fewest=0)
    dice = Several(_die, adversary.dice, "and", adversary.dice[-1], 1, more="+ another die")
    hazard = number(0, MAX_EFFECT, adversary.hazard_dice)
    steals = number(0, MAX_EFFECT, adversary.steals_from, " or more", lowest="no roll")

    def read() -> Adversary:
        return Adversary(*(each.read() for each in (start, tokens, exits, dice, hazard, steals)))

    return Phrase(
        Phrase("The adversary starts on", start, "and leaves by", exits),
        Phrase("On its way it collects", tokens),
        dice,
        Phrase("A hazard attacks with", hazard, "dice"),
        Phrase("After a move onto a glyph, it steals a token on", steals),
        read=read,
        upright=True,
    )


def _amounts(
    group: Callable[[str | None], Blank],
    held: tuple[tuple[str, int], ...],
    lowest: int,
    fewest: int = 1,
) -> Blank:
    def amount(pair: tuple[str | None, int]) -> Blank:
        kind, count = group(pair[0]), number(lowest, MAX_PIECES, pair[1])
        return Phrase(count, "of", kind, read=lambda: (kind.read(), count.read()))

    return Several(amount, held or [(None, 1)] * fewest, "and", (None, 1), 1, fewest)


def _die(die: Die) -> Blank:
    players = number(0, MAX_PIECES, die.from_players)
    moves, hazards, shifts = (
        typed(" ".join(map(str, faces)), "one for each face", _faces)
        for faces in (die.moves, die.hazards, die.shifts)
    )
    return Phrase(
        Phrase("with", players, "players or more, the faces of its die give"),
        Phrase("moves", moves, "hazards", hazards, "shifts", shifts),
        read=lambda: Die(players.read(), moves.read(), hazards.read(), shifts.read()),
        upright=True,
    )


def _faces(text: str) -> tuple[int, ...]:
    if not re.fullmatch(r"[0-9, ]{1,400}", text):
        raise HexsightError("give a number for each face of the die, such as 0 3 4 5 6 0.")
    return tuple(map(int, text.replace(",", " ").split()))
