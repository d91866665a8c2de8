"""The board of a safe that is opened alone, or of a real game. The record holds its safe."""

from dataclasses import dataclass, replace

from bagels.core.clues import Clue
from bagels.core.course import Run, Safe
from bagels.core.game import Mark
from bagels.core.notices import Topic
from bagels.core.phases.base import Can, Over, Phase
from bagels.core.record import Record
from bagels.core.tricks import Trick
from bagels.hints import changes as hints
from bagels.learn.stops import Stop, is_over, safes_needed, stars_for
from bagels.model import moves
from bagels.model.state import BoardState, ScreenState, State
from bagels.model.undoing import remembering

PATH_SCREEN = ScreenState("path", bookmark="path")


class SafeOver(Over):
    shows_unused_rows = False

    @property
    def allows(self) -> Can:
        return Can.NOTHING


@dataclass(frozen=True, kw_only=True)
class Cracking(BoardState):
    screen: str = "safe"
    stop: Stop
    typing: Phase  # it holds the row being typed, and the record holds its game
    dealt: object  # which safe of the stop this is, as `which_safe` gives it

    def run_in(self, record: Record) -> Run:
        return record.course.runs[self.stop.name]

    def safe_in(self, record: Record) -> Safe:
        return self.run_in(record).safes[-1]

    def phase_in(self, record: Record) -> Phase:
        safe = self.safe_in(record)
        return SafeOver(safe.game) if is_over(self.stop, safe) else self.typing.with_game(safe.game)

    def moved_on(self, state: State, phase: Phase) -> State:
        state = state.with_screen(replace(self, typing=phase))
        return self.with_safe(state, self.safe_in(state.record)._replace(game=phase.game))

    def settled(self, before: State, state: State) -> State:
        """Close the board if another computer has gone on to a later safe."""
        if which_safe(state.record.course.runs.get(self.stop.name, Run())) == self.dealt:
            return self.followed(before, state)
        if state.top is self:
            return leave(state)
        return state._replace(stack=tuple(each for each in state.stack if each is not self))

    def followed(self, before: State, state: State) -> State:
        """Follow up any change. A hint about an earlier stage's trick is not counted as help."""
        step = state.coaching.asked
        is_reminder = step and self.stop.tricks and step.trick not in (None, *self.stop.tricks)
        was_alone = before.top.screen == self.screen and not before.game.helped
        if is_reminder and was_alone and state.game.pretend is None:
            state = state.with_game(replace(state.game, helped=False))
        return remembering(before, state)

    @property
    def tricks(self) -> tuple[Trick, ...]:
        return self.stop.known_tricks

    def with_safe(self, state: State, safe: Safe) -> State:
        """Put the safe in the record. If that passes the stage, give its stars and its prize."""
        record = state.record
        run = self.run_in(record)
        run = run._replace(safes=(*run.safes[:-1], safe))
        course = record.course.with_run(self.stop.name, run)
        if self.stop.prize and not safes_needed(self.stop, run):
            if not course.stars.get(self.stop.name):
                record = record._replace(preferences=record.preferences.wearing(self.stop.prize))
            course = course.with_stars(self.stop.name, stars_for(self.stop, run))
        return state._replace(record=record._replace(course=course))

    def with_miss(self, state: State, wrong: str) -> State:
        safe = self.safe_in(state.record)
        return self.with_safe(state, safe._replace(wrong=(*safe.wrong, wrong)))

    # What the player's presses do

    def mark(self, state: State, mark: Mark) -> State:
        return hints.answer(state, mark)

    def choose_row(self, state: State, row: int) -> State:
        return moves.choose_row(state, row)

    def give_clue(self, state: State, clue: Clue) -> State:
        return moves.give_clue(state, clue)

    def go(self, state: State) -> State:
        state = moves.go(state, warns=bool(self.stop.rules))
        notice = state.notice
        wrong = notice.text if notice and notice.topic is Topic.WRONG_ANSWER else ""
        is_new = wrong and wrong not in self.safe_in(state.record).wrong
        return self.with_miss(state, wrong) if is_new else state


def which_safe(run: Run) -> object:
    return run.number, [safe.game.secret for safe in run.safes]


def leave(state: State) -> State:
    return state._replace(stack=state.stack[:1]).opened(PATH_SCREEN)
