"""A player who never stops, and the means to kill them mid-save."""

import subprocess
import sys
import time
from pathlib import Path

from PySide6.QtTest import QTest

from bagels.__main__ import main
from bagels.core.modes import GameSlot
from bagels.core.phases.base import Over
from bagels.model import games, moves
from bagels.shell.window import Window
from bagels.storage.history import History
from tests.desktop import ROOT
from tests.records import reports, saved


def moves_made(record):
    """Each game is three moves: a miss, the win, New Game."""
    phase = record.games.get(GameSlot())
    within = 0 if not phase else -1 if isinstance(phase, Over) else len(phase.game.turns)
    return 3 * record.tally(GameSlot()).wins + within


def kill_once(folder, delay):
    """Kill the game, and check what is left. Return whether it died with a file half written."""
    command = [sys.executable, "-m", "tests.endless", folder]
    game = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, cwd=ROOT)
    first = game.stdout.readline()
    time.sleep(delay)
    game.kill()
    finished = int((first + game.stdout.read()).split()[-1])
    game.communicate()
    mid_save = any(folder.rglob(".saving-*")) or any(folder.glob("*-journal"))
    record = saved(folder)
    assert not reports(folder)
    # The move under way may have been saved. A win that only the shared file has is taken for
    # another computer's, so it counts but is put away, as New Game would do.
    ahead = 2 if finished % 3 == 1 else 1
    assert moves_made(record) - finished in range(ahead + 1)
    assert record.tally(GameSlot()).losses == 0
    # Each game that the tally counts is in the history once, or is waiting in the record.
    filed = [each.past.id for each in History(folder).page(10**6)]
    assert len({*filed, *(past.id for past in record.unfiled)}) == record.tally(GameSlot()).wins
    assert len(filed) == len(set(filed))
    return mid_save


def play(folder):
    def for_ever(window):
        Window.setVisible(window, True)
        controller = window.controller
        while True:
            secret = controller.state.game.secret
            move = moves_made(controller.state.record) % 3
            QTest.keyClicks(window, (secret[::-1], secret, "")[move])
            controller.run((moves.go, moves.go, games.new_game)[move])
            print(moves_made(controller.state.record), flush=True)

    Window.show = for_ever
    main(["--config-dir", str(folder)])


if __name__ == "__main__":
    play(Path(sys.argv[1]))
