"""The player's progress, shown in place of the game."""

from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget

from bagels.core.categories import Category, categories
from bagels.progress.calendar import CalendarCard
from bagels.progress.card import ProgressCard
from bagels.progress.games import GamesCard
from bagels.progress.sources import Sources, has_trend
from bagels.progress.tally import TallyCard, WinsCard
from bagels.progress.trend import TrendCard
from bagels.progress.view import ProgressInput, ProgressView, Spot
from bagels.progress.words import category_title
from bagels.text.language import tr
from bagels.widgets.fields import Chooser
from bagels.widgets.page import Page
from bagels.widgets.parts import Part, Scroller
from bagels.widgets.theme import GAP, Arrangement

Direction = QBoxLayout.Direction


class ProgressPage(Page):
    """The category, the filters and the calendar's day are the page's own, and are not saved."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: ProgressView | None = None
        self._category = Category()
        self._categories: list[Category] = []
        self._spot = Spot.TALLY  # where the focus belongs
        self._sent_for = False
        self._scrolled_to = 0  # by the page, to show the spot
        self._chooser = Chooser()
        self.header_widget = self._chooser
        self._tally = TallyCard()
        self._wins = WinsCard()
        self._trend = TrendCard()
        self._calendar = CalendarCard()
        self.sources = Sources(self)
        self._games = GamesCard(self.sources.games)
        self._cards: list[ProgressCard] = []
        self._content = Part()
        self._columns = QBoxLayout(Direction.LeftToRight, self._content)
        self._layouts = [self._columns]
        self._add_column({self._tally: 0, self._wins: 1, self._trend: 1})
        self._add_column({self._calendar: 0, self._games: 1})
        self._scroller = Scroller(self._content)
        self.spaced(QVBoxLayout(self)).addWidget(self._scroller)
        self._scroller.verticalScrollBar().rangeChanged.connect(self._keep_spot_in_view)
        self._chooser.chosen.connect(self._choose_category)
        self.sources.trend.found.connect(self._trend.show_trend)
        self._calendar.chosen.connect(self._open_day)
        self._games.list.chosen.connect(self._open_game)

    def _add_column(self, stretches: dict[ProgressCard, int]) -> None:
        column = QVBoxLayout()
        for card, stretch in stretches.items():
            column.addWidget(card, stretch)
        self._cards += stretches
        self._layouts.append(column)
        self._columns.addLayout(column, 1)

    def show_progress(self, now: ProgressView, choose: ProgressInput) -> None:
        before = self._shown
        self._shown = now
        self._choose = choose
        same_figures = before and (before.player, before.tallies) == (now.player, now.tallies)
        # Back from a review, it is the same visit, and all stays as it was.
        spot = None if before and before.visit is now.visit else now.spot
        if spot and not self.isVisible():
            self._category = now.here
        self._calendar.show_days(now.days, from_today=bool(spot))
        self._show_category()
        if spot:
            self._spot = spot
            self._sent_for = True
            self._games.reset_filters(all_modes=spot is Spot.GAMES)
            self._scroll_to_spot()
        if spot or not same_figures:
            self._read_history()

    def arrange(self, arrangement: Arrangement) -> None:
        stacked = arrangement is Arrangement.STACKED
        self._columns.setDirection(Direction.TopToBottom if stacked else Direction.LeftToRight)
        for order in range(self._columns.count()):
            self._columns.setStretch(order, not stacked)
        for layout in self._layouts:
            self._content.spaced(layout, GAP * (1 if stacked else 1.4))
        self._tally.figures.arrange(stacked)

    def tab_stops(self) -> list[QWidget]:
        return [self._chooser, *(stop for card in self._cards for stop in card.tab_stops())]

    def place_for_focus(self, arriving: bool, busy: bool) -> QWidget | None:
        moves = arriving or self._sent_for
        self._sent_for = False
        places = {Spot.CALENDAR: self._calendar.month, Spot.GAMES: self._games.contents}
        return places.get(self._spot, self._tally) if moves else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Up and Down lead through the cards that have no use for them."""
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            self._scroller.focusNextPrevChild(event.key() == Qt.Key.Key_Down)
        else:
            event.ignore()

    def showEvent(self, event: QShowEvent) -> None:
        self._find_trend()

    def hideEvent(self, event: QHideEvent) -> None:
        self.sources.trend.stop()

    def _show_category(self) -> None:
        assert self._shown
        category = self._category
        tallies = self._shown.tallies
        played = [kind for kind in tallies if tallies[kind].played or kind in self._shown.reset]
        self._categories = categories([*played, *category.kinds])
        titles = [category_title(each) for each in self._categories]
        self._chooser.show_choices(tr("Progress in"), titles, self._categories.index(category))
        self._tally.show_tally(category, tallies)
        self._wins.show_wins(category, self._shown, self._choose)
        self._trend.show_trend(self._trend.trend)
        self._trend.setVisible(has_trend(category))
        self._games.show_category(category, self._shown.days.today)

    def _choose_category(self, index: int) -> None:
        self._category = self._categories[index]
        self._show_category()
        self._read_history()

    def _read_history(self) -> None:
        self._games.read()
        self._find_trend()

    def _find_trend(self) -> None:
        self.sources.trend.stop()
        if self._shown and self.isVisible() and has_trend(self._category):
            self.sources.trend.find(self._category, self._shown.tallies)

    def _scroll_to_spot(self) -> None:
        cards = {Spot.CALENDAR: self._calendar, Spot.GAMES: self._games}
        bar = self._scroller.verticalScrollBar()
        bar.setValue(cards.get(self._spot, self._tally).y())
        self._scrolled_to = bar.value()

    def _keep_spot_in_view(self) -> None:
        """The cards move as they fill. Follow them, unless the player has scrolled."""
        if self._scroller.verticalScrollBar().value() == self._scrolled_to:
            self._scroll_to_spot()

    def _open_day(self, day: date) -> None:
        self._spot = Spot.CALENDAR
        self._choose.open_day(day)

    def _open_game(self, row: int) -> None:
        self._spot = Spot.GAMES
        self._choose.review(self._games.games.filed[row].past)
