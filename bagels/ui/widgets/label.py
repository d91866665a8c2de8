"""A label whose text is always plain, and whose size follows the window's."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QLabel

from bagels.ui.style.painting import sized_font


class Label(QLabel):
    def __init__(self, scale: float = 1, bold: bool = False, muted: bool = False) -> None:
        super().__init__()
        self._scale, self._bold = scale, bold
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        if muted:
            self.setForegroundRole(QPalette.ColorRole.PlaceholderText)

    def scale_to(self, unit: float) -> None:
        self.setFont(sized_font(unit * self._scale, self._bold))
