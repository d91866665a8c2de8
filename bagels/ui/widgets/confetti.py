"""A short burst of clue shapes over a widget, for a win."""

import math
from random import Random

from PySide6.QtCore import QPointF, Qt, QVariantAnimation
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from bagels.core.clues import Clue
from bagels.ui.style.painting import draw_clue_shape, smooth_painter, unit
from bagels.ui.style.theme import clue_colours, theme_of

_PIECES = 36
_MILLISECONDS = 1100


class Confetti(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._under = parent
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._burst = QVariantAnimation(self)
        self._burst.setStartValue(0.0)
        self._burst.setEndValue(1.0)
        self._burst.setDuration(_MILLISECONDS)
        self._burst.valueChanged.connect(self._advance)
        self._burst.finished.connect(self.hide)

    def start(self) -> None:
        self._burst.start()
        self.show()

    def stop(self) -> None:
        self._burst.stop()
        self.hide()

    def _advance(self) -> None:
        self.setGeometry(self._under.rect())
        self.raise_()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        time = self._burst.currentValue()
        theme = theme_of(self.palette())
        chance = Random(0)
        centre = QPointF(self.width() / 2, self.height() / 3)
        reach = self.width() * 0.55
        fallen = QPointF(0, time**2 * reach / 3)
        with smooth_painter(self) as painter:
            painter.setOpacity(min(1, 3 * (1 - time)))
            for piece in range(_PIECES):
                clue = list(Clue)[piece % 3]
                angle = chance.uniform(0, math.tau)
                flown = chance.uniform(0.35, 1) * reach * (1 - (1 - time) ** 3)
                point = centre + QPointF(math.cos(angle), math.sin(angle)) * flown + fallen
                ink = theme.accent if clue is Clue.BAGEL else clue_colours(theme, clue)[1]
                draw_clue_shape(painter, point, unit(self) * chance.uniform(0.25, 0.5), clue, ink)
