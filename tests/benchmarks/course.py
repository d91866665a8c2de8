"""How quickly exercises are made, and how often the last lesson's habits win Classic."""

import time
from random import Random
from statistics import median

from bagels.coach.course.guesses import habitual_guess
from bagels.coach.course.making import make_closing_puzzle, make_exercise
from bagels.coach.position import Position
from bagels.core.game import Game
from bagels.core.lessons import EXERCISES, LESSONS
from bagels.core.rules import CLASSIC, code_count, nth_code

SEEDS = range(60)
GAMES_FOR_EACH_CODE = 10


def milliseconds(function, *arguments):
    start = time.process_time()
    function(*arguments)
    return (time.process_time() - start) * 1000


def spread(times):
    return f"median {median(times):.0f} ms, worst {max(times):.0f} ms"


def fitting_guess(position, random):
    return random.choice(position.codebook.names(position.codes))


def share_won(choose):
    random = Random(1)
    secrets = [nth_code(CLASSIC, n) for n in range(code_count(CLASSIC))] * GAMES_FOR_EACH_CODE
    wins = 0
    for secret in secrets:
        game = Game(CLASSIC, secret)
        while not game.finished:
            game = game.scored(choose(Position(CLASSIC, game.turns), random))
        wins += game.won
    return wins / len(secrets)


def main():
    everything = []
    for lesson in LESSONS:
        times = [milliseconds(make_exercise, lesson, n, s) for n in range(EXERCISES) for s in SEEDS]
        everything += times
        print(f"{lesson.name}: {spread(times)}")
        if lesson.has_puzzle:
            times = [milliseconds(make_closing_puzzle, lesson, seed) for seed in SEEDS]
            print(f"  its puzzle: {spread(times)}")
    print(f"all {len(everything)} exercises: {spread(everything)}")
    print(f"Classic won by guesses that fit: {share_won(fitting_guess):.1%}")
    print(f"and by testing several at once as well: {share_won(habitual_guess):.1%}")


if __name__ == "__main__":
    main()
