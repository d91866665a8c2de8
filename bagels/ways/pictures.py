"""The pictures on the big cards. Each is drawn in a square, 100 on a side."""

from collections.abc import Callable

from PySide6.QtCore import QLocale, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bagels.core.marks import Look, Shows
from bagels.model.state import State
from bagels.text.symbols import written
from bagels.widgets.face import Mood, draw_face
from bagels.widgets.painting import draw_box, draw_dashed_box, draw_text, sized_font, smooth_painter
from bagels.widgets.theme import Theme, current_theme, outline
from bagels.widgets.tiles import draw_symbol

Drawing = Callable[[QPainter, State, Theme], None]

_SIDE = 100


class Picture(QWidget):
    _state: State

    def __init__(self, drawing: Drawing) -> None:
        super().__init__()
        self._drawing = drawing
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_state(self, state: State) -> None:
        self._state = state
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = current_theme()
        side = min(self.width(), self.height())
        with smooth_painter(self) as painter:
            painter.translate((self.width() - side) / 2, (self.height() - side) / 2)
            painter.scale(side / _SIDE, side / _SIDE)
            draw_box(painter, QRectF(0, 0, _SIDE, _SIDE), 13, theme.accent_soft, outline(theme))
            self._drawing(painter, self._state, theme)


def draw_coach(painter: QPainter, state: State, theme: Theme) -> None:
    draw_face(painter, QRectF(14, 14, 72, 72), Mood.CHEERING, state.record.preferences, theme)


def draw_code(painter: QPainter, state: State, theme: Theme) -> None:
    """Draw a secret, and the guess that cracks it."""
    rules = state.record.rules
    code = "4627"[: rules.length]
    for place, symbol in enumerate(code):
        faces = (("?", theme.secret), (written(rules, symbol), theme.good))
        for row, (label, fill) in enumerate(faces):
            tile = _tile(row, place, len(code))
            draw_box(painter, tile, 6, fill)
            draw_text(painter, tile, label, sized_font(tile.width() * 0.62, True), theme.on_colour)


def draw_calendar(painter: QPainter, state: State, theme: Theme) -> None:
    leaf = QRectF(17, 18, 66, 64)
    band = QRectF(17, 18, 66, 21)
    month = QLocale().standaloneMonthName(state.today.month, QLocale.FormatType.ShortFormat)
    draw_box(painter, leaf, 9, theme.card, outline(theme))
    painter.save()
    painter.setClipRect(band)
    draw_box(painter, leaf, 9, theme.accent)
    painter.restore()
    draw_text(painter, band, month.upper(), sized_font(13, True), theme.on_colour)
    under = leaf.adjusted(0, band.height(), 0, 0)
    draw_text(painter, under, str(state.today.day), sized_font(32, True), theme.text)


def draw_marked_rows(painter: QPainter, state: State, theme: Theme) -> None:
    marks = {"6": Shows.OUT, "1": Shows.OUT, "2": Shows.IN, "4": Shows.IN}
    for cell, digit in enumerate("682614"):
        tile = _tile(*divmod(cell, 3), 3)
        shows = marks.get(digit, Shows.NOTHING)
        if shows is Shows.OUT:
            draw_dashed_box(painter, tile, 6, theme.muted, 0.6)
        else:
            draw_box(painter, tile, 6, theme.card, outline(theme))
        ink = theme.muted if shows is Shows.OUT else theme.text
        draw_symbol(painter, tile, digit, 15, ink, Look(shows), theme)


def _tile(row: int, place: int, places: int) -> QRectF:
    """Place a tile in one of two rows, in the middle of the square."""
    step = 88 / max(places, 3)
    cell = QRectF((place - places / 2) * step, (row - 1) * step, step, step)
    return cell.translated(_SIDE / 2, _SIDE / 2).adjusted(1.3, 1.3, -1.3, -1.3)
