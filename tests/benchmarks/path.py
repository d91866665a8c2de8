"""Who passes each stage, how long a flawless run takes, and how quickly a safe appears."""

import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median

from PySide6.QtWidgets import QApplication

from bagels.coach.puzzles import make_puzzles
from bagels.core.game import Game
from bagels.core.rules import CLASSIC
from bagels.core.tricks import HARD
from bagels.learn.entering import go_to
from bagels.learn.stops import PATH, PROVE_IT, STAGES, STOPS
from bagels.shell.qt import start_qt
from tests.learners import cheats_for, share_passing, slipper, solves_with, take_stage
from tests.player import Player
from tests.pupil import Pupil
from tests.screens.__main__ import Waiter

RUNS = 100
FLAWLESS_RUNS = 3


@contextmanager
def open_player(rand_below):
    with tempfile.TemporaryDirectory() as folder:
        player = Player(Waiter(), Path(folder), rand_below)
        yield player
        player.close()


def learners(stage):
    shares = {name: share_passing(stage, it, RUNS) for name, it in cheats_for(stage).items()}
    random = Random(1)
    safes = median(take_stage(stage, slipper, random) or 99 for _ in range(RUNS))
    passing = ", ".join(f"{name} {share:.1%}" for name, share in shares.items())
    print(f"{stage.name}: slipping takes a median of {safes}; passes: {passing}", flush=True)


def flawless_run(seed):
    with open_player(Random(seed).randrange) as player:
        pupil = Pupil(player, mouse=True)
        pupil.open("The Clues")
        for _ in PATH[: PATH.index(STOPS["what-if"]) + 1]:
            pupil.finish()
            pupil.go_on()
    counts = f"{pupil.words} words, {pupil.clicks} clicks, {pupil.steps} steps"
    print(f"A flawless run takes {pupil.minutes:.0f} minutes: {counts}")


def slowest_safe():
    """Time each stage from the press on the path to the repaint."""
    times = []
    with open_player(Random(0).randrange) as player:
        for stage in STAGES:
            player.press("L")
            QApplication.processEvents()
            start = time.perf_counter()
            player.run(go_to, stop=stage)
            QApplication.processEvents()
            times.append(time.perf_counter() - start)
    print(
        f"A safe appears in {median(times) * 1000:.0f} ms, and at worst {max(times) * 1000:.0f} ms"
    )


def main():
    start_qt(needs_display=False)
    slowest_safe()
    for seed in range(FLAWLESS_RUNS):
        flawless_run(seed)
    games = [Game(CLASSIC, it.secret, it.turns) for it in make_puzzles(CLASSIC, [HARD], 1000, 2)]
    solved = sum(solves_with(PROVE_IT.earlier_forms, game) for game in games) / len(games)
    print(f"The forms that the path shows solve {solved:.1%} of Hard puzzles")
    for stage in STAGES:
        learners(stage)


if __name__ == "__main__":
    main()
