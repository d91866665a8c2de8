"""Runs the coach's queries in a process of its own.

A thread would share Python's lock with every repaint, and could not be stopped mid-thought.
"""

import pickle
import sys
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, TypeVarTuple

from PySide6.QtCore import QObject, QProcess, Signal

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")


class CoachProcess(QObject):
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process: QProcess | None = None
        self.waiting: deque[Callable[[Any], None]] = deque()

    def ask(
        self,
        then: Callable[[Answer], None],
        query: Callable[[*Arguments], Answer],
        *arguments: *Arguments,
    ) -> None:
        """Have the coach work out `query(*arguments)`, and call `then` with the answer."""
        self.waiting.append(then)
        process = self._process or self._start()
        if self._process:  # or it has failed already, for want of a program to start
            process.write(pickle.dumps((query, arguments)).hex().encode() + b"\n")

    def cancel(self) -> None:
        if self.waiting:
            self.stop()

    def stop(self) -> None:
        self.waiting.clear()
        process, self._process = self._process, None
        if process:
            process.blockSignals(True)
            process.kill()
            process.waitForFinished()
            process.deleteLater()

    def _start(self) -> QProcess:
        process = self._process = QProcess(self)
        process.readyReadStandardOutput.connect(self._read)
        process.finished.connect(self._fail)
        process.errorOccurred.connect(self._fail)
        # `-m` looks in the working folder first: this way it finds this very package.
        process.setWorkingDirectory(str(Path(__file__).resolve().parents[2]))
        process.start(sys.executable, ["-m", "bagels.coach"])
        return process

    def _read(self) -> None:
        while self._process and self._process.canReadLine():
            line = bytes(self._process.readLine().data()).decode()
            self.waiting.popleft()(pickle.loads(bytes.fromhex(line)))

    def _fail(self) -> None:
        process, asked = self._process, bool(self.waiting)
        if process:
            details = bytes(process.readAllStandardError().data()).decode(errors="replace")
            details = details or process.errorString()
            self.stop()
            if asked:
                self.failed.emit(details)
