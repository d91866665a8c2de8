"""The ways to play. A mode's menu item, tally and saved form follow from its entry here."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from bagels.core.game import Game
from bagels.core.phases.base import Phase
from bagels.core.phases.guessing import Guessing, Hiding, SettingChallenge
from bagels.core.phases.leading import Thinking
from bagels.core.phases.puzzling import Dealing, Puzzling
from bagels.core.phases.solving import Solving
from bagels.core.puzzles import GRADES, puzzle_rules
from bagels.core.rules import CLASSIC, Rules


class Mode(NamedTuple):
    name: str  # in bagels.ini, and the key to its words in ui/text/names.py
    way: str  # its card among the ways to play; with none, it has no menu item either
    first_phase: Callable[[Game], Phase]
    random_code: bool = False
    dated: bool = False  # one game for each day
    level: int = 0  # for a puzzle, the hardest level of deduction that it needs
    needs_coach: bool = False
    # What New Game does:
    keeps_code: bool = False  # before the first guess, it only clears the row
    irreplaceable: bool = False  # during a game it always asks, and then shows the answer
    leads_to_solo: bool = False  # it leaves the mode
    tally: Literal["player", "computer", "puzzles", "none"] = "player"  # what is counted
    saved_as: Literal["guesses", "answers", "entries"] = "guesses"

    def rules_for(self, chosen: Rules) -> Rules:
        """The rules that this mode plays, given those that the player has chosen."""
        return CLASSIC if self.dated else puzzle_rules(chosen) if self.level else chosen


def _play_or_set(game: Game) -> Phase:
    return Guessing.begin(game) if game.secret else SettingChallenge.begin(game)


def _solve_or_deal(game: Game) -> Phase:
    return Puzzling.begin(game) if game.secret else Dealing(game)


SOLO = Mode("solo", "solo", Guessing.begin, random_code=True, keeps_code=True)
CHALLENGE = Mode(
    "challenge", "friend", _play_or_set, keeps_code=True, irreplaceable=True, leads_to_solo=True
)
DAILY = CHALLENGE._replace(name="daily", way="daily", first_phase=Guessing.begin, dated=True)
LATE = DAILY._replace(name="late")  # a missed day's code, with a tally of its own
FRIEND = Mode("friend", "friend", Hiding.begin, irreplaceable=True)
COMPUTER = Mode(
    "computer", "computer", Thinking, needs_coach=True, tally="computer", saved_as="answers"
)
PUZZLES = tuple(
    Mode(
        f"puzzle-{grade}",
        "puzzles",
        _solve_or_deal,
        level=level,
        irreplaceable=True,
        tally="puzzles",
    )
    for level, grade in enumerate(GRADES, start=1)
)
SOLVE = Mode("solve", "solve", Solving, needs_coach=True, tally="none", saved_as="entries")
PRACTICE = Mode("practice", "", Guessing.begin, random_code=True, leads_to_solo=True, tally="none")

MODES = {
    mode.name: mode
    for mode in (SOLO, DAILY, LATE, *PUZZLES, FRIEND, CHALLENGE, COMPUTER, SOLVE, PRACTICE)
}
