"""Holds one player's state, and is the one way to change it. A change is then shown and saved."""

import os
import time
from collections.abc import Callable
from datetime import date
from functools import cached_property, partial
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer, Signal

from bagels.coach import queries
from bagels.core.advancing import RandBelow
from bagels.core.game import Mark
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.record import PastGame, Record
from bagels.core.rows import Verdict
from bagels.core.stamping import next_stamp, stamped
from bagels.model import games
from bagels.model.state import Alert, Change, Pending, State
from bagels.storage.schema import LoadReport
from bagels.storage.store import Store

if TYPE_CHECKING:
    from bagels.shell.coach_service import CoachService
    from bagels.storage.history_keeper import HistoryKeeper

_BEFORE_VERDICT_MS = 300  # starting the coach would make the last clues stutter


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
        state = State(store.record, today(), rand_below, (games.Playing(),), alerts=reports)
        self.state = games.launched(state)
        if store.record.bookmark:  # the path is loaded only for those who were on it
            self.state = import_module("bagels.learn.entering").reopen(self.state)
        self._stamped = store.record  # whatever differs from this has been done here
        self._saved = _worth_saving(self.state.record)
        self._apply(lambda state: state)  # a game that was waiting for the coach asks again

    # Neither is loaded until it is needed.

    @cached_property
    def coach(self) -> "CoachService":
        from bagels.shell.coach_service import CoachService

        service = CoachService(self)
        self.closing.connect(service.stop)
        return service

    @cached_property
    def history(self) -> "HistoryKeeper":
        from bagels.storage.history_keeper import HistoryKeeper

        return HistoryKeeper(self.store.folder, self.alert)

    # Changes

    def run(self, change: Change) -> None:
        self.catch_up()
        self._apply(change)

    def run_on_game_seen(self, change: Change) -> None:
        """Run a change that cannot be taken back, unless another computer's game has come."""
        seen = self.state
        self._look_at_file()
        if games.identity(self.state.record) == games.identity(seen.record):
            self.run(change)

    def catch_up(self) -> None:
        """Notice what has happened outside the game: a synced file, or a new day."""
        self._look_at_file()
        today = self._today()
        if today != self.state.today:
            self._apply(partial(games.begin_day, today=today))

    def alert(self, alert: Alert) -> None:
        self._apply(lambda state: state.with_alert(alert))

    def leave(self) -> None:
        """Close the screens and save, before another player takes over the window."""
        self._apply(State.with_boards_only)
        self.closing.emit()
        self.save()

    def come_back(self) -> None:
        if self.state.coaching.pending:
            self._ask_coach(self.state.coaching.pending)
        self.catch_up()

    def _apply(self, change: Change) -> None:
        before = self.state._replace(events=())
        try:
            after = change(before)
        except Refusal as refusal:
            after = before.with_notice(refusal.notice)
        after = after.board.settled(before, after)
        bookmark = next((each.bookmark for each in reversed(after.stack) if each.bookmark), "")
        after = after._replace(record=after.record._replace(bookmark=bookmark))
        has_ended = bool(after.record.unfiled) and not after.record.unfiled[-1].id
        self._filing_due |= has_ended
        new_stamp = partial(stamp_after, after.record)
        self._stamped = stamped_record = stamped(
            self._stamped, after.record, after.today, new_stamp
        )
        self.state = after._replace(record=self._stamped)
        if _query(self.state) is not _query(before):
            self._ask_coach(self.state.coaching.pending)
        self.changed.emit()
        if self._saved != _worth_saving(self.state.record):
            # The repaint goes first: a slow disk must not hold back the clues.
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            QCoreApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)
            self.save()
        if has_ended and (past := stamped_record.unfiled[-1]).gets_verdict:
            game = stamped_record.games.get(past.slot, past.phase).game
            sound = all(mark.true_of(game.secret) for mark in game.marks)  # or they were guessed
            judge = partial(self.judge, past, game.marks - game.shown if sound else frozenset())
            pause = QTimer(self, singleShot=True, interval=_BEFORE_VERDICT_MS)
            pause.timeout.connect(judge)
            pause.timeout.connect(pause.deleteLater)
            self.closing.connect(pause.stop)
            pause.start()

    # The coach

    def judge(self, past: PastGame, own_marks: frozenset[Mark] = frozenset()) -> None:
        """Have the coach work out a game's verdict and file it, wherever the player goes next."""
        query = partial(queries.verdict, past.game.rules, past.game.turns, own_marks)
        then = partial(self._take_verdict, past)
        self.coach.ask(self.coach, query, then, lambda: None, size=len(past.game.turns))

    def _take_verdict(self, past: PastGame, verdict: Verdict) -> None:
        if not self.store.read_only:
            self.history.keep_verdict(past.id, verdict)
        self._apply(partial(games.take_verdict, game=past.game, verdict=verdict))

    def _ask_coach(self, pending: Pending | None) -> None:
        self.coach.cancel(self)
        if pending:
            then = partial(self._take_answer, pending.query)
            self.coach.ask(self, pending.query, then, partial(self._apply, _failed), pending.size)

    def _take_answer(self, query: object, answer: object) -> None:
        self.catch_up()
        pending = self.state.coaching.pending
        if pending and pending.query is query:
            self._apply(lambda state: pending.then(state.without_pending(), answer))
            for change in pending.waiting:
                self._apply(change)

    # The files

    def save(self) -> None:
        """Write the record, without looking for another computer's changes."""
        record = self.state.record
        self._saved = _worth_saving(record)
        try:
            self.store.save(record)
        except OSError as error:
            self._cannot_save(error)
            return
        if failure := self._save_failure:
            self._save_failure = None
            alerts = tuple(alert for alert in self.state.alerts if alert != failure)
            self._apply(lambda state: state._replace(alerts=alerts))
        # A game is saved with its tally first, and only then filed. A kill between the two leaves
        # it in the saved record, to be filed with the next one.
        if self._filing_due and not self.store.read_only:
            self._filing_due = False
            if self.history.file(record.unfiled):
                self.state = self.state._replace(record=self.state.record._replace(unfiled=()))

    def save_again_if_failed(self) -> None:
        if self._save_failure:
            self.save()

    def filed_history(self) -> "HistoryKeeper":
        """Return the history, once it has the games that were waiting in the record."""
        self.catch_up()
        if self.state.record.unfiled:
            self._filing_due = True
            self.save()
        return self.history

    @property
    def cannot_save(self) -> bool:
        return self._save_failure is not None

    @property
    def would_lose_games(self) -> bool:
        return self.store.would_lose(self.state.record)

    def _look_at_file(self) -> None:
        reports = self.store.catch_up(self.state.record)
        if reports is not None:
            self.follow_store(reports)

    def follow_store(self, reports: list[LoadReport]) -> None:
        """Carry on from the record that the store has now."""
        self._saved = None  # both files must follow
        self._stamped = self.store.record
        self._apply(partial(games.take_record, record=self.store.record, reports=reports))

    def _cannot_save(self, error: OSError) -> None:
        if not self._save_failure:
            cause = error.strerror or str(error)
            self._save_failure = Notice(Topic.CANNOT_SAVE, cause, path=self.store.folder)
            self.alert(self._save_failure)
            self.save_failed.emit()


def stamp_after(record: Record) -> str:
    return next_stamp(record, time.time_ns(), os.urandom(4))


def _query(state: State) -> object:
    pending = state.coaching.pending
    return pending.query if pending else None


def _failed(state: State) -> State:
    coaching = state.coaching._replace(pending=None, failed=True)
    return state.with_coaching(coaching).with_notice(Notice(Topic.COACH_FAILED))


def _worth_saving(record: Record) -> object:
    """Leave out the half-typed row, which can wait for the window to close."""
    return record._replace(games={}, unfiled=()), type(record.phase), record.phase.game
