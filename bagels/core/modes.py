"""The ways to play. Each mode and rule set is a slot, with a game and a tally of its own."""

from collections.abc import Callable
from datetime import date
from functools import cache, partial
from typing import Literal, NamedTuple

from bagels.core.challenge import Challenge, read_challenge
from bagels.core.game import Game
from bagels.core.phases.base import Over, Phase
from bagels.core.phases.guessing import (
    Dealing,
    Guessing,
    Hiding,
    PuzzleOver,
    Puzzling,
    SettingChallenge,
)
from bagels.core.phases.leading import LeadingOver, Thinking
from bagels.core.phases.solving import Solving
from bagels.core.rules import CLASSIC, Rules, can_coach, read_rules, rules_name
from bagels.core.tricks import DIFFICULTY_NAMES, EASY, EXPERT, HARD, MEDIUM, puzzle_rules


def _as_chosen(rules: Rules) -> Rules:
    return rules


class Mode(NamedTuple):
    name: str  # in bagels.ini, and the key to its words in text/names.py
    way: str  # its card among the ways to play; with none, it has no menu item either
    first_phase: Callable[[Game], Phase]
    last_phase: type[Over] = Over
    rules_for: Callable[[Rules], Rules] = _as_chosen  # given those that the player has chosen
    random_code: bool = False
    dated: bool = False  # one game for each day
    late: bool = False  # it is for missed days, which have a tally of their own
    difficulty: int = 0  # of a puzzle, from 1, unless its day decides
    needs_coach: bool = False
    # What New Game does:
    keeps_code: bool = False  # before the first guess, it only clears the row
    irreplaceable: bool = False  # giving up shows the answer, and begins no other game
    leads_to_solo: bool = False  # it leaves the mode
    tally: Literal["player", "computer", "puzzles", "none"] = "player"  # what is counted
    saved_as: Literal["guesses", "puzzle", "answers", "entries"] = "guesses"


def _guess_or_set(game: Game) -> Phase:
    return Guessing.begin(game) if game.secret else SettingChallenge.begin(game)


def _solve_or_deal(game: Game) -> Phase:
    return Puzzling.begin(game) if game.secret else Dealing(game)


SOLO = Mode("solo", "solo", Guessing.begin, random_code=True, keeps_code=True)
CHALLENGE = Mode(
    "challenge", "friend", _guess_or_set, keeps_code=True, irreplaceable=True, leads_to_solo=True
)
DAILY = CHALLENGE._replace(
    name="daily", way="daily", first_phase=Guessing.begin, rules_for=lambda _: CLASSIC, dated=True
)
LATE = DAILY._replace(name="late", late=True)
DAILY_PUZZLE = DAILY._replace(
    name="daily-puzzle",
    first_phase=_solve_or_deal,
    last_phase=PuzzleOver,
    tally="puzzles",
    saved_as="puzzle",
)
LATE_PUZZLE = DAILY_PUZZLE._replace(name="late-puzzle", way="", late=True)
# The daily puzzle's difficulty and length, from Monday.
WEEK = ((EASY, 3), (MEDIUM, 3), (MEDIUM, 3), (HARD, 3), (HARD, 3), (EXPERT, 3), (EXPERT, 4))
FRIEND = Mode("friend", "friend", Hiding.begin, irreplaceable=True)
COMPUTER = Mode(
    "computer",
    "computer",
    Thinking,
    LeadingOver,
    needs_coach=True,
    tally="computer",
    saved_as="answers",
)
PUZZLES = tuple(
    Mode(
        f"puzzle-{name}",
        "puzzles",
        _solve_or_deal,
        PuzzleOver,
        partial(puzzle_rules, difficulty=difficulty),
        difficulty=difficulty,
        irreplaceable=True,
        tally="puzzles",
        saved_as="puzzle",
    )
    for difficulty, name in enumerate(DIFFICULTY_NAMES, start=1)
)
SOLVE = Mode("solve", "solve", Solving, needs_coach=True, tally="none", saved_as="entries")
# No game begins in it, but earlier releases have stored some.
PRACTICE = Mode("practice", "", Guessing.begin, random_code=True, leads_to_solo=True, tally="none")

_DATED = (DAILY, DAILY_PUZZLE, LATE, LATE_PUZZLE)
MODES = {
    mode.name: mode
    for mode in (SOLO, *_DATED, *PUZZLES, FRIEND, CHALLENGE, COMPUTER, SOLVE, PRACTICE)
}


def series(mode: Mode) -> tuple[Mode, Mode]:
    """Return the on-time and the late mode of a daily puzzle, or else of the daily code."""
    return (DAILY_PUZZLE, LATE_PUZZLE) if mode in (DAILY_PUZZLE, LATE_PUZZLE) else (DAILY, LATE)


class GameSlot(NamedTuple):
    mode: Mode = SOLO
    rules: Rules = CLASSIC
    # These tell one daily or challenge from the next, so that a new one displaces nothing.
    day: date | None = None
    challenge: Challenge | None = None  # None while the player is setting one

    @classmethod
    def of_day(cls, day: date, late: bool = False, mode: Mode = DAILY) -> "GameSlot":
        """Return a day's slot, in the series that `mode` belongs to."""
        rules = Rules(WEEK[day.weekday()][1]) if mode.tally == "puzzles" else CLASSIC
        return cls(series(mode)[late], rules, day)

    @classmethod
    def of_challenge(cls, challenge: Challenge) -> "GameSlot":
        mode = PUZZLES[challenge.difficulty - 1] if challenge.difficulty else CHALLENGE
        return cls(mode, challenge.rules, challenge=challenge)

    @property
    def kind(self) -> "GameSlot":
        """The mode and rules alone: what a tally is kept for."""
        return GameSlot(self.mode, CLASSIC if self.day else self.rules)

    @property
    def difficulty(self) -> int:
        """That of a puzzle, from 1, or else 0."""
        by_day = self.day and self.mode.tally == "puzzles"
        return WEEK[self.day.weekday()][0] if self.day and by_day else self.mode.difficulty

    @property
    def counted(self) -> bool:
        return self.mode.tally != "none"

    @property
    def one_off(self) -> bool:
        """Say whether the code and the rules come from outside, so that there is no next game."""
        return bool(self.day or self.challenge)

    @property
    def playable(self) -> bool:
        coached = can_coach(self.rules) or not self.mode.needs_coach
        suited = bool(self.day) or self.mode.rules_for(self.rules) == self.rules
        return coached and suited and self.mode.dated == bool(self.day)

    def challenge_for(self, game: Game) -> Challenge:
        """Return the code that lets somebody else play this game, or this puzzle."""
        if not self.difficulty:
            return Challenge(game.rules, game.secret)
        rows = tuple(turn.guess for turn in game.turns if not turn.wins)
        return Challenge(game.rules, game.secret, rows, self.difficulty)

    def __str__(self) -> str:
        name = f"{self.mode.name}.{rules_name(self.rules)}"
        return f"{name}.{self.day or self.challenge}".lower() if self.one_off else name


@cache  # a record and its copy name the same slots
def read_slot(name: str) -> GameSlot:
    """Parse what `str(slot)` wrote. Any other text raises ValueError."""
    mode, rules, *date_or_code = name.split(".")
    slot = GameSlot(MODES.get(mode, SOLO), read_rules(rules))
    if date_or_code and slot.mode.dated:
        slot = GameSlot.of_day(date.fromisoformat(date_or_code[0]), slot.mode.late, slot.mode)
    elif date_or_code:
        slot = GameSlot.of_challenge(read_challenge(date_or_code[0]))
    if str(slot) != name:
        raise ValueError(name)
    return slot
