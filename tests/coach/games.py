"""Slow and obvious versions of what the coach does quickly, and games to try them on."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import product

from bagels.coach.position import Position
from bagels.coach.queries import hint
from bagels.coach.strategy.minimax import Minimax
from bagels.core.clues import Turn, counted
from bagels.core.rules import CLUE_STYLES, DIGITS, Rules, code_count, is_code, judge, nth_code


def kinds(*lengths, **variant):
    return [Rules(*kind, **variant) for kind in product(lengths, (False, True), CLUE_STYLES)]


def variants(*lengths):
    """Return every kind in hard mode, without a leading zero, and with both rules."""
    return [
        *kinds(*lengths, hard=True),
        *kinds(*lengths, leading_zero=False),
        *kinds(*lengths, hard=True, leading_zero=False),
    ]


def describe(rules):
    kind = f"{rules.length}-{'repeats' if rules.repeats else 'different'}-{rules.clues}"
    return kind + "-hard" * rules.hard + "-no-leading-zero" * (not rules.leading_zero)


def parse(text):
    """Read counted turns written as "012:0,1 345:1,0"."""
    turns = [word.replace(":", ",").split(",") for word in text.split()]
    return tuple(Turn(guess, counted(int(f), int(p), len(guess))) for guess, f, p in turns)


def turns_against(rules, secret, guesses):
    return tuple(Turn(guess, judge(rules, secret, guess)) for guess in guesses)


def random_code(rules, random):
    return nth_code(rules, random.randrange(code_count(rules)))


def random_turns(rules, random, count):
    """Return turns that some code fits, none of them winning."""
    secret, *guesses = (
        nth_code(rules, i) for i in random.sample(range(code_count(rules)), count + 1)
    )
    return turns_against(rules, secret, guesses)


def random_legal_turns(rules, random, most):
    """Return up to `most` turns whose guesses fit the clues before them, none of them winning."""
    secret = random_code(rules, random)
    turns = ()
    while len(turns) < most:
        position = Position(rules, turns)
        others = position.codes ^ position.codebook.only(secret)
        if not others:
            break
        guess = random.choice(position.codebook.sample(others, 1000))
        turns += turns_against(rules, secret, [guess])
    return turns


@cache
def all_codes(rules):
    texts = map("".join, product(DIGITS, repeat=rules.length))
    return [text for text in texts if is_code(rules, text)]


def fitting(rules, turns):
    return [
        code
        for code in all_codes(rules)
        if all(judge(rules, code, guess) == clues for guess, clues in turns)
    ]


def parts(rules, codes, guess):
    """Return the codes that give each clue, short of winning."""
    by_clues = defaultdict(list)
    for code in codes:
        if code != guess:
            by_clues[judge(rules, code, guess)].append(code)
    return by_clues


@cache
def best_play(rules, codes, left):
    """Return the fewest codes missed, then the fewest guesses, by trying every strategy."""
    if left == 0:
        return len(codes), 0
    if left == 1 or len(codes) == 1:
        return len(codes) - 1, len(codes)
    return min(play_after(rules, codes, left, guess) for guess in legal_guesses(rules, codes))


def legal_guesses(rules, codes):
    return codes if rules.hard else all_codes(rules)


def play_after(rules, codes, left, guess):
    results = [
        best_play(rules, tuple(part), left - 1) for part in parts(rules, codes, guess).values()
    ]
    return sum(missed for missed, _ in results), len(codes) + sum(spent for _, spent in results)


def follow_hints(rules, turns, codes=None):
    """Return how many of the codes the hints find, and the guesses that finding them takes."""
    if len(turns) == rules.guesses:
        return 0, 0
    codes = codes or fitting(rules, turns)
    guess = hint(rules, turns).guess
    assert is_code(rules, guess)
    assert guess in codes or not rules.hard
    assert guess not in [turn.guess for turn in turns]
    found, total = (1, len(turns) + 1) if guess in codes else (0, 0)
    for clues, part in parts(rules, codes, guess).items():
        more, spent = follow_hints(rules, (*turns, Turn(guess, clues)), part)
        found = found + more
        total = total + spent
    return found, total


def small_position(rules, random, most):
    """Return turns that leave from three to `most` codes."""
    while True:
        turns = random_turns(rules, random, random.randint(1, 5))
        if 3 <= Position(rules, turns).possible <= most:
            return turns


def knuth_guesses_needed(position):
    """Return how many more guesses Knuth's strategy takes at worst."""
    guess = Minimax(position, budget=0).first_guess()
    return 1 + max(map(knuth_guesses_needed, position.outcomes(guess)), default=0)


def just_enough_for_knuth(rules, turns):
    return replace(rules, guesses=len(turns) + knuth_guesses_needed(Position(rules, turns)))


def codes_lost(rules, turns):
    """Return how many of the codes that fit are not found by following the hints."""
    position = Position(rules, turns)
    codes = position.codebook.names(position.codes)
    return len(codes) - follow_hints(rules, turns, codes)[0]
