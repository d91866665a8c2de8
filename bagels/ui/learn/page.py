"""The twelve lessons, as stops on a path. None is locked."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from bagels.app.view_state import ViewState
from bagels.core.lessons import LESSONS, Lesson, next_lesson
from bagels.core.notices import Notice, Topic
from bagels.ui.commands.table import Commands
from bagels.ui.learn.stop import Stop
from bagels.ui.page import Page
from bagels.ui.style.appearance import animates
from bagels.ui.style.proportions import Arrangement
from bagels.ui.text.language import tr
from bagels.ui.widgets.card import Card
from bagels.ui.widgets.confetti import Confetti
from bagels.ui.widgets.tallies import Tallies

Key = Qt.Key


class Path(Page):
    def __init__(self) -> None:
        super().__init__()
        self._total = Tallies()
        self.header_widget = self._total
        self._stops = [Stop(lesson) for lesson in LESSONS]
        self._next = self._stops[0]
        self._columns = 1
        self._notice: Notice | None = None
        card = Card()
        self._grid = card.spaced(QGridLayout(card), gap=0, margin=0.5)
        self.spaced(QVBoxLayout(self)).addWidget(card)
        self._confetti = Confetti(self)
        self._confetti.hide()
        for stop in self._stops:
            stop.clicked.connect(partial(self._begin, stop.lesson))
        self.arrange(Arrangement.BESIDE)

    def show_view(self, view: ViewState, commands: Commands) -> None:
        self._commands = commands
        stars = view.course.stars
        upcoming = next_lesson(stars)
        self._next = self._stops[upcoming.number - 1 if upcoming else 0]
        for stop in self._stops:
            stop.show_stars(stars.get(stop.lesson.name, 0), stop.lesson is upcoming)
        total = sum(stop.stars for stop in self._stops)
        self._total.show_figures({tr("Star(s)", "under their number", total): total})
        news = view.notice if view.notice is not self._notice else None
        self._notice = view.notice
        if news and news.topic is Topic.LESSON_DONE and not upcoming and animates(view.preferences):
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
        self._commands.learn.lesson(lesson).run()
