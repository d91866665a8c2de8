"""The screen of the player's progress, and its page of cards."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget

from bagels.core.ledger import Ledger
from bagels.core.modes import DAILY_PUZZLE, GameSlot, series
from bagels.core.notices import Notice, Topic
from bagels.core.record import PastGame
from bagels.model.state import Did, ScreenState, State
from bagels.progress.calendar import CalendarCard
from bagels.progress.cards import TallyCard, WinsCard
from bagels.progress.categories import Category, categories
from bagels.progress.games import GamesCard
from bagels.progress.trend import TrendCard, find_trend, has_trend
from bagels.progress.words import Days, Tallies, category_title, reset_question
from bagels.shell import commands as cmd
from bagels.shell.controller import Controller, stamp_after
from bagels.shell.lock import as_teacher
from bagels.shell.screen import App, Screen
from bagels.text.language import tr, with_full_stop
from bagels.text.symbols import CodeFormatter, spoken
from bagels.widgets.dialog import confirm
from bagels.widgets.fields import Chooser
from bagels.widgets.painting import unit
from bagels.widgets.parts import Card, Page, Pages, Part, Scroller
from bagels.widgets.theme import GAP, Arrangement

Direction = QBoxLayout.Direction


class Spot(Enum):
    """The part of Progress that has the focus."""

    TALLY = auto()
    CALENDAR = auto()
    GAMES = auto()


@dataclass(frozen=True)
class Visit(ScreenState):
    spot: Spot
    category: Category


def _open(app: App, spot: Spot) -> None:
    app.controller.filed_history()
    record = app.controller.state.record
    here = record.slot if record.slot.counted else GameSlot(rules=record.rules)
    visit = Visit("progress", spot, Category.of(here))
    app.controller.run(lambda state: state.opened(visit).did(Did.ARRIVED))


open_tally = partial(_open, spot=Spot.TALLY)
open_games = partial(_open, spot=Spot.GAMES)
open_calendar = partial(_open, spot=Spot.CALENDAR)


class ProgressScreen(Screen):
    def __init__(self, app: App, state: State) -> None:
        super().__init__(app, state)
        self._visit = state.top_as(Visit)

    def heading(self, format_code: CodeFormatter) -> str:
        return tr("Your progress")

    def arrival(self) -> str:
        return with_full_stop(self.heading(spoken))  # its parts speak for themselves

    def draw(self, pages: Pages) -> Page:
        record, today, category = self.state.record, self.state.today, self._visit.category
        history = self.app.controller.history
        tallies = {kind: record.tally_on(kind, today) for kind in record.ledgers}
        were_reset = {kind for kind, ledger in record.ledgers.items() if ledger.standing_resets}
        played = [kind for kind in tallies if tallies[kind].played or kind in were_reset]
        listed = categories([*played, *category.kinds])
        page = pages.get(ProgressPage)
        arrived = self.did(Did.ARRIVED) and page.visit is not self._visit
        page.visit, page.sent_for = self._visit, arrived
        page.choose = lambda index: self._show(replace(self._visit, category=listed[index]))
        page.open_day, page.open_game = self._open_day, partial(self._review, Spot.GAMES)
        titles = list(map(category_title, listed))
        page.chooser.show_choices(tr("Progress in"), titles, listed.index(category))
        page.tally.show_tally(category, tallies)
        undo = self.runs(partial(undo_reset, kinds=category.kinds))
        page.wins.show_wins(
            category, tallies, self._reset, None if were_reset.isdisjoint(category.kinds) else undo
        )
        page.show_trend(self.app.controller, category, tallies)
        modes = series(category.mode)
        begun = frozenset(it.day for it in record.under_way if it.day and it.mode in modes)
        days = Days(today, record.days_played(modes[0]), begun, modes[0] is DAILY_PUZZLE)
        chosen = record.slot.day if record.slot.mode.late else today
        page.calendar.show_days(days, chosen if arrived else None)
        page.games.show_games(history, today, afresh=arrived or self.did(Did.TOOK_OVER))
        return page

    def _show(self, visit: Visit) -> None:
        self.app.controller.run(partial(State.with_screen, screen=visit))

    def _review(self, spot: Spot, past: PastGame) -> None:
        self._show(replace(self._visit, spot=spot))
        self.app.links[cmd.REVIEW](past)

    def _open_day(self, day: date) -> None:
        slot = GameSlot.of_day(day, late=True, mode=series(self._visit.category.mode)[0])
        if self.state.record.has_played(slot) and (
            past := self.app.controller.history.of_day(slot)
        ):
            self._review(Spot.CALENDAR, past)
        else:
            self.app.open_slot(slot)

    def _reset(self) -> None:
        category = self._visit.category
        reset = self.runs(partial(reset_tallies, kinds=category.kinds))
        ask = partial(confirm, self.app.window, reset_question(category), tr("Reset"), reset)
        as_teacher(self.app.window, self.app.players, ask)


class ProgressPage(Page):
    # The screen sets these whenever it draws the page.
    visit: Visit | None = None
    sent_for = False
    choose: Callable[[int], None]
    open_day: Callable[[date], None]
    open_game: Callable[[PastGame], None]

    def __init__(self) -> None:
        super().__init__()
        self.chooser = self.header_widget = Chooser()
        self.tally, self.wins, self.trend = TallyCard(), WinsCard(), TrendCard()
        self.calendar, self.games = CalendarCard(), GamesCard()
        self._trend_of: object = None
        self._content = Part()
        self._columns = QBoxLayout(Direction.LeftToRight, self._content)
        for cards in (self.tally, self.wins, self.trend), (self.calendar, self.games):
            column = self._content.spaced(QVBoxLayout(), GAP * 1.2)
            for order, card in enumerate(cards):
                column.addWidget(card, bool(order))
            self._columns.addLayout(column, 1)
        self._scroller = Scroller(self._content)
        self.spaced(QVBoxLayout(self)).addWidget(self._scroller)
        self.chooser.activated.connect(lambda index: self.choose(index))
        self.calendar.chosen.connect(lambda day: self.open_day(day))
        self.games.list.chosen.connect(lambda row: self.open_game(self.games.games.filed[row].past))
        self._scroller.verticalScrollBar().rangeChanged.connect(self._keep_focus_in_view)

    def show_trend(self, controller: Controller, category: Category, tallies: Tallies) -> None:
        self.trend.setVisible(has_trend(category))
        trend = self.trend.trend
        source = controller, category, tallies
        if has_trend(category) and (source != self._trend_of or not trend.costs):
            self._trend_of, trend = source, find_trend(controller, category, tallies)
        self.trend.show_trend(trend)

    def arrange(self, arrangement: Arrangement) -> None:
        stacked = arrangement is Arrangement.STACKED
        self._columns.setDirection(Direction.TopToBottom if stacked else Direction.LeftToRight)
        self._content.spaced(self._columns, GAP * 1.2)
        for order in range(self._columns.count()):
            self._columns.setStretch(order, not stacked)
        self.tally.figures.arrange(narrow=self.width() < unit(self) * 52)

    def tab_stops(self) -> list[QWidget]:
        cards = self.tally, self.wins, self.trend, self.calendar, self.games
        return [self.chooser, *(stop for card in cards for stop in card.tab_stops())]

    def place_for_focus(self, arriving: bool, busy: bool) -> QWidget | None:
        if not self.visit or not (arriving or self.sent_for):
            return None
        places = {Spot.CALENDAR: self.calendar, Spot.GAMES: self.games.contents}
        place = places.get(self.visit.spot, self.tally)
        self._bring_into_view(place)
        return place

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Lead Up and Down through the cards that have no use for them."""
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            self._scroller.focusNextPrevChild(event.key() == Qt.Key.Key_Down)
        else:
            event.ignore()

    def _keep_focus_in_view(self) -> None:
        if focus := self._content.focusWidget():
            self._bring_into_view(focus)

    def _bring_into_view(self, part: QWidget) -> None:
        for card in self._content.findChildren(Card):
            if card.isAncestorOf(part):
                self._scroller.ensureWidgetVisible(card, 0, 0)


def reset_tallies(state: State, kinds: list[GameSlot]) -> State:
    reset = partial(Ledger.reset, reset_id=stamp_after(state.record))
    return _with_ledgers(state, kinds, reset).with_notice(Notice(Topic.TALLY_RESET))


def undo_reset(state: State, kinds: list[GameSlot]) -> State:
    """Count again the games that the latest reset of these tallies took out."""
    resets = [each for kind in kinds for each in state.record.ledger(kind).standing_resets]
    undo = partial(Ledger.undo_reset, reset_id=max(resets, default=""))
    return _with_ledgers(state, kinds, undo).with_notice(Notice(Topic.UNDONE))


def _with_ledgers(state: State, kinds: list[GameSlot], change: Callable[[Ledger], Ledger]) -> State:
    old = state.record.ledgers
    ledgers = {kind: change(each) if kind in kinds else each for kind, each in old.items()}
    return state._replace(record=state.record._replace(ledgers=ledgers))
