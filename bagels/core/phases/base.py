"""What every phase can be asked, and the two kinds that several modes share."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, Flag, auto
from typing import ClassVar, Self

from bagels.core.clues import Clue
from bagels.core.draft import Draft
from bagels.core.game import Game
from bagels.core.notices import Notice
from bagels.core.rows import Row


class Can(Flag):
    """What a phase lets the player do."""

    NOTHING = 0
    TYPE = auto()
    GIVE_CLUES = auto()
    GO = auto()
    HINT = auto()
    GET_GUESS = auto()
    MARK = auto()
    PEEK = auto()
    MASK = auto()
    TYPE_OWN_CODE = auto()
    RETURN_TO_ANSWERS = auto()
    REMOVE_ROW = auto()
    REVIEW = auto()
    SEE_SOLUTION = auto()
    SHARE = auto()
    COPY_CHALLENGE = auto()


class CoachTask(Enum):
    """What the coach works out for a phase, without being asked by the player."""

    GUESS = auto()
    DEAL_PUZZLE = auto()
    SOLVE = auto()


class Result(Enum):
    WON = "won"
    LOST = "lost"
    GAVE_UP = "gave-up"


Edit = Callable[[Draft], Draft]


@dataclass(frozen=True)
class Phase:
    """Where a game stands. Each move returns the next phase, or this one if it does not apply."""

    game: Game

    over: ClassVar[bool] = False
    coach_task: ClassVar[CoachTask | None] = None
    shows_unused_rows: ClassVar[bool] = True
    shows_secret: ClassVar[bool] = False
    secret_face_up: ClassVar[bool] = False
    picks_rows: ClassVar[bool] = False  # choosing a row is a move, and not only a way to read it
    can_wait: ClassVar[bool] = True  # it is kept while the player is elsewhere
    sends_code: ClassVar[bool] = False  # Go copies a challenge

    # What it is

    @property
    def allows(self) -> Can:
        return Can.GO

    @property
    def at_stake(self) -> bool:
        """Say whether New Game would give up a game."""
        return False

    @property
    def holds_work(self) -> bool:
        """Say whether New Game would throw away what the player has entered."""
        return False

    @property
    def typed_symbols(self) -> str | None:
        """Return those of the row being composed, if there is one."""
        return None

    @property
    def row_in_play(self) -> int:
        return max(len(self.game.turns) - 1, 0)

    def rows(self) -> list[Row]:
        turns = enumerate(self.game.turns, start=1)
        return [Row(self.game.rules, number, guess, clues) for number, (guess, clues) in turns]

    def trouble(self) -> Notice | None:
        """Return what is wrong with the row being entered, before Go is even pressed."""
        return None

    def game_to_send(self) -> Game:
        """Return the game with the secret that a challenge would carry. May raise Refusal."""
        return self.game

    # Moves

    def with_game(self, game: Game) -> Self:
        return replace(self, game=game)

    def typed(self, digit: str) -> "Phase":
        return self.edited(lambda draft: draft.typed(digit, self.game.rules.repeats))

    def edited(self, edit: Edit) -> "Phase":
        return self

    def erased(self, edit: Edit) -> "Phase":
        return self.edited(edit)

    def answered(self, clue: Clue) -> "Phase":
        return self

    def on_row(self, row: int) -> "Phase":
        return self

    def row_removed(self) -> "Phase":
        return self

    def own_code_toggled(self) -> "Phase":
        """Show or put away the leader's own code."""
        return self

    def with_suggestion(self, guess: str) -> "Phase":
        return self

    def warning(self) -> Notice | None:
        """Return a notice if the typed guess cannot be the code. May raise Refusal."""
        return None

    def go(self) -> "Phase":
        """Return the phase after Go. Raise Refusal if the row cannot be played."""
        return self

    def go_notice(self) -> Notice | None:
        """Return what there is to say about Go, when it is not refused."""
        return None

    def refused(self) -> "Phase":
        """Return the phase after Go has been turned down."""
        return self

    def can_undo_to(self, before: "Phase") -> bool:
        """Say whether the move from `before` is one that Undo takes back."""
        return False

    def undone(self, earlier: "Phase") -> "Phase":
        return self

    def cleared(self) -> "Phase | None":
        """Return the same game with an empty row, if nothing has been played in it."""
        return None

    def given_up(self) -> "Over":
        return Over(replace(self.game, pretend=None))


class Over(Phase):
    """Won, out of guesses or given up."""

    over = True
    shows_secret = True
    secret_face_up = True
    can_wait = False

    @property
    def allows(self) -> Can:
        can = Can.SHARE | Can.REVIEW
        return can | Can.COPY_CHALLENGE if self.game.secret else can

    @property
    def result(self) -> Result:
        if self.game.won:
            return Result.WON
        return Result.LOST if self.game.finished else Result.GAVE_UP


@dataclass(frozen=True)
class Typing(Phase):
    """Any phase with a row being composed under the others."""

    draft: Draft
    turned_down: bool = field(default=False, kw_only=True)  # by Go, and not touched since

    @classmethod
    def begin(cls, game: Game) -> Self:
        return cls(game, Draft.empty(game.rules.length))

    @property
    def allows(self) -> Can:
        return Can.GO | Can.TYPE

    @property
    def typed_symbols(self) -> str:
        return self.draft.symbols

    @property
    def row_in_play(self) -> int:
        return len(self.game.turns)

    def rows(self) -> list[Row]:
        return [*super().rows(), self.draft_row()]

    def draft_row(self) -> Row:
        return Row(self.game.rules, None, self.draft.symbols, cursor=self.draft.cursor)

    @property
    def replaceable(self) -> bool:
        """Say whether typing begins a new row, instead of changing the one that is there."""
        return self.turned_down

    def typed(self, digit: str) -> Phase:
        if self.replaceable:
            return self.edited(lambda _: Draft.empty(self.game.rules.length)).typed(digit)
        return super().typed(digit)

    def edited(self, edit: Edit) -> Phase:
        return replace(self, draft=edit(self.draft), turned_down=False)

    def refused(self) -> Phase:
        return replace(self, turned_down=self.draft.full)

    def code(self) -> str:
        return self.draft.code(self.game.rules)
