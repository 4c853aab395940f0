"""Fills the banner from the game."""

from collections.abc import Callable
from functools import partial

from builder.editor.key_names import key_for
from builder.editor.playing.asking import Reply, asking, heading
from builder.editor.playing.sitting import Sitting
from builder.game.placing import PlaceQuestion
from builder.game.questions import GameQuestion, MarkersQuestion
from builder.game.state import MARKERS
from builder.publish.game_log import result_text
from builder.window.play.banner import Banner, BannerButton
from builder.window.play.bot_seats import BotSeats
from builder.window.play.controller import PlayController
from builder.window.play.playback import Playback
from builder.window.prompts import Prompts

_MOST_CARDS = 12
_BOT_IS = {
    "draft": "drafting",
    "place": "placing its figures",
    "markers": "placing its order markers",
    "move": "moving",
    "attack": "attacking",
}

_HINT_KEY = key_for("game.hint")


class QuestionBanner:
    def __init__(
        self,
        banner: Banner,
        play: PlayController,
        bots: BotSeats,
        playback: Playback,
        prompts: Prompts,
    ) -> None:
        self._bots, self._playback = bots, playback
        self._banner, self._play, self._prompts = banner, play, prompts

    def refresh(self) -> None:
        banner, play, sitting = self._banner, self._play, self._play.sitting
        if not sitting:
            banner.say("", "", "No game yet", "Choose the players and their armies for this map.")
            banner.offer(self._button("New game…", play.new_game_wanted.emit))
        elif play.wanted_space:
            banner.say("", "", "By hand", play.wanted_space[0])
            banner.offer(self._button("Cancel", play.let_go))
        elif sitting.is_looking_back:
            shown = f"After action {len(sitting.shown.actions)} of {len(sitting.game.actions)}."
            is_running = self._playback.is_running
            banner.say("", "", "Watching" if is_running else "Looking back", shown)
            if sitting.game.result:
                step = self._button("Next step", partial(play.step, 1))
                watch = self._button("Pause" if is_running else "Watch", self._playback.toggle)
                banner.offer(watch, [step, self._button("To the end", play.let_go)])
            else:
                banner.offer(self._button("Back to the present", play.let_go))
        elif question := sitting.question:
            self._ask(sitting, question)
        elif sitting.bot_to_act is not None and (question := sitting.game.question):
            self._watch(sitting, question)
        elif result := sitting.game.result:
            banner.say("Game over", play.team_colour(result.winner), result_text(result), "")
            afterwards = [
                self._button("Play again", play.play_again, "The same armies, with new dice"),
                self._button("Look back", play.look_from_start, "Step through from the first move"),
                self._button("New game…", play.new_game_wanted.emit),
            ]
            banner.offer(None, afterwards)  # none on Enter, which may be pressed once too often

    def _ask(self, sitting: Sitting, question: GameQuestion) -> None:
        table, asked = sitting.game.table, asking(sitting, question)
        player = table.state.players[question.player]
        colour = self._play.team_colour(player.team)
        text, main = asked.text, self._reply(asked.main) if asked.main else None
        if isinstance(question, MarkersQuestion):
            text, main = self._for_markers(sitting, question)
        text = sitting.hint.text if sitting.hint else text
        self._banner.say(player.name, colour, heading(table, question), text)
        others = [*self._pickers(sitting, question), *map(self._reply, asked.others)]
        self._banner.offer(main, others, self._hint(sitting))

    def _hint(self, sitting: Sitting) -> BannerButton | None:
        if sitting.hint:
            return self._button("Do that", self._bots.hint, f"Take the hint ({_HINT_KEY})")
        title = "Thinking…" if self._bots.is_hinting else "Hint"
        tip = f"What the bot would do in your place ({_HINT_KEY})"
        return self._button(title, self._bots.hint, tip) if sitting.may_hint else None

    def _watch(self, sitting: Sitting, question: GameQuestion) -> None:
        table, play = sitting.game.table, self._play
        player = table.state.players[question.player]
        text = f"The bot is {_BOT_IS.get(question.kind, 'deciding')}."
        self._banner.say(player.name, play.team_colour(player.team), heading(table, question), text)
        self._banner.offer(
            self._button("Slow down" if self._bots.is_hurried else "Hurry", self._bots.hurry)
        )

    def _for_markers(
        self, sitting: Sitting, question: MarkersQuestion
    ) -> tuple[str, BannerButton | None]:
        if not (cards := sitting.cards_for_marker):
            ready = self._button("I am ready", partial(self._play.seat, question.player))
            return "Order markers are secret. Everyone else, look away.", ready
        placed = sitting.markers
        text = f"Click a figure or a card for marker {MARKERS[len(placed)]}."
        if not placed and len(cards) > 1:
            return text, None
        rest = [(placed or cards)[-1]] * (len(MARKERS) - len(placed))
        title = "The rest on the same card" if placed else "All on my one card"
        return text, self._button(title, partial(self._play.place_marker, *rest))

    def _pickers(self, sitting: Sitting, question: GameQuestion) -> list[BannerButton]:
        """They choose the attack to make, or the card to place, and take no action."""
        select, table, chosen = self._play.select, sitting.game.table, sitting.selected
        picks: dict[str, tuple[int | None, str]] = {}
        if kinds := sitting.attack_kinds:
            picks = {kind or "Normal attack": (chosen, kind) for kind in kinds}
        elif isinstance(question, PlaceQuestion):
            for figure in (each for each in question.figures if not table.is_standing(each)):
                picks.setdefault(table.card_of(figure).name, (figure, ""))
        if not 1 < len(picks) <= _MOST_CARDS:
            return []
        return [
            self._button(title, partial(select, *pick), is_down=pick == (chosen, sitting.special))
            for title, pick in picks.items()
        ]

    def _reply(self, reply: Reply) -> BannerButton:
        return self._button(reply.title, partial(self._play.take, reply.action), reply.tip)

    def _button(
        self, title: str, press: Callable[[], object], tip: str = "", is_down: bool = False
    ) -> BannerButton:
        return BannerButton(title, self._prompts.guarded(press), tip, is_down)
