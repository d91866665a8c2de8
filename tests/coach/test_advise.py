import subprocess
import sys
from itertools import repeat

import pytest

import bagels
from bagels import Clue, Rules, advise, score

BY_POSITION = Rules(clues="by-position")


def test_counted_turns():
    advice = advise(iter([("012", 0, 1), ["345", 0, 1]]))
    assert vars(advice) == {"guess": advice.guess, "possible": 96, "winnable": 94}


def test_turns_by_position():
    turns = [(guess, score("462", guess)) for guess in ("260", "145")]
    advice = advise(turns, BY_POSITION)
    assert (advice.guess, advice.possible, advice.winnable) == ("462", 1, 1)


def test_winnable_is_none_where_it_is_not_known():
    advice = advise([], Rules(length=5))
    assert (advice.guess, advice.possible, advice.winnable) == ("01234", 30240, None)


def test_after_a_win_the_advice_is_the_code():
    advice = advise([("012", 3, 0)], Rules(guesses=1))
    assert (advice.guess, advice.possible, advice.winnable) == ("012", 1, 1)


def test_with_no_guesses_left_nothing_is_winnable():
    advice = advise([("012", 0, 0)], Rules(guesses=1))
    assert (advice.guess, advice.possible, advice.winnable) == ("345", 210, 0)


def test_hard_mode_accepts_earlier_guesses_that_did_not_fit():
    advice = advise([("012", 0, 1), ("345", 0, 1)], Rules(hard=True))
    assert (advice.possible, advice.winnable) == (96, 96)
    for guess in "012", "345":
        assert sorted(clue.value for clue in score(advice.guess, guess)) == ["Bagel"] * 2 + ["Pico"]


def test_a_conflict_names_its_turns():
    with pytest.raises(ValueError, match=r"of turn 1 \(012\) and turn 3 \(210\)$"):
        advise([("012", 0, 0), ("345", 0, 1), ("210", 1, 0)])


@pytest.mark.parametrize(
    ("turns", "rules", "message"),
    [
        (None, Rules(), "list of turns"),
        ("012", Rules(), "list of turns"),
        (("012", 0, 1), Rules(), "turn 1: expected"),
        ([(12, 0, 1)], Rules(), "turn 1: expected"),
        ([("012", 0.5, 1)], Rules(), "turn 1: expected"),
        ([("012", score("345", "012"))], Rules(), r"expected \(guess, fermis, picos\)"),
        ([("012", 0, 1), ("0123", 0, 1)], Rules(), "turn 2: the guess must be 3 different digits"),
        ([("001", 0, 1)], Rules(), "different digits"),
        ([("01a", 0, 1)], Rules(repeats=True), "must be 3 digits"),
        ([("012", 0, 1)], Rules(leading_zero=False), "3 different digits with no leading 0"),
        ([("012", -1, 1)], Rules(), "cannot earn"),
        ([("012", 2, 2)], Rules(), "cannot earn"),
        ([("012", 2, 1)], Rules(), r"no code fits the clues of turn 1 \(012\)"),
        ([("012", 0, 1)], BY_POSITION, r"expected \(guess, score"),
        ([("012", ["Fermi"] * 3)], BY_POSITION, r"expected \(guess, score"),
        ([("012", [Clue.PICO])], BY_POSITION, "needs 3 clues"),
        (repeat(("012", 0, 1)), Rules(), "too many turns"),
        ([], Rules(8, repeats=True), "100,000,000 codes"),
        ([], "classic", "rules must be"),
    ],
)
def test_bad_input_names_its_cause(turns, rules, message):
    with pytest.raises(ValueError, match=message):
        advise(turns, rules)


def test_the_coach_loads_on_first_use_and_without_qt():
    script = """
import sys, bagels
assert not any("coach" in name for name in sys.modules)
bagels.advise([])
assert not any("PySide" in name for name in sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_lazy_name_behaves_like_any_other():
    assert "advise" in dir(bagels)
    assert not hasattr(bagels, "advice")
