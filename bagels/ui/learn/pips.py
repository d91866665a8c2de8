"""How far a lesson has come: a pip for each exercise."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from bagels.app.lesson import Learning, Stage
from bagels.core.lessons import EXERCISES
from bagels.ui.style.painting import draw_box, draw_tick, smooth_painter, stroke, unit
from bagels.ui.style.theme import outline, theme_of

_PITCH = 1.6  # in units


class Pips(QWidget):
    """A tick for an exercise that was right first time, and a disc for any other."""

    _learning: Learning

    def show_lesson(self, learning: Learning) -> None:
        self._learning = learning
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(round(EXERCISES * _PITCH * unit(self)), round(_PITCH * unit(self)))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        size = unit(self)
        learning = self._learning
        pip = QRectF(0, 0, size, size)
        with smooth_painter(self) as painter:
            for order in range(EXERCISES):
                pip.moveTo((order * _PITCH + 0.3) * size, (self.height() - size) / 2)
                if order < len(learning.results) and learning.results[order]:
                    stroke(painter, theme.good, size / 4)
                    draw_tick(painter, pip.center(), size / 2)
                elif order < len(learning.results):
                    draw_box(painter, pip, size / 2, theme.muted)
                elif order + 1 == learning.number and learning.stage is not Stage.EXAMPLE:
                    draw_box(painter, pip, size / 2, None, theme.accent, size / 4)
                else:
                    draw_box(painter, pip, size / 2, theme.bagel, outline(theme))
