"""Three computers, two of them clones and none with a true clock, play and sync at random."""

import os
from collections import defaultdict
from datetime import timedelta
from functools import partial
from itertools import combinations, permutations
from random import Random
from types import SimpleNamespace

import pytest

from bagels.core.game import Game
from bagels.core.joining import join, same_work
from bagels.core.modes import PRACTICE, GameSlot
from bagels.core.notices import Refusal
from bagels.core.phases.guessing import Guessing
from bagels.core.rules import CLASSIC, nth_code
from bagels.learn.entering import go_to
from bagels.learn.stops import STAGES
from bagels.model import games, moves
from bagels.model.state import State, prefer
from bagels.players.importing import Import
from bagels.players.matching import Arrival
from bagels.progress.screen import reset_tallies, undo_reset
from bagels.shell import controller as controller_module
from bagels.shell.controller import Controller
from bagels.shell.players import Players
from bagels.storage.exports import Export, Exported, write_export
from bagels.storage.history import History
from bagels.storage.schema import FileProblem
from bagels.storage.store import Store
from tests.player import TODAY
from tests.records import saved, shared_files
from tests.sync_client import SyncClient, make_clones

SEEDS = int(os.environ.get("BAGELS_SYNC_SEEDS", "6"))
STEPS = 80
SOLO = GameSlot()
YEAR = 365 * 86_400 * 10**9


class Model:
    """One player's work, counted with no record. A game is known by its code, dealt only once."""

    def __init__(self):
        self.won = {}
        self.days = set()
        self.stars = {}
        self.resets = {}
        self.codes = {}  # by the id that the game gave each


class Unattended(Controller):
    """The test answers for the coach, which spares each seed its processes."""

    def _ask_coach(self, pending):
        pass

    def answer(self):
        if pending := self.state.coaching.pending:
            self._take_answer(pending.query, pending.query())


