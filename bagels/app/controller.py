"""Holds the state, and is the one way to change it. A change is then shown and saved."""

from collections.abc import Callable
from datetime import date
from functools import cached_property, partial

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Signal

from bagels import deferred
from bagels.app import games, settings
from bagels.app.consequences import with_consequences
from bagels.app.state import Alert, Change, Pending, State
from bagels.app.view_state import ViewState, view_of
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.phases.kinds import Screen, Spot
from bagels.core.progress import RandBelow
from bagels.core.record import Record
from bagels.core.slots import GameSlot
from bagels.storage.store import Store


class Controller(QObject):
    changed = Signal()
    closing = Signal()
    save_failed = Signal()

    def __init__(self, store: Store, rand_below: RandBelow, today: Callable[[], date]) -> None:
        super().__init__()
        self.store = store
        self._today = today
        self._save_failure: Notice | None = None
        self._filing_due = False  # only opening the game must leave the history as it is
        reports = tuple(store.load())
        store.computer = store.computer._replace(visits=store.computer.visits + 1)
        self.state = games.resume(State(store.record, today(), rand_below, alerts=reports))
        self._saved = _worth_saving(self.state.record)
        self._apply(lambda state: state)  # a game that was waiting for the coach asks again

    def view(self) -> ViewState:
        return view_of(self.state)

    @cached_property
    def coach(self) -> "deferred.coach_service.CoachService":
        service = deferred.coach_service.CoachService(self)
        self.closing.connect(service.stop)
        return service

    @cached_property
    def history(self) -> "deferred.history_keeper.HistoryKeeper":
        return deferred.history_keeper.HistoryKeeper(self.store.folder, self.alert)

    # Commands

    def run(self, change: Change) -> None:
        self.catch_up()
        self._apply(change)

    def doing(self, change: Change) -> Callable[[], None]:
        return partial(self.run, change)

    def run_on_game_seen(self, change: Change) -> None:
        """For a change that cannot be taken back, and so must not meet another computer's game."""
        seen = self.state
        self._look_at_file()
        if self.state.position == seen.position and self.state.game.secret == seen.game.secret:
            self.run(change)

    def catch_up(self) -> None:
        """Notice what has happened outside the game: a synced file, or a new day."""
        self._look_at_file()
        today = self._today()
        if today != self.state.today:
            self._apply(lambda state: games.resume(state._replace(today=today)))

    def alert(self, alert: Alert) -> None:
        self._apply(lambda state: state.with_alert(alert))

    def reset_tallies(self, kinds: list[GameSlot]) -> None:
        """If no backup can be written, nothing is reset."""
        self.catch_up()
        try:
            notice = Notice(Topic.TALLY_RESET, path=self.store.back_up(self.state.record))
            self._apply(partial(settings.reset_tallies, kinds=kinds))
        except OSError as error:
            notice = Notice(Topic.NO_BACKUP, error.strerror or str(error))
        self._apply(lambda state: state.with_notice(notice))

    def clear_history(self) -> bool:
        self.catch_up()
        if not self.history.clear(self.state.record.unfiled):
            self._apply(lambda state: state.with_notice(Notice(Topic.HISTORY_NOT_CLEARED)))
            return False
        self._apply(settings.forget_unfiled)
        self.save()
        return True

    def open_progress(self, spot: Spot) -> None:
        self.catch_up()
        self._file_games()
        self.run(partial(games.open_page, screen=Screen.PROGRESS, spot=spot))

    def open_slot(self, slot: GameSlot) -> None:
        """For a slot that may be that of a day whose game is only in the history now."""
        self.catch_up()
        if slot.day and self.state.record.has_put_away(slot.day):
            self._file_games()
            past = self.history.of_day(slot.day)
            self._apply(partial(games.recall_day, day=slot.day, past=past))
        else:
            self._apply(partial(games.open_slot, slot=slot))

    def leave(self) -> None:
        """Another player takes over the window."""
        self._apply(games.close_page)
        self.closing.emit()
        self.save()

    def come_back(self) -> None:
        if self.state.coaching.pending:
            self._ask_coach(self.state.coaching.pending)
        self.catch_up()

    def _apply(self, change: Change) -> None:
        before = self.state
        try:
            after = change(before)
        except Refusal as refusal:
            after = before.with_notice(refusal.notice)
        self._filing_due |= any(not past.id for past in after.record.unfiled[-1:])
        self.state = with_consequences(before, after)
        if self.state.coaching.query is not before.coaching.query:
            self._ask_coach(self.state.coaching.pending)
        self.changed.emit()
        if self._saved != _worth_saving(self.state.record):
            # The repaint goes first: a slow disk must not hold back the clues.
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            QCoreApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)
            self.save()

    # The coach

    def _ask_coach(self, pending: Pending | None) -> None:
        self.coach.cancel(self)
        if pending:
            then = partial(self._take_answer, pending.query)
            self.coach.ask(self, pending.query, then, self._coach_failed, pending.size)

    def _take_answer(self, query: object, answer: object) -> None:
        self.catch_up()
        pending = self.state.coaching.pending
        if pending and pending.query is query:
            self._apply(lambda state: pending.then(state.without_pending(), answer))
            for change in pending.waiting:
                self._apply(change)

    def _coach_failed(self) -> None:
        self._apply(deferred.coach_tasks.fail)

    # The file

    def save_again_if_failed(self) -> None:
        if self._save_failure:
            self.save()

    @property
    def cannot_save(self) -> bool:
        return self._save_failure is not None

    @property
    def would_lose_games(self) -> bool:
        return self.store.would_lose(self.state.record)

    def _look_at_file(self) -> None:
        reports = self.store.catch_up()
        if reports is not None:
            self._saved = None  # whichever version is used, the copy must follow
            self._apply(partial(games.take_record, record=self.store.record, reports=reports))

    def save(self) -> None:
        """It does not look for another computer's changes: nobody may be there to be told."""
        record = self.state.record
        self._saved = _worth_saving(record)
        try:
            self.store.save(record)
        except OSError as error:
            self._cannot_save(error)
            return
        if self._save_failure:
            self._apply(partial(settings.withdraw_alert, alert=self._save_failure))
            self._save_failure = None
        # A game is saved with its tally first, and only then filed. A kill between the two leaves
        # it in the saved record, to be filed with the next one.
        if self._filing_due and not self.store.read_only:
            self._filing_due = False
            if self.history.file(record.unfiled):
                self.state = settings.forget_unfiled(self.state)

    def _file_games(self) -> None:
        if self.state.record.unfiled:
            self._filing_due = True
            self.save()

    def _cannot_save(self, error: OSError) -> None:
        if not self._save_failure:
            cause = error.strerror or str(error)
            self._save_failure = Notice(Topic.CANNOT_SAVE, cause, path=self.store.folder)
            self.alert(self._save_failure)
            self.save_failed.emit()


def _worth_saving(record: Record) -> object:
    """All but the half-typed row, which can wait for the window to close."""
    others = record._replace(games={}, unfiled=())
    return others, type(record.phase), record.phase.game
