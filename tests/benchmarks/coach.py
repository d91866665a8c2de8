"""The coach's strength and speed: python -m tests.benchmarks.coach [--full]"""

import argparse
import statistics
import sys
import time
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

from bagels.coach.position import Position
from bagels.coach.queries import hint, review_rows
from bagels.coach.strategy.candidates import MOST_GUESSES
from bagels.coach.strategy.minimax import Minimax, work_per_code
from bagels.coach.strategy.plan import BUDGET, perfect_play
from bagels.core.clues import Turn
from bagels.core.rules import (
    CLUE_STYLES,
    DIGITS,
    GUESSES,
    LENGTHS,
    Rules,
    can_coach,
    code_count,
    is_code,
    judge,
)
from tests.coach.games import (
    all_codes,
    codes_lost,
    just_enough_for_knuth,
    random_code,
    random_legal_turns,
    small_position,
)

if sys.platform != "win32":
    import resource


def every_kind(variant):
    """Return each length, repeat setting and clue style that the coach covers, in one variant."""
    return [
        rules
        for clues, repeats, length in product(CLUE_STYLES, (False, True), LENGTHS)
        if can_coach(rules := Rules(length, repeats, clues, **variant))
    ]


def coach(position):
    return hint(position.rules, position.turns).guess


def first_that_fits(position):
    return position.codebook.first(position.codes)


def smallest_worst_case(position):
    return Minimax(position, budget=0).first_guess()


def timed(function, seconds):
    def run(*arguments):
        start = time.perf_counter()
        result = function(*arguments)
        seconds.append(time.perf_counter() - start)
        return result

    return run


def speed(seconds):
    return f"median {statistics.median(seconds) * 1000:.1f} ms, worst {max(seconds) * 1000:.0f} ms"


def play_every_code(strategy, position):
    """Count the codes found at each guess. A simple strategy plays on past the limit."""
    guess = strategy(position)
    found = Counter({len(position.turns) + 1: int(position.fits(guess))})
    for outcome in position.outcomes(guess):
        found += play_every_code(strategy, outcome)
    return found


def play(rules, secret, ask):
    """Return the hints of one game, and whether following them won it."""
    turns = ()
    hints = []
    while len(turns) < rules.guesses and not (turns and turns[-1].wins):
        hints.append(ask(rules, turns))
        turns += (Turn(hints[-1].guess, judge(rules, secret, hints[-1].guess)),)
    return hints, turns[-1].wins


def careless_game(rules, random):
    """Return a lost game whose guesses often stay close to the one before, which learns little.

    In hard mode each guess is any code that fits, and the game ends before the winning one.
    """
    if rules.hard:
        return random_legal_turns(rules, random, rules.guesses)
    secret = random_code(rules, random)
    guess = random_code(rules, random)
    turns = []
    for _ in range(rules.guesses):
        tries = [random_code(rules, random) for _ in range(random.choice((1, 30)))]
        guess = max(tries, key=lambda code, last=guess: len(set(code) & set(last)))
        if guess != secret:
            turns.append(Turn(guess, judge(rules, secret, guess)))
    return tuple(turns)


def compare_strategies(rules):
    print(f"\nEvery code of {rules.length} different digits, {rules.guesses} guesses")
    for strategy in coach, smallest_worst_case, first_that_fits:
        seconds = []
        found = play_every_code(timed(strategy, seconds), Position(rules))
        won = sum(count for guesses, count in found.items() if guesses <= rules.guesses)
        total = sum(guesses * count for guesses, count in found.items())
        print(
            f"  {strategy.__name__:20} wins {won} of {code_count(rules)}, {total} guesses in all, "
            f"{max(found)} at most; {speed(seconds)}"
        )


def time_careless_games(games, random, rules):
    seconds = []
    for _ in range(games):
        turns = careless_game(rules, random)
        for row in range(min(len(turns), rules.guesses)):
            timed(hint, seconds)(rules, turns[:row])
    print(f"\nHints at three digits in {games} careless games: {speed(seconds)}")


def play_every_kind(games, random, variant):
    print(f"\n{games} seeded games of each kind within the default limit")
    for rules in every_kind(variant):
        secrets = [random_code(rules, random) for _ in range(games)]
        seconds = []
        ask = cache(timed(hint, seconds))
        results = [play(rules, secret, ask) for secret in secrets]
        lengths = Counter(len(hints) for hints, won in results if won)
        print(
            f"  {kind(rules)} limit {rules.guesses:2}: wins {lengths.total()} of {len(secrets)}, "
            f"mean {statistics.mean(lengths.elements()):.2f}, "
            f"{max(lengths)} at most; {speed(seconds)}",
            flush=True,
        )


