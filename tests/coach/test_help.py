from random import Random

import pytest

from bagels.coach.lines import Line
from bagels.coach.puzzles import make_puzzles
from bagels.coach.queries import findings, help_with, judge_mark, solution
from bagels.core.game import Fact, with_obvious
from bagels.core.rules import CLASSIC, DIGITS, Rules
from bagels.core.tricks import DIFFICULTIES, SOLUTION_STEPS, TRICKS_ALLOWED, Trick
from tests.coach.games import describe, parse
from tests.coach.reasoning import codes_fitting, game

LOCK = parse("682:1,0 614:0,1 206:0,2 738:0,0 780:0,1")
CLEAN = frozenset()
BREAKS = {Line.BREAKS_IF_OUT, Line.BREAKS_IF_IN, Line.BREAKS_IF_HERE, Line.BREAKS_IF_NOT_HERE}


def lines(explanation):
    return [beat.line for beat in explanation.beats]


def follow_hints(rules, turns):
    steps = []
    notes = CLEAN
    while step := help_with(rules, turns, notes, puzzle=True):
        steps.append(step)
        notes = notes.union(step.marks)
    return steps


def code_of(steps):
    placed = {f.index: f.symbol for step in steps for f in step.marks if f.holds}
    return "".join(placed[index] for index in sorted(placed.keys() - {None}))


def test_the_lock_takes_seven_steps():
    steps = solution(CLASSIC, LOCK + parse("042:3,0"))
    assert (code_of(steps), len(steps)) == ("042", 7)


def test_hints_begin_with_bagels_even_where_the_shortest_solution_does_without():
    steps = follow_hints(CLASSIC, LOCK)
    assert (steps[0].trick, code_of(steps), len(steps)) == (Trick.BAGELS, "042", 8)


def test_hints_in_a_puzzle_keep_to_its_grade():
    for secret, turns, level, _ in make_puzzles(CLASSIC, DIFFICULTIES, 9, seed=2):
        steps = follow_hints(CLASSIC, turns)
        assert code_of(steps) == secret
        assert {step.trick for step in steps} <= set(TRICKS_ALLOWED[level - 1])
        assert len(steps) <= SOLUTION_STEPS[3][level - 1][-1]


def test_where_the_tricks_run_out_a_digit_is_offered():
    random = Random(1)
    games = (game(CLASSIC, random, False, 4) for _ in range(500))
    puzzles = (turns for turns in games if len(codes_fitting(CLASSIC, turns)) == 1)
    turns = next(t for t in puzzles if any(not step.trick for step in solution(CLASSIC, t)))
    for steps in follow_hints(CLASSIC, turns), solution(CLASSIC, turns):
        assert {code_of(steps)} == codes_fitting(CLASSIC, turns)
        assert [Line.NO_TRICK, Line.GIFT] in map(lines, steps)


def test_a_game_starts_with_the_easiest_trick():
    step = help_with(CLASSIC, LOCK, CLEAN, puzzle=False)
    assert (step.trick, step.rows) == (Trick.BAGELS, (3,))
    assert step == findings(CLASSIC, LOCK).steps[0]


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ("456:1,0", [(Line.READ_FERMIS, "456", 1)]),
        ("456:0,2", [(Line.READ_PICOS, "456", 2)]),
        ("456:1,1", [(Line.READ_CLUES, "456", 2), (Line.READ_HOW_MANY_STAY, "", 1)]),
    ],
)
def test_a_row_that_settles_nothing_is_read_out(rows, said):
    told = help_with(CLASSIC, parse(rows), CLEAN, puzzle=False)
    assert [(beat.line, beat.symbols, beat.number) for beat in told.beats] == said
    assert (told.ask, told.marks) == (None, ())


def test_a_few_codes_are_shown_once_no_trick_is_left():
    turns = parse("123:0,3")
    notes = CLEAN.union(*(step.marks for step in findings(CLASSIC, turns).steps))
    (beat,) = help_with(CLASSIC, turns, notes, puzzle=False).beats
    assert [dashed.symbols for dashed in beat.dashed] == ["231", "312"]


def test_there_is_nothing_to_say_before_a_guess_or_in_a_conflict():
    assert help_with(CLASSIC, (), CLEAN, puzzle=False) is None
    assert help_with(CLASSIC, parse("123:0,0 124:2,0"), CLEAN, puzzle=False) is None
    assert findings(CLASSIC, parse("123:0,0 124:2,0")) == (0, (0, 1), (), ())


def test_a_contradicted_note_comes_before_an_unproved_one():
    wrong = Fact("3", None, True)
    notes = frozenset({wrong, Fact("0", None, False)})
    told = help_with(CLASSIC, parse("456:0,1 123:0,0"), notes, puzzle=False)
    assert (told.wrong, told.rows) == ((wrong,), (1,))
    assert lines(told) == [Line.MARKED_IN, Line.BREAKS_IF_IN, Line.RUB_OUT]
    assert told.beats[0].tiles == {(1, 2)}


def test_a_right_answer_names_its_trick_if_one_makes_it():
    assert judge_mark(CLASSIC, LOCK, CLEAN, (0, 1), Fact("6", None, False)) == (
        Trick.SAME_SPOT,
        None,
    )
    assert judge_mark(CLASSIC, LOCK, CLEAN, (3,), Fact("4", 1, True)) == (None, None)


def test_a_digit_that_is_out_does_not_have_to_move():
    assert judge_mark(CLASSIC, LOCK, CLEAN, (4,), Fact("7", 0, False)).doubt


def check_doubt(rules, turns, notes, claims, doubt):
    codes = codes_fitting(rules, turns)
    for beat in doubt.beats:
        rows = [turns[row] for row in beat.rows]
        if beat.line in BREAKS or beat.line is Line.BREAKS_MARKS:
            assert not codes_fitting(rules, rows if beat.line in BREAKS else [], [*notes, *claims])
        elif beat.line in (Line.FITS_ALL, Line.FITS_LIT, Line.FITS_MARKS):
            (code,) = (dashed.symbols for dashed in beat.dashed)
            assert code in codes_fitting(rules, rows, notes)
            assert (code in codes) == (beat.line is Line.FITS_ALL) == (len(codes) > 1)
            assert not all(claim.true_of(code) for claim in claims)
    assert not doubt.marks


@pytest.mark.parametrize(
    "rules", [CLASSIC, Rules(2, True), Rules(2, leading_zero=False)], ids=describe
)
def test_any_mark_is_judged_as_enumeration_would(rules):
    random = Random(5)
    for number in range(40):
        turns = game(rules, random, number % 2, random.randint(1, 6))
        steps = findings(rules, turns).steps
        step = random.choice(steps) if steps else None
        notes, rows = (step.before, step.rows) if step else (CLEAN, ())
        codes = codes_fitting(rules, turns)
        for _ in range(8):
            index = random.choice([None, random.randrange(rules.length)])
            fact = Fact(random.choice(DIGITS), index, random.random() < 0.5)
            claims = [fact, Fact(fact.symbol, None, True)] if fact.minor else [fact]
            judgement = judge_mark(rules, turns, notes, rows, fact)
            assert (not judgement.doubt) == (codes_fitting(rules, turns, claims) == codes)
            if judgement.trick:
                assert not with_obvious(notes, rules).issuperset(claims)
            if judgement.doubt:
                check_doubt(rules, turns, notes, claims, judgement.doubt)
            if codes_fitting(rules, turns, [fact]) != codes:
                told = help_with(rules, turns, notes | {fact}, puzzle=False)
                assert told.wrong == (fact,)
                check_doubt(rules, turns, notes, [fact], told)
