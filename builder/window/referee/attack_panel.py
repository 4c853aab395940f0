"""Whether the attack is allowed, each die with its reason, and the odds."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from builder.editor.editor import Editor
from builder.publish import attack_text, sight_text
from builder.rules.contest import AttackOptions
from builder.rules.special_attacks import special_attacks_of
from builder.visibility.answers import Answer
from builder.window.map_rules import MapRules
from builder.window.panels.rules_choice import RulesChoice
from builder.window.prompts import Prompts
from builder.window.referee.attack_choices import AttackChoices
from builder.window.referee.referee import Referee
from builder.window.referee.ruling_panel import RulingPanel
from builder.window.signals import Changed, Signals
from builder.window.toolbox import Toolbox
from builder.window.widgets import TextLabel, fill, spin_box

_MOST_BARS = 9


class _OddsChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.bars: list[tuple[str, float]] = []
        self.setFixedHeight(104)
        self.setToolTip("The exact chance of each number of wounds")

    def paintEvent(self, event: QPaintEvent) -> None:
        line, centred = self.fontMetrics().height() + 2, Qt.AlignmentFlag.AlignCenter
        floor, left = self.height() - line, self.fontMetrics().horizontalAdvance("Wounds ")
        with QPainter(self) as painter:
            painter.drawText(QRectF(0, floor, left, line), centred, "Wounds")
            for place, (label, chance) in enumerate(self.bars):
                pitch = (self.width() - left) / len(self.bars)
                x, height = (
                    left + place * pitch,
                    (floor - line) * chance / max(c for _, c in self.bars),
                )
                bar = QRectF(x + pitch * 0.12, floor - height - 1, pitch * 0.76, height + 1)
                painter.fillRect(bar, QColor("#d2492f" if place else "#9aa0a5"))
                above = QRectF(x - 6, bar.top() - line, pitch + 12, line)
                painter.drawText(above, centred, sight_text.short_percent(chance))
                painter.drawText(QRectF(x, floor, pitch, line), centred, label)


class AttackPanel(RulingPanel):
    title = "Attack"
    watches = Changed.RULING | Changed.COMBATANTS

    def __init__(
        self,
        editor: Editor,
        signals: Signals,
        prompts: Prompts,
        tools: Toolbox,
        referee: Referee,
        rules: MapRules,
    ) -> None:
        super().__init__(editor, signals, prompts, tools, referee)
        self.findings, self.odds, self.not_applied = TextLabel(), TextLabel(), TextLabel()
        self.attack_dice, self.defense_dice = TextLabel(role="heading"), TextLabel(role="heading")
        self.attack_reasons, self.defense_reasons = TextLabel(), TextLabel()
        self.chart = _OddsChart()
        self.choices = AttackChoices(self._choose)
        self.hits_heading, self.hits = TextLabel(role="heading"), TextLabel()
        attack = self.attack_dice, self.attack_reasons
        before = self.findings, *attack, self.defense_dice, self.defense_reasons
        after = self.odds, self.hits_heading, self.hits, self.not_applied
        self._texts, self._rules = (*before, *after), rules
        fill(self.column, self.choices, *before, self.chart, *after, None)

        self.dice, self.range = (spin_box(0, 99, changed=self._choose) for _ in range(2))
        self.attack_modifier, self.defense_modifier = (
            spin_box(-20, 20, changed=self._choose) for _ in range(2)
        )
        for box in (self.dice, self.range):
            box.setSpecialValueText("card")
        for box in (self.attack_modifier, self.defense_modifier):
            box.setToolTip("Dice from powers that are not applied")
        grid = QGridLayout()
        grid.setVerticalSpacing(3)
        boxes = {"Attack ±": self.attack_modifier, "Defense ±": self.defense_modifier}
        boxes |= {"Dice": self.dice, "Range": self.range}
        for place, (title, box) in enumerate(boxes.items()):
            grid.addWidget(QLabel(title), place // 2, place % 2 * 2)
            grid.addWidget(box, place // 2, place % 2 * 2 + 1)
        self.put_at_foot(grid, RulesChoice(editor, signals, prompts, rules))

    def refresh(self) -> None:
        self._referee.watch(self)
        ruling = self._referee.ruling()
        self.chart.setVisible(ruling is not None)
        self.choices.setVisible(ruling is not None)
        self._referee.mark_hits(ruling)
        if ruling is None or (shot := self._referee.shot) is None:
            self.ask_for_a_click(*self._texts)
            return
        self.how.say("")
        specials = special_attacks_of(self.field.card(shot.attacker.card), self._rules.rule_set)
        self.choices.show_choices(specials, ruling.facts, self._referee.attack)
        self.banner.say(sight_text.attack_headline(ruling), sight_text.attack_tone(ruling))
        findings = sorted(ruling.findings, key=lambda finding: finding.allows)
        signs = {f: "✓" if f.allows else "✗" for f in findings}
        if ruling.sight and ruling.sight.answer is Answer.CLOSE_CALL:
            signs[ruling.findings[-1]] = "?"
        self.findings.say("\n".join(f"{sign} {f.reason}" for f, sign in signs.items()))
        labels = (self.attack_dice, self.attack_reasons), (self.defense_dice, self.defense_reasons)
        for (title, text), (heading, lines) in zip(labels, attack_text.sides(ruling), strict=True):
            title.say(heading)
            text.say("\n".join(lines))
        self.odds.say(f"{sight_text.odds(ruling)} {attack_text.risk(ruling)}".strip())
        self.hits_heading.say(attack_text.OTHERS * bool(ruling.hits))
        hits = ("\n".join(attack_text.hit_lines(self.field, hit, ruling)) for hit in ruling.hits)
        self.hits.say("\n\n".join(hits))
        self.not_applied.say("\n".join(ruling.not_applied))
        self.chart.bars = sight_text.odds_bars(ruling.odds, _MOST_BARS)
        self.chart.update()

    def withdraw(self) -> None:
        self._referee.mark_hits(None)
        super().withdraw()

    def _choose(self) -> None:
        attack = AttackOptions(
            special=self.choices.is_unnamed_special,
            special_attack=self.choices.special_attack,
            facts=self.choices.declared,
            dice=self.dice.value() or None,
            range=self.range.value() or None,
            attack_modifier=self.attack_modifier.value(),
            defense_modifier=self.defense_modifier.value(),
        )
        self._referee.ask(self._referee.chosen, attack)
