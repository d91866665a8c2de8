"""The path, with a stop for each lesson, each grade of puzzle, and Prove It."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from bagels.core.course import MOST_STARS
from bagels.core.lessons import PATH, Stop, next_stop, passed, stars_at
from bagels.core.record import Record
from bagels.learn.words import stars_text
from bagels.text.language import sentences, tr
from bagels.text.tricks import stop_name
from bagels.widgets.announcer import describe
from bagels.widgets.buttons import Button
from bagels.widgets.header import Tallies
from bagels.widgets.page import Page
from bagels.widgets.painting import (
    draw_box,
    draw_star,
    draw_text,
    draw_tick,
    draw_words,
    fitted_font,
    mirrored,
    rightwards,
    sized_font,
    smooth_painter,
    stroke,
    unit,
)
from bagels.widgets.parts import Card
from bagels.widgets.theme import Arrangement, Theme, outline, theme_of

Key = Qt.Key
_COLUMNS = 4
# In units:
_SMALLEST_DISC = 2
_ONE_LINE = 12  # a stop this wide needs no second line for its name


def total_stars(record: Record) -> dict[str, object]:
    total = sum(stars_at(stop, record) for stop in PATH)
    return {tr("Star(s)", "under their number", total): total}


class PathPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self._total = Tallies()
        self.header_widget = self._total
        self._stops = [StopButton(stop) for stop in PATH]
        self._next = self._stops[0]
        card = Card()
        self._grid = card.spaced(QGridLayout(card), gap=0, margin=0.5)
        self.spaced(QVBoxLayout(self)).addWidget(card)
        for order, button in enumerate(self._stops):
            row, column = divmod(order, _COLUMNS)
            self._grid.addWidget(button, row, column)
            self._grid.setRowStretch(row, 1)
            self._grid.setColumnStretch(column, 1)
            button.join(left=column > 0, right=column < _COLUMNS - 1)
            button.clicked.connect(partial(self._begin, button.stop))

    def show_path(self, record: Record, begin: Callable[[Stop], None]) -> None:
        self._begin_stop = begin
        upcoming = next_stop(record)
        self._next = self._stops[PATH.index(upcoming) if upcoming else 0]
        for button in self._stops:
            stop = button.stop
            button.show_stars(stars_at(stop, record), passed(stop, record), stop is upcoming)
        self._total.show_figures(total_stars(record))

    def arrange(self, arrangement: Arrangement) -> None:
        self._total.arrange(arrangement is Arrangement.STACKED)

    def tab_stops(self) -> list[QWidget]:
        return [*self._stops]

    def place_for_focus(self, arriving: bool, busy: bool) -> QWidget | None:
        return self._next if arriving else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        offsets: dict[int, int] = {
            Key.Key_Left: -rightwards(self),
            Key.Key_Right: rightwards(self),
            Key.Key_Up: -_COLUMNS,
            Key.Key_Down: _COLUMNS,
        }
        focus = self.focusWidget()
        if event.key() not in offsets or not isinstance(focus, StopButton):
            event.ignore()
            return
        order = (self._stops.index(focus) + offsets[event.key()]) % len(self._stops)
        self._stops[order].setFocus(Qt.FocusReason.TabFocusReason)

    def _begin(self, stop: Stop) -> None:
        self._begin_stop(stop)


class StopButton(Button):
    def __init__(self, stop: Stop) -> None:
        super().__init__()
        self.stop = stop
        self._number = PATH.index(stop) + 1
        self._passed = False
        self.stars = 0
        self._upcoming = False
        self._joins = (False, False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_stars(self, stars: int, passed: bool, upcoming: bool) -> None:
        self._passed = passed
        self.stars = min(stars, MOST_STARS)
        self._upcoming = upcoming
        self.setText(stop_name(self.stop))
        place = tr("Step {number} of {count}").format(number=self._number, count=len(PATH))
        describe(self, sentences(place, stars_text(self.stars) if self.stars else ""))
        self.update()

    def join(self, left: bool, right: bool) -> None:
        """Set whether the path goes on to a neighbour on each side."""
        self._joins = (left, right)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        size = unit(self)
        whole = QRectF(self.rect())
        disc, name = self._places(whole, size)
        by_keyboard = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        with smooth_painter(self) as painter:
            fill = theme.window if self.underMouse() else None
            edge = theme.text if self.hasFocus() and by_keyboard else None
            draw_box(painter, whole, size * 0.8, fill, edge, 2)
            self._paint_disc(painter, disc, theme)
            font = fitted_font(name, self.text(), sized_font(size, bold=True))
            middle = name.center().x()  # of the stars
            if name.top() >= disc.bottom():
                self._paint_joins(painter, disc, theme)
                draw_text(painter, name, self.text(), font, theme.text, wrap=True)
            else:
                name.translate(0, 0 if self.stars else size / 2)
                draw_words(painter, name, self.text(), font, theme.text)
                middle -= rightwards(self) * (name.width() / 2 - size * 1.75)
            for star in range(MOST_STARS if self.stars else 0):
                across = (star - 1) * size * 1.25 * rightwards(self)
                centre = QPointF(middle + across, name.bottom() + size * 0.45)
                draw_star(painter, centre, size * 0.5, theme.accent, filled=star < self.stars)

    def _places(self, whole: QRectF, size: int) -> tuple[QRectF, QRectF]:
        """Return the disc and the name. In a low window they stand side by side."""
        height = size * (1.6 if whole.width() > size * _ONE_LINE else 2.5)
        under = height + size * 1.1  # with the stars
        side = min(whole.height() - under - size * 0.7, size * 4.4)
        if side >= size * _SMALLEST_DISC or whole.width() < size * _ONE_LINE * 0.7:
            top = (whole.height() - side - under) / 2
            disc = QRectF(whole.center().x() - side / 2, top, side, side)
            return disc, QRectF(size * 0.2, disc.bottom(), whole.width() - size * 0.4, height)
        side = min(whole.height() * 0.8, whole.width() * 0.26)
        height = min(size * 2.5, whole.height() - size * 1.1)
        disc = QRectF(size * 0.4, (whole.height() - side) / 2, side, side)
        name = QRectF(disc.right() + size * 0.5, (whole.height() - height - size) / 2, 0, height)
        name.setRight(whole.right() - size * 0.2)
        return mirrored(disc, self), mirrored(name, self)

    def _paint_joins(self, painter: QPainter, disc: QRectF, theme: Theme) -> None:
        gap = unit(self) * 0.6
        dotted = QPen(QColor(theme.line), gap / 2.5, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap)
        painter.setPen(dotted)
        middle = disc.center().y()
        left, right = reversed(self._joins) if self.isRightToLeft() else self._joins
        if left:
            painter.drawLine(QLineF(gap / 2, middle, disc.left() - gap, middle))
        if right:
            painter.drawLine(QLineF(self.width() - gap / 2, middle, disc.right() + gap, middle))

    def _paint_disc(self, painter: QPainter, disc: QRectF, theme: Theme) -> None:
        side = disc.height()
        fill = theme.good if self._passed else theme.accent if self._upcoming else theme.tile
        draw_box(painter, disc, side / 2, fill, outline(theme))
        if self._passed:
            stroke(painter, theme.on_colour, side / 12)
            draw_tick(painter, disc.center(), side * 0.2)
            return
        ink = theme.on_colour if self._upcoming else theme.muted
        draw_text(painter, disc, str(self._number), sized_font(side * 0.42, True), ink)
