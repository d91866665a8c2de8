"""All that the running game knows, as one immutable value. Every command is a change to it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum, auto
from typing import Any, ClassVar, NamedTuple, TypeVar

from bagels.coach.answers import Hint
from bagels.coach.beats import Beat, Explanation, Findings
from bagels.core.advancing import RandBelow
from bagels.core.clues import Turn
from bagels.core.game import Game, Mark, Tool
from bagels.core.modes import GameSlot
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.phases.base import Phase
from bagels.core.record import Preferences, Record
from bagels.core.rows import Verdict
from bagels.core.rules import MOST_CODES, Rules, can_coach
from bagels.core.tricks import TRICKS, Trick
from bagels.storage.schema import LoadReport

Answer = TypeVar("Answer")
Alert = LoadReport | Notice
SEEDS = 2**32


class Did(Enum):
    """What a change has done. The screen puts that into words, and the board animates it."""

    TOOK_OVER = auto()  # another player has the window now
    CHANGED_PLAYERS = auto()  # one has been added, renamed or removed
    ARRIVED = auto()  # at another screen, or another game
    RETURNED = auto()  # to the screen that was underneath
    ADVANCED = auto()  # the screen stands differently, and all of it is heard again
    SCORED = auto()  # the last row has just earned its clues
    ENDED = auto()
    JUDGED = auto()  # the verdict on the game that is showing has come
    SAID = auto()  # the strip has new words
    HELPED = auto()  # the game now counts as helped
    EDITED = auto()  # the row in play
    MOVED = auto()  # to another row
    MOVED_ALONG = auto()  # to another tile of that row
    TOGGLED_MASK = auto()
    CHOSE_TOOL = auto()


Event = Did | Mark | Alert  # a mark that was made or taken away


class Pending(NamedTuple):
    """A query that the coach is working on, and what its answer will do to the state."""

    query: Callable[[], Any]
    then: Callable[["State", Any], "State"]
    size: int  # roughly how many hints' worth of work it is
    waiting: "tuple[Change, ...]" = ()  # presses that came meanwhile, and follow the answer


class Talk(NamedTuple):
    """The explanations that the coach is going through, and the beat that it has reached."""

    steps: tuple[Explanation, ...]
    replay: bool = False  # the board shows the steps' own marks, and the game's are left alone
    asks: bool = False  # each step begins with its question
    at: int = 0  # among its stops

    @property
    def stops(self) -> list[tuple[int, int | None]]:
        """Where Back and Next turn to: a step and one of its beats, or None for its question."""
        stops: list[tuple[int, int | None]] = []
        for number, step in enumerate(self.steps):
            if self.asks and step.ask:
                stops.append((number, None))
            stops += [(number, beat) for beat in range(len(step.beats))]
        return stops

    @property
    def step_number(self) -> int:
        return self.stops[self.at][0]

    @property
    def step(self) -> Explanation:
        return self.steps[self.step_number]

    @property
    def beat(self) -> Beat | None:
        beat = self.stops[self.at][1]
        return None if beat is None else self.step.beats[beat]

    @property
    def ended(self) -> bool:
        return self.at == len(self.stops) - 1

    @property
    def marks_so_far(self) -> frozenset[Mark]:
        """The marks that this step has made, up to and with the beat that is showing."""
        beat = self.stops[self.at][1]
        shown = () if beat is None else self.step.beats[: beat + 1]
        return frozenset(mark for each in shown for mark in each.marks)

    def turned(self, offset: int) -> "Talk":
        return self._replace(at=min(max(self.at + offset, 0), len(self.stops) - 1))


class Praise(NamedTuple):
    trick: Trick | None


class Remark(Enum):
    SUGGESTED = auto()  # the coach's guess is in the row
    ALL_PLACED = auto()  # the marks have filled every place of a puzzle


class Coaching(NamedTuple):
    """What the coach has said of the position on the board. It is forgotten when play moves on."""

    pending: Pending | None = None
    failed: bool = False
    asked: Explanation | None = None  # its question is open
    named: bool = False  # the player has also been told which trick answers it
    talk: Talk | None = None
    remark: Praise | Remark | None = None
    hint: Hint | None = None
    findings: Findings | None = None

    @property
    def speaking(self) -> bool:
        return bool(self.asked or self.talk or self.remark)

    @property
    def busy(self) -> bool:
        return self.pending is not None


@dataclass(frozen=True)
class ScreenState:
    """An open screen. A screen that has more to remember adds fields in a subclass."""

    screen: str  # its name in shell/screens.py
    bookmark: str = field(default="", kw_only=True)  # by which the next launch opens it again
    stays: ClassVar = False  # open, under any screen that is opened next


@dataclass(frozen=True, kw_only=True)
class BoardState(ScreenState):
    """An open screen that has a board on it."""

    stays: ClassVar = True

    coaching: Coaching = Coaching()  # noqa: RUF009 - it is immutable
    reading: int | None = None  # a row that the player has moved to, to hear it or to mark it
    column: int = 0  # the tile of that row which Space would mark
    picked: str | int | None = None  # a symbol or a place, which waits for the other
    undo: tuple[Phase, ...] = ()  # the phase before each change that can be undone
    redo: tuple[Phase, ...] = ()

    def phase_in(self, record: Record) -> Phase:
        raise NotImplementedError

    def slot_in(self, record: Record) -> GameSlot:
        return GameSlot()

    def moved_on(self, state: "State", phase: Phase) -> "State":
        """Make `phase` the one on this board."""
        return state

    def settled(self, before: "State", state: "State") -> "State":
        """Do whatever follows from any change, whichever command made it."""
        return state

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The tricks that the coach may use here."""
        return TRICKS


