"""Starting Qt, or saying in one line why it cannot start."""

import os
import sys
from pathlib import Path
from typing import Any

from PySide6.QtCore import (
    QCoreApplication,
    QLibraryInfo,
    QLoggingCategory,
    QPluginLoader,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtWidgets import QApplication

from bagels.assets import APP_ID
from bagels.shell.console import show_text

# Fusion is the one style that obeys a palette on every system.
QT_ARGUMENTS = [APP_ID, "-style", "fusion"]


def start_qt(needs_display: bool = True) -> QApplication:
    """Create the application. Without `needs_display` it can draw into a file, but not a window."""
    arguments = theme_arguments() if needs_display else _offscreen_arguments()
    messages = []

    def collect_message(kind: QtMsgType, _context: object, message: str) -> None:
        messages.append(message)
        if kind == QtMsgType.QtFatalMsg:
            cause = explain_failure(messages[0])
            show_text(f"{APP_ID}: {cause}", is_error=True)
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


_KNOWN_TO_QT = {"GNOME", "KDE", "LXDE", "MATE", "PANTHEON", "UNITY", "X-CINNAMON", "XFCE"}


def theme_arguments() -> list[str]:
    """Make Qt ask Linux's settings portal about dark mode and high contrast.

    Left to itself, it asks only on desktops that it knows: not on Sway, Hyprland, COSMIC or LXQt.
    Unlike a variable, an argument is not inherited by the programs that we start.
    """
    desktops = os.environ.get("XDG_CURRENT_DESKTOP", "").upper().split(":")
    if sys.platform != "linux" or _KNOWN_TO_QT.intersection(desktops) or _chosen_theme_exists():
        return []
    # It is no fault for such a desktop to have no portal.
    QLoggingCategory.setFilterRules("qt.qpa.theme.*.warning=false")
    # This theme asks without waiting. With "xdgdesktopportal", a stuck portal delays the window.
    return ["-platformtheme", "gnome"]


def _chosen_theme_exists() -> bool:
    """Say whether this Qt has the theme that the desktop names. LXQt's is only in the system's."""
    chosen = os.environ.get("QT_QPA_PLATFORMTHEME", "").lower()
    if not chosen:
        return False

    themes = ["generic"]  # built in
    for folder in QCoreApplication.libraryPaths():
        for plugin in Path(folder).glob("platformthemes/*.so"):
            details: dict[str, Any] = QPluginLoader(str(plugin)).metaData()
            themes += details.get("MetaData", {}).get("Keys", [])
    return chosen in themes


def explain_failure(first_message: str) -> str:
    platform = os.environ.get("QT_QPA_PLATFORM", "xcb")
    if sys.platform != "linux" or platform not in ("xcb", "wayland"):
        return f"Qt cannot open a window: {first_message.splitlines()[0]}"
    display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if not display:
        return "there is no display to open a window on (DISPLAY and WAYLAND_DISPLAY are not set)"
    # Qt blames xcb-cursor whichever library is missing; the system's loader names the right one.
    plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
    import ctypes

    try:
        ctypes.CDLL(f"{plugins}/platforms/libqxcb.so")
    except OSError as error:
        return f"a library that Qt needs is missing: {error}"
    return f"the display {display} does not answer"
