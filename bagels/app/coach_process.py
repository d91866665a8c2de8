"""The line to the coach, who thinks in a process of its own.

A thread would share Python's lock with every repaint, and could not be stopped mid-thought.
"""

import sys
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from PySide6.QtCore import QObject, Signal

from bagels.core.game import Game

if TYPE_CHECKING:
    from PySide6.QtCore import QProcess

# Each names a function of bagels.coach.queries.
Question = Literal["count", "conflict", "hint", "review"]


class CoachLine(QObject):
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process: QProcess | None = None
        self._waiting: deque[tuple[Question, Callable[[Any], None]]] = deque()

    def waiting_for(self, *questions: Question) -> bool:
        return any(question in questions for question, _ in self._waiting)

    def ask(self, question: Question, game: Game, then: Callable[[Any], None]) -> None:
        """Call `then` with the answer. The coach gets the clues, never the secret."""
        import pickle

        self._waiting.append((question, then))
        process = self._process or self._start()
        if self._process:  # or it has failed already, for want of a program to start
            process.write(pickle.dumps((question, game.rules, game.turns)).hex().encode() + b"\n")

    def drop_questions(self) -> None:
        if self._waiting:
            self.hang_up()

    def hang_up(self) -> None:
        self._waiting.clear()
        process, self._process = self._process, None
        if process:
            process.blockSignals(True)
            process.kill()
            process.waitForFinished()
            process.deleteLater()

    def _start(self) -> "QProcess":
        from PySide6.QtCore import QProcess

        process = self._process = QProcess(self)
        process.readyReadStandardOutput.connect(self._hear)
        process.finished.connect(self._fail)
        process.errorOccurred.connect(self._fail)
        # `-m` looks in the working folder first: this way it finds this very package.
        process.setWorkingDirectory(str(Path(__file__).resolve().parents[2]))
        process.start(sys.executable, ["-m", "bagels.coach"])
        return process

    def _hear(self) -> None:
        import pickle

        while self._process and self._process.canReadLine():
            line = bytes(self._process.readLine().data()).decode()
            _, then = self._waiting.popleft()
            then(pickle.loads(bytes.fromhex(line)))

    def _fail(self) -> None:
        process, asked = self._process, bool(self._waiting)
        if process:
            details = bytes(process.readAllStandardError().data()).decode(errors="replace")
            details = details or process.errorString()
            self.hang_up()
            if asked:
                self.failed.emit(details)