AnyScreen = TypeVar("AnyScreen", bound=ScreenState)


class State(NamedTuple):
    record: Record
    today: date
    rand_below: RandBelow  # the one source of chance, so that tests can fix it
    stack: tuple[ScreenState, ...]  # the game in progress is at the bottom, and the last is shown
    events: tuple[Event, ...] = ()  # what the latest change has done
    notice: Notice | None = None
    alerts: tuple[Alert, ...] = ()  # shown above the game until they are dismissed
    tool: Tool = Tool.OUT
    verdicts: Mapping[tuple[Rules, tuple[Turn, ...]], Verdict] = {}  # worked out since the launch
    player: str = ""  # their name, unless they play alone
    player_known: bool = True  # False until Who Is Playing has been answered

    # Saying what happened

    def did(self, *events: Event) -> "State":
        return self._replace(events=(*self.events, *events))

    def with_notice(self, notice: Notice | None) -> "State":
        return self._replace(notice=notice).did(Did.SAID) if notice else self._replace(notice=None)

    def with_alert(self, alert: Alert) -> "State":
        if alert in self.alerts:
            return self
        return self._replace(alerts=(*self.alerts, alert)).did(alert)

    # The stack

    @property
    def top(self) -> ScreenState:
        return self.stack[-1]

    def top_as(self, kind: type[AnyScreen]) -> AnyScreen:
        assert isinstance(self.top, kind)
        return self.top

    def opened(self, screen: ScreenState) -> "State":
        """Put a screen on top, closing any earlier copy of it and any screen that it replaces."""
        kept = [
            each
            for each in self.stack
            if each.screen != screen.screen and (each.stays or screen.stays)
        ]
        state = self._replace(stack=(*kept, screen), notice=None)
        same = self.top.screen == screen.screen and not isinstance(screen, BoardState)
        return state if same else state.did(Did.ARRIVED)

    def closed(self) -> "State":
        return self._replace(stack=self.stack[:-1], notice=None).did(Did.RETURNED)

    def with_boards_only(self) -> "State":
        boards = tuple(each for each in self.stack if isinstance(each, BoardState) or each.bookmark)
        state = self._replace(stack=boards, player_known=True)
        return state if boards == self.stack else state.with_notice(None)

    def with_screen(self, screen: ScreenState) -> "State":
        """Update the open screen of that name."""
        stack = (screen if each.screen == screen.screen else each for each in self.stack)
        return self._replace(stack=tuple(stack))

    # The board

    @property
    def board(self) -> BoardState:
        """Return the uppermost board, even while another screen covers it."""
        return next(each for each in reversed(self.stack) if isinstance(each, BoardState))

    @property
    def slot(self) -> GameSlot:
        return self.board.slot_in(self.record)

    @property
    def phase(self) -> Phase:
        return self.board.phase_in(self.record)

    @property
    def game(self) -> Game:
        return self.phase.game

    def with_phase(self, phase: Phase) -> "State":
        state = self.with_reading(None)
        state = state.board.moved_on(state, phase)
        return state.did(Did.ENDED) if phase.over and not self.phase.over else state

    def with_game(self, game: Game) -> "State":
        """Change only the game's marks or flags. The player stays on the row that they are on."""
        return self.board.moved_on(self, self.phase.with_game(game))

    def with_reading(self, row: int | None, column: int | None = None) -> "State":
        column = self.board.column if column is None else column
        return self.with_screen(replace(self.board, reading=row, column=column))

    def with_picked(self, picked: str | int | None) -> "State":
        return self.with_screen(replace(self.board, picked=picked))

    def with_undo(self, undo: tuple[Phase, ...], redo: tuple[Phase, ...] = ()) -> "State":
        return self.with_screen(replace(self.board, undo=undo, redo=redo))

    # The coach

    @property
    def coaching(self) -> Coaching:
        return self.board.coaching

    def with_coaching(self, coaching: Coaching) -> "State":
        return self.with_screen(replace(self.board, coaching=coaching))

    def with_remark(self, remark: Praise | Remark) -> "State":
        return self.with_coaching(self.coaching._replace(remark=remark)).did(Did.SAID)

    def with_talk(self, talk: Talk) -> "State":
        coaching = self.coaching._replace(talk=talk, remark=None)
        return self.with_notice(None).with_coaching(coaching).did(Did.SAID)

    def quiet(self) -> "State":
        """Close the coach's question, and end whatever it was saying."""
        coaching = self.coaching._replace(asked=None, named=False, talk=None, remark=None)
        return self.with_coaching(coaching).with_notice(None)

    def asking(
        self,
        query: Callable[[], Answer],
        then: Callable[["State", Answer], "State"],
        size: int = 1,
    ) -> "State":
        """Have the coach's process run `query`, in place of whatever it was asked before."""
        pending = Pending(query, then, size)
        return self.with_coaching(self.coaching._replace(pending=pending))

    def after_answer(self, change: "Change") -> "State":
        """Keep a press for when the coach has answered. It is dropped if the query is."""
        pending = self.coaching.pending
        assert pending
        pending = pending._replace(waiting=(*pending.waiting, change))
        return self.with_coaching(self.coaching._replace(pending=pending))

    def without_pending(self) -> "State":
        return self.with_coaching(self.coaching._replace(pending=None))


Change = Callable[[State], State]


def require_coach(rules: Rules) -> None:
    if not can_coach(rules):
        raise Refusal(Notice(Topic.TOO_MANY_CODES, number=MOST_CODES))


def prefer(state: State, change: Callable[[Preferences], Preferences]) -> State:
    before = state.record.preferences
    after = change(before)
    state = state._replace(record=state.record._replace(preferences=after))
    return state.did(Did.ADVANCED) if after.language != before.language else state
