"""The open question in words, with the answers that are buttons and not clicks on the board."""

from dataclasses import dataclass, field
from typing import NamedTuple

from builder.editor.playing.sitting import Sitting
from builder.game import actions as a
from builder.game.attacks import AttackQuestion
from builder.game.moves import MoveQuestion
from builder.game.placing import PlaceQuestion
from builder.game.questions import ChoiceQuestion, GameQuestion, RollQuestion
from builder.game.state import NOBODY
from builder.game.table import Table
from builder.support.wording import counted, dice


class Reply(NamedTuple):
    title: str
    action: a.GameAction
    tip: str = ""


@dataclass
class Asking:
    text: str
    main: Reply | None = None
    others: list[Reply] = field(default_factory=list)


def heading(table: Table, question: GameQuestion) -> str:
    state = table.state
    parts = [f"Round {state.round}" if state.round else "Setting up"]
    if turn := state.turn:
        parts += [f"marker {turn.marker}"] * bool(turn.marker)
        if turn.player == question.player and not question.power:  # there is room for one
            parts.append(table.card(turn.card).name)
    return " · ".join(parts + [question.power] * bool(question.power))


def asking(sitting: Sitting, question: GameQuestion) -> Asking:
    table = sitting.game.table
    name = "" if sitting.selected is None else table.name_of(sitting.selected)
    match question:
        case MoveQuestion():
            found = _move(sitting, question, name)
        case AttackQuestion():
            found = _attack(sitting, question, name)
        case PlaceQuestion():
            found = _place(question, name)
        case ChoiceQuestion():
            found = _choice(table, question)
        case RollQuestion():
            found = _roll(table, question)
        case _:
            found = Asking(f"Time to {question.wanted}, in the panel on the right.")
    found.text = f"{question.text} {found.text}".strip()
    for offer in question.offers:
        is_shared = sum(other.power == offer.power for other in question.offers) > 1
        title = f"{offer.power}: {table.name_of(offer.figure)}" if is_shared else offer.power
        found.others.append(Reply(title, a.UsePower(offer.power, offer.figure), offer.text))
    return found


def _move(sitting: Sitting, question: MoveQuestion, name: str) -> Asking:
    text = ""
    if sitting.selected is not None:
        text = f"Move {name}: click a space{', or an enemy to attack' * sitting.may_attack_next}."
        text = text if question.moves(sitting.selected) else f"{name} cannot move."
    turn = sitting.game.state.turn
    if turn and sitting.may_attack_next and len(question.figures) > 1:
        text += f" {min(len(question.figures), turn.limit - len(turn.moved))} may still move."
    return Asking(text, Reply("Done moving", a.Decline()) if question.optional else None)


def _attack(sitting: Sitting, question: AttackQuestion, name: str) -> Asking:
    again = " again" * any(made.attacker == sitting.selected for made in question.turn.attacks)
    text = f"Attack{again} with {name}: click an enemy. Each shows the chance of a wound."
    text = text if sitting.has_targets else "No enemy can be attacked."
    return Asking(text, Reply("End turn", a.Decline()) if question.optional else None)


def _place(question: PlaceQuestion, name: str) -> Asking:
    found = Asking(f"Place {name}: click a marked space.")
    if question.all_at_once:
        found.text += f" {counted(len(question.figures), 'figure')} to go."
        found.main = Reply("Place the rest for me", a.PlaceRest(front=True))
    elif question.optional:
        found.others = [Reply("Skip", a.Decline())]  # not on Enter, which would waste the power
    return found


def _choice(table: Table, question: ChoiceQuestion) -> Asking:
    replies = []
    for choice in question.choices:
        match choice:
            case a.ChooseOption(option):
                replies.append(Reply(option, choice))
            case a.ChooseCard(card):
                replies.append(Reply(_card_title(table, card, question.player), choice))
            case a.ChooseFigure(figure) if not table.is_standing(figure):
                replies.append(Reply(table.name_of(figure), choice))
    first = question.choices[0]
    if len(question.choices) == 1 and question.optional:
        title = first.option if isinstance(first, a.ChooseOption) else "Yes"
        only = ""
        if isinstance(first, a.ChooseCard):
            only = _card_title(table, first.card, question.player)
        elif isinstance(first, a.ChooseFigure):
            only = table.name_of(first.figure)
        text = f"The only choice is {only}." * bool(only and only not in question.text)
        return Asking(text, Reply(title, first), [Reply("No", a.Decline())])
    what = "space" if isinstance(first, a.ChooseSpace) else "figure"
    text = f"Click a marked {what}." * (len(replies) < len(question.choices))
    return Asking(text, Reply("Skip", a.Decline()) if question.optional else None, replies)


def _card_title(table: Table, card: int, chooser: int) -> str:
    owner = table.state.cards[card].player
    whose = "" if owner in (chooser, NOBODY) else f" ({table.state.players[owner].name})"
    return table.card(card).name + whose


def _roll(table: Table, question: RollQuestion) -> Asking:
    what = "the d20" if question.die == "d20" else dice(question.count)
    who = "" if question.figure == NOBODY else f", {table.name_of(question.figure)}"
    needs = f" It needs {question.needs} or more." * bool(question.needs)
    main = Reply("Roll for me" if question.typed else "Roll", a.RollDice())
    return Asking(f"Roll {what}: {question.reason}{who}.{needs}", main)
