"""The ways to play. A mode's menu item, tally and saved form follow from its entry here."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from bagels.core.game import Game
from bagels.core.phases.base import Over, Phase
from bagels.core.phases.guessing import Guessing, Hiding, SettingChallenge
from bagels.core.phases.leading import LeadingOver, Thinking
from bagels.core.phases.puzzling import Dealing, PuzzleOver, Puzzling
from bagels.core.phases.solving import Solving
from bagels.core.puzzles import GRADES, puzzle_rules
from bagels.core.rules import CLASSIC, Rules


def _as_chosen(rules: Rules) -> Rules:
    return rules


class Mode(NamedTuple):
    name: str  # in bagels.ini, and the key to its words in ui/text/names.py
    way: str  # its card among the ways to play; with none, it has no menu item either
    first_phase: Callable[[Game], Phase]
    last_phase: type[Over] = Over
    rules_for: Callable[[Rules], Rules] = _as_chosen  # given those that the player has chosen
    random_code: bool = False
    dated: bool = False  # one game for each day
    grade: int = 0  # of a puzzle, from 1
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
LATE = DAILY._replace(name="late")  # a missed day's code, with a tally of its own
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
        puzzle_rules,
        grade=grade,
        irreplaceable=True,
        tally="puzzles",
        saved_as="puzzle",
    )
    for grade, name in enumerate(GRADES, start=1)
)
SOLVE = Mode("solve", "solve", Solving, needs_coach=True, tally="none", saved_as="entries")
PRACTICE = Mode("practice", "", Guessing.begin, random_code=True, leads_to_solo=True, tally="none")
LESSON = Mode("lesson", "", Puzzling.begin, PuzzleOver, tally="none")  # never saved

MODES = {
    mode.name: mode
    for mode in (SOLO, DAILY, LATE, *PUZZLES, FRIEND, CHALLENGE, COMPUTER, SOLVE, PRACTICE)
}
