"""What the coach has said of the position on the board. It is forgotten when play moves on."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from bagels.app.coach_process import CoachLine
from bagels.coach.answers import Hint, Rating
from bagels.core.game import Game
from bagels.core.leading import Thinking
from bagels.core.phases import Guessing, Phase
from bagels.core.rules import can_coach


class Counsel(QObject):
    changed = Signal()
    hinted = Signal(Hint)
    moved = Signal(Phase)  # the computer's turn has led to this phase
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.line = CoachLine(self)
        self.line.failed.connect(self._lose_line)
        self.codes_left: int | None = None
        self.steps: tuple[Rating, ...] | None = None
        self.reviewing = False

    @property
    def busy(self) -> bool:
        """Whether the player is waiting for the coach."""
        return self.line.waiting_for("hint", "conflict", "review")

    def turn_to(self, phase: Phase, assist: bool) -> None:
        self.line.drop_questions()
        self.codes_left, self.steps, self.reviewing = None, None, False
        if isinstance(phase, Thinking):
            self.line.ask("conflict", phase.game, partial(self._take_turn, phase))
        elif assist and isinstance(phase, Guessing) and can_coach(phase.game.rules):
            self.line.ask("count", phase.game, self._counted)

    def ask_for_hint(self, game: Game) -> None:
        if not self.busy:
            self.line.ask("hint", game, self.hinted.emit)

    def toggle_review(self, game: Game) -> None:
        self.reviewing = not self.reviewing
        if self.steps is None and not self.busy:
            self.line.ask("review", game, self._reviewed)

    def close(self) -> None:
        self.line.hang_up()

    def _lose_line(self, details: str) -> None:
        self.reviewing = False
        self.failed.emit(details)

    def _take_turn(self, phase: Thinking, conflict: tuple[int, ...]) -> None:
        if conflict:
            self.moved.emit(phase.contradicted(conflict))
        elif phase.game.finished:
            self.moved.emit(phase.confirmed())
        else:
            self.line.ask(
                "hint", phase.game, lambda hint: self.moved.emit(phase.guessed(hint.guess))
            )

    def _counted(self, codes_left: int) -> None:
        self.codes_left = codes_left
        self.changed.emit()

    def _reviewed(self, steps: tuple[Rating, ...]) -> None:
        self.steps = steps
        self.changed.emit()