class Computer:
    def __init__(self, folder, world):
        self.folder = folder
        self.clock = world.chance.randrange(100) * YEAR
        self._world = world
        self._chance = world.chance
        self._players = None

    def open(self):
        self._world.now = self.clock = self.clock + self._chance.choice([0, 10**9, -YEAR])
        if not self._players:
            self._players = Players(self.folder, self._open_game)
            self._players.save()
        self._players.controller.catch_up()
        alerts = self._players.controller.state.alerts  # a copy may arrive before its record
        assert all(each.problem is FileProblem.MISSING for each in alerts)
        return self._players

    def close(self):
        if self._players:
            self._players.save()
            self._players.controller.closing.emit()
            self._players = None

    @property
    def model(self):
        return self._world.models[self._players.current.folder.relative_to(self.folder)]

    def begin(self):
        """Begin a game, unless one is under way. That may have come from another computer."""
        controller = self.open().controller
        controller.run(partial(games.open_slot, slot=SOLO))
        if not controller.state.phase.at_stake:
            fresh = Game(CLASSIC, nth_code(CLASSIC, next(self._world.deals)))
            controller.run(partial(State.with_phase, phase=Guessing.begin(fresh)))
            self._enter("987")
        return controller

    def finish(self):
        controller = self.begin()
        code = controller.state.game.secret
        self.model.codes[controller.state.record.id_in(SOLO)] = code
        won = self._chance.random() < 0.7
        self._enter(code) if won else controller.run(games.new_game)
        self.model.won[code] = won or self.model.won.get(code, False)

    def play_a_day(self):
        controller = self.open().controller
        day = TODAY - timedelta(self._chance.randrange(4))
        slot = GameSlot.of_day(day, late=True)
        controller.run(partial(games.open_slot, slot=slot))
        self._enter(controller.state.game.secret)
        self.model.days.add(day)

    def practise(self):
        controller = self.open().controller
        controller.run(partial(games.choose_mode, mode=PRACTICE))
        controller.run(games.new_game) if controller.state.game.turns else self._enter("987")

    def open_a_safe(self):
        """Open one safe, perhaps after a miss, and leave the screen showing."""
        controller = self.open().controller
        stage = self._chance.choice(STAGES[1:3])
        controller.run(partial(go_to, stop=stage))
        secret = controller.state.game.secret
        for code in [secret[::-1]] * (self._chance.random() < 0.2) + [secret]:
            for digit in code:
                controller.run(partial(moves.type_digit, digit=digit))
            controller.run(controller.state.board.go)
        if stars := controller.state.record.course.stars.get(stage.name):
            self.model.stars[stage.name] = max(stars, self.model.stars.get(stage.name, 0))

    def open_safes(self):
        for _ in range(8):
            self.open_a_safe()

    def reset(self):
        controller = self.open().controller
        before = controller.state.record.ledger(SOLO)
        controller.run(partial(reset_tallies, kinds=[SOLO]))
        assert not controller.state.record.tally(SOLO).played
        for key in controller.state.record.ledger(SOLO).resets.keys() - before.resets.keys():
            seen = {self.model.codes[each] for each in before.games}
            self.model.resets[key] = seen.difference(
                *(self.model.resets[it] for it in before.standing_resets)
            )

    def undo_reset(self):
        controller = self.open().controller
        latest = max(controller.state.record.ledger(SOLO).standing_resets, default="")
        controller.run(partial(undo_reset, kinds=[SOLO]))
        self._world.undone.add(latest)

    def zoom(self):
        zoom = self._chance.choice([80, 110, 200])
        self.open().controller.run(partial(prefer, change=lambda it: it._replace(zoom=zoom)))

    def switch(self):
        players = self.open()
        players.choose(self._chance.choice(players.roster.everyone()))

    def add(self):
        try:
            self.open().add(self._chance.choice(["Ana", "Bo"]))
        except Refusal:
            self.switch()

    def export(self):
        players = self.open()
        player = players.current
        copy = Exported(
            player.name, players.store_of(player).stored, History(player.folder).every_game()
        )
        self._world.exports.append(self.folder.parent / f"{len(self._world.exports)}.bagels")
        write_export(self._world.exports[-1], [copy], {})

    def take_an_export(self):
        players = self.open()
        if self._world.exports:
            copy = Export(self._chance.choice(self._world.exports)).player(0)
            if player := players.roster.named(copy.name):
                Import(players).take(Arrival(copy.name, [], [copy], player))

    def visit_everyone(self):
        players = self.open()
        for player in players.roster.everyone():
            players.choose(player)
            players.controller.filed_history().page(1)
        self.close()

    def _enter(self, code):
        for digit in code:
            self._players.controller.run(partial(moves.type_digit, digit=digit))
        self._players.controller.run(moves.go)

    def _open_game(self, folder):
        return Unattended(Store(folder), lambda count: count - 2, lambda: TODAY)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_after_a_full_sync_every_computer_has_every_game_once(qapp, tmp_path, monkeypatch, seed):
    chance = Random(seed)
    world = SimpleNamespace(chance=chance, models=defaultdict(Model), exports=[], undone=set())
    world.deals = iter(range(720))
    make_clones(monkeypatch, but="c")
    monkeypatch.setattr(controller_module, "time", SimpleNamespace(time_ns=lambda: world.now))
    monkeypatch.setattr(controller_module, "os", SimpleNamespace(urandom=chance.randbytes))
    computers = [Computer(tmp_path / name, world) for name in "abc"]
    clients = {each: SyncClient(each.folder, tmp_path / "cloud") for each in computers}
    copies = []
    for _ in range(STEPS):
        here = chance.choice(computers)
        steps = {
            here.finish: 6,
            here.begin: 2,
            here.play_a_day: 1,
            here.practise: 1,
            here.open_a_safe: 2,
            here.open_safes: 1,
            here.reset: 1,
            here.undo_reset: 0.5,
            here.zoom: 1,
            here.switch: 1,
            here.add: 1,
            here.close: 2,
            here.export: 1,
            here.take_an_export: 1,
            clients[here].sync: 3,
            partial(clients[here].sync, lambda _: chance.random() < 0.5): 3,
        }
        chance.choices(list(steps), list(steps.values()))[0]()
        copies.append(saved(here.folder))
    for computer in computers * 3:
        clients[computer].sync()
        computer.visit_everyone()
        clients[computer].sync()

    for computer in computers:
        before = shared_files(computer.folder)
        computer.visit_everyone()
        assert shared_files(computer.folder) == before
        for player in computer.open().roster.everyone():
            record = saved(player.folder)
            assert same_work(record, saved(computers[0].open().roster.named(player.name).folder))
            model = world.models[player.folder.relative_to(computer.folder)]
            assert_counts(record, player.folder, model, world.undone)
            assert player.name in ("Player 1", "Ana", "Bo")
    assert_laws(chance.sample(copies, 6))


def assert_counts(record, folder, model, undone):
    reset = set().union(*(codes for key, codes in model.resets.items() if key not in undone))
    counted = [won for code, won in model.won.items() if code not in reset]
    assert record.tally(SOLO)[:2] == (counted.count(True), counted.count(False))
    assert record.ledger(SOLO).total.played == len(model.won)
    assert record.days_played().keys() == model.days
    assert sum(it.played for kind, it in record.totals.items() if kind.mode.dated) == len(
        model.days
    )
    assert {name: stars for name, stars in record.course.stars.items() if stars} == model.stars
    filed = [past.game.secret for past in History(folder).every_game() if past.slot == SOLO]
    assert sorted(filed) == sorted(model.won)
    assert not {each.phase.game.secret for each in record.begun.values()} & model.won.keys()


def assert_laws(copies):
    for a, b, c in combinations(copies, 3):
        whole = join(join(a, b), c)
        assert all(join(x, join(y, z)) == whole for x, y, z in permutations((a, b, c)))
        assert all(join(whole, each) == whole for each in (a, b, c, whole))
