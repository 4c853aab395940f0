"""What the critique and the balance report share: an answer that follows a question."""

from functools import partial
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from builder.window.balance.work import JobBar, Question, Task

Answer = TypeVar("Answer")


class AnswerView(QWidget, Generic[Answer]):
    """The last answer stays on show until the next takes its place."""

    bar: JobBar

    def __init__(self) -> None:
        super().__init__()
        self._question: Question | None = None
        self._answered: Question | None = None

    def ask(self, question: Question) -> None:
        old, self._question = self._question, question
        if question != old and (question != self._answered or self.bar.is_running):
            run = self.bar.follow if question.follows(old or self._answered) else self.bar.run
            run(partial(self._work_out, question), partial(self._show, question), question)

    def pause(self) -> None:
        self._question = None
        self.bar.stop()

    def forget_map(self) -> None:
        self.pause()
        self.bar.forget_consent()
        self._answered = None
        self._clear()

    def _work_out(self, question: Question, task: Task) -> Answer:
        """Off the window's thread."""
        raise NotImplementedError

    def _show(self, question: Question, answer: Answer, /) -> None:
        raise NotImplementedError

    def _clear(self) -> None:
        raise NotImplementedError
