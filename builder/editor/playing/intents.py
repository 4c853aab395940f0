"""What a click on a figure or a space would do. Pointing shows it, and clicking does it."""

from dataclasses import dataclass, replace

from builder.editor.key_names import TURN_LEFT, TURN_RIGHT
from builder.editor.playing.odds import describe_attack, firing_move
from builder.editor.playing.sitting import Sitting
from builder.editor.tools.base import Legality
from builder.game.actions import (
    AttackFigure,
    ChooseCard,
    ChooseFigure,
    ChooseSpace,
    Decline,
    GameAction,
    IllegalAction,
    PlaceFigure,
)
from builder.game.aiming import may_be_declared, ruling_on
from builder.game.attacks import AttackQuestion
from builder.game.moves import MoveQuestion, action_for
from builder.game.placing import PlaceQuestion
from builder.game.questions import ChoiceQuestion
from builder.game.state import MARKERS, GameGlyph
from builder.model import grid
from builder.model.catalogue import kind_named
from builder.model.figures import Figure
from builder.model.grid import SpaceId
from builder.rules.glyph_texts import glyph_texts
from builder.rules.movement import Move
from builder.rules.ruling import Ruling
from builder.support.wording import counted

_TURN_IT = f"{TURN_LEFT} or {TURN_RIGHT} turns it"


@dataclass(frozen=True)
class Intent:
    message: str = ""
    legality: Legality = Legality.FINE
    actions: tuple[GameAction, ...] = ()
    selects: int | None = None
    marker_card: int | None = None  # takes the next order marker
    ghost: Figure | None = None
    path: tuple[SpaceId, ...] = ()
    attack: AttackFigure | None = None
    ruling: Ruling | None = None


def intent_at(
    sitting: Sitting, figure: int | None, place: SpaceId | None, turns: int = 0, shift: bool = False
) -> Intent:
    """`turns` picks among a large figure's ways to stand. Shift means the space behind a figure."""
    found = _pointed_at(sitting, figure, place, turns, shift)
    table = sitting.shown.table
    places = [place] if place else []
    if figure is not None and not shift:
        places = list(table.spaces_of(figure)) if table.is_standing(figure) else []
    glyphs = (table.state.glyphs[each] for each in places if each in table.state.glyphs)
    lines = [found.message, *map(_about_glyph, glyphs)]
    return replace(found, message="\n".join(filter(None, lines)))


def _about_glyph(glyph: GameGlyph) -> str:
    if not glyph.face_up:
        return "Stop on this face-down glyph to turn it up."
    text = glyph_texts().get(glyph.kind)
    return f"{kind_named(glyph.kind).name}: {text}" if text else ""


def _pointed_at(
    sitting: Sitting, figure: int | None, place: SpaceId | None, turns: int, shift: bool
) -> Intent:
    if figure is not None and isinstance(sitting.question, MoveQuestion | PlaceQuestion):
        behind = _meant(sitting, None, place, turns, False)
        if shift:
            return behind
        found = _meant(sitting, figure, None, turns, shift)
        hint = "\nHold Shift for the space behind it." * bool(behind.actions and not found.attack)
        return replace(found, message=found.message + hint)
    return _meant(sitting, figure, place, turns, shift)


def _meant(
    sitting: Sitting, figure: int | None, place: SpaceId | None, turns: int, shift: bool
) -> Intent:
    question, found = sitting.question, None
    if figure is not None and figure in sitting.actors and figure != sitting.selected and not shift:
        found = Intent(_about(sitting, figure), selects=figure)
    elif figure is not None and sitting.cards_for_marker and figure in sitting.marked:
        card, label = sitting.game.state.figures[figure].card, MARKERS[len(sitting.markers)]
        found = Intent(f"Marker {label}: {sitting.game.table.card(card).name}", marker_card=card)
    elif isinstance(question, MoveQuestion):
        found = _in_move(sitting, question, figure, place, turns)
    elif isinstance(question, AttackQuestion) and figure is not None:
        found = _in_attack(sitting, question, figure, shift)
    elif isinstance(question, PlaceQuestion) and place and sitting.selected is not None:
        found = _placing(sitting, question, PlaceFigure(sitting.selected, *place), turns)
    elif isinstance(question, ChoiceQuestion):
        found = _choosing(sitting, question, figure, place)
    return found or Intent("" if figure is None else _about(sitting, figure))


def _about(sitting: Sitting, figure: int) -> str:
    table = sitting.shown.table
    life, wounds = table.life_of(figure), table.state.figures[figure].wounds
    return table.name_of(figure) + f" · Life {life - wounds} of {life}" * (life > 1)


