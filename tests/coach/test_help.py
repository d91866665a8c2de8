from random import Random

import pytest

from bagels.coach.lines import Line
from bagels.coach.puzzles import make_puzzles
from bagels.coach.queries import findings, help_with, judge_mark, solution
from bagels.coach.tricks.knowledge import Knowledge
from bagels.coach.tricks.solving import path
from bagels.core.game import Mark, with_obvious
from bagels.core.rules import CLASSIC, DIGITS, Rules
from bagels.core.tricks import DIFFICULTIES, TRICKS, Trick
from tests.coach.games import describe, parse
from tests.coach.reasoning import codes_fitting, game

LOCK = parse("682:1,0 614:0,1 206:0,2 738:0,0 780:0,1")
CLEAN = frozenset()
BREAKS = {Line.BREAKS_IF_OUT, Line.BREAKS_IF_IN, Line.BREAKS_IF_HERE, Line.BREAKS_IF_NOT_HERE}


def lines(explanation):
    return [beat.line for beat in explanation.beats]


def follow_hints(rules, turns):
    steps = []
    marks = CLEAN
    while step := help_with(rules, turns, marks, puzzle=True):
        steps.append(step)
        marks = marks.union(step.marks)
    return steps


def code_of(steps):
    placed = {f.index: f.symbol for step in steps for f in step.marks if f.holds}
    return "".join(placed[index] for index in sorted(placed.keys() - {None}))


def test_the_lock_begins_with_bagels():
    steps = solution(CLASSIC, LOCK + parse("042:3,0"))
    assert (steps[0].trick, code_of(steps), len(steps)) == (Trick.BAGELS, "042", 9)


def test_hints_take_the_path_by_which_a_puzzle_was_graded():
    for puzzle in make_puzzles(CLASSIC, DIFFICULTIES, 12, seed=2):
        assert tuple(follow_hints(CLASSIC, puzzle.turns)) == puzzle.steps


def test_a_digit_with_one_place_left_is_placed_before_anything_is_pretended():
    turns = parse("597:0,2 415:0,1 319:0,1 498:0,2")
    marks = frozenset({Mark("9", None, True), Mark("9", 1, False), Mark("9", 2, False)})
    steps = path(Knowledge(CLASSIC, turns, marks))
    placing = next(step for step in steps if Mark("9", 0, True) in step.marks)
    assert placing.trick is Trick.LAST_PLACE


def test_one_clue_and_one_digit_left_is_only_ones_left():
    marks = frozenset({Mark("1", None, False), Mark("2", None, False)})
    step = help_with(
        CLASSIC, parse("124:0,1 345:0,1 120:0,0"), marks | {Mark("0", None, False)}, True
    )
    assert step.trick is Trick.ONLY_ONES_LEFT


def test_hints_lead_a_pretend_mark_to_a_break_only_if_it_is_false():
    random = Random(7)
    broke = 0
    for puzzle in make_puzzles(CLASSIC, [3, 4], 12, seed=4):
        marks = next(step.before for step in puzzle.steps if step.trick is Trick.WHAT_IF)
        for symbol in Knowledge(CLASSIC, puzzle.turns, marks).open:
            pretend = (Mark(symbol, None, random.random() < 0.5),)
            while (step := help_with(CLASSIC, puzzle.turns, marks, True, TRICKS, pretend)).ask:
                pretend += step.marks
            assert not step.wrong
            if lines(step) != [Line.NOTHING_BREAKS]:
                broke += 1
                assert step.marks == (pretend[0].opposite,)
                assert not pretend[0].true_of(puzzle.secret)
    assert broke > 10


def test_a_pretend_mark_that_does_not_follow_is_taken_up():
    pretend = (Mark("4", None, True), Mark("9", None, False))
    told = help_with(CLASSIC, parse("456:0,1 123:0,1"), CLEAN, False, TRICKS, pretend)
    assert told.wrong == pretend[1:]


def test_where_the_tricks_run_out_a_digit_is_offered():
    turns = parse("029:1,1 752:0,1 874:1,0 564:0,0")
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
    marks = CLEAN.union(*(step.marks for step in findings(CLASSIC, turns).steps))
    (beat,) = help_with(CLASSIC, turns, marks, puzzle=False).beats
    assert [dashed.symbols for dashed in beat.dashed] == ["231", "312"]


def test_there_is_nothing_to_say_before_a_guess_or_in_a_conflict():
    assert help_with(CLASSIC, (), CLEAN, puzzle=False) is None
    assert help_with(CLASSIC, parse("123:0,0 124:2,0"), CLEAN, puzzle=False) is None
    assert findings(CLASSIC, parse("123:0,0 124:2,0")) == (0, (0, 1), (), ())


def test_a_contradicted_note_comes_before_an_unproved_one():
    wrong = Mark("3", None, True)
    marks = frozenset({wrong, Mark("0", None, False)})
    told = help_with(CLASSIC, parse("456:0,1 123:0,0"), marks, puzzle=False)
    assert (told.wrong, told.rows) == ((wrong,), (1,))
    assert lines(told) == [Line.MARKED_IN, Line.BREAKS_IF_IN, Line.RUB_OUT]
    assert told.beats[0].tiles == {(1, 2)}


def test_a_right_answer_names_its_trick_if_one_makes_it():
    assert judge_mark(CLASSIC, LOCK, CLEAN, (0, 1), Mark("6", None, False)) == (
        Trick.SAME_SPOT,
        None,
    )
    assert judge_mark(CLASSIC, LOCK, CLEAN, (3,), Mark("4", 1, True)) == (None, None)


def check_doubt(rules, turns, marks, claims, doubt):
    codes = codes_fitting(rules, turns)
    for beat in doubt.beats:
        rows = [turns[row] for row in beat.rows]
        if beat.line in BREAKS or beat.line is Line.BREAKS_MARKS:
            assert not codes_fitting(rules, rows if beat.line in BREAKS else [], [*marks, *claims])
        elif beat.dashed:
            pair = [dashed.symbols for dashed in beat.dashed]
            assert set(pair) <= set(codes_fitting(rules, rows, marks))
            assert [all(claim.true_of(code) for claim in claims) for code in pair] == [True, False]
            assert len(codes) > 1 or set(pair).isdisjoint(codes)  # which would give a puzzle away
        elif beat.line in (Line.WHICH_EARN, Line.WHICH_CLUE):
            fitting = codes_fitting(rules, rows, marks)
            index = rows[0].guess.index(beat.symbols) if beat.line is Line.WHICH_CLUE else None
            for symbol in beat.symbols:
                told = {Mark(symbol, index, True).true_of(code) for code in fitting}
                assert told == {True, False} or symbol not in (claim.symbol for claim in claims)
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
        marks, rows = (step.before, step.rows) if step else (CLEAN, ())
        codes = codes_fitting(rules, turns)
        for _ in range(8):
            index = random.choice([None, random.randrange(rules.length)])
            mark = Mark(random.choice(DIGITS), index, random.random() < 0.5)
            claims = [mark]
            judgement = judge_mark(rules, turns, marks, rows, mark)
            assert (not judgement.doubt) == (codes_fitting(rules, turns, claims) == codes)
            if judgement.trick:
                assert not with_obvious(marks, rules).issuperset(claims)
            if judgement.doubt:
                check_doubt(rules, turns, marks, claims, judgement.doubt)
            if codes_fitting(rules, turns, [mark]) != codes:
                told = help_with(rules, turns, marks | {mark}, puzzle=False)
                assert told.wrong == (mark,)
                check_doubt(rules, turns, marks, [mark], told)
