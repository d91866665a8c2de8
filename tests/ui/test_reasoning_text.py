import re
from dataclasses import replace
from functools import partial
from random import Random

import pytest
from PySide6.QtCore import QObject

from bagels.assets import languages
from bagels.coach.deduction.engine import find_steps
from bagels.coach.deduction.steps import Technique
from bagels.core.facts import Fact, with_obvious
from bagels.core.rules import BEGINNER, CLASSIC, EMOJI, Rules
from bagels.ui.text.coach.reasoning import conclusion, explain, facts_text
from bagels.ui.text.language import use_language
from bagels.ui.text.places import place_name
from bagels.ui.text.symbols import spoken
from tests.coach.games import kinds, parse, turns_against
from tests.coach.reasoning import positions
from tests.desktop import python


@pytest.fixture(autouse=True)
def speak(qapp):
    owner = QObject()
    use_language("en", owner)
    yield partial(use_language, owner=owner)
    use_language("en", owner)


@pytest.fixture(scope="module")
def every_sort_of_step():
    """One step for each way that an explanation can be put together."""
    found = {}
    for rules in [*kinds(1, 2, 3), Rules(4), Rules(leading_zero=False)]:
        for turns in positions(rules, Random(1), 40 if rules == CLASSIC else 4):
            for step in find_steps(rules, turns):
                for link in (step, *step.reason.chain):
                    how = link.reason.technique, link.reason.full, len(link.given), link.minor
                    found[rules, step.level, not link.learns, how] = rules, turns, step
    return list(found.values())


def step_for(turns, fact, rules=CLASSIC):
    return next(step for step in find_steps(rules, turns) if fact in step.learns)


@pytest.mark.parametrize(
    ("rows", "fact", "text"),
    [
        ("123:0,0", ("1", None, False), "123 earned Bagels, so 1, 2 and 3 are out."),
        (
            "123:0,0 345:0,2",
            ("4", None, True),
            "345 earned two Picos, and 3 is out. The Picos must come from 4 and 5, so 4 and 5 are "
            "in the code, 4 is not second, and 5 is not third.",
        ),
        (
            "124:0,2 123:0,1",
            ("4", None, True),
            "123 earned one clue, and 124 earned two clues. Swapping 3 for 4 gained one clue, so "
            "4 is in the code, and 3 is out.",
        ),
        (
            "012:0,1 345:0,1 678:0,1",
            ("9", None, False),
            "012, 345 and 678 earned three clues between them. That accounts for every digit in "
            "the code, so 9 is out.",
        ),
        (
            "123:0,2 145:0,2",
            ("1", None, True),
            "Suppose 1 is out. Then 4 and 5 are in the code, because 145 earned two Picos. Then "
            "the code needs 4 and 5, and two more digits for the clues of 123, but the code has "
            "only three places. That cannot be, so 1 is in the code.",
        ),
    ],
)
def test_explanations(rows, fact, text):
    turns = parse(rows)
    assert explain(step_for(turns, fact), turns, CLASSIC, str) == text


def test_clues_by_position():
    turns = turns_against(BEGINNER, "462", ["160"])
    assert [explain(step, turns, BEGINNER, str) for step in find_steps(BEGINNER, turns)] == [
        "0 and 1 each earned Bagel in 160, so 0 and 1 are out.",
        "6 earned Fermi in 160, so 6 is second.",
    ]


def test_a_headline_gives_the_biggest_news():
    turns = parse("123:0,0 345:0,2")
    assert conclusion(step_for(turns, ("4", None, True)), CLASSIC, str) == "4 and 5 are in the code"
    step = step_for(parse("123:0,1"), ("1", 0, False))
    assert conclusion(step, CLASSIC, str) == "1 is not first, 2 is not second, and 3 is not third"


def test_facts_leave_out_the_obvious():
    facts = [Fact("4", 1, True), Fact("1", None, False), Fact("5", None, True)]
    facts += [Fact("5", 0, False), Fact("6", 0, False), Fact("7", 0, False), Fact("7", 2, False)]
    assert facts_text(with_obvious(facts, CLASSIC), CLASSIC, str) == (
        "4 is second. 5 is in the code. 1 is out. "
        "5 and 6 are not first, and 7 is not first or third."
    )
    assert facts_text([], CLASSIC, str) == ""


def test_place_values_count_from_the_right(speak):
    facts = [Fact("4", 1, True), Fact("7", 0, False), Fact("7", 2, False)]
    assert facts_text(facts, CLASSIC, str, place_values=True) == (
        "4 is in the tens place. 7 is not in the hundreds or ones place."
    )
    assert [place_name(0, Rules(n), True) for n in (1, 3, 8)] == [
        "Ones",
        "Hundreds",
        "Ten millions",
    ]
    assert [place_name(index, Rules(8)) for index in (0, 7)] == ["First", "Eighth"]
    speak("de")
    assert facts_text(facts[:1], CLASSIC, str, True) == "4 steht an der Zehnerstelle."


@pytest.mark.parametrize("language", languages())
def test_every_sort_of_step_makes_whole_sentences(speak, language, every_sort_of_step):
    speak(language)
    assert {step.reason.technique for *_, step in every_sort_of_step} == set(Technique)
    for rules, turns, step in every_sort_of_step:
        text = explain(step, turns, rules, str)
        assert text.endswith(".")
        assert not re.search(r"[{}()/]|  | [.,]|(^|\. )[a-z]", text), text
        assert all(turns[row].guess in text for row in step.turns), text


def test_emoji_are_not_digits_and_place_values_are_not_ordinals(every_sort_of_step):
    for rules, turns, step in every_sort_of_step:
        if step.level < 4:  # which may count the codes in figures
            emoji = replace(rules, symbols="emoji")
            text = explain(step, turns, emoji, partial(spoken, EMOJI), place_values=True)
            assert not re.search(r"\d|digit|first|second|third|fourth", text), text


def test_the_words_do_not_load_the_engine():
    script = "import sys, bagels.ui.text.coach.reasoning; print(*sys.modules)"
    loaded = python("-c", script).stdout.split()
    assert [name for name in loaded if ".deduction." in name] == ["bagels.coach.deduction.steps"]
    assert "bagels.coach.codes" not in loaded
