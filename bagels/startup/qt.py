"""Starting Qt, or saying in one line why it cannot start."""

import os
import sys

from PySide6.QtCore import QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from bagels import deferred
from bagels.assets import APP_ID
from bagels.startup.portal import theme_arguments

# Fusion is the one style that obeys a palette on every system.
QT_ARGUMENTS = [APP_ID, "-style", "fusion"]


def start_qt(needs_display: bool = True) -> QApplication:
    """Without `needs_display`, Qt can draw text into a file, but may not show a window."""
    arguments = theme_arguments() if needs_display else _offscreen_arguments()
    messages = []

    def collect_message(kind: QtMsgType, _context: object, message: str) -> None:
        messages.append(message)
        if kind == QtMsgType.QtFatalMsg:
            cause = deferred.qt_failure.explain_failure(messages[0])
            deferred.console.show_text(f"{APP_ID}: {cause}", is_error=True)
            os._exit(1)  # Qt would abort as soon as this returns

    qInstallMessageHandler(collect_message)
    app = QApplication(QT_ARGUMENTS + arguments)
    qInstallMessageHandler(None)
    for message in messages:
        print(message, file=sys.stderr)  # a warning is not worth a message box
    return app


def _offscreen_arguments() -> list[str]:
    # On Windows the offscreen platform finds no fonts, and the usual one needs no display.
    return [] if sys.platform == "win32" else ["-platform", "offscreen"]
