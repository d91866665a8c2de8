"""The path with its twelve stops, the pips of a lesson, and the last lesson's two guesses."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from bagels.core.course import MOST_STARS
from bagels.core.lessons import EXERCISES, LESSONS, Lesson, next_lesson
from bagels.core.rules import CLASSIC
from bagels.learn.lesson import Learning, Stage
from bagels.learn.words import stop_spoken
from bagels.text.language import tr
from bagels.text.symbols import spoken
from bagels.text.tricks import lesson_name
from bagels.widgets.announcer import describe
from bagels.widgets.board_page import SidePanel
from bagels.widgets.buttons import Button
from bagels.widgets.confetti import Confetti
from bagels.widgets.header import Tallies
from bagels.widgets.page import Page
from bagels.widgets.painting import (
    draw_box,
    draw_star,
    draw_text,
    draw_tick,
    fitted_font,
    sized_font,
    smooth_painter,
    stroke,
    unit,
)
from bagels.widgets.parts import Card
from bagels.widgets.theme import Arrangement, Theme, outline, theme_of

Key = Qt.Key


class PathPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self._total = Tallies()
        self.header_widget = self._total
        self._stops = [Stop(lesson) for lesson in LESSONS]
        self._next = self._stops[0]
        self._columns = 1
        card = Card()
        self._grid = card.spaced(QGridLayout(card), gap=0, margin=0.5)
        self.spaced(QVBoxLayout(self)).addWidget(card)
        self._confetti = Confetti(self)
        self._confetti.hide()
        for stop in self._stops:
            stop.clicked.connect(partial(self._begin, stop.lesson))
        self.arrange(Arrangement.BESIDE)

    def show_stars(self, stars: Mapping[str, int], begin: Callable[[Lesson], None]) -> None:
        self._begin_lesson = begin
        upcoming = next_lesson(stars)
        self._next = self._stops[upcoming.number - 1 if upcoming else 0]
        for stop in self._stops:
            stop.show_stars(stars.get(stop.lesson.name, 0), stop.lesson is upcoming)
        total = sum(stop.stars for stop in self._stops)
        self._total.show_figures({tr("Star(s)", "under their number", total): total})

    def celebrate(self) -> None:
        self._confetti.start()

    def arrange(self, arrangement: Arrangement) -> None:
        stacked = arrangement is Arrangement.STACKED
        self._columns = 3 if stacked else 4
        self._total.arrange(stacked)
        for order, stop in enumerate(self._stops):
            row, column = divmod(order, self._columns)
            self._grid.addWidget(stop, row, column)
            stop.join(left=column > 0, right=column < self._columns - 1)
        for line in range(4):
            self._grid.setColumnStretch(line, line < self._columns)
            self._grid.setRowStretch(line, line * self._columns < len(self._stops))

    def tab_stops(self) -> list[QWidget]:
        return [*self._stops]

    def place_for_focus(self, arriving: bool, busy: bool) -> QWidget | None:
        return self._next if arriving else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        offsets: dict[int, int] = {
            Key.Key_Left: -1,
            Key.Key_Right: 1,
            Key.Key_Up: -self._columns,
            Key.Key_Down: self._columns,
        }
        focus = self.focusWidget()
        if event.key() not in offsets or not isinstance(focus, Stop):
            event.ignore()
            return
        order = (self._stops.index(focus) + offsets[event.key()]) % len(self._stops)
        self._stops[order].setFocus(Qt.FocusReason.TabFocusReason)

    def _begin(self, lesson: Lesson) -> None:
        self._begin_lesson(lesson)


class Stop(Button):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__()
        self.lesson = lesson
        self.stars = 0
        self._upcoming = False
        self._joins = (False, False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_stars(self, stars: int, upcoming: bool) -> None:
        self.stars = min(stars, MOST_STARS)
        self._upcoming = upcoming
        self.setText(lesson_name(self.lesson))
        describe(self, stop_spoken(self.lesson, self.stars))
        self.update()

    def join(self, left: bool, right: bool) -> None:
        """Set whether the path goes on to a neighbour on each side."""
        self._joins = (left, right)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        size = unit(self)
        whole = QRectF(self.rect())
        side = min(whole.height() - size * 4, size * 4.4)
        top = (whole.height() - side - size * 3.6) / 2
        disc = QRectF(whole.center().x() - side / 2, top, side, side)
        name = QRectF(size * 0.2, disc.bottom(), whole.width() - size * 0.4, size * 2.5)
        by_keyboard = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        with smooth_painter(self) as painter:
            fill = theme.window if self.underMouse() else None
            edge = theme.text if self.hasFocus() and by_keyboard else None
            draw_box(painter, whole, size * 0.8, fill, edge, 2)
            self._paint_joins(painter, disc, theme)
            self._paint_disc(painter, disc, theme)
            font = fitted_font(name, self.text(), sized_font(size, bold=True))
            draw_text(painter, name, self.text(), font, theme.text, wrap=True)
            for star in range(MOST_STARS if self.stars else 0):
                centre = QPointF(disc.center().x() + (star - 1) * size * 1.25, name.bottom())
                centre += QPointF(0, size * 0.45)
                draw_star(painter, centre, size * 0.5, theme.accent, filled=star < self.stars)

    def _paint_joins(self, painter: QPainter, disc: QRectF, theme: Theme) -> None:
        gap = unit(self) * 0.6
        dotted = QPen(QColor(theme.line), gap / 2.5, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap)
        painter.setPen(dotted)
        middle = disc.center().y()
        left, right = self._joins
        if left:
            painter.drawLine(QLineF(gap / 2, middle, disc.left() - gap, middle))
        if right:
            painter.drawLine(QLineF(self.width() - gap / 2, middle, disc.right() + gap, middle))

    def _paint_disc(self, painter: QPainter, disc: QRectF, theme: Theme) -> None:
        side = disc.height()
        fill = theme.good if self.stars else theme.accent if self._upcoming else theme.tile
        draw_box(painter, disc, side / 2, fill, outline(theme))
        if self.stars:
            stroke(painter, theme.on_colour, side / 12)
            draw_tick(painter, disc.center(), side * 0.2)
            return
        ink = theme.on_colour if self._upcoming else theme.muted
        draw_text(painter, disc, str(self.lesson.number), sized_font(side * 0.42, True), ink)


_PITCH = 1.6  # in units


class Pips(QWidget):
    """These show a tick for an exercise that was right first time, and a disc for any other."""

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


class GuessChoice(SidePanel):
    wanted_width = 24

    def __init__(self) -> None:
        super().__init__()
        self._buttons = [Button(scale=3, soft=True), Button(scale=3, soft=True)]
        for index, button in enumerate(self._buttons):
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            button.clicked.connect(partial(self._choose, index))
            self.column.addWidget(button, 1)

    def show_guesses(self, guesses: Sequence[str], choose: Callable[[int], None]) -> None:
        self._choose_guess = choose
        for button, guess in zip(self._buttons, guesses, strict=True):
            button.setText(guess)
            button.setAccessibleName(spoken(CLASSIC, guess))

    def arrange(self, narrow: bool) -> None:
        self.spaced(self.column, gap=0.8, margin=0.8)
        directions = QBoxLayout.Direction
        self.column.setDirection(directions.LeftToRight if narrow else directions.TopToBottom)

    def tab_stops(self) -> list[QWidget]:
        return [*self._buttons]

    def _choose(self, index: int) -> None:
        self._choose_guess(index)
