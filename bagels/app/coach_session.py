"""Asks the coach about the position on the board, and puts its answers into the state."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from bagels.app.coach_process import Answer, Arguments, CoachProcess
from bagels.app.state import StateHolder
from bagels.coach import queries
from bagels.coach.explanations import Findings
from bagels.coach.puzzles import make_puzzle
from bagels.coach.review import RowReview, turning_point
from bagels.core.clues import Turn
from bagels.core.notices import Notice, Topic
from bagels.core.phases.guessing import Guessing
from bagels.core.phases.leading import Thinking
from bagels.core.phases.puzzling import Dealing
from bagels.core.phases.solving import Solving
from bagels.core.progress import RandBelow
from bagels.core.rules import Rules, can_coach

_SEEDS = 2**32


class CoachSession(QObject):
    def __init__(self, holder: StateHolder, rand_below: RandBelow) -> None:
        super().__init__(holder)
        self.holder = holder
        self._rand_below = rand_below
        self.process = CoachProcess(self)
        self.process.failed.connect(self._fail)

    def follow(self) -> None:
        """Drop what was asked of the last position, and ask what this one needs."""
        self.process.cancel()
        state = self.holder.state
        learn = self.holder.learn
        match phase := state.phase:
            case Thinking():
                self.wait_for(partial(self._take_turn, phase), queries.conflict)
            case Solving():
                self.wait_for(self._take_findings, queries.findings)
            case Dealing():
                learn(busy=True)
                self.process.ask(
                    lambda puzzle: self.holder.play(
                        phase.dealt(puzzle.secret, tuple(turn.guess for turn in puzzle.turns))
                    ),
                    make_puzzle,
                    state.slot.rules,
                    state.slot.mode.level,
                    self._rand_below(_SEEDS),
                )
            case Guessing() if state.record.preferences.assist and can_coach(state.slot.rules):
                self.ask(lambda count: learn(codes_left=count), queries.count)

    def open_review(self) -> None:
        state = self.holder.state
        learn = self.holder.learn
        ready = state.coaching.review or state.coaching.solution
        learn(reviewing=True, busy=not ready)
        if ready or state.coaching.busy:
            return
        if state.slot.mode.level:
            self.wait_for(lambda steps: learn(solution=steps, busy=False), queries.solution)
        else:
            self.wait_for(self._take_review, queries.review_rows, size=4)

    def find_fresh_code(self, then: Callable[[str], None]) -> None:
        """Find another code that fits the rows before the one under review."""
        state = self.holder.state
        row = state.coaching.page
        secret = state.phase.game.secret
        self.wait_for(then, queries.fresh_code, row, secret, self._rand_below(_SEEDS))

    def wait_for(
        self,
        then: Callable[[Answer], None],
        query: Callable[[Rules, tuple[Turn, ...], *Arguments], Answer],
        *arguments: *Arguments,
        size: int = 1,
    ) -> None:
        self.holder.learn(busy=True)
        self.ask(then, query, *arguments, size=size)

    def ask(
        self,
        then: Callable[[Answer], None],
        query: Callable[[Rules, tuple[Turn, ...], *Arguments], Answer],
        *arguments: *Arguments,
        size: int = 1,
    ) -> None:
        game = self.holder.state.phase.game
        # The coach is given the clues, and never the secret of a game in progress.
        self.process.ask(then, query, game.rules, game.turns, *arguments, size=size)

    def _take_turn(self, phase: Thinking, conflict: tuple[int, ...]) -> None:
        play = self.holder.play
        notice = self.holder.state.notice
        if conflict:
            play(phase.contradicted(conflict), notice)
        elif phase.game.finished:
            play(phase.confirmed(), notice)
        else:
            self.ask(lambda hint: play(phase.guessed(hint.guess), notice), queries.hint)

    def _take_findings(self, findings: Findings) -> None:
        if findings.conflict:
            self.holder.learn(findings=findings, busy=False)
        else:
            self.ask(
                lambda hint: self.holder.learn(findings=findings, hint=hint, busy=False),
                queries.next_guess,
            )

    def _take_review(self, review: tuple[RowReview, ...]) -> None:
        self.holder.learn(review=review, page=turning_point(review).row, busy=False)

    def _fail(self, details: str) -> None:
        self.holder.learn(busy=False, reviewing=False)
        self.holder.update(past=None, notice=Notice(Topic.COACH_FAILED))
        raise RuntimeError(f"The coach's process ended: {details}")  # for the log
