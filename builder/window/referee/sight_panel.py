"""The verdict on the attacker's line of sight, with its evidence."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from builder.editor.combatants import CombatRole
from builder.editor.commands import face_opponent, turn_plant
from builder.editor.editor import Editor
from builder.model.catalogue import Role
from builder.model.pieces import Piece
from builder.publish import sight_text
from builder.rules.sight_reasons import turn_to_see
from builder.scene.eye_view import EyeView
from builder.support.wording import counted, percent
from builder.visibility.answers import Answer
from builder.visibility.figure_parts import SightOptions
from builder.visibility.verdict import Shot, Verdict
from builder.window.exporting.exports import Exports
from builder.window.prompts import Prompts
from builder.window.referee.eye_inset import EyeInset
from builder.window.referee.referee import Referee
from builder.window.referee.ruling_panel import RulingPanel
from builder.window.signals import Changed, Signals
from builder.window.toolbox import Toolbox
from builder.window.view.display import Display
from builder.window.widgets import (
    TextLabel,
    button,
    check_box,
    clear_layout,
    fill,
    row,
)


class SightPanel(RulingPanel):
    title = "Sight"
    watches = Changed.RULING | Changed.COMBATANTS | Changed.SHOWING | Changed.ACTION

    def __init__(
        self,
        editor: Editor,
        signals: Signals,
        prompts: Prompts,
        tools: Toolbox,
        referee: Referee,
        display: Display,
        exports: Exports,
    ) -> None:
        super().__init__(editor, signals, prompts, tools, referee)
        self._display = display
        self._shown: Verdict | None = None
        self.measure = TextLabel()
        self.caveat, self.firmness = TextLabel(role="caution"), TextLabel()
        self.forbidden = TextLabel(role="caution")
        self.other_way, self.clear_from = TextLabel(), TextLabel()
        self.estimates = TextLabel(role="faint")
        self.inset = EyeInset()
        self.turn = button("Turn the attacker", prompts.guarded(self._turn), "Nobody else turns.")
        self.blockers = QVBoxLayout()
        self.blockers.setSpacing(2)
        self.any_part = check_box(
            "To any part (for card powers)",
            lambda on: self._choose(any_part=on),
            "“Clear sight” in a card's power counts weapons and wings too.",
        )
        self.what_if = check_box(
            "What if there were no canopies?",
            lambda on: self._choose(canopies=not on),
            "Not a legal ruling: by the rules a lifted canopy goes back, and still blocks.",
        )
        save = prompts.guarded(partial(referee.save_evidence, exports))
        self.evidence = button("Save evidence sheet…", save)
        options = fill(QVBoxLayout(), self.any_part, self.what_if)
        options.setSpacing(0)
        fill(self.column, self.turn, self.forbidden, self.firmness, self.caveat)
        fill(self.column, self.measure, self.inset)
        # Where it is clear from comes late, and so is below the plants' buttons.
        fill(self.column, self.blockers, self.clear_from, self.other_way, self.estimates, None)
        self.put_at_foot(options, self.evidence)

    def refresh(self) -> None:
        self._referee.watch(self)
        referee = self._referee
        shot, found = referee.shot, referee.found
        self.turn.setVisible(bool(found and found.clear_if_turned))
        self.evidence.setEnabled(found is not None)
        if found is not self._shown or not found:
            self._shown = found
            self.inset.look(EyeView(shot, found) if shot and found else None)
            self._list_blockers(found)
        if not (shot and found):
            self.ask_for_a_click(
                self.caveat, self.measure, self.firmness, self.other_way, self.clear_from
            )
            self.estimates.say("")
            self.forbidden.say("")
            return
        self.how.say("")
        headline = sight_text.headline(found) + " (sampled)" * found.sampled
        self.banner.say(headline, "neutral" if found.sampled else sight_text.tone(found))
        self.measure.say(sight_text.measure(found, shot.options.any_part))
        self.caveat.say(" ".join(filter(None, self._caveats(shot, found))))
        self.firmness.say(
            f"{turn_to_see(found)} {sight_text.firmness(found)}".strip(),
            "caution" if found.answer is Answer.CLOSE_CALL else "",
        )
        if not found.sampled:  # a drag does not wait for it
            self.forbidden.say(self._why_no_attack())
        self.other_way.say(sight_text.other_way(shot, referee.back) if referee.back else "")
        self.clear_from.say(self._where_clear())
        self.estimates.say(sight_text.ESTIMATES * found.measured)

    def _caveats(self, shot: Shot, found: Verdict) -> list[str]:
        showing = self._display.showing
        lifted = "Lifted canopies still block." * (not showing.canopies or bool(showing.lifted))
        canopies = lifted if shot.options.canopies else sight_text.WHAT_IF
        return [
            canopies,
            sight_text.approximation(self.field, found),
            sight_text.body_plans(self.field, found),
        ]

    def _why_no_attack(self) -> str:
        """So that nobody argues over a line of sight that does not matter."""
        ruling = self._referee.ruling() if self._referee.chosen == SightOptions() else None
        findings = sight_text.besides_sight(ruling) if ruling else []
        return next((each.reason for each in findings if not each.allows), "")

    def _where_clear(self) -> str:
        positions = self._referee.clear_from
        if not positions:
            return (
                "" if positions is None else "It is clear from nowhere within the attacker's move."
            )
        close = sum(bool(position.ruling.unsettled_sight) for position in positions)
        legal = sum(position.ruling.allowed for position in positions) - close
        return (
            f"Clear from {counted(len(positions), 'marked space')} within its move; "
            f"it may attack from {legal} (green, with a plain number)."
        ) + f" From {close} it is a close call (amber, marked ?)." * bool(close)

    def _list_blockers(self, found: Verdict | None) -> None:
        clear_layout(self.blockers)
        for blocker in found.blockers[: sight_text.MOST_BLOCKERS] if found else ():
            item = blocker.item
            where = "{} at {},{}".format(self.field.title_of(item), *item.at)
            line: list[QWidget] = [TextLabel(f"{where} hides {percent(blocker.share)}")]
            if isinstance(item, Piece) and item.spec.role is Role.JUNGLE:
                turn = partial(self._prompts.attempt, turn_plant, self.editor, item)
                line.append(button("Turn", turn, "Turn this plant a sixth, to match your table"))
            for turner in line[1:]:
                turner.setFixedSize(52, 22)
            self.blockers.addLayout(row(*line, stretch=0))

    def _turn(self) -> None:
        combatants, found = self.editor.combatants, self._referee.found
        if not (found and found.clear_if_turned):
            return
        if CombatRole.ATTACKER in combatants.ghosts:
            combatants.suppose(CombatRole.ATTACKER, found.clear_if_turned)
            self._referee.ask(self._referee.chosen, self._referee.attack)
        else:
            face_opponent(self.editor, combatants.figures[CombatRole.ATTACKER])

    def _choose(self, **changes: bool) -> None:
        self._referee.ask(replace(self._referee.chosen, **changes), self._referee.attack)
        if "canopies" in changes:
            self._display.show(canopies=changes["canopies"], lifted=frozenset())
