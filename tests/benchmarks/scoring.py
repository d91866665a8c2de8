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
    spare, a, b = 0, secret, guess
    for _ in range(length):
        if a % 10 != b % 10:
            spare += 1 << 4 * (a % 10)
        a, b = a // 10, b // 10
    clues, power = [], 10 ** (length - 1)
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


def microseconds(scorer, pairs):
    seconds = min(timeit.repeat(lambda: [scorer(*pair) for pair in pairs], number=1, repeat=9))
    return seconds / len(pairs) * 1e6


if __name__ == "__main__":
    dice = random.Random(0)
    for length in (3, 4, 8):
        pairs = [
            (dice.randrange(10**length), dice.randrange(10**length), length) for _ in range(9999)
        ]
        assert all(by_sequence(*p) == by_digit_at(*p) == by_arithmetic(*p) for p in pairs)
        times = {
            f.__name__: microseconds(f, pairs) for f in (by_sequence, by_digit_at, by_arithmetic)
        }
        base = times["by_sequence"]
        print(f"{length} digits:", *(f"{n} {t:.2f} µs ({t / base:.2f})" for n, t in times.items()))
