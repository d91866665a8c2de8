"""A speech bubble under a new player's first clue, which says what the clue means."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from bagels.ui.style.painting import draw_box, smooth_painter, unit
from bagels.ui.style.theme import lit_colour, outline, theme_of
from bagels.ui.widgets.label import Label


class Callout(Label):
    def __init__(self, parent: QWidget) -> None:
        super().__init__()
        self._cells = parent
        self.setParent(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_text(self, text: str) -> None:
        self.setText(text)
        self.setVisible(bool(text))

    def place_under(self, clues: QRect, bottom: int) -> None:
        size = unit(self._cells)
        pad = size // 2
        point = size // 2
        width = min(clues.width() - 2, size * 24)
        self.setContentsMargins(pad, pad + point, pad, pad)
        room = bottom - clues.bottom() - 2 * pad - point
        self.shrink_to_fit(size, size * 0.7, width - 2 * pad, room)
        self.setGeometry(clues.left(), clues.bottom(), width, self.heightForWidth(width))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        point = unit(self._cells) // 2
        with smooth_painter(self) as painter:
            body = QRectF(self.rect()).adjusted(0, point, 0, 0)
            draw_box(painter, body, point * 1.2, lit_colour(theme), outline(theme))
            painter.setBrush(QColor(lit_colour(theme)))
            corners = ((3, 1.1), (4, 0), (5, 1.1))
            painter.drawPolygon([QPointF(x, y) * point for x, y in corners])
        super().paintEvent(event)
