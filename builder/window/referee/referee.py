"""Keeps the ruling on the attacker and defender current, for the panels that show it."""

from dataclasses import replace
from functools import partial
from itertools import takewhile

from builder.editor.editor import Editor
from builder.model import grid
from builder.model.spaces import standing_z
from builder.publish.export_tasks import StagedShot, evidence_file
from builder.rules.attack import NORMAL_ATTACK, judge_attack, sight_options
from builder.rules.contest import AttackOptions
from builder.rules.firing_positions import FiringPosition, firing_positions
from builder.rules.occupancy import Occupancy
from builder.rules.powers import facts
from builder.rules.ruling import Ruling
from builder.rules.special_attacks import special_attacks_of
from builder.scenarios.regions import board_of
from builder.scene import marks, sight_views
from builder.scene.marks import Label
from builder.visibility.close_call import settled
from builder.visibility.figure_parts import SightOptions
from builder.visibility.occluder_scene import OccluderScene
from builder.visibility.verdict import Shot, Verdict
from builder.window.exporting.exports import Exports
from builder.window.jobs import Job, Jobs
from builder.window.map_rules import MapRules
from builder.window.referee.hit_marks import hit_marks
from builder.window.signals import Changed, Signals
from builder.window.view.display import Display
from builder.window.widgets import single_shot

_PAUSE_MS = 120  # before background work, so that a run of edits starts it once


