from random import Random

import pytest

from bagels.coach.position import Position
from bagels.coach.queries import conflict
from bagels.core.clues import Clue, Turn
from bagels.core.rules import BEGINNER, CLASSIC, Rules
from tests.coach.games import describe, fitting, kinds, parse, random_turns, variants


@pytest.mark.parametrize(
    ("turns", "rows"),
    [
        ("", ()),
        ("012:0,0 345:0,0", ()),
        ("012:0,0 345:0,0 678:0,0", (0, 1, 2)),
        ("012:0,0 345:0,1 021:0,1", (0, 2)),
        ("012:0,0 012:3,0", (0, 1)),
        ("012:0,0 021:0,1 345:2,1", (2,)),
    ],
)
def test_rows_in_conflict(turns, rows):
    assert conflict(CLASSIC, parse(turns)) == rows


def test_clues_that_need_a_leading_zero_conflict_where_it_is_forbidden():
    turns = parse("345:0,0 102:0,3 210:0,3")  # only 021 fits
    assert conflict(CLASSIC, turns) == ()
    assert conflict(Rules(leading_zero=False), turns) == (1, 2)


def test_a_pico_needs_another_place_to_be_in():
    assert conflict(BEGINNER, (Turn("012", (Clue.FERMI, Clue.PICO, Clue.FERMI)),)) == (0,)


@pytest.mark.parametrize("rules", kinds(1, 2, 3) + variants(2), ids=describe)
def test_a_conflict_is_real_and_no_row_of_it_can_be_dropped(rules):
    random = Random(1)
    for _ in range(15):
        # Answers about two different secrets seldom agree.
        turns = random_turns(rules, random, 3) + random_turns(rules, random, 2)
        rows = conflict(rules, turns)
        assert Position(rules, turns).possible == len(fitting(rules, turns))
        assert bool(rows) == (Position(rules, turns).possible == 0)
        if rows:
            assert not fitting(rules, [turns[row] for row in rows])
        for dropped in rows:
            assert fitting(rules, [turns[row] for row in rows if row != dropped])
