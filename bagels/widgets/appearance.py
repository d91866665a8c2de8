"""Applies the theme, zoom and language that the player and the system ask for."""

import sys

from PySide6.QtCore import QEvent, QLocale, QObject, Qt
from PySide6.QtGui import QFont, QPalette
from PySide6.QtWidgets import QApplication, QToolTip

from bagels.core.record import Preferences
from bagels.text.language import use_language
from bagels.widgets.painting import font_size
from bagels.widgets.style import apply_style
from bagels.widgets.theme import DARK, LIGHT, SMALL_TEXT, high_contrast, palette_of

_LEAST_UNIT = 14  # pixels
_BLACK = "#000000"
_WHITE = "#ffffff"
_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}


class Appearance(QObject):
    def __init__(self, parent: QObject, preferences: Preferences) -> None:
        super().__init__(parent)
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
        self._system_font = QApplication.font()
        self._system_size = font_size(self._system_font)
        self._enlarged = 0
        self._applied = Preferences(language=preferences.language)
        self._speak(preferences.language)
        self.apply(preferences)
        if preferences.theme == "system":  # any other has just been applied
            self._recolour()
        hints = QApplication.styleHints()
        hints.colorSchemeChanged.connect(self._recolour)
        if hasattr(hints, "accessibility"):  # Qt 6.10
            hints.accessibility().contrastPreferenceChanged.connect(self._recolour)

    def apply(self, preferences: Preferences) -> None:
        before = self._applied
        self._applied = preferences
        if before.language != preferences.language:
            self._speak(preferences.language)
            QApplication.sendPostedEvents(None, QEvent.Type.LanguageChange)
        if before.zoom != preferences.zoom:
            self._set_font()
        if before.theme != preferences.theme:
            # This reaches the title bar, on the systems that let it.
            scheme = _SCHEMES.get(preferences.theme, Qt.ColorScheme.Unknown)
            QApplication.styleHints().setColorScheme(scheme)
            self._recolour()

    @property
    def plain_unit(self) -> int:
        """Return a shade above the system's text size, zoom included, in pixels."""
        return round(max(self._system_size * 1.08, _LEAST_UNIT) * self._applied.zoom / 100)

    def enlarge_to(self, unit: float) -> None:
        """Enlarge menus, dialogs and tooltips to match a game in full screen. 0 ends that."""
        size = int(unit) if unit * SMALL_TEXT > self.plain_unit else 0
        if size != self._enlarged:
            self._enlarged = size
            self._set_font()

    def _speak(self, language: str) -> None:
        use_language(language, self)
        QApplication.setLayoutDirection(QLocale().textDirection())

    def _set_font(self) -> None:
        font = QFont(self._system_font)
        zoom = self._applied.zoom / 100
        if self._enlarged or font.pixelSize() > 0:
            font.setPixelSize(self._enlarged or round(font.pixelSize() * zoom))
        else:
            font.setPointSizeF(font.pointSizeF() * zoom)
        QApplication.setFont(font)
        QToolTip.setFont(font)

    def _recolour(self) -> None:
        QApplication.setPalette(QPalette())  # uncovers the system's own
        system = QApplication.palette()
        choice = self._applied.theme
        paper = system.window().color()
        ink = system.windowText().color()
        scheme = _SCHEMES.get(choice, QApplication.styleHints().colorScheme())
        unknown = scheme == Qt.ColorScheme.Unknown
        dark = paper.lightness() < 128 if unknown else scheme == Qt.ColorScheme.Dark
        if not _wants_high_contrast():
            theme = DARK if dark else LIGHT
        elif sys.platform == "win32":  # where the player picks the two colours
            theme = high_contrast(paper.name(), ink.name())
        else:
            theme = high_contrast(_BLACK, _WHITE) if dark else high_contrast(_WHITE, _BLACK)
        palette = palette_of(theme)
        QApplication.setPalette(palette)
        QToolTip.setPalette(palette)
        apply_style()


def animates(preferences: Preferences) -> bool:
    """Say whether both the player and the system allow animations."""
    hints = QApplication.styleHints()
    reduced = (
        hasattr(Qt, "MotionPreference")  # Qt 6.12
        and hints.accessibility().motionPreference() == Qt.MotionPreference.ReducedMotion
    )
    return preferences.animations and not reduced


def _wants_high_contrast() -> bool:
    hints = QApplication.styleHints()
    return (
        hasattr(hints, "accessibility")
        and hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast
    )
