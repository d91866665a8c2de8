"""Runs the coach's queries, one at a time, in a process of its own.

A thread would share Python's lock with every repaint, and could not be stopped mid-thought.
"""

import pickle
import sys
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, QProcess, QTimer

import bagels

Answer = TypeVar("Answer")


class _Request(NamedTuple):
    owner: QObject
    query: Callable[[], Any]
    then: Callable[[Any], None]
    failed: Callable[[], None]
    size: int
    retried: bool = False


class CoachService(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.waiting: deque[_Request] = deque()  # the first is being worked on
        self.deadline_ms = 15_000  # several times what the slowest hint takes
        self._process: QProcess | None = None
        self._deadline = QTimer(self, singleShot=True)
        self._deadline.timeout.connect(self._try_again)

    def ask(
        self,
        owner: QObject,
        query: Callable[[], Answer],
        then: Callable[[Answer], None],
        failed: Callable[[], None],
        size: int = 1,
    ) -> None:
        """Have the coach run `query`, which is a `partial` of one of its functions.

        `size` is roughly how many hints' worth of work that is.
        """
        self.waiting.append(_Request(owner, query, then, failed, size))
        if len(self.waiting) == 1:
            self._send_first()

    def cancel(self, owner: QObject) -> None:
        """Drop all that `owner` has asked."""
        under_way = bool(self.waiting) and self.waiting[0].owner is owner
        self.waiting = deque(request for request in self.waiting if request.owner is not owner)
        if under_way:
            self._end_process()
            self._send_first()

    def stop(self) -> None:
        self.waiting.clear()
        self._end_process()

    def _send_first(self) -> None:
        if not self.waiting:
            return
        if not self._process:
            self._process = self._start_process()
        request = self.waiting[0]
        self._deadline.start(self.deadline_ms * request.size)
        if self._process.state() == QProcess.ProcessState.NotRunning:
            self._deadline.start(0)  # there was no program to start
        else:
            self._process.write(pickle.dumps(request.query).hex().encode() + b"\n")

    def _start_process(self) -> QProcess:
        process = start_module(self, "bagels.coach")
        process.readyReadStandardOutput.connect(self._read)
        process.finished.connect(self._try_again)
        process.errorOccurred.connect(self._try_again)
        return process

    def _end_process(self) -> None:
        self._deadline.stop()
        if self._process:
            end_process(self._process)
            self._process = None

    def _read(self) -> None:
        if self._process and self._process.canReadLine():
            line = bytes(self._process.readLine().data()).decode()
            request = self.waiting.popleft()
            self._deadline.stop()
            self._send_first()
            request.then(pickle.loads(bytes.fromhex(line)))

    def _try_again(self) -> None:
        """Put the same question to a new process if the coach dies or hangs, but only once."""
        if not self.waiting or self.waiting[0].retried:
            self._fail()
            return
        self.waiting[0] = self.waiting[0]._replace(retried=True)
        self._end_process()
        self._send_first()

    def _fail(self) -> None:
        assert self._process
        details = self._process.errorString()
        if self._process.isOpen():
            details += "\n" + bytes(self._process.readAllStandardError().data()).decode("latin-1")
        self._end_process()
        if self.waiting:
            request = self.waiting.popleft()
            self._send_first()
            request.failed()
            raise RuntimeError(f"The coach gave no answer: {details}")  # for the log


def start_module(parent: QObject, module: str, *arguments: str) -> QProcess:
    process = QProcess(parent)
    # `-m` looks in the working folder first: this way it finds this very package.
    process.setWorkingDirectory(str(Path(bagels.__file__).resolve().parent.parent))
    process.start(sys.executable, ["-m", module, *arguments])
    return process


def end_process(process: QProcess) -> None:
    process.blockSignals(True)
    process.kill()
    process.waitForFinished()
    process.deleteLater()
