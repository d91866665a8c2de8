"""Asks the coach about the position on the board, and puts its answers into the state."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject

from bagels.app.coach_process import Answer, CoachProcess
from bagels.app.state import StateHolder
from bagels.coach import queries
from bagels.coach.answers import Hint
from bagels.core.clues import Turn
from bagels.core.draft import Draft
from bagels.core.leading import Thinking
from bagels.core.notices import Notice, Topic
from bagels.core.phases import Guessing
from bagels.core.rules import Rules, can_coach


class CoachSession(QObject):
    def __init__(self, holder: StateHolder) -> None:
        super().__init__(holder)
        self._holder, self.process = holder, CoachProcess(self)
        self.process.failed.connect(self._fail)

    def follow(self) -> None:
        """Drop what was asked of the last position, and ask what this one needs."""
        self.process.cancel()
        record = self._holder.state.record
        phase, assisted = record.phase, record.preferences.assist and can_coach(record.slot.rules)
        if isinstance(phase, Thinking):
            self._wait_for(queries.conflict, lambda conflict: self._take_turn(phase, conflict))
        elif assisted and isinstance(phase, Guessing):
            self._ask(queries.count, lambda count: self._learn(codes_left=count))

    def hint(self) -> None:
        if not self._holder.state.coaching.busy:
            self._wait_for(queries.hint, self._take_hint)

    def toggle_review(self) -> None:
        coaching = self._holder.state.coaching
        self._learn(reviewing=not coaching.reviewing)
        if not coaching.ratings and not coaching.busy:
            self._wait_for(queries.review, lambda found: self._learn(ratings=found, busy=False))

    def _take_hint(self, hint: Hint) -> None:
        self._holder.play(
            Guessing(self._holder.state.record.phase.game, Draft(hint.guess)).helped()
        )
        self._learn(hint=hint, busy=False)

    def _take_turn(self, phase: Thinking, conflict: tuple[int, ...]) -> None:
        play, notice = self._holder.play, self._holder.state.notice
        if conflict:
            play(phase.contradicted(conflict), notice)
        elif phase.game.finished:
            play(phase.confirmed(), notice)
        else:
            self._ask(queries.hint, lambda hint: play(phase.guessed(hint.guess), notice))

    def _wait_for(
        self, query: Callable[[Rules, tuple[Turn, ...]], Answer], then: Callable[[Answer], None]
    ) -> None:
        self._learn(busy=True)
        self._ask(query, then)

    def _ask(
        self, query: Callable[[Rules, tuple[Turn, ...]], Answer], then: Callable[[Answer], None]
    ) -> None:
        game = self._holder.state.record.phase.game
        self.process.ask(then, query, game.rules, game.turns)  # the clues, never the secret

    def _learn(self, **fields: Any) -> None:
        state = self._holder.state
        self._holder.set(state._replace(coaching=state.coaching._replace(**fields)))

    def _fail(self, details: str) -> None:
        self._learn(busy=False, reviewing=False)
        self._holder.tell(Notice(Topic.COACH_FAILED))
        raise RuntimeError(f"The coach's process ended: {details}")  # for the log
