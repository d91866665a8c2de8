"""The coach's face."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from bagels.ui.style.face import Mood, draw_face
from bagels.ui.style.painting import smooth_painter, unit
from bagels.ui.style.theme import theme_of


class Face(QWidget):
    def __init__(self, side: float) -> None:
        """`side` is in units."""
        super().__init__()
        self._side = side
        self.mood = Mood.CALM

    def show_mood(self, mood: Mood) -> None:
        if mood is not self.mood:
            self.mood = mood
            self.update()

    def set_side(self, side: float) -> None:
        self._side = side
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        side = round(self._side * unit(self))
        return QSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_face(painter, QRectF(self.rect()), self.mood, theme_of(self.palette()))