def _in_move(
    sitting: Sitting, question: MoveQuestion, figure: int | None, place: SpaceId | None, turns: int
) -> Intent | None:
    if (mover := sitting.selected) is None:
        return None
    if figure is not None and sitting.is_enemy(figure) and sitting.may_attack_next:
        kinds = sorted(sitting.attack_kinds, key=lambda kind: kind != sitting.special)
        tries = (_closing_in(sitting, question, AttackFigure(mover, figure, k)) for k in kinds)
        name = sitting.game.table.name_of(mover)
        hopeless = Intent(f"{_about(sitting, figure)}\nNo way was found for {name} to attack it.")
        return next(filter(None, tries), hopeless)
    ways = [m for m in question.moves(mover) if place in [e.space_id for e in m.route.position]]
    ways.sort(key=lambda move: (move.risk.weight, move.is_flip, move.cost))
    if ways:
        return _moving(ways[turns % len(ways)], *[_TURN_IT] * (len(ways) > 1))
    return None


def _moving(move: Move, *more: str) -> Intent:
    return Intent(
        " · ".join([f"Costs {move.cost}", *move.notes, *more]),
        Legality.FLAGGED if move.risk.weight else Legality.FINE,
        (action_for(move),),
        ghost=move.figure,
        path=tuple(each.space_id for each in move.path),
    )


def _closing_in(sitting: Sitting, question: MoveQuestion, attack: AttackFigure) -> Intent | None:
    """An attack from where the figure stands, or else a move to where it can make one."""
    table = sitting.game.table
    if may_be_declared(table, attack):
        found = _attacking(sitting, attack)
        turn = table.state.turn
        waiting = min(len(question.figures), turn.limit - len(turn.moved) if turn else 1) - 1
        lost = f" {counted(waiting, 'other figure')} could still move." * (waiting > 0)
        return replace(
            found,
            message=f"Click to stop moving, and attack.{lost}\n{found.message}",
            legality=Legality.FLAGGED if lost else found.legality,
            actions=(Decline(), attack),
        )
    if move := firing_move(table, attack, question.moves(attack.attacker)):
        ruling, found = ruling_on(table, attack, move.figure), _moving(move)
        then = describe_attack(table, attack, ruling)
        message = f"Click to move where it can attack. {found.message}\n{then}"
        return replace(found, message=message, attack=attack, ruling=ruling)
    return None


def _in_attack(
    sitting: Sitting, question: AttackQuestion, target: int, shift: bool
) -> Intent | None:
    """By the chosen figure, or by any other that can. A friend is attacked only with Shift."""
    chosen = sitting.selected
    if chosen is None or target == chosen or not (shift or sitting.is_enemy(target)):
        return None
    attacks = [AttackFigure(each, target, sitting.special) for each in (chosen, *question.figures)]
    if attack := next(filter(question.allows, attacks), None):
        return _attacking(sitting, attack)
    try:
        question.check(attacks[0])
    except IllegalAction as refusal:
        why = str(refusal)
    others = (AttackFigure(chosen, target, name) for name in sitting.attack_kinds)
    if other := next(filter(question.allows, others), None):
        why += f" Choose {other.special or 'the normal attack'} below to attack it."
    return Intent(f"{_about(sitting, target)}\n{why[:1].upper()}{why[1:]}", Legality.REFUSED)


def _attacking(sitting: Sitting, attack: AttackFigure) -> Intent:
    table = sitting.game.table
    ruling = ruling_on(table, attack)
    legality = Legality.FLAGGED if ruling.close_call else Legality.FINE
    message = describe_attack(table, attack, ruling)
    return Intent(message, legality, (attack,), attack=attack, ruling=ruling)


def _placing(
    sitting: Sitting, question: PlaceQuestion, action: PlaceFigure, turns: int
) -> Intent | None:
    if (action.at, action.level) not in question.spaces:
        return None
    try:
        question.check(action)
    except IllegalAction as refusal:
        return Intent(str(refusal), Legality.REFUSED)
    table, ways = sitting.game.table, [action]
    if table.card_of(action.figure).hexes > 1:
        heads = grid.neighbours(action.at)
        turned = (PlaceFigure(action.figure, action.at, action.level, head) for head in heads)
        ways += filter(question.allows, turned)
    way = ways[turns % len(ways)]
    message = table.name_of(action.figure) + f" · {_TURN_IT}" * (len(ways) > 2)
    return Intent(message, actions=(way,), ghost=question.standing(way))


def _choosing(
    sitting: Sitting, question: ChoiceQuestion, figure: int | None, place: SpaceId | None
) -> Intent | None:
    if figure is not None:
        for choice in (ChooseFigure(figure), ChooseCard(sitting.game.state.figures[figure].card)):
            if choice in question.choices:
                return Intent(f"{question.power}: {_about(sitting, figure)}", actions=(choice,))
    if place and (space := ChooseSpace(*place)) in question.choices:
        return Intent(f"{question.power}: this space", actions=(space,))
    return None
