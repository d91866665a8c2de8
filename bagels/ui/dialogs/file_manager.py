"""Showing a folder in the system's file manager."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

# A bundle points these at its own libraries, which another program must not inherit.
_BUNDLE_VARIABLES = ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH")


def show_folder(folder: Path) -> None:
    bundled = getattr(sys, "frozen", False)
    ours = {
        name: os.environ.pop(name) for name in _BUNDLE_VARIABLES if bundled and name in os.environ
    }
    for name in ours:
        if original := os.environ.get(f"{name}_ORIG"):
            os.environ[name] = original
    QDesktopServices.openUrl(QUrl.fromLocalFile(str(folder)))
    os.environ.update(ours)
