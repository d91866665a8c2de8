"""Key press to repaint, wake-ups when idle, and memory over many games."""

import gc
import os
import random
import statistics
import tempfile
import time
from datetime import date
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtTest import QTest

from bagels import Rules
from bagels.model import games
from bagels.shell.controller import Controller
from bagels.shell.players import Players
from bagels.shell.qt import start_qt
from bagels.shell.window import Window
from bagels.storage.store import Store
from tests.benchmarks.launch import resident_megabytes


class TimerCount(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Timer
        return False


class TimedStore(Store):
    began = None

    def save(self, record):
        self.began = time.perf_counter()
        super().save(record)


def press(app, window, key):
    """Milliseconds until the key is painted, and until all is done. A save follows the painting."""
    store = window.controller.store
    store.began = None
    start = time.perf_counter()
    QTest.keyClick(window.focusWidget(), key)
    app.processEvents()
    done = time.perf_counter()
    return ((store.began or done) - start) * 1000, (done - start) * 1000


def game(window, rand_below):
    misses = ["".join(rand_below.sample("0123456789", 3)) for _ in range(rand_below.randrange(6))]
    return "g".join([*misses, window.controller.state.game.secret]) + "gn"


def report(name, presses):
    for part, times in zip(("painted", "saved too"), zip(*presses, strict=True), strict=True):
        median = statistics.median(times)
        worst = statistics.quantiles(times, n=100)[98]
        print(f"{name}, {part}: median {median:.1f} ms, 99th percentile {worst:.1f} ms")


def pause(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def main(folder):
    gc.freeze()  # as the game's own `main` does
    app = start_qt()
    rand_below = random.Random(0)
    controller = Controller(TimedStore(folder), rand_below.randrange, date.today)
    window = Window(Players(folder, lambda _: controller))
    window.show()
    QTest.qWaitForWindowActive(window)

    times = [press(app, window, key) for _ in range(200) for key in game(window, rand_below)]
    report(f"{len(times)} keys", times)

    pause(1500)
    timers = TimerCount()
    app.installEventFilter(timers)
    pause(3000)
    app.removeEventFilter(timers)
    print(f"timer events in 3 idle seconds: {timers.count - 1}")  # less the one that ends the pause

    for played in range(2001):
        QTest.keyClicks(window.focusWidget(), f"012g{window.controller.state.game.secret}gn")
        app.processEvents()
        app.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # as a running event loop would
        if played % 1000 == 0:
            print(f"memory after {played} more games: {resident_megabytes(os.getpid()):.1f} MB")

    window.controller.run(lambda state: games.choose_rules(state, Rules(length=8)))
    times = []
    for _ in range(8):
        for guess in ("01234567", "76543210", "23456789"):
            QTest.keyClicks(window.focusWidget(), f"{guess}g?")
            app.processEvents()
            while window.controller.state.coaching.busy:
                times.append(press(app, window, "<>"[len(times) % 2]))
        window.controller.run(games.new_game)
    report(f"{len(times)} keys while the coach thinks", times)
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
