"""Owns the record: each command steps it on, announces the change, and saves what matters."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Signal

from bagels.app.coach_session import Counsel
from bagels.coach.answers import Hint
from bagels.core.challenge import Challenge
from bagels.core.clues import Clue
from bagels.core.draft import Draft
from bagels.core.game import Game
from bagels.core.leading import Answering, Checking, Thinking
from bagels.core.limits import MOST_CODES
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.phases import Guessing, Hiding, Over, Phase, SettingChallenge, Typing
from bagels.core.preferences import Preferences
from bagels.core.record import RandBelow, Record
from bagels.core.rules import Rules, can_coach
from bagels.core.slots import GameSlot, Mode
from bagels.core.tally import Tally
from bagels.storage.store import Store


class Controller(QObject):
    changed = Signal()
    passed_on = Signal(str)  # a challenge code, for the clipboard
    saving_stopped = Signal(str)  # with the cause
    saving_resumed = Signal()

    def __init__(self, store: Store, rand_below: RandBelow, today: Callable[[], date]) -> None:
        super().__init__()
        self.store, self.today, self._rand_below = store, today, rand_below
        record, self.report = store.load()
        self.record = record._replace(visits=record.visits + 1).ready(rand_below)
        self.notice: Notice | Hint | None = None
        self._saving = True
        self.counsel = Counsel(self)
        self.counsel.changed.connect(self.changed)
        self.counsel.hinted.connect(self._take_hint)
        self.counsel.moved.connect(self._take_move)
        self.counsel.failed.connect(self._lose_coach)
        self._consult()

    @property
    def phase(self) -> Phase:
        return self.record.phase

    def tally(self, slot: GameSlot) -> Tally:
        tally, begun = self.record.tally(slot), self.record.slot.day
        if slot.mode is not Mode.DAILY:
            return tally
        # A daily game that runs past midnight still belongs to the day it began.
        return tally.on(begun if begun and self.phase.at_stake else self.today())

    @property
    def just_returned(self) -> bool:
        """Whether New Game has just led back to a game that it would now give up."""
        topics = (Topic.GAVE_UP_AND_RETURNED, Topic.RETURNED)
        return (
            self.phase.at_stake and isinstance(self.notice, Notice) and self.notice.topic in topics
        )

    # The row

    def type_digit(self, digit: str) -> None:
        if isinstance(self.phase, Answering) and self.phase.conflict:
            self._play(self.phase.checking())
        self.edit(lambda draft: draft.typed(digit, self.phase.game.rules.repeats))

    def edit(self, change: Callable[[Draft], Draft]) -> None:
        if isinstance(phase := self.phase, Typing):
            draft = change(phase.draft)
            if self.counsel.busy and draft.symbols != phase.draft.symbols:
                self._consult()  # a hint that came now would overwrite what is being typed
            self._play(replace(phase, draft=draft))

    def move(self, step: int) -> None:
        self.edit(lambda draft: draft.moved(step))

    def erase(self, change: Callable[[Draft], Draft]) -> None:
        if isinstance(self.phase, Answering):
            self._play(self.phase.erased())
        else:
            self.edit(change)

    def note(self, digit: str) -> None:
        if isinstance(phase := self.phase, Guessing):
            hint = self.notice if isinstance(self.notice, Hint) else None
            self._play(replace(phase, game=phase.game.noted(digit)), hint)

    def peek(self) -> None:
        if isinstance(phase := self.phase, Hiding):
            self._play(replace(phase, peeking=not phase.peeking))

    def answer(self, clue: Clue) -> None:
        if isinstance(self.phase, Answering):
            self._play(self.phase.said(clue))

    def choose_row(self, row: int) -> None:
        phase = self.phase
        if isinstance(phase, Answering | Checking) and phase.on_row(row) != phase:
            self._play(phase.on_row(row))

    def check_code(self) -> None:
        if isinstance(self.phase, Answering) and self.phase.conflict:
            self._play(self.phase.checking())
        elif isinstance(self.phase, Checking):
            self.choose_row(self.phase.conflict[-1])

    def go(self) -> None:
        with self._refusals():
            match phase := self.phase:
                case SettingChallenge():
                    self.pass_on()
                case Guessing() if self.record.preferences.assist:
                    after, warning = phase.helped().go(), phase.contradiction()
                    # The assist warns once, and never against the coach's own guess.
                    if warning and warning != self.notice and not isinstance(self.notice, Hint):
                        raise Refusal(warning)
                    self._play(after)
                case Checking():
                    self._play(phase.go(), Notice(Topic.CORRECTED, turns=phase.corrections))
                case Thinking() if not self.counsel.busy:
                    self._consult()  # the coach had stopped
                    self.tell(None)
                case Typing() | Answering():
                    self._play(phase.go())

    # Games and slots

    def new_game(self) -> None:
        record, notice = self.record.after_new_game(self._rand_below)
        # A press that changes nothing, as a held key's, leaves the code just given up in view.
        self._step(record, self.notice if record == self.record else notice, afresh=True)

    def open(self, slot: GameSlot) -> None:
        with self._refusals():
            if slot.mode is Mode.COMPUTER:
                _require_coach(slot.rules)
            self._step(self.record.at(slot, self._rand_below))

    def choose_mode(self, mode: Mode) -> None:
        daily = mode is Mode.DAILY
        self.open(GameSlot.of_day(self.today()) if daily else GameSlot(mode, self.record.rules))

    def choose_rules(self, rules: Rules) -> None:
        slot = self.record.slot
        self.open(GameSlot(Mode.SOLO if slot.one_off else slot.mode, rules))

    def pass_on(self) -> None:
        """Offer the code that the player is hiding, or has just seen, as a challenge."""
        with self._refusals():
            phase = self.phase
            secret = phase.draft.code() if isinstance(phase, Hiding) else phase.game.secret
            challenge = Challenge(phase.game.rules, secret)
            self.passed_on.emit(str(challenge))
            notice = Notice(Topic.CHALLENGE_COPIED, str(challenge))
            self._step(self.record.having_seen(challenge), notice)

    # The coach

    def hint(self) -> None:
        if isinstance(self.phase, Guessing):
            self._ask(self.counsel.ask_for_hint)

    def review(self) -> None:
        if isinstance(self.phase, Over) and self.phase.game.turns:
            self._ask(self.counsel.toggle_review)

    def _ask(self, question: Callable[[Game], None]) -> None:
        with self._refusals():
            _require_coach(self.phase.game.rules)
            question(self.phase.game)
            self.tell(None)

    def _take_hint(self, hint: Hint) -> None:
        self._play(Guessing(self.phase.game, Draft(hint.guess)).helped(), hint)

    def _take_move(self, phase: Phase) -> None:
        self._play(phase, self.notice)

    def _lose_coach(self, details: str) -> None:
        self.tell(Notice(Topic.COACH_FAILED))
        raise RuntimeError(f"The coach's process ended: {details}")  # for the log

    def _consult(self) -> None:
        self.counsel.turn_to(self.phase, self.record.preferences.assist)

    # The record

    def tell(self, notice: Notice | None) -> None:
        self._step(self.record, notice)

    def prefer(self, preferences: Preferences) -> None:
        self._step(self.record._replace(preferences=preferences), self.notice)

    def reset(self, kind: GameSlot) -> Path:
        """Clear one tally, and return where its backup is. Without a backup, raise OSError."""
        backup = self.store.back_up(self.record)
        self._step(self.record._replace(tallies={**self.record.tallies, kind: Tally()}))
        return backup

    def save(self) -> None:
        was_saving = self._saving
        try:
            self.store.save(self.record)
        except OSError as error:
            self._saving = False
            if was_saving:
                self.saving_stopped.emit(error.strerror or str(error))
        else:
            self._saving = True
            if not was_saving:
                self.saving_resumed.emit()

    def save_with(self, geometry: bytes) -> None:
        self.record = self.record._replace(geometry=geometry)
        self.save()

    def close(self) -> None:
        self.counsel.close()

    def _play(self, phase: Phase, notice: Notice | Hint | None = None) -> None:
        self._step(self.record.playing(phase), notice)

    def _step(
        self, record: Record, notice: Notice | Hint | None = None, afresh: bool = False
    ) -> None:
        record = record.assisted()
        before, self.record, self.notice = self.record, record, notice
        if afresh or _position(before) != _position(record):
            self._consult()
        self.changed.emit()
        if _worth_saving(before) != _worth_saving(record):
            # The repaint goes first: a slow disk must not hold back the clues.
            for event in (QEvent.Type.LayoutRequest, QEvent.Type.UpdateRequest):
                QCoreApplication.sendPostedEvents(None, event)
            self.save()

    @contextmanager
    def _refusals(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.tell(refusal.notice)


def _require_coach(rules: Rules) -> None:
    if not can_coach(rules):
        raise Refusal(Notice(Topic.TOO_MANY_CODES, number=MOST_CODES))


def _position(record: Record) -> object:
    """All that the coach's answers depend on."""
    return record.slot, type(record.phase), record.phase.game.turns, record.preferences.assist


def _worth_saving(record: Record) -> object:
    """All but the half-typed row, which can wait for the window to close."""
    return record._replace(games={}), type(record.phase), record.phase.game
