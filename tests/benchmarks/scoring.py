"""Is scoring by arithmetic faster than treating the number as a sequence?"""

import random
import timeit

from bagels import Clue, digit_at, score


def by_sequence(secret, guess, length):
    return score(f"{secret:0{length}}", f"{guess:0{length}}")


def by_digit_at(secret, guess, length):
    places = range(length, 0, -1)
    return score(
        *([digit_at(number, place) or 0 for place in places] for number in (secret, guess))
    )


def by_arithmetic(secret, guess, length):
    """No strings, and no list of digits: the secret's spare digits are counted in one integer."""
    spare = 0
    a = secret
    b = guess
    for _ in range(length):
        if a % 10 != b % 10:
            spare += 1 << 4 * (a % 10)
        a = a // 10
        b = b // 10
    clues = []
    power = 10 ** (length - 1)
    while power:
        digit = guess // power % 10
        if digit == secret // power % 10:
            clues.append(Clue.FERMI)
        elif spare >> 4 * digit & 15:
            spare -= 1 << 4 * digit
            clues.append(Clue.PICO)
        else:
            clues.append(Clue.BAGEL)
        power //= 10
    return tuple(clues)


SCORERS = (by_sequence, by_digit_at, by_arithmetic)


def microseconds(scorer, pairs):
    return timeit.timeit(lambda: [scorer(*pair) for pair in pairs], number=1) / len(pairs) * 1e6


if __name__ == "__main__":
    rand_below = random.Random(0)
    for length in (3, 4, 8):
        top = 10**length
        pairs = [
            (rand_below.randrange(top), rand_below.randrange(top), length) for _ in range(10_000)
        ]
        assert all(by_sequence(*p) == by_digit_at(*p) == by_arithmetic(*p) for p in pairs)
        rounds = [[microseconds(scorer, pairs) for scorer in SCORERS] for _ in range(25)]
        best = list(map(min, zip(*rounds, strict=True)))
        for scorer, time in zip(SCORERS, best, strict=True):
            print(f"{length} digits, {scorer.__name__}: {time:.2f} µs, {time / best[0]:.2f} times")
