"""Print every press of Hint through seeded puzzles, for a reader to judge.

python -m tests.benchmarks.hints [SEED]
"""

import sys
import tempfile
from itertools import islice
from pathlib import Path

from PySide6.QtTest import QTest

from bagels.coach.puzzles import make_puzzle
from bagels.core.challenge import Challenge
from bagels.core.marks import Marks
from bagels.core.modes import GameSlot
from bagels.core.rules import CLASSIC
from bagels.core.tricks import HARD, MEDIUM
from bagels.shell.qt import start_qt
from bagels.text.symbols import clues_written
from tests.player import Player

PRESSES = 50


class Waiter:
    def waitUntil(self, condition, timeout):
        while not condition():
            QTest.qWait(5)


def board(player):
    for row in player.model.rows:
        if row.clues:
            tiles = [
                "*" * (place in row.lit_places)
                + f"{symbol}({mark.shows.name.lower()}{'?' * mark.pretend})"
                for place, (symbol, mark) in enumerate(zip(row.symbols, row.looks, strict=True))
            ]
            clues = clues_written(CLASSIC, row.clues) + " BROKEN" * bool(row.broken)
            yield f"  row {row.number}: {' '.join(tiles).replace('(nothing)', '')} {clues}"

    view = player.window.showing.tools_view()
    tiles = (
        f"{'*' * (s in view.lit)}{s}({m.shows.name.lower()})" for s, m in view.not_tried.items()
    )
    yield "  in no row: " + " ".join(tiles).replace("(nothing)", "")


def presses(player, seed):
    while True:
        seed += 1
        secret, turns, grade, _ = make_puzzle(CLASSIC, (MEDIUM, HARD)[seed % 2], seed)
        rows = tuple(turn.guess for turn in turns)
        player.open_slot(GameSlot.of_challenge(Challenge(CLASSIC, secret, rows, grade)))
        while Marks(player.phase.game).code != secret:
            player.ask("H")
            lit = [place + 1 for place in player.window.showing.emphasis.places]
            top = f"  secret: {player.pencilled}" + f", lit place {lit}" * bool(lit)
            if fills := player.window.showing.emphasis.fills:
                top += f", and beside it a counter with {sum(map(bool, fills))} of 3 spots filled"
            yield "\n".join([player.said.replace("\n", " | "), top, *board(player)])


if __name__ == "__main__":
    app = start_qt()
    with tempfile.TemporaryDirectory() as name:
        player = Player(Waiter(), Path(name), lambda count: 0)
        print("* is lit, (…) is a mark, and ? a pretend one.")
        for number, text in enumerate(islice(presses(player, int([*sys.argv, 0][1])), PRESSES)):
            print(f"{number + 1}. {text}")
        player.close()
