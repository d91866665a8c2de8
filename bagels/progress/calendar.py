"""The calendar of dailies."""

from datetime import date
from functools import partial

from PySide6.QtCore import QDate, QLocale, QPointF, QRect, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QWidget

from bagels.core.tally import Outcome
from bagels.progress.cards import LOW_BUTTON, ProgressCard
from bagels.progress.words import Days, day_standing, month_title
from bagels.text.language import tr
from bagels.widgets.actions import Action
from bagels.widgets.announcer import announce, describe
from bagels.widgets.buttons import IconButton
from bagels.widgets.fields import chooses
from bagels.widgets.painting import (
    draw_box,
    draw_cross,
    draw_text,
    draw_tick,
    sized_font,
    stroke,
    unit,
)
from bagels.widgets.parts import ARROWS
from bagels.widgets.theme import SMALL_TEXT, current_theme, outline


class CalendarCard(ProgressCard):
    chosen = Signal(date)

    def __init__(self) -> None:
        super().__init__()
        self.month = Month()
        self._earlier, self._later = (IconButton(it, 1, LOW_BUTTON) for it in ("back", "forward"))
        self._earlier.repeats = self._later.repeats = True
        self.add_row(self.title, self._earlier, self._later)
        self.column.addWidget(self.month, 1)
        self.column.addWidget(self.note)
        self.month.selectionChanged.connect(self._follow_day)
        self.month.clicked.connect(lambda day: self.chosen.emit(day.toPython()))
        # The card has the focus: in Qt's table, a screen reader would read out a whole week.
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        for part in self.month, *self.month.findChildren(QWidget):
            part.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        day, way = self.month.selectedDate(), ARROWS.get(event.key())
        if way:
            across = -way.x() if self.isRightToLeft() else way.x()
            self.month.setSelectedDate(day.addDays(across + 7 * way.y()))
        elif event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.month.setSelectedDate(day.addMonths(-1 if event.key() == Qt.Key.Key_PageUp else 1))
        elif chooses(event) and self.hasFocus():
            self.month.clicked.emit(day)
        else:
            event.ignore()

    def show_days(self, days: Days, chosen: date | None) -> None:
        month = self.month
        month.days = days
        self.setAccessibleName(tr("Calendar. Arrows choose a day, and Return opens it."))
        month.setLocale(QLocale())
        month.setFirstDayOfWeek(QLocale.system().firstDayOfWeek())
        with QSignalBlocker(month):
            month.setMaximumDate(QDate(days.today.year, days.today.month, days.today.day))
            if chosen:
                month.setSelectedDate(QDate(chosen.year, chosen.month, chosen.day))
        month.updateCells()
        self._show_day()

    def tab_stops(self) -> list[QWidget]:
        return [self._earlier, self._later, self]

    def _follow_day(self) -> None:
        had_focus = self._later.hasFocus()
        self._show_day()
        announce(
            self,
            self.note.text(),
            self if had_focus and not self._later.isEnabled() else None,
        )

    def _show_day(self) -> None:
        month, chosen = self.month, self.month.selectedDate()
        day = date(chosen.year(), chosen.month(), chosen.day())
        self.title.setText(month_title(day, month.days))
        self.note.setText(day_standing(day, month.days))
        describe(self, self.note.text())
        earlier, later = (partial(month.setSelectedDate, chosen.addMonths(n)) for n in (-1, +1))
        self._earlier.show_action(Action.named(tr("Previous month"), earlier))
        self._later.show_action(Action.named(tr("Next month"), later))
        self._later.setEnabled(day < month.days.today.replace(day=1))


class Month(QCalendarWidget):
    """Qt's calendar, with each day in the colour of its result."""

    def __init__(self) -> None:
        super().__init__(navigationBarVisible=False, dateEditEnabled=False)
        self.days = Days(date.max, {}, frozenset())
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        self.setHorizontalHeaderFormat(QCalendarWidget.HorizontalHeaderFormat.SingleLetterDayNames)
        for weekend in Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday:
            self.setWeekdayTextFormat(weekend, QTextCharFormat())

    def paintCell(self, painter: QPainter, cell: QRect, shown: QDate) -> None:
        if shown.month() != self.monthShown():
            return
        theme, size = current_theme(), unit(self)
        day = date(shown.year(), shown.month(), shown.day())
        outcome = self.days.played.get(day)
        fill, ink = {
            Outcome.WON: (theme.good, theme.on_colour),
            Outcome.HELPED: (theme.good_soft, theme.good),
            Outcome.LOST: (theme.bagel, theme.text),
            None: (theme.tile, theme.text) if day <= self.days.today else (None, theme.muted),
        }[outcome]
        if not outcome and day in self.days.under_way:
            fill, ink = theme.pico, theme.on_pico
        edge = theme.accent if day == self.days.today else None
        edge = theme.text if shown == self.selectedDate() and day != self.days.today else edge
        rect = QRectF(cell).adjusted(2, 2, -2, -2)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_box(
            painter, rect, size * 0.45, fill, edge or (fill and outline(theme)), 2 if edge else 1
        )
        number = rect.translated(-size * 0.4 if outcome else 0, 0)
        draw_text(painter, number, str(day.day), sized_font(size * SMALL_TEXT, bool(fill)), ink)
        if outcome:
            stroke(painter, ink, size / 8)
            sign = draw_cross if outcome is Outcome.LOST else draw_tick
            sign(painter, rect.center() + QPointF(size * 0.68, 0), size * 0.24)
