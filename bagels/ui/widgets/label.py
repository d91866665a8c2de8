"""Labels. Their text is always plain, and they leave the keys to the window."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QSizePolicy

from bagels.ui.style.painting import fitted_font, sized_font, unit
from bagels.ui.style.theme import Theme, theme_of

_WRAP = Qt.TextFlag.TextWordWrap


class Label(QLabel):
    """Text of the ordinary size."""

    def __init__(self, text: str = "", bold: bool = False, muted: bool = False) -> None:
        super().__init__(text)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        if bold:
            font = QFont()
            font.setBold(True)
            self.setFont(font)
        if muted:
            self.setForegroundRole(QPalette.ColorRole.PlaceholderText)

    def make_selectable(self) -> None:
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumWidth(1)  # a long path must not widen the window

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()


class SizedLabel(Label):
    """Text of some multiple of the ordinary size.

    It paints itself, because a label that is given a font no longer follows its parent's.
    """

    def __init__(
        self,
        scale: float,
        bold: bool = False,
        ink: Callable[[Theme], str] = lambda theme: theme.text,
        wraps: bool = False,
    ) -> None:
        super().__init__()
        self._scale = scale
        self._bold = bold
        self._ink = ink
        self.setWordWrap(wraps)

    def set_scale(self, scale: float) -> None:
        self._scale = scale
        self.updateGeometry()

    def ignore_width(self) -> None:
        """Take what room the layout has to spare, however long the text is."""
        policy = self.sizePolicy()
        policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
        self.setSizePolicy(policy)

    def ignore_size(self) -> None:
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def wanted_font(self) -> QFont:
        return sized_font(unit(self) * self._scale, self._bold)

    def shown_font(self) -> QFont:
        """Smaller than is wanted only where a translation would otherwise be cut off."""
        return fitted_font(QRectF(self.rect()), self.text(), self.wanted_font())

    def sizeHint(self) -> QSize:
        metrics = QFontMetrics(self.wanted_font())
        return QSize(metrics.horizontalAdvance(self.text()) + 2, metrics.height() + 1)

    def minimumSizeHint(self) -> QSize:
        return QSize(1, self.sizeHint().height())

    def heightForWidth(self, width: int) -> int:
        if not self.wordWrap():
            return -1
        metrics = QFontMetrics(self.wanted_font())
        return metrics.boundingRect(QRect(0, 0, width - 1, 0), _WRAP, self.text()).height() + 2

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(self.shown_font())
            painter.setPen(QColor(self._ink(theme_of(self.palette()))))
            painter.drawText(self.rect(), self.alignment() | _WRAP, self.text())


def muted(theme: Theme) -> str:
    return theme.muted
