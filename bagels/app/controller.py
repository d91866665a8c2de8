"""The player's commands. Each one steps the state on, and the window then draws the result."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from bagels.app.moves import Moves
from bagels.app.saver import Saver
from bagels.app.state import State, StateHolder
from bagels.app.view_state import ViewState, view_of
from bagels.core import progress
from bagels.core.facts import Fact, with_obvious
from bagels.core.game import Game, Note
from bagels.core.limits import MOST_CODES
from bagels.core.modes import PRACTICE, SOLO, Mode
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.past_games import PastGame
from bagels.core.phases.base import Over, Phase
from bagels.core.phases.guessing import FindingCode, Guessing, Hiding, SettingChallenge
from bagels.core.phases.leading import Checking, Thinking
from bagels.core.phases.puzzling import Dealing, Puzzling
from bagels.core.phases.solving import Solving
from bagels.core.record import Record
from bagels.core.rules import Rules, can_coach
from bagels.core.slots import GameSlot
from bagels.core.tally import Tally
from bagels.storage.store import Store

if TYPE_CHECKING:
    from bagels.app.coach_session import CoachSession
    from bagels.app.history_keeper import HistoryKeeper
    from bagels.app.teacher import Teacher

_TOO_MANY_CODES = Notice(Topic.TOO_MANY_CODES, number=MOST_CODES)


class Controller(QObject):
    copied = Signal(str)  # a challenge code, for the clipboard

    def __init__(self, store: Store, rand_below: progress.RandBelow, today: Callable[[], date]):
        super().__init__()
        self.store = store
        self.today = today
        self.rand_below = rand_below
        record, report = store.load()
        record = progress.resume(record._replace(visits=record.visits + 1), rand_below, today())
        self.holder = StateHolder(self, State(record, alerts=(report,) if report else ()), today)
        self.moves = Moves(self.holder)
        self.saver = Saver(self.holder, store, lambda games: self.history.file(games))
        self.holder.position_changed.connect(self._refresh_coach)
        self._refresh_coach()

    @property
    def record(self) -> Record:
        return self.holder.state.record

    @property
    def phase(self) -> Phase:
        return self.holder.state.phase

    def view(self) -> ViewState:
        return view_of(self.holder.state, self.today())

    # The first screen needs none of these three, so each is loaded when it is first used.

    @cached_property
    def coach(self) -> "CoachSession":
        from bagels.app.coach_session import CoachSession

        return CoachSession(self.holder, self.rand_below)

    @cached_property
    def teacher(self) -> "Teacher":
        from bagels.app.teacher import Teacher

        return Teacher(self.coach)

    @cached_property
    def history(self) -> "HistoryKeeper":
        from bagels.app.history_keeper import HistoryKeeper

        return HistoryKeeper(self.holder, self.store.folder)

    # Games

    def go(self) -> None:
        self._follow_date()
        state = self.holder.state
        with self._refusals():
            match phase := self.phase:
                case SettingChallenge():
                    self.copy_challenge()
                case Guessing():
                    self.moves.guess(phase)
                case Puzzling():
                    self.holder.play(phase.go(), phase.objection(), remark=None)
                    self._show_solution()
                case Checking():
                    self.holder.play(phase.go(), Notice(Topic.CORRECTED, turns=phase.corrections))
                case Thinking() | Dealing() | Solving() if _coach_failed(state):
                    self.holder.update(new_position=True, notice=None)
                case _:
                    self.moves.move(phase.go())

    def new_game(self) -> None:
        before = self.record
        record, notice = progress.new_game(before, self.rand_below, self.today())
        if record != before:  # a press that changes nothing leaves the code given up in view
            given_up = record.unfiled[-1] if notice and before.phase.at_stake else None
            self.holder.update(new_position=True, record=record, notice=notice, given_up=given_up)
            self._show_solution()
        elif self.holder.state.coaching.busy and isinstance(self.phase, FindingCode):
            self.holder.update(new_position=True)

    def open(self, slot: GameSlot) -> None:
        if slot.playable:
            self._enter(progress.switch(self.record, slot, self.rand_below, self.today()))
        else:
            self.holder.tell(_TOO_MANY_CODES)

    def choose_mode(self, mode: Mode) -> None:
        day = self.today() if mode.dated else None
        self.open(GameSlot(mode, mode.rules_for(self.record.rules), day))

    def choose_rules(self, rules: Rules) -> None:
        """Carry on in the same mode if it can be played under these rules, and otherwise solo."""
        slot = self.record.slot
        choosing = self.holder.state.choosing
        wanted = GameSlot(slot.mode, rules)
        if slot.one_off or slot.mode is PRACTICE or not wanted.playable:
            wanted = GameSlot(SOLO, rules)
        record = self.record._replace(rules=rules)
        self._enter(progress.switch(record, wanted, self.rand_below, self.today()), choosing)

    def copy_challenge(self) -> None:
        """Offer the code that the player is hiding, or has just seen, as a challenge."""
        with self._refusals():
            phase = self.phase
            game = (
                replace(phase.game, secret=phase.code())
                if isinstance(phase, Hiding)
                else phase.game
            )
            challenge = self.holder.state.slot.challenge_for(game)
            self.copied.emit(str(challenge))
            notice = Notice(Topic.CHALLENGE_COPIED, str(challenge))
            self.holder.update(record=progress.remember(self.record, challenge), notice=notice)

    def show_ways(self, shown: bool) -> None:
        self.holder.update(choosing=shown, notice=None)

    def show_notebook(self, shown: bool) -> None:
        self.holder.update(notebook=shown)

    def _enter(self, record: Record, choosing: bool = False) -> None:
        self.holder.update(record=record, notice=None, past=None, given_up=None, choosing=choosing)

    def _follow_date(self) -> None:
        record = progress.resume(self.record, self.rand_below, self.today())
        if record is not self.record:
            self.holder.update(record=record)

    # The coach

    def ask(self, request: Callable[["Teacher"], None]) -> None:
        if self._can_coach():
            request(self.teacher)

    def choose_mark(self, symbol: str, index: int | None) -> None:
        """A mark that the coach made says why; chosen again, it changes like any other."""
        game = self.phase.game
        remark = self.holder.state.coaching.remark
        note = Note.among(game.marks & with_obvious(game.filled, game.rules), symbol, index)
        fact = Fact(symbol, index, note is Note.IN_CODE)
        if note is Note.UNMARKED or (
            remark and remark.explanation and remark.explanation.fact == fact
        ):
            self.moves.note(symbol, index)
        else:
            self.ask(lambda teacher: teacher.explain(fact))

    def review(self, past: PastGame | None = None) -> None:
        """Open the review of an earlier game, or else of the one that has just ended."""
        if self._can_coach(past.slot.rules if past else None):
            self.holder.update(past=past, choosing=False)
            self.coach.open_review()

    def close_review(self) -> None:
        self.holder.learn(reviewing=False)
        self.holder.update(past=None, notice=None)

    def practise(self) -> None:
        """Set up the position before the row under review, with a fresh code."""
        state = self.holder.state
        rules = state.slot.rules
        turns = state.phase.game.turns[: state.coaching.page]

        def begin(secret: str) -> None:
            record = progress.switch(
                self.record, GameSlot(PRACTICE, rules), self.rand_below, self.today()
            )
            phase = Guessing.begin(Game(rules, secret, turns, tallied=False))
            self._enter(progress.play(record._replace(rules=self.record.rules), phase))

        self.coach.find_fresh_code(begin)

    def _show_solution(self) -> None:
        if isinstance(self.phase, Over) and self.record.slot.mode.level:
            self.review()

    def _can_coach(self, rules: Rules | None = None) -> bool:
        possible = can_coach(rules or self.phase.game.rules)
        self.holder.tell(None if possible else _TOO_MANY_CODES)
        return possible

    def _refresh_coach(self) -> None:
        needed = isinstance(self.phase, Thinking | Dealing | Solving)
        if needed or "coach" in vars(self) or self.record.preferences.assist:
            self.coach.follow()

    # The record

    def prefer(self, **choices: Any) -> None:
        preferences = self.record.preferences._replace(**choices)
        self.holder.update(record=self.record._replace(preferences=preferences))

    def reset(self, kind: GameSlot) -> Path:
        """Clear one tally, and return where its backup is. Without a backup, raise OSError."""
        backup = self.store.back_up(self.record)
        tallies = {**self.record.tallies, kind: Tally()}
        self.holder.update(record=self.record._replace(tallies=tallies))
        return backup

    def clear_history(self) -> bool:
        """Games that wait in the saved record go first, or they would be filed again."""
        self._save(self.record._replace(unfiled=()))
        return self.history.clear()

    def catch_up(self) -> None:
        """Notice what has happened while the player was away: a new day, or a synced file."""
        if self.saver.catch_up():
            self.saver.save()
        self._follow_date()

    def save_with(self, geometry: bytes) -> None:
        self._save(self.record._replace(geometry=geometry))

    def close(self) -> None:
        if "coach" in vars(self):
            self.coach.process.stop()

    def _save(self, record: Record) -> None:
        self.holder.state = self.holder.state._replace(record=record)
        self.saver.save()

    @contextmanager
    def _refusals(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.holder.tell(refusal.notice)


def _coach_failed(state: State) -> bool:
    return not state.coaching.busy and not state.coaching.findings
