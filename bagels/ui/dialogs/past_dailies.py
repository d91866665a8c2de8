"""A calendar of the daily codes: which were won, lost or missed."""

from collections.abc import Callable, Mapping
from datetime import date

from PySide6.QtCore import QDate, QLocale, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QTextCharFormat
from PySide6.QtWidgets import (
    QCalendarWidget,
    QTableView,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from bagels.core.clues import Clue
from bagels.core.tally import Outcome
from bagels.ui.dialogs.common import Dialog, Standard
from bagels.ui.style.painting import (
    draw_box,
    draw_cross,
    draw_text,
    draw_tick,
    sized_font,
    stroke,
    unit,
)
from bagels.ui.style.theme import clue_colours, outline, theme_of
from bagels.ui.text.language import tr
from bagels.ui.text.numbers import day_text
from bagels.ui.widgets.card import Card
from bagels.ui.widgets.label import Label

# In days and months.
_MOVES: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (-7, 0),
    Qt.Key.Key_Down: (7, 0),
    Qt.Key.Key_PageUp: (0, -1),
    Qt.Key.Key_PageDown: (0, 1),
}


class PastDailies(Dialog):
    def __init__(
        self,
        parent: QWidget,
        played: Mapping[date, Outcome],
        today: date,
        then: Callable[[date], None],
    ) -> None:
        super().__init__(parent, tr("Past Dailies"), Standard.Close)
        self._played = played
        self._today = today
        self._calendar = _Calendar(played, today)
        self._play = self.add_answer(tr("Play"))
        key = tr(
            "A tick is a day won, and a cross a day lost. Any other day can still be played, "
            "and leaves your streak as it is."
        )
        # The focus rests on a card: in Qt's own table, a screen reader says only "24".
        card = Card()
        card.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        card.setAccessibleName(tr("Calendar. Arrows choose a day, and Return plays it."))
        QVBoxLayout(card).addWidget(self._calendar)
        self.column.addWidget(card, 1)
        self.column.addWidget(Label(key, muted=True))
        self._calendar.selectionChanged.connect(self._refresh)
        self._calendar.activated.connect(self._play.click)
        self.accepted.connect(lambda: then(self._day))
        self._play.setDefault(True)
        card.setFocus()
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _MOVES:
            super().keyPressEvent(event)
            return
        days, months = _MOVES[event.key()]
        self._calendar.setSelectedDate(
            self._calendar.selectedDate().addDays(days).addMonths(months)
        )

    @property
    def _day(self) -> date:
        return _from_qt(self._calendar.selectedDate())

    def _refresh(self) -> None:
        day = self._day
        outcome = self._played.get(self._day)
        texts = {
            Outcome.WON: tr("{day}: won."),
            Outcome.HELPED: tr("{day}: won with help."),
            Outcome.LOST: tr("{day}: lost."),
            None: tr("{day}: today, still to finish.")
            if day == self._today
            else tr("{day}: missed."),
        }
        self._play.setEnabled(not outcome)
        self.tell(texts[outcome].format(day=day_text(day)))


class _Calendar(QCalendarWidget):
    def __init__(self, played: Mapping[date, Outcome], today: date) -> None:
        super().__init__()
        self._played = played
        self._today = today
        for part in (self, *self.findChildren(QTableView)):
            part.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFirstDayOfWeek(QLocale.system().firstDayOfWeek())
        self.setMaximumDate(QDate(today.year, today.month, today.day))
        self.setMinimumDate(QDate(1900, 1, 1))
        self.setSelectedDate(self.maximumDate())
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        # Qt's own arrows are black in every theme.
        arrows = {"prev": ("‹", tr("Previous month")), "next": ("›", tr("Next month"))}
        for name, (arrow, meaning) in arrows.items():
            if button := self.findChild(QToolButton, f"qt_calendar_{name}month"):
                button.setIcon(QIcon())
                button.setText(arrow)
                button.setFont(sized_font(unit(self) * 1.5, bold=True))
                colours = button.palette()
                colours.setBrush(colours.ColorRole.ButtonText, colours.highlightedText())
                button.setPalette(colours)
                button.setMinimumWidth(unit(self) * 3)
                button.setAccessibleName(meaning)
        for day in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(day, QTextCharFormat())  # Qt's red suits neither theme

    def paintCell(self, painter: QPainter, cell: QRect, when: QDate) -> None:
        theme = theme_of(self.palette())
        size = unit(self)
        day = _from_qt(when)
        rect = QRectF(cell).adjusted(2, 2, -2, -2)
        outcome = self._played.get(day)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_box(painter, QRectF(cell), 0, theme.card)
        if when.month() == self.monthShown():
            fill, ink = (None, theme.muted) if day > self._today else (theme.card, theme.text)
            if outcome:
                fill, ink = clue_colours(
                    theme, Clue.BAGEL if outcome is Outcome.LOST else Clue.FERMI
                )
            chosen = when == self.selectedDate()
            edge = theme.accent if chosen else outline(theme) if outcome else theme.line
            draw_box(painter, rect, size / 2, fill, edge if fill else None, 2 if chosen else 1)
            lift = QPointF(0, size * 0.45 if outcome else 0)
            font = sized_font(size, bold=day == self._today)
            draw_text(painter, rect.translated(-lift), str(day.day), font, ink)
            stroke(painter, ink, size / 8)
            if outcome is Outcome.LOST:
                draw_cross(painter, rect.center() + lift * 1.4, size * 0.22)
            elif outcome:
                draw_tick(painter, rect.center() + lift * 1.4, size * 0.32)
        painter.restore()


def _from_qt(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())
