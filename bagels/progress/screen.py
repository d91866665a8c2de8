"""The screen of the player's progress."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

from bagels.core.categories import Category
from bagels.core.modes import GameSlot
from bagels.core.notices import Notice, Topic
from bagels.core.tally import Tally
from bagels.progress.page import ProgressPage
from bagels.progress.view import Days, ProgressInput, ProgressView, Spot
from bagels.progress.words import reset_question
from bagels.shell import commands as cmd
from bagels.shell.controller import Controller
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
            {kind: record.tally_on(kind, state.today) for kind in record.tallies},
            Days(state.today, record.days_played, begun),
            record.course,
        )
        page = pages.get(ProgressPage)
        page.sources.use(self.app.controller.history)
        review = self.app.links[cmd.REVIEW]
        page.show_progress(view, ProgressInput(review, self._open_day, self._reset, self._clear))
        return page

    def _open_day(self, day: date) -> None:
        finished = day in self.state.record.days_played
        if finished and (past := self.app.controller.history.of_day(day)):
            self.app.links[cmd.REVIEW](past)
        else:
            self.app.open_slot(GameSlot.of_day(day, late=True))

    def _reset(self, category: Category) -> None:
        reset = partial(reset_tallies, self.app.controller, category.kinds)
        confirm(self.app.window, reset_question(category), tr("Reset"), reset)

    def _clear(self, then: Callable[[], None]) -> None:
        def clear() -> None:
            clear_history(self.app.controller)
            then()

        question = tr(
            "Delete every game from the history? This cannot be undone. Your tallies stay as they "
            "are."
        )
        confirm(self.app.window, question, tr("Delete All"), clear)


def reset_tallies(controller: Controller, kinds: list[GameSlot]) -> None:
    """If no backup can be written, nothing is reset."""

    def reset(state: State) -> State:
        try:
            backup = controller.store.back_up(state.record, "reset")
        except OSError as error:
            return state.with_notice(Notice(Topic.NO_BACKUP, error.strerror or str(error)))
        old = state.record.tallies
        tallies = {kind: Tally() if kind in kinds else tally for kind, tally in old.items()}
        state = state._replace(record=state.record._replace(tallies=tallies))
        return state.with_notice(Notice(Topic.TALLY_RESET, path=backup))

    controller.run(reset)


def clear_history(controller: Controller) -> None:
    controller.catch_up()
    if not controller.history.clear(controller.state.record.unfiled):
        controller.run(lambda state: state.with_notice(Notice(Topic.HISTORY_NOT_CLEARED)))
