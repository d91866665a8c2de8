"""All that the running game knows, as one immutable value."""

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from bagels.app.lesson import Learning
from bagels.app.talk import Talk
from bagels.core import progress
from bagels.core.facts import Fact
from bagels.core.game import Game
from bagels.core.modes import LESSON
from bagels.core.notices import Notice
from bagels.core.past_games import PastGame
from bagels.core.phases.base import Over, Phase
from bagels.core.phases.kinds import Can, CoachTask, Screen, Spot
from bagels.core.record import Record
from bagels.core.rules import can_coach
from bagels.core.slots import GameSlot
from bagels.core.tricks import TRICKS, Trick
from bagels.storage.readings import LoadReport

if TYPE_CHECKING:  # the coach is not loaded until it is asked
    from bagels.coach.answers import Hint
    from bagels.coach.beats import Explanation, Findings
    from bagels.coach.review import RowReview

Alert = LoadReport | Notice
Answer = TypeVar("Answer")


class Playing(NamedTuple):
    reading: int | None = None  # an earlier row that the player has moved to, to hear it


class Reviewing(NamedTuple):
    past: PastGame | None = None  # None for the game that has just ended
    page: int = 0  # a row of the review
    chances: bool = False  # whether the player has asked for them


class Elsewhere(NamedTuple):
    """Another page covers the board."""

    screen: Screen
    behind: Playing | Reviewing | Learning
    spot: Spot | None = None


class Praise(NamedTuple):
    fact: Fact
    trick: Trick | None


class Suggestion(NamedTuple):
    """The coach's guess is in the row."""


class Filled(NamedTuple):
    anything: bool


class Placed(NamedTuple):
    """The marks have filled every place of a puzzle."""


Remark = Praise | Suggestion | Filled | Placed


class Pending(NamedTuple):
    """What the coach is working on, and what its answer will do to the state."""

    query: Callable[[], Any]
    then: Callable[["State", Any], "State"]
    size: int  # roughly how many hints' worth of work it is
    awaited: bool  # whether the player is waiting for it
    waiting: "tuple[Change, ...]" = ()  # presses that came meanwhile, and follow the answer


class Coaching(NamedTuple):
    """What the coach has said of the position on the board. It is forgotten when play moves on."""

    pending: Pending | None = None
    failed: bool = False
    codes_left: int | None = None
    asked: "Explanation | None" = None  # its question is open
    talk: Talk | None = None
    remark: Remark | None = None
    explained: Fact | None = None  # the mark whose trick is being shown
    hint: "Hint | None" = None
    findings: "Findings | None" = None
    review: "tuple[RowReview, ...] | None" = None

    @property
    def speaking(self) -> bool:
        return bool(self.asked or self.talk) or self.remark is not None

    @property
    def query(self) -> object:
        return self.pending.query if self.pending else None

    @property
    def busy(self) -> bool:
        return self.pending is not None and self.pending.awaited


