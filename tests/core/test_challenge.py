from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bagels.core.challenge import LONGEST_TEXT, Challenge, read_challenge
from bagels.core.notices import Refusal, Topic
from bagels.core.rules import CLUE_STYLES, GUESSES, LENGTHS, SYMBOLS, Rules, is_code
from bagels.core.tricks import puzzle_rules
from tests.strategies import any_rules, codes

challenges = any_rules.flatmap(lambda rules: codes(rules).map(lambda code: Challenge(rules, code)))
CHALLENGE = Challenge(Rules(), "012")
CODE = str(CHALLENGE)
PUZZLE = "BGL-39S0-NR74-JY2T-000N-CPM6-5KAQ-CTR5"


def refusal_of(text):
    with pytest.raises(Refusal) as caught:
        read_challenge(text)
    return caught.value.notice.topic


def test_every_rule_set_makes_the_round_trip():
    for fields in product(LENGTHS, (False, True), CLUE_STYLES, SYMBOLS, GUESSES):
        for digits in ("01234567", "98765432"):
            challenge = Challenge(Rules(*fields), digits[: fields[0]])
            assert read_challenge(str(challenge)) == challenge


@given(challenges)
def test_any_secret_makes_the_round_trip(challenge):
    assert read_challenge(str(challenge)) == challenge


@settings(max_examples=25)
@given(challenges)
def test_any_single_wrong_character_or_swap_is_caught(challenge):
    body = str(challenge).replace("-", "")[3:]
    for place, right in enumerate(body):
        for wrong in set("0123456789ABCDEFGHJKMNPQRSTUVWXYZ") - {right}:
            assert (
                refusal_of(f"BGL{body[:place]}{wrong}{body[place + 1 :]}") is Topic.CHALLENGE_TYPO
            )
        swapped = body[:place] + body[place : place + 2][::-1] + body[place + 2 :]
        assert swapped == body or refusal_of(f"BGL{swapped}") is Topic.CHALLENGE_TYPO


@pytest.mark.parametrize(
    "text",
    [
        CODE.lower(),
        f"  “{CODE}”\r\n",
        f"'{CODE.replace('-', ' – ')}'.",
        " ".join(CODE),
        CODE.replace("-", "\u200b"),
        CODE.replace("1", "l").replace("0", "O"),
        "".join(chr(ord(c) + 0xFEE0) for c in CODE),
        f"Bob glanced at it.\n🟩🔶⚪\nTry the same code: {CODE} and tell me",
    ],
)
def test_it_is_found_as_people_paste_it(text):
    assert read_challenge(text) == CHALLENGE


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("", Topic.CHALLENGE_MISSING),
        ("see you at six", Topic.CHALLENGE_MISSING),
        (CODE[:-2], Topic.CHALLENGE_SHORT),
        ("BGL-2000-0000-0000", Topic.CHALLENGE_TYPO),
        (CODE + " " * LONGEST_TEXT, Topic.CHALLENGE_TOO_LONG),
    ],
    ids=range(5),
)
def test_the_fault_is_named(text, topic):
    assert refusal_of(text) is topic


def test_a_later_version_is_named():
    check = 5 * 32**8 % 32_749
    tail = "".join("0123456789ABCDEFGHJKMNPQRSTVWXYZ"[check // 32**n % 32] for n in (2, 1, 0))
    assert refusal_of(f"BGL-5000-0000-0{tail}") is Topic.CHALLENGE_NEWER


@given(st.text() | st.text().map("BGL1".__add__))
def test_any_text_gives_a_legal_game_or_a_refusal(text):
    with suppress(Refusal):
        assert is_code(*read_challenge(text)[:2])


@pytest.mark.parametrize(
    "text",
    ["1R09-27G6-TMQT", "play 1r09 27g6 tmqt!", "1R0927G6TMQT", "?c=BGL%2D1R09%2d27G6%2DTMQ%54"],
)
def test_it_is_found_without_its_prefix_and_in_a_link(text):
    assert read_challenge(text) == Challenge(Rules(), "123")


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("web global", Topic.CHALLENGE_MISSING),
        ("webgl demo", Topic.CHALLENGE_MISSING),
        ("Bob glanced at it, and was glad to go", Topic.CHALLENGE_MISSING),
        ("call 1234-5678-9012", Topic.CHALLENGE_MISSING),
        ("BGL-1R09-27G6-TMQX Bob, glad?", Topic.CHALLENGE_TYPO),
        ("1R09-27G6-TMQX", Topic.CHALLENGE_MISSING),
    ],
)
def test_words_around_a_code_do_not_change_the_fault(text, topic):
    assert refusal_of(text) is topic


@given(challenges)
def test_only_the_new_rules_need_a_new_version(challenge):
    new = challenge.rules.hard or not challenge.rules.leading_zero
    assert str(challenge)[4] == "12"[new]


@st.composite
def puzzles(draw):
    rules = puzzle_rules(draw(any_rules))
    secret, *rows = draw(st.lists(codes(rules), min_size=3, max_size=7, unique=True))
    return Challenge(rules, secret, tuple(rows), draw(st.integers(1, 3)))


@given(puzzles())
def test_a_puzzle_makes_the_round_trip_and_shows_a_typo_or_a_cut(puzzle):
    code = str(puzzle)
    assert read_challenge(f"Try {code.lower()}, it's good") == puzzle
    assert refusal_of(code[:-1]) is Topic.CHALLENGE_SHORT
    assert refusal_of(code[:-1] + "23"[code[-1] == "2"]) is Topic.CHALLENGE_TYPO


def test_a_puzzle_code_keeps_its_meaning():
    puzzle = read_challenge(PUZZLE)
    assert (puzzle.rows, puzzle.difficulty, str(puzzle)) == (
        ("752", "843", "549", "682", "412"),
        3,
        PUZZLE,
    )


@pytest.mark.parametrize(
    "impossible",
    [
        Challenge(Rules(), "112"),
        Challenge(Rules(leading_zero=False), "012"),
        Challenge(Rules(), "123", ("456", "778"), 1),
        Challenge(Rules(), "123", ("456", "123"), 1),
        Challenge(Rules(), "123", ("456",), 1),
        Challenge(Rules(repeats=True), "123", ("456", "789"), 1),
    ],
)
def test_a_code_whose_check_is_right_must_still_follow_the_rules(impossible):
    assert refusal_of(str(impossible)) is Topic.CHALLENGE_TYPO


def test_an_expert_puzzle_has_a_version_of_its_own():
    puzzle = Challenge(Rules(), "042", ("682", "614", "206"), 4)
    assert str(puzzle).startswith("BGL-4")
    assert read_challenge(str(puzzle)) == puzzle
    assert str(puzzle._replace(difficulty=3)).startswith("BGL-3")
    assert refusal_of(str(Challenge(Rules(2), "04", ("68", "61"), 4))) is Topic.CHALLENGE_TYPO
