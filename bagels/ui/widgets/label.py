"""A label whose text is always plain."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QPalette
from PySide6.QtWidgets import QLabel

from bagels.ui.style.painting import sized_font


class Label(QLabel):
    """Its text is as large as its parent's, until it is given a size."""

    def __init__(self, text: str = "", bold: bool = False, muted: bool = False) -> None:
        super().__init__(text)
        self._bold = bold
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        if bold:
            font = QFont()
            font.setBold(True)
            self.setFont(font)
        if muted:
            self.setForegroundRole(QPalette.ColorRole.PlaceholderText)

    def set_size(self, size: float) -> None:
        self.setFont(sized_font(size, self._bold))

    def make_selectable(self) -> None:
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumWidth(1)  # a long path must not widen the window

    def shrink_to_fit(self, most: float, least: float, width: int, height: int) -> bool:
        """Take the largest size at which the text fits. Return whether any does."""
        flags = Qt.TextFlag.TextWordWrap if self.wordWrap() else 0
        fits = False
        for size in range(round(most), round(least) - 1, -1):
            metrics = QFontMetrics(sized_font(size, self._bold))
            needed = metrics.boundingRect(QRect(0, 0, width, height), int(flags), self.text())
            if fits := needed.width() <= width and needed.height() <= height:
                break
        self.set_size(size)
        return fits

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()