class Referee:
    """It works only while a panel watches. During a drag the verdict is sampled."""

    def __init__(
        self, editor: Editor, signals: Signals, rules: MapRules, display: Display, jobs: Jobs
    ) -> None:
        self._editor, self._signals, self._rules = editor, signals, rules
        self._display, self._jobs = display, jobs
        self._occluders = OccluderScene(editor.field)
        self.chosen = SightOptions()
        self.attack = NORMAL_ATTACK
        self.shot: Shot | None = None
        self.found: Verdict | None = None
        self.back: Verdict | None = None
        self.clear_from: list[FiringPosition] | None = None  # for a blocked shot
        self._asked_about = -1, -1  # the ids of the last attacker and defender
        self._watchers: set[object] = set()
        self._later = single_shot(signals, _PAUSE_MS, self._start_jobs)
        signals.on(Changed.MAP, self._judge)
        signals.on(Changed.COMBATANTS | Changed.GESTURE, self._judge_if_another_shot)

    @property
    def is_busy(self) -> bool:
        return self._later.isActive()

    def watch(self, watcher: object) -> None:
        if watcher not in self._watchers:
            self._watchers.add(watcher)
            self._judge_if_another_shot()

    def ask(self, chosen: SightOptions, attack: AttackOptions) -> None:
        self.chosen, self.attack = chosen, attack
        self._signals.queue(self._judge)

    def shot_now(self) -> Shot | None:
        pair, sampled = self._editor.combatants.pair, self._editor.document.is_previewing
        options = replace(sight_options(self._rules.rule_set, self.chosen), sampled=sampled)
        return (
            Shot(self._occluders, *pair, options, self._editor.combatants.position)
            if pair
            else None
        )

    def unwatch(self, watcher: object) -> None:
        self._watchers.discard(watcher)
        if not self._watchers:
            self._take(None)

    def ruling(self) -> Ruling | None:
        """What-ifs and sight for card powers never decide the attack."""
        shot = self.shot
        if shot is None or self.found is None:
            return None
        sight = self.found if self.chosen == SightOptions() else None
        pair = shot.attacker, shot.defender
        return judge_attack(
            Occupancy(self._rules.board, shot.figures),
            self._occluders,
            *pair,
            self._rules.rule_set,
            self.attack,
            sight,
        )

    def mark_hits(self, ruling: Ruling | None) -> None:
        shot, field = self.shot, self._editor.field
        tints, labels = hit_marks(field, shot.defender, ruling) if shot and ruling else ([], [])
        self._display.set_marks("hits", tints)
        self._display.set_labels("hits", labels)

    def save_evidence(self, exports: Exports) -> None:
        if shot := self.shot_now():
            asked, rules = self._editor.combatants, self._rules.rule_set
            # A ghost with no figure on the map is where the user says that the real one stands.
            ghosts = [ghost for role, ghost in asked.ghosts.items() if role in asked.figures]
            write = partial(evidence_file, StagedShot.of(shot), rules, self.attack, ghosts)
            kinds, title = {".png": "Picture", ".pdf": "PDF"}, self._editor.document.title
            exports.save_as("Save evidence sheet", kinds, f"{title} evidence", write)

    def _judge(self) -> None:
        if self._watchers and ((shot := self.shot_now()) or self.shot):
            self._take(shot)

    def _judge_if_another_shot(self) -> None:
        if self._watchers and (shot := self.shot_now()) != self.shot:
            self._take(shot)

    def _keep_what_still_holds(self, shot: Shot) -> None:
        """A fact holds for the figures it was declared of, and a special attack for a card."""
        attacker, defender = self._asked_about
        self._asked_about = shot.attacker.id, shot.defender.id
        kept = tuple(
            (key, count)
            for key, count in self.attack.facts
            if attacker == shot.attacker.id
            and (defender == shot.defender.id or not facts()[key].of_defender)
        )
        specials = special_attacks_of(
            self._editor.field.card(shot.attacker.card), self._rules.rule_set
        )
        name = next((s.name for s in specials if s.name == self.attack.special_attack), "")
        self.attack = replace(self.attack, facts=kept, special_attack=name)

    def _take(self, shot: Shot | None) -> None:
        if shot:
            self._keep_what_still_holds(shot)
        self._later.stop()
        self._jobs.cancel("referee")
        self.shot, self.found, self.back = shot, None, None
        self._show_clear_from(None)
        if shot is None:
            self._display.set_marks("verdict")
            return
        self.found = shot.judged() if shot.options.sampled else settled(shot)
        self._display.set_marks("verdict", sight_views.verdict_marks(shot, self.found))
        if not shot.options.sampled:
            self.back = settled(shot.back())
            if not (self.found.clear or self.found.clear_if_turned):
                self._later.start()

    def _start_jobs(self) -> None:
        if self.shot is None or self.found is None:
            return
        if self.attack.special_attack and (ruling := self.ruling()) and not ruling.sight:
            return  # it needs no sight, so no other space is better
        shot = replace(self.shot, occluders=self._occluders.snapshot())
        rules, attack = self._rules.rule_set, self.attack

        def work(job: Job) -> list[FiringPosition]:
            pair = shot.attacker, shot.defender
            found = firing_positions(
                Occupancy(board_of(shot.occluders.field), shot.figures),
                shot.occluders,
                *pair,
                rules,
                attack,
                shot.options,
            )
            return list(takewhile(lambda _: not job.stopped.is_set(), found))

        self._jobs.start("referee", work, self._show_clear_from)

    def _show_clear_from(self, positions: list[FiringPosition] | None) -> None:
        self.clear_from = positions
        tints, labels = [], []
        for position in positions or ():
            figure, z = position.figure, standing_z(self._editor.field, position.figure)
            colour = marks.GOOD if position.ruling.allowed else "#c9d2d8"
            colour = marks.CAUTION if position.ruling.unsettled_sight else colour
            tints += [marks.hex_fill(at, z, colour) for at in self._editor.field.hexes_of(figure)]
            cost = position.move.cost
            text = f"{cost}" if position.ruling.allowed else f"({cost})"
            text = f"{cost}?" if position.ruling.unsettled_sight else text
            labels.append(Label(text, (*grid.centre(figure.at), z)))
        self._display.set_marks("clear-from", tints)
        self._display.set_labels("clear-from", labels)
        self._signals.send(Changed.RULING)
