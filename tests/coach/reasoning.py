"""Steps checked against plain enumeration, and seeded games to take them from."""

from functools import cache
from random import Random

from bagels.coach.position import Position
from bagels.coach.tricks.finding import all_steps, uses
from bagels.coach.tricks.knowledge import Knowledge
from bagels.core.clues import Turn
from bagels.core.game import Mark, with_obvious
from bagels.core.rules import DIGITS, judge
from tests.coach.games import all_codes, random_code


def game(rules, random, sensible, rows):
    """Return up to `rows` turns, short of winning. Sensible guesses fit the clues so far."""
    secret = random_code(rules, random)
    turns = ()
    while len(turns) < rows:
        guess = random_code(rules, random)
        if sensible:
            position = Position(rules, turns)
            guess = random.choice(position.codebook.sample(position.codes, 50) or [guess])
        if guess == secret:
            break
        turns += (Turn(guess, judge(rules, secret, guess)),)
    return turns


def positions(rules, random, games):
    """Yield the position after each guess of so many games, half sensible and half random."""
    for number in range(games):
        turns = game(rules, random, number % 2, rules.guesses)
        yield from (turns[:rows] for rows in range(1, len(turns) + 1))


@cache
def codes_where(rules, mark):
    return frozenset(code for code in all_codes(rules) if mark.true_of(code))


@cache
def codes_giving(rules, turn):
    codes = all_codes(rules)
    return frozenset(code for code in codes if judge(rules, code, turn.guess) == turn.clues)


def codes_fitting(rules, turns, marks=()):
    sets = [codes_giving(rules, turn) for turn in turns] + [codes_where(rules, f) for f in marks]
    return frozenset.intersection(*sets) if sets else frozenset(all_codes(rules))


def follows(rules, learns, turns, given):
    codes = codes_fitting(rules, turns, given)
    return all(codes <= codes_where(rules, mark) for mark in learns)


def settled(rules, turns):
    codes = codes_fitting(rules, turns)
    places = (None, *range(rules.length))
    marks = [Mark(s, index, holds) for s in DIGITS for index in places for holds in (True, False)]
    return {mark for mark in marks if codes <= codes_where(rules, mark)}


def each_dropped(items):
    return [items[:index] + items[index + 1 :] for index in range(len(items))]


def has_spare_row(rules, turns, step):
    used = [turns[row] for row in step.turns]
    return any(follows(rules, step.learns, fewer, step.given) for fewer in each_dropped(used))


def wander(rules, turns, random):
    """Yield the board and every use of a trick, again and again, taking one use at random."""
    board = Knowledge(rules, turns)
    while found := list(uses(board)):
        yield board, found
        board = board.marked(random.choice(found).marks)


def every_sort_of_beat(rules, games):
    """Return one beat from play for each line and each size of what it names."""
    random = Random(1)
    boards = (game(rules, random, number % 2, random.randint(2, 6)) for number in range(games))
    found = (use for turns in boards for _, every in wander(rules, turns, random) for use in every)
    return list(
        {(b.line, len(b.symbols), b.number): b for use in found for b in use.beats}.values()
    )


def reach(rules, turns):
    """Return how many digits the tricks show to be in, out or placed, and how many are."""
    marks = [mark for step in all_steps(Knowledge(rules, turns)) for mark in step.marks]
    weighty = {mark for mark in settled(rules, turns) if not mark.minor}
    return len(weighty & with_obvious(marks, rules)), len(weighty)
