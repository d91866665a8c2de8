"""Start-up and key presses with 5,000 games in the record, against ten."""

import gc
import random
import tempfile
from dataclasses import replace
from datetime import date
from functools import partial
from statistics import median

from PySide6.QtTest import QTest

from bagels.core.ledger import Ending
from bagels.core.modes import GameSlot
from bagels.core.tally import Outcome
from bagels.shell.controller import Controller
from bagels.shell.players import Players
from bagels.shell.qt import start_qt
from bagels.shell.window import Window
from tests.benchmarks.launch import launch, returning_player
from tests.benchmarks.play import TimedStore, game, press, report
from tests.desktop import GAME
from tests.records import loaded

ROUNDS = 21
FEW, MANY = 10, 5000


def fill(folder, count):
    chance = random.Random(count)
    endings = [Ending(Outcome.LOST), *(Ending(Outcome.WON, guesses) for guesses in range(2, 7))]
    games = {f"{chance.getrandbits(88):024x}": chance.choice(endings) for _ in range(count)}
    store = loaded(folder)
    record = store.record
    ledger = replace(record.ledger(GameSlot()), games=dict(sorted(games.items())))
    store.save(record._replace(ledgers={**record.ledgers, GameSlot(): ledger}))


def main(home):
    rounds = [
        [launch(GAME, partial(fill, count=count))[0] for count in (FEW, MANY)]
        for _ in range(ROUNDS)
    ]
    print(f"start-up: {median(many / few for few, many in rounds):.2f} times as long")
    fill(folder := returning_player(home), MANY)
    gc.freeze()  # as the game's own `main` does
    app = start_qt()
    chance = random.Random(0)
    controller = Controller(TimedStore(folder), chance.randrange, date.today)
    window = Window(Players(folder, lambda _: controller))
    window.show()
    QTest.qWaitForWindowActive(window)
    times = [press(app, window, key) for _ in range(100) for key in game(window, chance)]
    assert controller.state.record.tally(GameSlot()).played > MANY + 90
    report(f"{len(times)} keys", times)
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(name)