class State(NamedTuple):
    record: Record
    today: date
    rand_below: progress.RandBelow
    screen: Playing | Reviewing | Learning | Elsewhere = Playing()
    notice: Notice | None = None
    coaching: Coaching = Coaching()
    alerts: tuple[Alert, ...] = ()  # shown above the game until they are dismissed
    notebook_open: bool = False
    given_up: PastGame | None = None  # it can be reviewed until the next guess
    review_from: Screen = Screen.BOARD  # where closing the review leads
    undo: tuple[Phase, ...] = ()  # this game before each change that can be undone
    lesson_left: Learning | None = None  # opening it again goes on from there
    player: str = ""  # their name, unless they play alone

    @property
    def board(self) -> Playing | Reviewing | Learning:
        """What the board is used for, even while another page covers it."""
        return self.screen.behind if isinstance(self.screen, Elsewhere) else self.screen

    @property
    def page(self) -> Screen:
        return self.screen.screen if isinstance(self.screen, Elsewhere) else Screen.BOARD

    @property
    def lesson(self) -> Learning | None:
        """It has the board in place of the game in progress."""
        return self.board if isinstance(self.board, Learning) else None

    @property
    def exercise(self) -> Learning | None:
        """The lesson, unless it has come to its puzzle, which is played like any other."""
        return self.lesson if self.lesson and self.lesson.exercise else None

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """Those that the coach may use."""
        return self.lesson.lesson.tricks_learnt if self.lesson else TRICKS

    @property
    def past(self) -> PastGame | None:
        """An earlier game that is under review, in place of the one in progress."""
        return self.board.past if isinstance(self.board, Reviewing) else None

    @property
    def slot(self) -> GameSlot:
        if self.lesson:
            return GameSlot(LESSON)
        return self.past.slot if self.past else self.record.slot

    @property
    def phase(self) -> Phase:
        if self.lesson:
            return self.lesson.phase
        return self.past.phase if self.past else self.record.phase

    @property
    def game(self) -> Game:
        return self.phase.game

    @property
    def reading(self) -> int | None:
        return None if isinstance(self.board, Reviewing) else self.board.reading

    @property
    def row_under_review(self) -> "RowReview | None":
        review = self.coaching.review
        return review[self.board.page] if review and isinstance(self.board, Reviewing) else None

    @property
    def next_step_follows(self) -> bool:
        """A puzzle has no guess to make between two steps, so Next can lead to the next one."""
        talk = self.coaching.talk
        in_puzzle = self.phase.allows & (Can.NOTE | Can.GET_GUESS) == Can.NOTE
        return bool(
            in_puzzle and talk and talk.ended and not talk.replay and not self.coaching.asked
        )

    @property
    def position(self) -> object:
        """All that the coach's answers depend on."""
        return self.slot, self.past, type(self.phase), self.game.turns, self._assisting

    @property
    def coach_task(self) -> CoachTask | None:
        """What the coach has still to work out, for what is on the board."""
        coaching = self.coaching
        if isinstance(self.board, Reviewing) and isinstance(self.phase, Over):
            done = coaching.review is not None or coaching.talk is not None
            return None if done else self.phase.review_task
        if self.phase.coach_task is CoachTask.COUNT_CODES:
            wanted = self._assisting and coaching.codes_left is None
            return CoachTask.COUNT_CODES if wanted else None
        return None if coaching.findings else self.phase.coach_task

    @property
    def _assisting(self) -> bool:
        counts = self.phase.coach_task is CoachTask.COUNT_CODES
        return counts and self.record.preferences.assist and can_coach(self.game.rules)

    def with_phase(self, phase: Phase) -> "State":
        """Make a move in the lesson, or else in the game in progress."""
        if self.lesson:
            return self.with_lesson(self.lesson._replace(phase=phase, reading=None))
        screen = Playing() if isinstance(self.screen, Playing) else self.screen
        return self._replace(record=progress.enter(self.record, phase), screen=screen)

    def with_lesson(self, learning: Learning) -> "State":
        if isinstance(self.screen, Elsewhere):
            return self._replace(screen=self.screen._replace(behind=learning))
        return self._replace(screen=learning)

    def with_game(self, game: Game) -> "State":
        return self.with_phase(self.phase.with_game(game))

    def with_notice(self, notice: Notice | None) -> "State":
        return self._replace(notice=notice)

    def with_alert(self, alert: Alert) -> "State":
        return self if alert in self.alerts else self._replace(alerts=(*self.alerts, alert))

    def with_coaching(self, coaching: Coaching) -> "State":
        return self._replace(coaching=coaching)

    def with_remark(self, remark: Remark | None) -> "State":
        return self.with_coaching(self.coaching._replace(remark=remark))

    def quiet(self) -> "State":
        """Close the coach's question, and end whatever it was saying."""
        coaching = self.coaching._replace(asked=None, talk=None, remark=None, explained=None)
        return self._replace(coaching=coaching, notice=None)

    def asking(
        self,
        query: Callable[[], Answer],
        then: Callable[["State", Answer], "State"],
        size: int = 1,
        awaited: bool = True,
    ) -> "State":
        """Have the coach's process run `query`, in place of whatever it was asked before."""
        pending = Pending(query, then, size, awaited)
        return self.with_coaching(self.coaching._replace(pending=pending))

    def after_answer(self, change: "Change") -> "State":
        """Keep a press for when the coach has answered. It is dropped if the query is."""
        pending = self.coaching.pending
        assert pending
        pending = pending._replace(waiting=(*pending.waiting, change))
        return self.with_coaching(self.coaching._replace(pending=pending))

    def without_pending(self) -> "State":
        return self.with_coaching(self.coaching._replace(pending=None))


# What every command is.
Change = Callable[[State], State]
