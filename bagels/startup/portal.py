"""On Linux, the desktop's settings portal tells of dark mode and high contrast.

Left to itself, Qt asks it only on desktops that it knows: not on Sway, Hyprland, COSMIC or LXQt.
"""

import os
import sys
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QPluginLoader

_KNOWN_TO_QT = {"GNOME", "KDE", "LXDE", "MATE", "PANTHEON", "UNITY", "X-CINNAMON", "XFCE"}


def theme_arguments() -> list[str]:
    """What makes Qt ask the portal. Unlike a variable, no program that we start inherits it."""
    desktops = os.environ.get("XDG_CURRENT_DESKTOP", "").upper().split(":")
    if sys.platform != "linux" or _KNOWN_TO_QT.intersection(desktops) or _chosen_theme_exists():
        return []
    # It is no fault for such a desktop to have no portal.
    QLoggingCategory.setFilterRules("qt.qpa.theme.*.warning=false")
    # This theme asks without waiting. With "xdgdesktopportal", a stuck portal delays the window.
    return ["-platformtheme", "gnome"]


def _chosen_theme_exists() -> bool:
    """A desktop may name a theme, as LXQt does, that only the system's own Qt has."""
    chosen = os.environ.get("QT_QPA_PLATFORMTHEME", "").lower()
    if not chosen:
        return False

    themes = ["generic"]  # built in
    for folder in QCoreApplication.libraryPaths():
        for plugin in Path(folder).glob("platformthemes/*.so"):
            details: dict[str, Any] = QPluginLoader(str(plugin)).metaData()
            themes += details.get("MetaData", {}).get("Keys", [])
    return chosen in themes
