import pickle
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

import bagels
from bagels.coach.deduction import find_steps
from bagels.core.game import Mark, with_obvious
from bagels.core.rules import CLASSIC, FOUR_DIGITS, Rules
from tests.coach.games import describe, kinds, parse, random_code, turns_against
from tests.coach.reasoning import follows, game, has_spare_row, positions, settled
from tests.desktop import python

LOCK = parse("682:1,0 614:0,1 206:0,2 738:0,0 780:0,1")


def check(rules, turns):
    """Assert that the steps are sound and complete, and that each is new. Return them."""
    steps = find_steps(rules, turns)
    stated = set()
    for step in steps:
        assert step.learns
        assert with_obvious(stated, rules).isdisjoint(step.learns)
        assert stated >= set(step.given)
        assert follows(rules, step.learns, [turns[row] for row in step.turns], step.given)
        assert len(step.turns) <= 1 if step.level == 1 else len(step.turns) >= (step.level == 2) * 2
        stated.update(step.learns)
    assert with_obvious(stated, rules) == settled(rules, turns)
    return steps


def step_for(text, mark):
    return next(step for step in find_steps(CLASSIC, parse(text)) if mark in step.learns)


@pytest.mark.parametrize("leading_zero", [True, False])
@pytest.mark.parametrize("rules", kinds(1, 2, 3, 4), ids=describe)
def test_steps_are_sound_and_complete(rules, leading_zero):
    rules = replace(rules, leading_zero=leading_zero, hard=not leading_zero)
    for turns in positions(rules, Random(1), 1 if rules.length == 4 else 6):
        check(rules, turns)


@pytest.mark.parametrize(
    ("rules", "games", "at_first", "at_last"),
    [(CLASSIC, 60, 0.75, 0.03), (FOUR_DIGITS, 4, 0.7, 0.05)],
)
def test_steps_are_simple_and_name_no_spare_row(rules, games, at_first, at_last):
    marks = Counter()
    spare = []
    for turns in positions(rules, Random(2), games):
        for step in check(rules, turns):
            marks[step.level] += len(step.learns)
            spare.append(has_spare_row(rules, turns, step))
    assert marks[1] >= at_first * marks.total()
    assert marks[4] <= at_last * marks.total()
    assert sum(spare) <= len(spare) / 20


@pytest.mark.parametrize("rules", [Rules(8), Rules(6, True), Rules(6, True, "by-position")])
def test_twenty_rows_lead_to_a_long_code(rules):
    random = Random(3)
    secret, *guesses = (random_code(rules, random) for _ in range(21))
    steps = find_steps(rules, turns_against(rules, secret, guesses))
    marks = [mark for step in steps for mark in step.learns]
    assert all(mark.true_of(secret) for mark in marks)
    assert {Mark(symbol, index, True) for index, symbol in enumerate(secret)} <= set(marks)


@pytest.mark.parametrize(
    ("text", "mark", "level", "rows"),
    [
        ("123:0,0 345:0,2", Mark("4", None, True), 1, (1,)),
        ("123:1,0", Mark("1", 1, False), 1, (0,)),
        ("123:0,1 124:0,2", Mark("3", None, False), 2, (0, 1)),
        ("012:0,1 345:0,1 678:0,1", Mark("9", None, False), 2, (0, 1, 2)),
        ("123:0,2 145:0,2", Mark("1", None, True), 2, (0, 1)),
        ("579:0,1 867:2,0", Mark("0", 2, False), 3, (0, 1)),
    ],
)
def test_each_technique_has_its_level(text, mark, level, rows):
    step = step_for(text, mark)
    assert (step.level, step.turns) == (level, rows)


def test_the_lock_puzzle():
    placed = {
        f for step in check(CLASSIC, LOCK) for f in step.learns if f.holds and f.index is not None
    }
    assert placed == {("0", 0, True), ("4", 1, True), ("2", 2, True)}


def test_a_rule_is_a_step_without_a_row():
    (step,) = bagels.deduce([], Rules(leading_zero=False))
    assert step == ((("0", 0, False),), (), (), 1, None)
    assert bagels.deduce([]) == ()


def test_a_win_and_a_repeated_row_are_turns_like_any_other():
    check(CLASSIC, parse("123:0,1 123:0,1 345:3,0"))


def test_rows_in_conflict_teach_nothing():
    assert find_steps(CLASSIC, parse("123:0,0 124:2,0")) == ()


@pytest.mark.parametrize(
    ("turns", "rules"),
    [
        ([("123", 0, 0), ("124", 2, 0)], CLASSIC),
        ([("112", 0, 0)], CLASSIC),
        ([("123", 0, 1)] * 7, CLASSIC),
        ("123", CLASSIC),
        ([], Rules(8, True)),
        ([], "classic"),
    ],
)
def test_deduce_refuses_what_advise_refuses(turns, rules):
    with pytest.raises(ValueError, match=r".") as refusal:
        bagels.advise(turns, rules)
    with pytest.raises(ValueError, match=r".") as same:
        bagels.deduce(turns, rules)
    assert same.value.args == refusal.value.args


def test_another_process_finds_the_same_steps():
    turns = game(FOUR_DIGITS, Random(4), False, 5)
    script = (
        "import pickle, sys; from bagels.coach.deduction import find_steps\n"
        "print(pickle.dumps(find_steps(*pickle.loads(bytes.fromhex(sys.argv[1])))).hex())"
    )
    for seed in "12":  # which changes the order of every set
        answer = python("-c", script, pickle.dumps((FOUR_DIGITS, turns)).hex(), PYTHONHASHSEED=seed)
        assert pickle.loads(bytes.fromhex(answer.stdout)) == find_steps(FOUR_DIGITS, turns)


def test_a_step_names_its_trick_if_it_has_one():
    steps = bagels.deduce([("123", 0, 0), ("345", 0, 2), ("678", 0, 1)])
    assert [step.trick for step in steps] == ["bagels", "only-ones-left", None]


def test_a_level_is_used_only_when_one_row_has_nothing_to_add():
    for turns in positions(CLASSIC, Random(5), 10):
        stated = set()
        for step in find_steps(CLASSIC, turns):
            unknown = settled(CLASSIC, turns) - with_obvious(stated, CLASSIC)
            if step.level > 1:
                assert not any(follows(CLASSIC, [f], [t], stated) for f in unknown for t in turns)
            stated.update(step.learns)
