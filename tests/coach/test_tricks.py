from random import Random

import pytest

from bagels.coach.beats import Ask
from bagels.coach.lines import Line
from bagels.coach.tricks.finding import all_steps, next_use, uses
from bagels.coach.tricks.knowledge import Knowledge, crossed_out, found
from bagels.core.clues import Clue
from bagels.core.game import Mark, with_obvious
from bagels.core.rows import Instead
from bagels.core.rules import CLASSIC, FOUR_DIGITS, Rules
from bagels.core.tricks import ONE_ROW, TRICKS, Trick
from tests.coach.claims import BREAKS, CLAIMS, ONLY_MARKS, check_beats, check_what_if
from tests.coach.games import describe, kinds, parse
from tests.coach.reasoning import follows, game, positions, reach, wander


def placed(code):
    return tuple(Mark(symbol, index, True) for index, symbol in enumerate(code) if symbol != "X")


def not_at(symbol, *places):
    return tuple(Mark(symbol, place, False) for place in places)


@pytest.mark.parametrize(
    ("trick", "rows", "made", "ask", "marks"),
    [
        (Trick.BAGELS, "738:0,0", (), Ask.OUT, crossed_out("738")),
        (Trick.ONLY_ONES_LEFT, "780:0,1", crossed_out("78"), Ask.IN, found("0") + not_at("0", 2)),
        (Trick.ONLY_ONES_LEFT, "", crossed_out("0123456"), Ask.IN, found("789")),
        (Trick.ALL_USED_UP, "049:0,1", found("0"), Ask.OUT, crossed_out("49")),
        (Trick.STAY_OR_MOVE, "682:1,0", found("2"), Ask.STAYS, placed("XX2")),
        (Trick.STAY_OR_MOVE, "682:0,1", found("2"), Ask.MOVES, not_at("2", 2)),
        (Trick.LAST_PLACE, "", found("0") + not_at("0", 1, 2), Ask.BELONGS, placed("0XX")),
        (Trick.NO_ROOM, "614:0,1", placed("0X2"), Ask.OUT, crossed_out("1")),
        (Trick.SAME_SPOT, "682:1,0 614:0,1", (), Ask.OUT, crossed_out("6")),
        (Trick.SAME_SPOT, "561:1,0 752:1,0", (), Ask.OUT, crossed_out("5")),
        (Trick.SWAP, "123:0,1 124:1,1", (), Ask.IN, found("4") + crossed_out("3")),
        (Trick.COUNT_UP, "012:0,1 345:1,0 678:0,1", (), Ask.OUT, crossed_out("9")),
        (Trick.COUNT_UP, "307:0,2 963:0,2", (), Ask.IN, found("3")),
        (Trick.WHAT_IF, "452:1,0 590:0,1 345:1,1", found("3"), Ask.OUT, crossed_out("2")),
    ],
)
def test_each_trick_on_its_own_example(trick, rows, made, ask, marks):
    use = next_use(Knowledge(CLASSIC, parse(rows), frozenset(made)), [trick])
    assert (use.trick, use.ask, use.marks) == (trick, ask, marks)


def test_a_trick_waits_for_the_marks_that_it_rests_on():
    board = Knowledge(CLASSIC, parse("738:0,0 780:0,1"))
    assert [use.trick for use in uses(board, ONE_ROW)] == [Trick.BAGELS]
    assert [step.trick for step in all_steps(board)] == [Trick.BAGELS, Trick.ONLY_ONES_LEFT]


def check(rules, games):
    """Check every use of a trick in so many games, and return the lines that they say."""
    random = Random(1)
    seen = set()
    lines = set()
    for number in range(games):
        turns = game(rules, random, number % 2, random.randint(2, 6))
        for board, every in wander(rules, turns, random):
            for use in every:
                assert use.before == board.marks
                assert with_obvious(use.before, rules).isdisjoint(use.marks)
                assert use.answers
                assert set(use.answers) <= set(use.marks)
                if (turns, use.beats) in seen:
                    continue
                seen.add((turns, use.beats))
                assert follows(rules, use.marks, [turns[row] for row in use.rows], use.before)
                if use.trick is Trick.WHAT_IF:
                    lines |= check_what_if(rules, turns, use)
                else:
                    check_beats(rules, turns, use)
                    lines |= {beat.line for beat in use.beats}
    return lines


def test_every_line_is_said_and_true():
    lines = check(CLASSIC, 150) | check(Rules(leading_zero=False), 30)
    lines |= check(Rules(clues="by-position"), 5) | check(FOUR_DIGITS, 40)
    assert lines == {*CLAIMS, *ONLY_MARKS, *BREAKS}


@pytest.mark.parametrize(
    "rules", [*kinds(1, 2, 3), *kinds(2, leading_zero=False), FOUR_DIGITS], ids=describe
)
def test_the_tricks_hold_under_other_rules(rules):
    assert check(rules, 6 if rules.length == 4 else 25)


def test_the_tricks_reach_nearly_all_of_classic():
    counts = [reach(CLASSIC, turns) for turns in positions(CLASSIC, Random(1), 100)]
    assert sum(reached for reached, _ in counts) >= 0.98 * sum(known for _, known in counts)


def test_what_if_shows_both_sets_of_clues():
    board = Knowledge(CLASSIC, parse("452:1,0 590:0,1 345:1,1"), frozenset(found("3")))
    use = next(use for use in uses(board, [Trick.WHAT_IF]) if use.marks == crossed_out("4"))
    assert use.beats[-2].broken == (2, Instead.AT_LEAST, (Clue.PICO, Clue.PICO))
    assert [link.trick for link in use.chain] == [Trick.STAY_OR_MOVE]


def test_no_trick_is_used_while_an_easier_one_settles_something():
    for turns in positions(CLASSIC, Random(3), 20):
        for step in all_steps(Knowledge(CLASSIC, turns)):
            easier = uses(
                Knowledge(CLASSIC, turns, step.before),
                TRICKS[: TRICKS.index(step.trick)],
            )
            known = len(Knowledge(CLASSIC, turns, step.before).inside) == 3
            roundabout = (Line.ONLY_FERMIS, Line.KEYS_LEFT)
            for use in easier:  # nor are crosses made once every digit is known
                assert (
                    use.minor or use.beats[-1].line in roundabout or (known and use.ask is Ask.OUT)
                )
