"""Why Qt could not open a window, in one line."""

import ctypes
import os
import sys

from PySide6.QtCore import QLibraryInfo


def explain_failure(first_message: str) -> str:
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
