"""The ways to play. A mode's menu item, tally and saved form follow from its entry here."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from bagels.core.game import Game
from bagels.core.leading import Thinking
from bagels.core.phases import Guessing, Hiding, Phase, SettingChallenge


class Mode(NamedTuple):
    name: str  # in bagels.ini, and the key to its words in ui/text/names.py
    first_phase: Callable[[Game], Phase]
    random_code: bool = False
    dated: bool = False  # one game for each day
    leads_to_solo: bool = False  # whether New Game leaves the mode
    needs_coach: bool = False
    tally: Literal["player", "computer"] = "player"  # whose wins are counted
    saved_as: Literal["guesses", "answers"] = "guesses"


def _play_or_set(game: Game) -> Phase:
    return Guessing.begin(game) if game.secret else SettingChallenge.begin(game)


SOLO = Mode("solo", Guessing.begin, random_code=True)
DAILY = Mode("daily", Guessing.begin, dated=True, leads_to_solo=True)
FRIEND = Mode("friend", Hiding.begin)
COMPUTER = Mode("computer", Thinking, needs_coach=True, tally="computer", saved_as="answers")
CHALLENGE = Mode("challenge", _play_or_set, leads_to_solo=True)

MODES = {mode.name: mode for mode in (SOLO, DAILY, FRIEND, COMPUTER, CHALLENGE)}
