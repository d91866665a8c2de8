"""The player's commands. Each one steps the state on, and the window then draws the result."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from bagels.app.saver import Saver
from bagels.app.state import State, StateHolder
from bagels.app.view_state import ViewState, view_of
from bagels.core import progress
from bagels.core.challenge import Challenge
from bagels.core.clues import Clue
from bagels.core.leading import Checking, Thinking
from bagels.core.limits import MOST_CODES
from bagels.core.modes import SOLO, Mode
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.phases import Edit, Guessing, Hiding, Phase, SettingChallenge, Typing
from bagels.core.record import Record
from bagels.core.rules import Rules, can_coach
from bagels.core.slots import GameSlot
from bagels.core.tally import Tally
from bagels.storage.store import Store

if TYPE_CHECKING:
    from bagels.app.coach_session import CoachSession

_TOO_MANY_CODES = Notice(Topic.TOO_MANY_CODES, number=MOST_CODES)


class Controller(QObject):
    copied = Signal(str)  # a challenge code, for the clipboard

    def __init__(self, store: Store, rand_below: progress.RandBelow, today: Callable[[], date]):
        super().__init__()
        self.store, self.today, self._rand_below = store, today, rand_below
        record, report = store.load()
        record = progress.resume(record._replace(visits=record.visits + 1), rand_below)
        self.holder = StateHolder(self, State(record, alerts=(report,) if report else ()))
        self.saver = Saver(self.holder, store)
        self._coach: CoachSession | None = None
        self.holder.position_changed.connect(self._refresh_coach)
        self._refresh_coach()

    @property
    def record(self) -> Record:
        return self.holder.state.record

    @property
    def phase(self) -> Phase:
        return self.record.phase

    @property
    def coach(self) -> "CoachSession":
        if not self._coach:
            from bagels.app.coach_session import CoachSession

            self._coach = CoachSession(self.holder)
        return self._coach

    def view(self) -> ViewState:
        return view_of(self.holder.state, self.today())

    # The row

    def type_digit(self, digit: str) -> None:
        self._move(self.phase.typed(digit))

    def edit(self, edit: Edit) -> None:
        self._move(self.phase.edited(edit))

    def erase(self, edit: Edit) -> None:
        self._move(self.phase.erased(edit))

    def answer(self, clue: Clue) -> None:
        self._move(self.phase.answered(clue))

    def choose_row(self, row: int) -> None:
        self._move(self.phase.on_row(row))

    def toggle_own_code(self) -> None:
        self._move(self.phase.toggled())

    def note(self, digit: str) -> None:
        if isinstance(phase := self.phase, Guessing):
            self.holder.play(replace(phase, game=phase.game.noted(digit)))

    def go(self) -> None:
        state = self.holder.state
        with self._refusals():
            match phase := self.phase:
                case SettingChallenge():
                    self.copy_challenge()
                case Guessing() if self.record.preferences.assist:
                    after, warning = phase.helped().go(), phase.contradiction()
                    # The assist warns once, and never against the coach's own guess.
                    if warning and warning != state.notice and not state.coaching.hint:
                        raise Refusal(warning)
                    self._move(after)
                case Checking():
                    self.holder.play(phase.go(), Notice(Topic.CORRECTED, turns=phase.corrections))
                case Thinking() if not state.coaching.busy:  # the coach had stopped
                    self.holder.set(state._replace(notice=None), new_position=True)
                case _:
                    self._move(phase.go())

    def _move(self, phase: Phase) -> None:
        before, state = self.phase, self.holder.state
        if phase is before:
            return
        both = (before, phase)
        retyped = len({each.draft.symbols for each in both if isinstance(each, Typing)}) > 1
        coaching = state.coaching._replace(hint=None)
        state = State(progress.play(state.record, phase), None, coaching, state.alerts)
        # A hint that came now would overwrite what is being typed.
        self.holder.set(state, new_position=retyped and coaching.busy)

    # Games

    def new_game(self) -> None:
        state = self.holder.state
        record, notice = progress.new_game(state.record, self._rand_below)
        # A press that changes nothing, as a held key's, leaves the code just given up in view.
        notice = state.notice if record == state.record else notice
        self.holder.set(state._replace(record=record, notice=notice), new_position=True)

    def open(self, slot: GameSlot) -> None:
        if slot.playable:
            self._store(progress.switch(self.record, slot, self._rand_below))
        else:
            self.holder.tell(_TOO_MANY_CODES)

    def choose_mode(self, mode: Mode) -> None:
        rules = self.record.rules
        self.open(GameSlot.of_day(self.today()) if mode.dated else GameSlot(mode, rules))

    def choose_rules(self, rules: Rules) -> None:
        slot = self.record.slot
        self.open(GameSlot(SOLO if slot.one_off else slot.mode, rules))

    def copy_challenge(self) -> None:
        """Offer the code that the player is hiding, or has just seen, as a challenge."""
        with self._refusals():
            phase = self.phase
            secret = phase.draft.code() if isinstance(phase, Hiding) else phase.game.secret
            challenge = Challenge(phase.game.rules, secret)
            self.copied.emit(str(challenge))
            notice = Notice(Topic.CHALLENGE_COPIED, str(challenge))
            self._store(progress.remember(self.record, challenge), notice)

    # The coach

    def hint(self) -> None:
        if self._can_coach():
            self.coach.hint()

    def toggle_review(self) -> None:
        if self.phase.game.turns and self._can_coach():
            self.coach.toggle_review()

    def _can_coach(self) -> bool:
        possible = can_coach(self.phase.game.rules)
        self.holder.tell(None if possible else _TOO_MANY_CODES)
        return possible

    def _refresh_coach(self) -> None:
        if self._coach or self.record.preferences.assist or isinstance(self.phase, Thinking):
            self.coach.follow()

    # The record

    def prefer(self, **choices: Any) -> None:
        preferences = self.record.preferences._replace(**choices)
        self._store(self.record._replace(preferences=preferences), self.holder.state.notice)

    def reset(self, kind: GameSlot) -> Path:
        """Clear one tally, and return where its backup is. Without a backup, raise OSError."""
        backup = self.store.back_up(self.record)
        self._store(self.record._replace(tallies={**self.record.tallies, kind: Tally()}))
        return backup

    def save_with(self, geometry: bytes) -> None:
        self.holder.state = self.holder.state._replace(
            record=self.record._replace(geometry=geometry)
        )
        self.saver.save()

    def close(self) -> None:
        if self._coach:
            self._coach.process.stop()

    def _store(self, record: Record, notice: Notice | None = None) -> None:
        self.holder.set(self.holder.state._replace(record=record, notice=notice))

    @contextmanager
    def _refusals(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.holder.tell(refusal.notice)
