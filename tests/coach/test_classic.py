"""Classic is solved, so the coach is held to figures from an independent exhaustive search."""

import csv
from pathlib import Path
from random import Random

import pytest

from bagels.coach.answers import Chance
from bagels.coach.queries import hint
from bagels.core.clues import Turn
from bagels.core.rules import CLASSIC, EMOJI, Rules
from tests.coach.games import all_codes, follow_hints, parse, parts, random_turns

TABLE = Path(__file__).with_name("classic-positions.tsv").read_text(encoding="ascii")
POSITIONS = list(csv.DictReader(TABLE.splitlines(), delimiter="\t"))


@pytest.mark.parametrize("row", POSITIONS, ids=lambda row: row["turns"])
def test_reference_positions(row):
    turns = parse(row["turns"])
    possible = int(row["possible"])
    winnable = int(row["winnable"])
    answer = hint(CLASSIC, turns)
    assert (answer.possible, answer.chance) == (possible, Chance(winnable / possible, exact=True))
    assert follow_hints(CLASSIC, turns)[0] == winnable


def test_the_hints_win_every_game_in_the_fewest_guesses():
    assert follow_hints(CLASSIC, ()) == (720, 3576)


@pytest.mark.parametrize("opening", ["987", "350"])
def test_any_first_guess_is_as_good(opening):
    results = [
        follow_hints(CLASSIC, (Turn(opening, clues),), part)
        for clues, part in parts(CLASSIC, all_codes(CLASSIC), opening).items()
    ]
    assert 1 + sum(found for found, _ in results) == 720
    assert 1 + sum(total for _, total in results) == 3576


@pytest.mark.parametrize(
    ("guesses", "winnable"), [(1, 1), (2, 9), (3, 52), (4, 208), (5, 563), (7, 720), (20, 720)]
)
def test_every_guess_limit_is_exact(guesses, winnable):
    rules = Rules(guesses=guesses)
    assert hint(rules, ()).chance == Chance(winnable / 720, exact=True)
    assert follow_hints(rules, ())[0] == winnable


@pytest.mark.parametrize("seed", range(40))
def test_after_bad_play_the_hints_find_just_what_they_promise(seed):
    random = Random(seed)
    rules = Rules(guesses=random.randint(5, 7))
    turns = random_turns(rules, random, random.randint(2, 4))
    answer = hint(rules, turns)
    assert answer.chance == Chance(follow_hints(rules, turns)[0] / answer.possible, exact=True)


def test_emoji_are_only_labels():
    turns = parse("012:0,1 345:0,1")
    assert hint(EMOJI, turns) == hint(CLASSIC, turns)
