"""How quickly exercises are made, how simulated learners fare, and how well the habits play."""

import time
from random import Random
from statistics import median

from bagels.coach.course.guesses import habitual_guess
from bagels.coach.course.making import make_exercise
from bagels.coach.position import Position
from bagels.core.game import Game
from bagels.core.lessons import LESSONS
from bagels.core.rules import CLASSIC, code_count, nth_code
from tests.learners import EARLIER, GUESSERS, Knower, Slipper, stars_won, take_lesson

SEEDS = range(60)
RUNS = 200  # of each guesser in each lesson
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


def share(stars, at_least):
    return sum(each >= at_least for each in stars) / len(stars)


def learners(lesson):
    guessers = [stars_won(lesson, each, RUNS) for each in GUESSERS.values()]
    random = Random(1)
    slips = [take_lesson(lesson, Slipper(lesson, random), random) for _ in range(RUNS // 4)]
    print(
        f"{lesson.name}: the best guesser wins three stars {max(share(s, 3) for s in guessers):.1%}"
        f" and two {max(share(s, 2) for s in guessers):.1%};"
        f" earlier tricks alone, two {share(stars_won(lesson, EARLIER, RUNS), 2):.1%};"
        f" knowing it, three {share(stars_won(lesson, Knower, RUNS // 4), 3):.0%};"
        f" slipping, passes {share([each.stars for each in slips], 1):.0%}"
        f" in a median of {median(len(each.moves) for each in slips)}",
        flush=True,
    )


def main():
    tasks = dict.fromkeys(task for lesson in LESSONS for task in lesson.tasks)
    times = [milliseconds(make_exercise, task, seed) for task in tasks for seed in SEEDS]
    print(f"{len(times)} exercises: {spread(times)}")
    for lesson in LESSONS:
        learners(lesson)
    print(f"Classic won by guesses that fit: {share_won(fitting_guess):.1%}")
    print(f"and by testing several at once as well: {share_won(habitual_guess):.1%}")


if __name__ == "__main__":
    main()
