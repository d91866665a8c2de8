from random import Random

import pytest

from bagels.coach.play.book import FEW_CODES, entries, look_up, standard_form
from bagels.coach.play.candidates import distinct_guesses
from bagels.coach.play.plan import solve
from bagels.coach.play.search import Search
from bagels.coach.position import Position
from bagels.core.clues import Turn
from bagels.core.rules import CLASSIC, DIGITS, Rules
from tests.coach.games import parse

ENTRIES = [(text, left) for text, solutions in entries().items() for left in solutions]


def disguised(text, left, random):
    """Return a position of the book with its digits, places and turns shuffled."""
    digits, places = random.sample(DIGITS, 10), random.sample(range(3), 3)
    turns = [
        Turn("".join(digits[int(guess[place])] for place in places), clues)
        for guess, clues in parse(text)
    ]
    random.shuffle(turns)
    return Position(Rules(guesses=len(turns) + left), tuple(turns))


def test_a_position_has_one_standard_form_in_any_disguise():
    random = Random(1)
    for text in entries():
        assert standard_form(disguised(text, 1, random)).text == text


def test_no_guess_leads_out_of_the_book_to_a_large_position():
    for text in entries():
        position = Position(CLASSIC, parse(text))
        for guess in distinct_guesses(CLASSIC, position.fresh, absent=""):
            for outcome in position.outcomes(guess):
                # A guess that rules nothing out leaves the same position.
                if FEW_CODES < outcome.possible < position.possible:
                    assert standard_form(outcome).text in entries()


def test_every_entry_costs_what_its_guess_leads_to():
    random = Random(2)
    for text, left in ENTRIES:
        position = disguised(text, left, random)
        guess, cost, _ = look_up(position)
        assert cost == position.possible + sum(solve(o).cost for o in position.outcomes(guess))


@pytest.mark.parametrize(("text", "left"), Random(3).sample([e for e in ENTRIES if e[0]], 25))
def test_the_book_agrees_with_the_live_search(text, left):
    position = disguised(text, left, Random(4))
    booked, searched = look_up(position), Search(position).solve()
    assert (booked.cost, booked.reason) == (searched.cost, searched.reason)


def test_turns_that_told_nothing_are_left_out():
    position = Position(Rules(guesses=20), parse("012:0,0 021:0,0 012:0,0 102:0,0"))
    assert standard_form(position).text == "012:0,0"
