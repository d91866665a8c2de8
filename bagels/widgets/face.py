"""The coach: the player's bagel, whose hole is its mouth. It is drawn in a square of 100 by 100."""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from bagels.assets import resource
from bagels.core.record import Preferences
from bagels.widgets.painting import smooth_painter, stroke, unit
from bagels.widgets.theme import Theme, current_theme, outline


class Mood(Enum):
    CALM = auto()
    ASKING = auto()
    THINKING = auto()
    CHEERING = auto()
    SORRY = auto()
    MISSED = auto()  # the player has made a mistake
    PRETENDING = auto()


class _Colours(NamedTuple):
    crust: str
    dough: str
    dip: str  # around the hole
    seed: str
    eye: str
    ink: str
    tongue: str


_BAKED = _Colours("#cf8232", "#f3b866", "#e5a04a", "#fff4dc", "#ffffff", "#43260f", "#ee7d6b")
_SEEDS = (
    QLineF(48, 11, 53, 10),
    QLineF(13, 45, 14, 40),
    QLineF(86, 41, 87, 46),
    QLineF(17, 62, 20, 66),
    QLineF(83, 62, 80, 66),
    QLineF(30, 79, 35, 81),
    QLineF(66, 81, 70, 78),
    QLineF(48, 86, 53, 85),
)
_WITH_HAT = QRectF(0, -30, 100, 130)
_EYES = (QPointF(35, 35), QPointF(65, 35))
_GAZES = {
    Mood.CALM: QPointF(0.5, 1.5),
    Mood.ASKING: QPointF(0, -1),
    Mood.THINKING: QPointF(3.5, -3.5),
    Mood.SORRY: QPointF(0, 3),
    Mood.MISSED: QPointF(0, 0),
    Mood.PRETENDING: QPointF(-3.5, -3.5),
}
_BROWS = {
    Mood.ASKING: (QLineF(28, 21, 40, 21), QLineF(59, 17, 71, 18)),
    Mood.SORRY: (QLineF(26, 24, 39, 19), QLineF(61, 19, 74, 24)),
    Mood.MISSED: (QLineF(26, 22, 39, 17), QLineF(61, 17, 74, 22)),
    Mood.PRETENDING: (QLineF(29, 18, 41, 17), QLineF(60, 21, 72, 21)),
}


def draw_face(
    painter: QPainter, rect: QRectF, mood: Mood, outfit: Preferences, theme: Theme
) -> None:
    side = min(rect.width(), rect.height())
    colours = _BAKED
    if outline(theme):
        paper = theme.card
        colours = _Colours(theme.text, paper, paper, theme.text, paper, theme.text, paper)
    painter.save()
    painter.translate(rect.center() - QPointF(side, side) / 2)
    painter.scale(side / 100, side / 100)
    if outfit.hat:  # which needs room above
        painter.translate(11, 23)
        painter.scale(0.78, 0.78)
    _draw_bread(painter, colours)
    _picture_of(outfit.topping).render(painter, _WITH_HAT)
    _draw_mouth(painter, mood, colours)
    _draw_eyes(painter, mood, colours)
    _picture_of(outfit.hat).render(painter, _WITH_HAT)
    painter.restore()


@cache
def _picture_of(prize: str) -> QSvgRenderer:
    """Return a topping or a hat. Any other name gives a picture of nothing."""
    path = resource("outfit") / f"{prize}.svg"
    return QSvgRenderer(str(path)) if path.is_file() else QSvgRenderer()


def _fill(painter: QPainter, colour: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))


def _draw_bread(painter: QPainter, colours: _Colours) -> None:
    _fill(painter, colours.crust)
    painter.drawEllipse(QPointF(50, 50), 49, 48)
    _fill(painter, colours.dough)
    painter.drawEllipse(QPointF(50, 48), 46, 44)
    _fill(painter, colours.dip)
    painter.drawEllipse(QPointF(50, 59), 21, 17)
    stroke(painter, colours.seed, 3.2)
    for seed in _SEEDS:
        painter.drawLine(seed)


def _draw_mouth(painter: QPainter, mood: Mood, colours: _Colours) -> None:
    mouth = QPainterPath()
    match mood:
        case Mood.MISSED:
            mouth.moveTo(39, 67)
            mouth.cubicTo(40, 51, 60, 51, 61, 67)
            mouth.quadTo(50, 62, 39, 67)
        case Mood.ASKING | Mood.PRETENDING:
            mouth.addEllipse(QPointF(50, 60), 7.5, 8.5)
        case Mood.THINKING:
            mouth.addEllipse(QPointF(53, 60), 7, 4)
        case Mood.SORRY:
            mouth.moveTo(41, 58)
            mouth.quadTo(50, 61, 59, 58)
            mouth.cubicTo(57, 67, 43, 67, 41, 58)
        case _:
            reach = 17 if mood is Mood.CHEERING else 13
            mouth.moveTo(50 - reach, 53)
            mouth.quadTo(50, 56, 50 + reach, 53)
            mouth.cubicTo(
                50 + reach, 58 + reach * 1.3, 50 - reach, 58 + reach * 1.3, 50 - reach, 53
            )
    _fill(painter, colours.ink)
    painter.drawPath(mouth)
    if mood in (Mood.CALM, Mood.CHEERING):
        tongue = QPainterPath()
        tongue.addEllipse(QPointF(50, 71), 9, 7)
        _fill(painter, colours.tongue)
        painter.drawPath(tongue.intersected(mouth))


def _draw_eyes(painter: QPainter, mood: Mood, colours: _Colours) -> None:
    for eye in _EYES:
        if mood is Mood.CHEERING:  # shut with joy
            stroke(painter, colours.ink, 4.5)
            painter.drawArc(QRectF(eye.x() - 8, eye.y() - 5, 16, 16), 10 * 16, 160 * 16)
            continue
        painter.setPen(QPen(QColor(colours.crust), 1))
        painter.setBrush(QColor(colours.eye))
        painter.drawEllipse(eye, 9.5, 10.5)
        _fill(painter, colours.ink)
        painter.drawEllipse(eye + _GAZES[mood], 5.2, 5.6)
        _fill(painter, colours.eye)
        painter.drawEllipse(eye + _GAZES[mood] + QPointF(1.8, -2), 1.6, 1.6)
    stroke(painter, colours.ink, 3)
    for brow in _BROWS.get(mood, ()):
        painter.drawLine(brow)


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
