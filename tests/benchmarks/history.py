"""A history of 100,000 games: how soon Progress opens, and what it does to start-up."""

import random
import shutil
import tempfile
import time
from datetime import date
from pathlib import Path
from statistics import median

from bagels.core.game import Game
from bagels.core.modes import GameSlot
from bagels.core.phases.base import Result
from bagels.core.record import PastGame
from bagels.core.rules import CLASSIC, code_count, nth_code
from bagels.core.tally import Tally
from bagels.shell import commands as cmd
from bagels.shell.controller import Controller
from bagels.shell.players import Players
from bagels.shell.qt import start_qt
from bagels.shell.window import Window
from bagels.storage.history import History
from bagels.storage.store import Store
from bagels.widgets.fields import Chooser
from tests.benchmarks.launch import launch
from tests.desktop import GAME
from tests.records import give_tallies

GAMES = 100_000
ROUNDS = 21


def games():
    chance = random.Random(0)
    codes = [nth_code(CLASSIC, n) for n in range(code_count(CLASSIC))]
    for number in range(GAMES):
        secret, *misses = chance.sample(codes, chance.randint(2, 6))
        game = Game(CLASSIC, secret).scored(*misses, secret)
        yield PastGame(GameSlot(), game, f"{number:024x}", date.today())


def milliseconds(app, window, action):
    """Until all that the action shows has been painted."""
    start = time.perf_counter()
    action()
    app.processEvents()
    window.repaint()
    return (time.perf_counter() - start) * 1000


def main(folder):
    history = History(folder)
    app = start_qt()
    history.add(games())
    print(f"{GAMES} games take {history.path.stat().st_size / 1e6:.0f} MB")
    controller = Controller(Store(folder), random.randrange, date.today)
    tallies = {GameSlot(): Tally(GAMES, 0, GAMES, GAMES, 0, (0, *[GAMES // 5] * 5))}
    give_tallies(controller, tallies)
    window = Window(Players(folder, lambda _: controller))
    window.show()
    while not window.windowHandle().isExposed():
        app.processEvents()
    app.processEvents()
    opening = milliseconds(app, window, window.showing.action(cmd.PROGRESS).trigger)
    print(f"Progress opens in {opening:.0f} ms")
    # No game was lost, and none was a daily, so every one has to be looked at.
    _, result = window.frame.page.findChildren(Chooser)
    slowest = milliseconds(app, window, lambda: result.step(1 + list(Result).index(Result.LOST)))
    print(f"a filter that matches nothing takes {slowest:.0f} ms")
    slowest = milliseconds(app, window, lambda: window.frame.page.header_widget.step(1))
    print(f"choosing Daily, of which there is no game, takes {slowest:.0f} ms")
    window.close()

    def with_history(settings):
        shutil.copy(history.path, settings)

    ratios = [launch(GAME, with_history)[0] / launch(GAME)[0] for _ in range(ROUNDS)]
    print(f"start-up with this history, against none: {median(ratios):.2f} times as long")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
