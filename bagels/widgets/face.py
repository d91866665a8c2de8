"""The coach: the player's bagel, whose hole is its mouth. Its pictures are in resources/."""

import re
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from bagels.assets import resource
from bagels.core.record import Preferences
from bagels.widgets.painting import smooth_painter, unit
from bagels.widgets.theme import Theme, current_theme, outline


class Mood(Enum):
    CALM = auto()
    ASKING = auto()
    THINKING = auto()
    CHEERING = auto()
    SORRY = auto()
    MISSED = auto()  # the player has made a mistake
    PRETENDING = auto()


_WITH_HAT = QRectF(0, -30, 100, 130)  # each picture's area, of which the bread is 100 by 100
_INKS = (b"#cf8232", b"#fff4dc", b"#43260f")  # in high contrast, all other colours are paper


def draw_face(
    painter: QPainter, rect: QRectF, mood: Mood, outfit: Preferences, theme: Theme
) -> None:
    side = min(rect.width(), rect.height())
    painter.save()
    painter.translate(rect.center() - QPointF(side, side) / 2)
    painter.scale(side / 100, side / 100)
    if outfit.hat:  # which needs room above
        painter.translate(11, 23)
        painter.scale(0.78, 0.78)
    topping, hat = f"outfit/{outfit.topping}", f"outfit/{outfit.hat}"
    for layer in "bagel/bread", topping, f"bagel/{mood.name.lower()}", hat:
        _picture_of(layer, theme).render(painter, _WITH_HAT)
    painter.restore()


@cache
def _picture_of(name: str, theme: Theme) -> QSvgRenderer:
    """Load a picture from resources/. A name that has none gives a picture of nothing."""
    path = resource(f"{name}.svg")
    if not path.is_file():
        return QSvgRenderer()
    svg = path.read_bytes()
    if outline(theme) and name.startswith("bagel/"):
        ink, paper = theme.text.encode(), theme.card.encode()
        svg = re.sub(rb"#\w{6}", lambda colour: ink if colour[0] in _INKS else paper, svg)
    return QSvgRenderer(QByteArray(svg))


class Face(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._side = 1.0  # in units
        self.mood = Mood.CALM
        self.outfit = Preferences()

    def show_face(self, mood: Mood, outfit: Preferences) -> None:
        if (mood, outfit) != (self.mood, self.outfit):
            self.mood = mood
            self.outfit = outfit
            self.update()

    def set_side(self, side: float) -> None:
        self._side = side
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        side = round(self._side * unit(self))
        return QSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_face(painter, QRectF(self.rect()), self.mood, self.outfit, current_theme())


class Speech(NamedTuple):
    text: str = ""
    title: str = ""
    mood: Mood = Mood.CALM
