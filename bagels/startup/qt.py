"""Starting Qt, or saying in one line why it cannot start."""

import ctypes
import os
import sys

from PySide6.QtCore import QLibraryInfo, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from bagels.assets import APP_ID
from bagels.startup.console import show_text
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
            show_text(f"{APP_ID}: {_explain_failure(messages[0])}", is_error=True)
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


def _explain_failure(first_message: str) -> str:
    platform = os.environ.get("QT_QPA_PLATFORM", "xcb")
    if sys.platform != "linux" or platform not in ("xcb", "wayland"):
        return f"Qt cannot open a window: {first_message.splitlines()[0]}"
    display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if not display:
        return "there is no display to open a window on (DISPLAY and WAYLAND_DISPLAY are not set)"
    # Qt blames xcb-cursor whichever library is missing; the system's loader names the right one.
    plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
    try:
        ctypes.CDLL(f"{plugins}/platforms/libqxcb.so")
    except OSError as error:
        return f"a library that Qt needs is missing: {error}"
    return f"the display {display} does not answer"
