"""How long the list and the table take to open with as many players as there can be."""

import random
import shutil
import tempfile
import time
from datetime import date
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from bagels.shell import commands as cmd
from bagels.shell.controller import Controller
from bagels.shell.players import Players
from bagels.shell.qt import start_qt
from bagels.shell.window import Window
from bagels.storage.roster import MOST_PLAYERS, Roster
from bagels.storage.store import Store
from tests.benchmarks.launch import returning_player
from tests.records import loaded


def main(home):
    app = start_qt()
    folder = returning_player(home)
    roster = Roster(folder)
    for number in range(1, MOST_PLAYERS):
        player = roster.add(f"Pupil {number}")
        shutil.copy(folder / "bagels.ini", player.folder)
        store = loaded(player.folder)
        store.save(store.record)
    window = Window(Players(folder, lambda at: Controller(Store(at), random.randrange, date.today)))
    window.show()
    QTest.qWaitForWindowActive(window)
    for command in (cmd.PLAYERS, cmd.WHO_IS_PLAYING, cmd.ALL_PLAYERS):
        start = time.perf_counter()
        window.showing.action(command).trigger()
        app.processEvents()
        print(f"{command.text} with {MOST_PLAYERS}: {(time.perf_counter() - start) * 1000:.0f} ms")
        for dialog in window.findChildren(QDialog):
            dialog.reject()
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
