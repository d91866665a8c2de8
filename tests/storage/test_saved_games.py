"""A saved game that could not have been played is refused, whichever part of it is wrong."""

import pytest

from bagels.core.modes import COMPUTER, SOLVE, GameSlot
from bagels.storage.saved_games import read_game, read_past_game, write_game, write_past_game

ROWS = {"guesses": "012 345", "answers": "PBB FBB"}
LEADING = ROWS | {"over": "false", "asked": "367", "conflict": "", "current": "3", "edits": "3/P"}
SOLVING = ROWS | {"current": "3", "edits": "3/6[X]X/P"}
PAST = ROWS | {"ended": "2027-03-15", "slot": str(GameSlot()), "secret": "360"}
PAST |= {"helped": "false", "retried": "false", "tallied": "true"}

WRONG_ROWS = [
    {"guesses": "012 344"},
    {"guesses": "012 3456"},
    {"guesses": "012"},
    {"answers": "PBB"},
    {"answers": "PBB FBBB"},
    {"answers": "PBB FFP"},
]


def test_the_samples_are_right():
    for mode, values in ((COMPUTER, LEADING), (SOLVE, SOLVING)):
        assert write_game(GameSlot(mode), read_game(GameSlot(mode), values)) == values
    assert write_past_game(read_past_game("a1", PAST)) == PAST


@pytest.mark.parametrize(
    ("mode", "change"),
    [
        *((mode, change) for mode in (COMPUTER, SOLVE) for change in WRONG_ROWS),
        *((mode, {"current": row}) for mode in (COMPUTER, SOLVE) for row in "04"),
        (COMPUTER, {"answers": "FFF FBB"}),
        (COMPUTER, {"answers": "PBB FFF"}),
        (COMPUTER, {"over": "true"}),
        (COMPUTER, {"asked": "366"}),
        (COMPUTER, {"conflict": "1 2"}),
        (COMPUTER, {"edits": "4/P"}),
        (COMPUTER, {"edits": "3/PPPP"}),
        (COMPUTER, {"guesses": "012 " * 7, "answers": "PBB " * 7, "asked": ""}),
        (SOLVE, {"guesses": "012 " * 21, "answers": "PBB " * 21}),
        (SOLVE, {"edits": "3/6[6]X/P"}),
    ],
)
def test_a_wrong_game_under_way(mode, change):
    with pytest.raises(ValueError):  # noqa: PT011 - the report names the section, not the cause
        read_game(GameSlot(mode), (LEADING if mode is COMPUTER else SOLVING) | change)


@pytest.mark.parametrize(
    ("game_id", "change"),
    [
        *(("a1", change) for change in WRONG_ROWS),
        ("a1", {"secret": "789"}),
        ("a1", {"guesses": "", "answers": ""}),
        ("a/1", {}),
        ("ä1", {}),
    ],
)
def test_a_wrong_past_game(game_id, change):
    with pytest.raises(ValueError):  # noqa: PT011
        read_past_game(game_id, PAST | change)
