"""The calendar of dailies."""

from datetime import date

from PySide6.QtCore import QDate, QLocale, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bagels.core.clues import Clue
from bagels.core.tally import Outcome
from bagels.progress.card import LOW_BUTTON, ProgressCard, chooses
from bagels.progress.view import Days
from bagels.progress.words import day_standing, month_title
from bagels.text.language import tr
from bagels.widgets.announcer import announce, describe
from bagels.widgets.buttons import TurnButton
from bagels.widgets.painting import (
    draw_box,
    draw_clue_shape,
    draw_cross,
    draw_text,
    draw_tick,
    mirrored,
    rightwards,
    sized_font,
    smooth_painter,
    stroke,
    unit,
)
from bagels.widgets.theme import SMALL_TEXT, Theme, outline, theme_of

_EARLIEST = date(1900, 1, 1)
# In days and months.
_MOVES: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (-7, 0),
    Qt.Key.Key_Down: (7, 0),
    Qt.Key.Key_PageUp: (0, -1),
    Qt.Key.Key_PageDown: (0, 1),
}


class CalendarCard(ProgressCard):
    chosen = Signal(date)

    def __init__(self) -> None:
        super().__init__()
        self.month = Month()
        self._earlier = TurnButton(-1, soft=True, height=LOW_BUTTON)
        self._later = TurnButton(+1, soft=True, height=LOW_BUTTON)
        self.add_row(self.title, self._earlier, self._later)
        self.column.addWidget(self.month, 1)
        self.column.addWidget(self.note)
        self._earlier.clicked.connect(lambda: self._move(0, -1))
        self._later.clicked.connect(lambda: self._move(0, +1))
        self.month.clicked.connect(self._choose)

    def show_days(self, days: Days, from_today: bool) -> None:
        self.month.days = days
        self.month.setAccessibleName(tr("Calendar. Arrows choose a day, and Return opens it."))
        self._earlier.set_name(tr("Previous month"))
        self._later.set_name(tr("Next month"))
        self._go_to(days.today if from_today else self.month.day)

    def tab_stops(self) -> list[QWidget]:
        return [self._earlier, self._later, self.month]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _MOVES:
            days, months = _MOVES[event.key()]
            self._move(days * rightwards(self) if abs(days) == 1 else days, months)
        elif chooses(event) and self.month.hasFocus():
            self._choose(self.month.day)
        else:
            event.ignore()

    def _choose(self, day: date) -> None:
        self._go_to(day)
        self.chosen.emit(day)

    def _move(self, days: int, months: int) -> None:
        day = self.month.day
        moved = QDate(day.year, day.month, day.day).addDays(days).addMonths(months)
        had_focus = self._later.hasFocus()
        self._go_to(date(moved.year(), moved.month(), moved.day()))
        lost = had_focus and not self._later.isEnabled()
        announce(self, self.note.text(), self.month if lost else None)

    def _go_to(self, day: date) -> None:
        days = self.month.days
        day = min(max(day, _EARLIEST), days.today)
        self.month.day = day
        self.month.update()
        self.title.setText(month_title(day))
        self.note.setText(day_standing(day, days))
        describe(self.month, self.note.text())
        self._later.setEnabled(day < days.today.replace(day=1))


# In units:
_WEEKDAYS = 1.4
_WEEK = 1.8


class Month(QWidget):
    clicked = Signal(date)

    def __init__(self) -> None:
        super().__init__()
        self.days = Days(date.max, {}, frozenset())
        self.day = date.max  # where the keyboard is. Its month is the one shown.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)

    def minimumSizeHint(self) -> QSize:
        return QSize(1, round(unit(self) * (_WEEKDAYS + 6 * _WEEK)))

    def cells(self) -> dict[date, QRectF]:
        first = self.day.replace(day=1)
        length = QDate(first.year, first.month, 1).daysInMonth()
        blanks = weekdays().index(first.isoweekday())
        weeks = (blanks + length + 6) // 7
        top = unit(self) * _WEEKDAYS
        cell = QRectF(0, top, self.width() / 7, (self.height() - top) / weeks)
        cells = {}
        for order in range(length):
            week, column = divmod(blanks + order, 7)
            moved = cell.translated(column * cell.width(), week * cell.height())
            cells[first.replace(day=order + 1)] = mirrored(moved, self)
        return cells

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shapes = Qt.CursorShape
        self.setCursor(shapes.PointingHandCursor if self._day_at(event) else shapes.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (day := self._day_at(event)):
            self.clicked.emit(day)

    def _day_at(self, event: QMouseEvent) -> date | None:
        under = (day for day, cell in self.cells().items() if cell.contains(event.position()))
        return next((day for day in under if day <= self.days.today), None)

    def paintEvent(self, event: QPaintEvent) -> None:
        size = unit(self)
        theme = theme_of(self.palette())
        width = self.width() / 7
        with smooth_painter(self) as painter:
            for column, weekday in enumerate(weekdays()):
                name = QLocale().standaloneDayName(weekday, QLocale.FormatType.NarrowFormat)
                rect = mirrored(QRectF(column * width, 0, width, size * _WEEKDAYS), self)
                draw_text(painter, rect, name, sized_font(size * SMALL_TEXT), theme.muted)
            for day, cell in self.cells().items():
                self._paint_day(painter, cell, day, theme)

    def _paint_day(self, painter: QPainter, cell: QRectF, day: date, theme: Theme) -> None:
        size = unit(self)
        days = self.days
        outcome = days.played.get(day)
        fill, ink = self.colours(day, theme)
        gap = size * 0.16
        rect = cell.adjusted(gap, gap, -gap, -gap)
        radius = size * 0.45
        draw_box(painter, rect, radius, fill, outline(theme) if fill else None)
        if day == days.today:
            draw_box(painter, rect, radius, None, theme.accent, 2)
        if day == self.day and self.hasFocus():
            draw_box(painter, cell, radius + gap, None, theme.text, 2)
        signed = outcome or day in days.under_way
        number = rect.translated(-size * 0.4 if signed else 0, 0)
        draw_text(painter, number, str(day.day), sized_font(size * SMALL_TEXT, bool(fill)), ink)
        sign = rect.center() + QPointF(size * 0.68, 0)
        stroke(painter, ink, size / 8)
        if outcome is Outcome.LOST:
            draw_cross(painter, sign, size * 0.2)
        elif outcome:
            draw_tick(painter, sign, size * 0.27)
        elif signed:
            draw_clue_shape(painter, sign, size * 0.27, Clue.PICO, ink)

    def colours(self, day: date, theme: Theme) -> tuple[str | None, str]:
        """Return the fill and the ink."""
        match self.days.played.get(day):
            case Outcome.WON:
                return theme.good, theme.on_colour
            case Outcome.HELPED:
                return theme.good_soft, theme.good
            case Outcome.LOST:
                return theme.bagel, theme.text
        if day in self.days.under_way:
            return theme.pico, theme.on_pico
        if day > self.days.today:
            return None, theme.muted
        return theme.card if day == self.days.today else theme.tile, theme.text


def weekdays() -> list[int]:
    """Start from the day that begins the week in the system's region. Monday is 1."""
    first = QLocale.system().firstDayOfWeek().value
    return [(first + offset - 1) % 7 + 1 for offset in range(7)]
