"""The game's own child processes: the coach and the voice."""

import sys
from pathlib import Path

from PySide6.QtCore import QObject, QProcess

import bagels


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
