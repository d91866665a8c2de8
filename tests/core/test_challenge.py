from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bagels.core.challenge import LONGEST_TEXT, Challenge, read_challenge
from bagels.core.notices import Refusal, Topic
from bagels.core.rules import CLUE_STYLES, GUESSES, LENGTHS, SYMBOLS, Rules, is_code
from tests.strategies import any_rules, codes

challenges = any_rules.flatmap(lambda rules: st.builds(Challenge, st.just(rules), codes(rules)))
CHALLENGE = Challenge(Rules(), "012")
CODE = str(CHALLENGE)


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
    check = 2 * 32**8 % 32_749
    tail = "".join("0123456789ABCDEFGHJKMNPQRSTVWXYZ"[check // 32**n % 32] for n in (2, 1, 0))
    assert refusal_of(f"BGL-2000-0000-0{tail}") is Topic.CHALLENGE_NEWER


@given(st.text() | st.text().map("BGL1".__add__))
def test_any_text_gives_a_legal_game_or_a_refusal(text):
    with suppress(Refusal):
        assert is_code(*read_challenge(text))
