"""Two computers play, open, close, remove players and sync at random. No game goes in silence."""

import os
from collections import defaultdict
from datetime import timedelta
from functools import partial
from itertools import count
from random import Random

import pytest

from bagels.core.modes import GameSlot
from bagels.core.notices import Refusal
from bagels.play import games, moves
from bagels.shell.controller import Controller
from bagels.shell.players import Players
from bagels.storage.history import History
from bagels.storage.schema import Stored, inspect
from bagels.storage.store import Store
from tests.player import TODAY
from tests.records import saved, shared_files
from tests.sync_client import SyncClient

SEEDS = int(os.environ.get("BAGELS_SYNC_SEEDS", "12"))
STEPS = 60


class Computer:
    """Each game is the daily of another day, so that a tally shows which games it counts."""

    def __init__(self, folder, chance, days, played):
        self.folder = folder
        self.named = set()  # the files that messages have named here
        self._chance = chance
        self._days = days
        self._played = played
        self._players = None

    def open(self):
        if not self._players:
            self._players = Players(self.folder, self._open_game)
            self._players.changed.connect(self._read_messages)
            self._players.save()
            self._read_messages()
        return self._players

    def close(self):
        if self._players:
            self._players.changed.disconnect()  # nobody reads a window that is closing
            self._players.save()
            self._players = None

    def glance(self):
        """Unless there is something to put right, opening and closing changes no shared file."""
        self.close()
        before = shared_files(self.folder)
        told = self.open().controller.state.alerts
        self.close()
        assert told or shared_files(self.folder) == before

    def play(self):
        controller = self.open().controller
        day = next(self._days)
        controller.run(partial(games.open_slot, slot=GameSlot.of_day(day, late=True)))
        for digit in controller.state.game.secret:
            controller.run(partial(moves.type_digit, digit=digit))
        controller.run(moves.go)
        self._played[controller.store.folder.relative_to(self.folder)].add(day)

    def switch(self):
        players = self.open()
        players.choose(self._chance.choice(players.roster.everyone()))
        self._read_messages()

    def add(self):
        try:
            self.open().add(self._chance.choice(["Ana", "Bo", "Cy"]))
        except Refusal:
            self.switch()

    def remove(self):
        players = self.open()
        if others := players.roster.everyone()[1:]:
            player = self._chance.choice(others)
            players.remove([player])

    def visit_everyone(self):
        players = self.open()
        for player in players.roster.everyone():
            players.choose(player)
            players.controller.filed_history().page(None, None, 1)
            self._read_messages()
        self.close()

    def _open_game(self, folder):
        return Controller(Store(folder), self._chance.randrange, lambda: TODAY)

    def _read_messages(self):
        self.named |= {alert.path for alert in self._players.controller.state.alerts}


def days_in(path):
    return inspect(path.read_bytes(), Stored()).stored.record.days_played.keys()


@pytest.mark.parametrize("seed", range(SEEDS))
def test_no_finished_game_goes_in_silence(qapp, tmp_path, seed):
    chance = Random(seed)
    days = (TODAY - timedelta(back) for back in count(1))
    played = defaultdict(set)
    computers = [Computer(tmp_path / name, chance, days, played) for name in "ab"]
    client = SyncClient(*(computer.folder for computer in computers))
    for _ in range(STEPS):
        here = chance.choice(computers)
        steps = {
            here.play: 7,
            here.switch: 3,
            here.close: 2,
            here.glance: 2,
            here.add: 1,
            here.remove: 0.4,
            client.sync: 1.5,
            partial(client.sync, lambda _: chance.random() < 0.5): 2.5,
        }
        chance.choices(list(steps), list(steps.values()))[0]()
    removed = {path.parent.name for path in tmp_path.rglob("removed.txt")}
    for computer in computers * 3:
        client.sync()
        computer.visit_everyone()
        assert not removed & {each.folder.name for each in computer.open().roster.everyone()}
    for marker in list(tmp_path.rglob("removed.txt")):  # as the message says, to bring them back
        marker.unlink()
    for computer in computers * 3:
        client.sync()
        computer.visit_everyone()
    client.sync()

    assert not [name for name in client.conflicts if name.parent.name == "computers"]
    for player, days_played in played.items():
        records = [saved(computer.folder / player) for computer in computers]
        assert not records[0].differs_from(records[1])
        named = [
            path
            for computer in computers
            for path in computer.named
            if path and path.parent == computer.folder / player and path.suffix == ".ini"
        ]
        assert set(records[0].days_played).union(*map(days_in, named)) == days_played
        for computer in computers:
            games = History(computer.folder / player).page(None, None, STEPS)
            assert sorted(filed.past.slot.day for filed in games) == sorted(days_played)
