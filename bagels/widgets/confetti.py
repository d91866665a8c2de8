"""A short burst of clue shapes over a widget, for a win."""

import math
from random import Random

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from bagels.core.clues import Clue
from bagels.widgets.painting import Motion, draw_clue_shape, smooth_painter, unit
from bagels.widgets.theme import current_theme

_PIECES = 60
_MILLISECONDS = 1400


class Confetti(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._under = parent
        self._burst = Motion(self, self._advance)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def start(self) -> None:
        self._burst.start(_MILLISECONDS)
        self._advance()

    def stop(self) -> None:
        self._burst.finish()

    def _advance(self) -> None:
        self.setGeometry(self._under.rect())
        self.setVisible(0 < self._burst.done < 1)
        self.raise_()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        time = self._burst.done
        theme = current_theme()
        inks = {Clue.FERMI: theme.good, Clue.PICO: theme.pico, Clue.BAGEL: theme.accent}
        chance = Random(0)
        centre = QPointF(self.width() / 2, self.height() / 3)
        reach = self.width() * 0.55
        fallen = QPointF(0, time**2 * reach / 3)
        with smooth_painter(self) as painter:
            painter.setOpacity(min(1, 3 * (1 - time)))
            for piece in range(_PIECES):
                clue = list(Clue)[piece % 3]
                angle = chance.uniform(0, math.tau)
                flown = chance.uniform(0.2, 1) * reach * (1 - (1 - time) ** 3)
                point = centre + QPointF(math.cos(angle), math.sin(angle)) * flown + fallen
                radius = unit(self) * chance.uniform(0.25, 0.55)
                draw_clue_shape(painter, point, radius, clue, inks[clue])
