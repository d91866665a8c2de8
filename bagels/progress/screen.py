"""The screen of the player's progress."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

from bagels.core.categories import Category
from bagels.core.ledger import Ledger
from bagels.core.modes import GameSlot
from bagels.core.notices import Notice, Topic
from bagels.progress.page import ProgressPage
from bagels.progress.view import Days, ProgressInput, ProgressView, Spot
from bagels.progress.words import reset_question
from bagels.shell import commands as cmd
from bagels.shell.controller import stamp_after
from bagels.shell.screen import App, Screen
from bagels.shell.state import ScreenState, State
from bagels.text.language import tr, with_full_stop
from bagels.text.symbols import CodeFormatter, spoken
from bagels.widgets.actions import Command
from bagels.widgets.dialog import confirm
from bagels.widgets.page import Page, Pages


@dataclass(frozen=True, eq=False)  # each request is a new visit, even to the same spot
class Visit(ScreenState):
    spot: Spot


def _open(app: App, spot: Spot) -> None:
    app.controller.filed_history()
    app.open_screen(Visit("progress", spot))


open_tally = partial(_open, spot=Spot.TALLY)
open_games = partial(_open, spot=Spot.GAMES)
open_calendar = partial(_open, spot=Spot.CALENDAR)


class ProgressScreen(Screen):
    def heading(self, format_code: CodeFormatter) -> str:
        return tr("Your progress")

    def arrival(self) -> str:
        return with_full_stop(self.heading(spoken))  # its parts speak for themselves

    def buttons(self) -> list[Command]:
        return [cmd.BACK, cmd.ALL_PLAYERS] if self.state.player else [cmd.BACK]

    def draw(self, pages: Pages) -> Page:
        state = self.state
        record = state.record
        visit = state.top_as(Visit)
        here = record.slot if record.slot.counted else GameSlot(rules=record.rules)
        begun = frozenset(slot.day for slot in record.under_way if slot.day)
        view = ProgressView(
            visit,
            visit.spot,
            state.player,
            Category.of(here),
            {kind: record.tally_on(kind, state.today) for kind in record.ledgers},
            {kind for kind, ledger in record.ledgers.items() if ledger.standing_resets},
            Days(state.today, record.days_played, begun),
        )
        page = pages.get(ProgressPage)
        page.sources.use(self.app.controller.history)
        review = self.app.links[cmd.REVIEW]
        page.show_progress(
            view, ProgressInput(review, self._open_day, self._reset, self._undo_reset)
        )
        return page

    def _open_day(self, day: date) -> None:
        finished = day in self.state.record.days_played
        if finished and (past := self.app.controller.history.of_day(day)):
            self.app.links[cmd.REVIEW](past)
        else:
            self.app.open_slot(GameSlot.of_day(day, late=True))

    def _reset(self, category: Category) -> None:
        reset = self.runs(partial(reset_tallies, kinds=category.kinds))
        confirm(self.app.window, reset_question(category), tr("Reset"), reset)

    def _undo_reset(self, category: Category) -> None:
        self.app.controller.run(partial(undo_reset, kinds=category.kinds))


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