def check_estimates(games, random, variant):
    """Play with too few guesses, and compare what the hints said with what happened."""
    bands = defaultdict(list)
    for rules in every_kind(variant):
        if rules.length >= 4:
            ask = cache(hint)
            for _ in range(games):
                short = replace(rules, guesses=rules.guesses - random.randint(1, 4))
                hints, won = play(short, random_code(rules, random), ask)
                for chance in (each.chance for each in hints):
                    if chance.sure:
                        bands["sure"].append((1, won))
                    elif not chance.exact:
                        low = int(chance.share * 5) * 20
                        bands[f"{low:2}-{low + 20}%"].append((chance.share, won))
    print("\nChances given with one to four guesses fewer than the default")
    for band, pairs in sorted(bands.items()):
        said, won = (statistics.mean(column) for column in zip(*pairs, strict=True))
        print(f"  {band:8} {len(pairs):4} hints: said {said:.1%}, won {won:.1%}")


def compare_with_knuth(positions, random, variant):
    """Give the coach just the guesses that Knuth's strategy needs, and play every code left."""
    print(f"\n{positions} seeded positions of each kind that Knuth's strategy only just wins")
    for rules in every_kind(variant):
        reach = BUDGET // work_per_code(rules, code_count(rules))
        if rules.length >= 4 and reach >= 3:
            starts = [small_position(rules, random, min(reach, 400)) for _ in range(positions)]
            lost = sum(codes_lost(just_enough_for_knuth(rules, turns), turns) for turns in starts)
            codes = sum(Position(rules, turns).possible for turns in starts)
            print(f"  {kind(rules)}: loses {lost} of {codes} codes", flush=True)


def time_reviews(random, variant):
    seconds = []
    for _ in range(100):
        perfect_play.cache_clear()
        timed(review_rows, seconds)(Rules(), careless_game(Rules(), random))
    print(f"\nReview of a careless game of Classic: {speed(seconds)}")
    seconds = []
    for rules in every_kind(variant):
        longest = replace(rules, guesses=20)
        timed(review_rows, seconds)(longest, careless_game(longest, random))
    print(f"\nReview of a careless game of 20 guesses, one of each kind: {speed(seconds)}")


def find_limits(games, seed, variant):
    """Print the evidence for the default guess limits."""
    for rules in every_kind(variant):
        ask = cache(hint)
        if code_count(rules) <= MOST_GUESSES:
            for limit in GUESSES:
                limited = replace(rules, guesses=limit)
                if all(play(limited, secret, ask)[1] for secret in all_codes(rules)):
                    break
            result = f"wins every game in {limit}"
        else:
            ample = replace(rules, guesses=max(GUESSES))
            random = Random(seed)
            secrets = [random_code(rules, random) for _ in range(games)]
            if rules.hard:
                secrets += near_misses(rules, ask(ample, ()).guess)
            lengths = Counter(len(play(ample, secret, ask)[0]) for secret in secrets)
            result = f"took {sorted(lengths.items())}"
        print(f"{kind(rules)}, default {rules.guesses}: {result}", flush=True)


def near_misses(rules, guess):
    """Return the codes that differ from a guess in one place, which hard mode finds slowly."""
    texts = {guess[:i] + digit + guess[i + 1 :] for i in range(len(guess)) for digit in DIGITS}
    return sorted(text for text in texts - {guess} if is_code(rules, text))


def kind(rules):
    return f"{rules.clues:11} repeats={rules.repeats!s:5} length {rules.length}"


def peak_megabytes():
    if sys.platform == "win32":
        return float("nan")
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def main(full=False, seed=1, **variant):
    compare_strategies(Rules(**variant))
    time_careless_games(1000 if full else 200, Random(seed), Rules(**variant))
    if full:
        compare_strategies(Rules(4, **variant))
    play_every_kind(50 if full else 5, Random(seed), variant)
    check_estimates(30 if full else 3, Random(seed), variant)
    compare_with_knuth(10 if full else 1, Random(seed), variant)
    time_reviews(Random(seed), variant)
    if sys.platform != "win32":
        print(f"\nPeak memory: {peak_megabytes():.0f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--full", action="store_true", help="50 games a kind, and all Four Digits")
    parser.add_argument("--limits", action="store_true", help="only see how many guesses it needs")
    parser.add_argument("--games", type=int, default=200, help="seeded games a kind, for --limits")
    parser.add_argument("--hard", action="store_true")
    parser.add_argument("--no-leading-zero", dest="leading_zero", action="store_false")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    variant = {"hard": options.hard, "leading_zero": options.leading_zero}
    if options.limits:
        find_limits(options.games, options.seed, variant)
    else:
        main(options.full, options.seed, **variant)
