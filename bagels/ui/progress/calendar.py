"""The calendar of dailies: its card, and the keys that move through it."""

from datetime import date

from PySide6.QtCore import QDate, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from bagels.app.progress_view import Days
from bagels.ui.announcer import announce, describe
from bagels.ui.progress.card import LOW_BUTTON, ProgressCard, chooses
from bagels.ui.progress.month import Month
from bagels.ui.text.language import tr
from bagels.ui.text.progress.games import day_standing, month_title
from bagels.ui.widgets.buttons import TurnButton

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
            self._move(*_MOVES[event.key()])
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
