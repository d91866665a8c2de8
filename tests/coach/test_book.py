from dataclasses import replace
from random import Random

import pytest

from bagels.coach.position import Position
from bagels.coach.strategy.book import (
    book_file,
    entries,
    few_codes,
    look_up,
    place_orders,
    standard_form,
)
from bagels.coach.strategy.candidates import distinct_guesses
from bagels.coach.strategy.plan import perfect_play
from bagels.coach.strategy.search import Search
from bagels.core.clues import Turn
from bagels.core.rules import CLASSIC, DIGITS, STRICT, Rules
from tests.coach.games import describe, parse

BOOKS = [CLASSIC, STRICT, Rules(leading_zero=False), Rules(hard=True, leading_zero=False)]
each_book = pytest.mark.parametrize("rules", BOOKS, ids=describe)


def positions(rules, most):
    """Return all the positions of Classic's book, and a sample of those of another."""
    texts = list(entries(book_file(rules)))
    return texts if rules == CLASSIC or len(texts) <= most else Random(5).sample(texts, most)


def entries_of(rules, texts):
    return [(text, left) for text in texts for left in entries(book_file(rules))[text]]


def disguised(rules, text, left, random):
    """Return a position of a book with its digits, places and turns shuffled as the rules allow."""
    digits = (
        random.sample(DIGITS, 10) if rules.leading_zero else ["0", *random.sample(DIGITS[1:], 9)]
    )
    places = random.choice(place_orders(rules))
    turns = [
        Turn("".join(digits[int(guess[place])] for place in places), clues)
        for guess, clues in parse(text)
    ]
    random.shuffle(turns)
    return Position(replace(rules, guesses=len(turns) + left), tuple(turns))


@each_book
def test_a_position_has_one_standard_form_in_any_disguise(rules):
    random = Random(1)
    for text in entries(book_file(rules)):
        assert standard_form(disguised(rules, text, 1, random)).text == text


@each_book
def test_no_legal_guess_leads_out_of_the_book_to_a_large_position(rules):
    for text in {"", *positions(rules, 12)}:
        position = Position(rules, parse(text))
        for guess in distinct_guesses(rules, position.fresh, absent=""):
            if rules.hard and not position.fits(guess):
                continue
            for outcome in position.outcomes(guess):
                # A guess that rules nothing out leaves the same position.
                if few_codes(rules) < outcome.possible < position.possible:
                    assert standard_form(outcome).text in entries(book_file(rules))


@each_book
def test_an_entry_costs_what_its_guess_leads_to(rules):
    random = Random(2)
    for text, left in entries_of(rules, positions(rules, 15)):
        position = disguised(rules, text, left, random)
        guess, cost = look_up(position)
        later = sum(perfect_play(outcome).cost for outcome in position.outcomes(guess))
        assert cost == position.possible + later


@each_book
def test_the_book_agrees_with_the_live_search(rules):
    # The first turns take too long to search, except in a sample of Classic's.
    texts = [text for text in positions(rules, 100) if " " in text or (text and rules == CLASSIC)]
    for text, left in Random(3).sample(entries_of(rules, texts), 25 if rules == CLASSIC else 4):
        position = disguised(rules, text, left, Random(4))
        booked = look_up(position)
        searched = Search(position).solve()
        assert booked.cost == searched.cost, (text, left)
        assert position.fits(booked.guess) == position.fits(searched.guess), (text, left)


def test_turns_that_told_nothing_are_left_out():
    position = Position(Rules(guesses=20), parse("012:0,0 021:0,0 012:0,0 102:0,0"))
    assert standard_form(position).text == "012:0,0"
