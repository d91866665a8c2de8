"""Applies the theme, zoom and language that the player and the system ask for."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QFont, QPalette
from PySide6.QtWidgets import QApplication, QToolTip

from bagels.core.preferences import Preferences
from bagels.ui.theme import DARK, LIGHT, high_contrast, palette_of
from bagels.ui.words.language import use_language

_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}


class Appearance(QObject):
    def __init__(self, parent: QObject, preferences: Preferences) -> None:
        super().__init__(parent)
        self._system_font = QApplication.font()
        self._applied: Preferences | None = None
        self.apply(preferences)
        hints = QApplication.styleHints()
        hints.colorSchemeChanged.connect(self._recolour)
        if hasattr(hints, "accessibility"):  # Qt 6.10
            hints.accessibility().contrastPreferenceChanged.connect(self._recolour)

    def apply(self, preferences: Preferences) -> None:
        before, self._applied = self._applied, preferences
        if not before or before.language != preferences.language:
            use_language(preferences.language, self)
        if (before.zoom if before else 100) != preferences.zoom:
            font = QFont(self._system_font)
            font.setPointSizeF(font.pointSizeF() * preferences.zoom / 100)
            QApplication.setFont(font)
        if not before or before.theme != preferences.theme:
            # This reaches the title bar, on the systems that let it.
            scheme = _SCHEMES.get(preferences.theme, Qt.ColorScheme.Unknown)
            QApplication.styleHints().setColorScheme(scheme)
            self._recolour()

    def _recolour(self) -> None:
        QApplication.setPalette(QPalette())  # uncovers the system's own
        system, choice = QApplication.palette(), self._applied.theme if self._applied else ""
        scheme = _SCHEMES.get(choice, QApplication.styleHints().colorScheme())
        dark = scheme == Qt.ColorScheme.Dark or (
            scheme == Qt.ColorScheme.Unknown and system.window().color().lightness() < 128
        )
        theme = DARK if dark else LIGHT
        if wants_high_contrast():
            theme = high_contrast(system if choice == "system" else palette_of(theme))
        QApplication.setPalette(palette_of(theme))
        QToolTip.setPalette(palette_of(theme))


def wants_high_contrast() -> bool:
    hints = QApplication.styleHints()
    return (
        hasattr(hints, "accessibility")
        and hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast
    )
