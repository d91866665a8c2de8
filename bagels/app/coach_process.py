"""Runs the coach's queries in a process of its own.

A thread would share Python's lock with every repaint, and could not be stopped mid-thought.
"""

import pickle
import sys
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from PySide6.QtCore import QObject, QProcess, QTimer, Signal

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")


class _Request(NamedTuple):
    line: bytes
    then: Callable[[Any], None]
    size: int


class CoachProcess(QObject):
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.waiting: deque[_Request] = deque()
        self.deadline_ms = 15_000  # several times what the slowest hint takes
        self._process: QProcess | None = None
        self._restarted = False
        self._deadline = QTimer(self, singleShot=True)
        self._deadline.timeout.connect(self._restart)

    def ask(
        self,
        then: Callable[[Answer], None],
        query: Callable[[*Arguments], Answer],
        *arguments: *Arguments,
        size: int = 1,
    ) -> None:
        """Have the coach work out `query(*arguments)`, and call `then` with the answer.

        `size` is roughly how many hints' worth of work that is.
        """
        self._send(_Request(pickle.dumps((query, arguments)).hex().encode() + b"\n", then, size))

    def cancel(self) -> None:
        if self.waiting:
            self.stop()

    def stop(self) -> None:
        self.waiting.clear()
        self._deadline.stop()
        self._restarted = False
        process = self._process
        self._process = None
        if process:
            process.blockSignals(True)
            process.kill()
            process.waitForFinished()
            process.deleteLater()

    def _send(self, request: _Request) -> None:
        self.waiting.append(request)
        process = self._process or self._start()
        if self._process:  # or it has failed already, for want of a program to start
            process.write(request.line)
            self._watch()

    def _start(self) -> QProcess:
        process = self._process = QProcess(self)
        process.readyReadStandardOutput.connect(self._read)
        process.finished.connect(self._fail)
        process.errorOccurred.connect(self._fail)
        # `-m` looks in the working folder first: this way it finds this very package.
        process.setWorkingDirectory(str(Path(__file__).resolve().parents[2]))
        process.start(sys.executable, ["-m", "bagels.coach"])
        return process

    def _watch(self) -> None:
        if self.waiting and not self._deadline.isActive():
            self._deadline.start(self.deadline_ms * self.waiting[0].size)

    def _read(self) -> None:
        while self._process and self._process.canReadLine():
            line = bytes(self._process.readLine().data()).decode()
            request = self.waiting.popleft()
            self._restarted = False
            self._deadline.stop()
            self._watch()
            request.then(pickle.loads(bytes.fromhex(line)))

    def _restart(self) -> None:
        """Put the same questions to a new process, but only once."""
        requests = list(self.waiting)
        restarted = self._restarted
        self.stop()
        if restarted:
            self.failed.emit("it gave no answer in time")
            return
        for request in requests:
            self._send(request)
        self._restarted = True

    def _fail(self) -> None:
        process = self._process
        asked = bool(self.waiting)
        if process:
            details = bytes(process.readAllStandardError().data()).decode(errors="replace")
            details = details or process.errorString()
            self.stop()
            if asked:
                self.failed.emit(details)
