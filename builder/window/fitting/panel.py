"""Fit to my boxes: starts a fit, shows its result and advice, and accepts it."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QProgressBar, QSizePolicy, QWidget

from builder.editor.editor import Editor
from builder.model.grid import LEVEL_HEIGHT
from builder.publish import fit_text
from builder.publish.fit_text import MissingKind
from builder.terrain.fitting.advice import FitRequest, FittedMap
from builder.terrain.fitting.result import Fit
from builder.window.dialogs.boxes import BoxesDialog
from builder.window.fitting import preview
from builder.window.fitting.preview import FitPreview
from builder.window.fitting.run import FitRun
from builder.window.jobs import Jobs
from builder.window.panels.base import Panel
from builder.window.prompts import Prompts
from builder.window.sidebar import Sidebars
from builder.window.signals import Changed, Signals
from builder.window.steady import SteadyLabel, keeping_its_room
from builder.window.view.display import Display
from builder.window.widgets import (
    TextLabel,
    button,
    check_box,
    configured,
    fill,
    legend_line,
    row,
    sentence,
    stack,
)

FIRST_SECONDS, _LONGER, _MOST_SECONDS = 10.0, 3, 900
_ABOUT = (
    "Rebuilds this map from the pieces that you own. If some are missing, it offers to make do"
    " without them. Nothing changes until you accept the result."
)


class FitPanel(Panel):
    title = "Fit"
    watches = Changed.MAP | Changed.BOXES | Changed.SHOWING

    def __init__(
        self, editor: Editor, signals: Signals, prompts: Prompts, display: Display, jobs: Jobs
    ) -> None:
        super().__init__(editor, signals)
        self._prompts, self._display = prompts, display
        self.preview = FitPreview(display)
        self.bar = configured(QProgressBar(), textVisible=False, maximum=100)
        self.run = FitRun(
            editor, jobs, self.refresh_soon, lambda s: self.bar.setValue(int(100 * s))
        )
        self._rows: list[MissingKind] = []
        self._chosen: MissingKind | None = None
        guarded = prompts.guarded
        self.owned, self.about = TextLabel(), TextLabel(role="faint")
        self.make_do = button(
            "Make do with what I own",
            guarded(lambda: self.start(swap_terrain=True, stand_ins=True)),
            "Swap terrain that plays alike, such as sand for grass. Where that is not enough, use"
            " the nearest thing that you own, leave a piece out, or lower a hill.",
        )
        self.make_do.setProperty("role", "next")
        self.stand_ins = check_box(
            "Allow changes to how it plays",
            lambda on: prompts.attempt(lambda: self.start(swap_terrain=True, stand_ins=on)),
            "Otherwise it swaps only terrain that plays alike, and trees for other heights",
        )
        self.fit = button("Fit to my boxes", guarded(self.start))
        self.cancel = button("Cancel", self.run.stop)
        self.doing, self.verdict = SteadyLabel(1, "faint"), TextLabel(role="neutral")
        self.details, self.advice = TextLabel(), TextLabel()
        self.missing = configured(QListWidget(), textElideMode=Qt.TextElideMode.ElideRight)
        self.missing.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.missing.itemClicked.connect(lambda _: self._visit())
        self.missing.itemActivated.connect(lambda _: self._visit())
        self.missing_key, self.swapped_key = QWidget(), QWidget()
        stack(self.missing_key, legend_line(preview.MISSING, "Missing. Click a row to see where."))
        stack(self.swapped_key, legend_line(preview.SWAPPED, "Changed"))
        self.before = check_box("Show the map as it was", self.refresh_soon)
        self.accept = button("Accept", guarded(self._accept))
        self.longer = button("Try longer", guarded(self._try_longer))
        self.discard = button("Discard", self.run.discard)
        for each in (self.fit, own := button("What I own…", guarded(self._choose_boxes))):
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        fill(self.column, self.owned, row(self.fit, own), self.about, self.verdict)
        fill(self.column, self.make_do, self.stand_ins, self.swapped_key, self.details)
        # The advice comes last of all, and so is below the rows that can be clicked.
        fill(self.column, self.missing_key, self.missing, self.advice, None)
        answers = self.accept, self.longer, self.discard
        for each in answers:
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        (line := row(*answers)).setStretch(0, 4)
        for place in (1, 2):
            line.setStretch(place, 3)
        progress = row(keeping_its_room(self.bar), keeping_its_room(self.cancel), stretch=0)
        self.put_at_foot(self.doing, progress, self.before, line)
        signals.opened.connect(self.run.discard)

    def start(self, *, swap_terrain: bool = False, stand_ins: bool = False) -> None:
        if not self.editor.owned:
            self._choose_boxes()
        if self.editor.owned:
            owned = self.editor.owned
            self._search(FitRequest(owned, swap_terrain, FIRST_SECONDS, stand_ins=stand_ins))

    def _search(self, request: FitRequest) -> None:
        self.before.setChecked(False)
        self.run.start(request)

    def withdraw(self) -> None:
        """The search goes on, so that the user can look at other tabs meanwhile."""
        self.preview.show(None)

    def refresh(self) -> None:
        run, owned = self.run, self.editor.owned
        fitted, outdated = run.fitted, run.outdated_by
        current = None if outdated else fitted
        self.owned.say(f"You own {owned}." if owned else "You have not said which boxes you own.")
        self.about.say(_ABOUT * (not (fitted or run.is_running)))
        self.fit.setText("Fit again" if fitted else "Fit to my boxes")
        self.fit.setEnabled(bool(self.field.pieces) and (bool(fitted) or not run.is_running))
        for widget in (self.bar, self.cancel):
            widget.setVisible(run.is_running)
        doing = "Looking for boxes that would do…" if fitted else "You can go on looking round."
        self.doing.say(doing * run.is_running)
        earlier = run.earlier if run.is_running and not fitted else None
        if earlier:
            self.verdict.say(f"Updating… Last time: {fit_text.headline(earlier)}", "neutral")
        elif run.is_running and not fitted:
            self.verdict.say("Searching…", "neutral")
        elif current:
            self.verdict.say(fit_text.headline(current), "good" if current.fits else "bad")
        else:
            self.verdict.say(
                f"{outdated} Fit it again." if outdated else sentence(run.refusal), "caution"
            )
        self._describe(current or earlier)
        self._offer_to_make_do(current or earlier)
        for each in (self.make_do, self.stand_ins):
            each.setEnabled(bool(current))
        self._offer(fitted)
        has_layout = bool(current and current.has_layout)
        self.before.setEnabled(has_layout and bool(current and current.found.edit))
        is_drawn = has_layout and not self.before.isChecked()
        chosen = self._chosen
        self.preview.show(current if is_drawn else None, chosen.pieces if chosen else ())

    def _describe(self, fitted: FittedMap | None) -> None:
        lines = [fit_text.certainty(fitted), *fit_text.changes(fitted)] if fitted else []
        self.details.say("\n".join(filter(None, lines)))
        self.advice.say("\n\n".join(fit_text.advice(fitted, swapping="")) if fitted else "")
        found = fitted.found if fitted else None
        self.swapped_key.setVisible(
            bool(found and (found.swapped or found.swapped_obstacles or _plays_differently(found)))
        )
        if (rows := fit_text.shopping_list(fitted) if fitted else []) != self._rows:
            self._rows, self._chosen = rows, None
            self.missing.clear()
            self.missing.addItems([each.title for each in rows])
            for place, each in enumerate(rows):
                self.missing.item(place).setToolTip(f"{each.title} {each.places}")
            self.missing.setFixedHeight(self.missing.sizeHintForRow(0) * len(rows) + 8)
        for widget in (self.missing, self.missing_key):
            widget.setVisible(bool(rows))

    def _offer_to_make_do(self, fitted: FittedMap | None) -> None:
        """Once that is done, the stand-ins can be refused apart from the swaps."""
        swaps = bool(fitted and fitted.request.swap_terrain)
        uses = bool(fitted and fitted.request.stand_ins)
        self.make_do.setVisible(bool(fitted and not fitted.fits and not swaps))
        self.stand_ins.setChecked(uses)
        self.stand_ins.setVisible(
            bool(
                fitted and swaps and (_plays_differently(fitted.found) if uses else not fitted.fits)
            )
        )

    def _offer(self, fitted: FittedMap | None) -> None:
        self.accept.setText("Accept anyway" if fitted and not fitted.fits else "Accept")
        self.discard.setEnabled(bool(fitted))
        self.accept.setEnabled(bool(fitted and fitted.has_layout))
        self.longer.setEnabled(bool(fitted and _may_improve(fitted)))
        if fitted:
            tip = "Use this layout, and get the missing pieces yourself"
            self.accept.setToolTip("" if fitted.fits else tip)
            self.longer.setToolTip(f"Search for {_longer(fitted):g} s")

    def _visit(self) -> None:
        """Marks only that row's pieces. A second click marks them all again."""
        chosen = self._rows[self.missing.currentRow()]
        self._chosen = None if chosen == self._chosen else chosen
        self.refresh_soon()
        if not self._chosen:
            self.missing.clearSelection()
        elif chosen.pieces:
            self.before.setChecked(False)
            hexes = [at for piece in chosen.pieces for at in piece.hexes]
            self._display.focus_on(hexes, chosen.pieces[0].level * LEVEL_HEIGHT)

    def _choose_boxes(self) -> None:
        BoxesDialog(self, self.editor).run()

    def _try_longer(self) -> None:
        if fitted := self.run.fitted:
            owned, seed = self.editor.owned, fitted.request.seed + 1
            self._search(replace(fitted.request, owned=owned, seconds=_longer(fitted), seed=seed))

    def _accept(self) -> None:
        fitted, before = self.run.fitted, self.field.revision
        self.run.accept()
        if fitted and self.field.revision != before:
            lack = "The Map tab lists what is short. " * (not fitted.fits)
            self._prompts.say(f"The map is rebuilt. {lack}Undo brings the old tiles back.")


def start_fit(sidebars: Sidebars) -> None:
    sidebars.show(FitPanel).start()


def _plays_differently(found: Fit) -> bool:
    return bool(found.stand_ins or found.lowered)


def _may_improve(fitted: FittedMap) -> bool:
    found = fitted.found
    return found.timed_out or not found.fewest_swaps or not (found.fits or found.least)


def _longer(fitted: FittedMap) -> float:
    return min(_MOST_SECONDS, fitted.request.seconds * _LONGER)
