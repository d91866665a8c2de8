"""A seeded player who presses anything in any mode. Nothing may raise, be lost or count twice."""

import os
import random
from collections import Counter
from datetime import timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bagels.core.modes import LATE, MODES, PRACTICE, GameSlot
from bagels.core.phases.base import Can
from bagels.core.phases.leading import Answering
from bagels.core.rules import BEGINNER, CLASSIC, DIGITS, TWO_DIGITS, Rules, code_count, nth_code
from bagels.play.board_screen import BoardScreen
from bagels.review.changes import review
from bagels.shell import commands as cmd
from bagels.shell.menus import Menu, menus
from bagels.storage.history import History
from bagels.widgets.actions import Command
from tests.records import loaded, reports

# For a longer run: BAGELS_RANDOM_PLAYERS=100 pytest tests/ui/test_random_play.py
PLAYERS = int(os.environ.get("BAGELS_RANDOM_PLAYERS", "1"))
STEPS_IN_A_MODE = 20
RULES = (
    CLASSIC,
    TWO_DIGITS,
    BEGINNER,
    Rules(length=1, guesses=2),
    Rules(length=2, hard=True, guesses=4),
    Rules(length=2, repeats=True, symbols="emoji", guesses=3),
    Rules(length=2, leading_zero=False),
)
MODES_TO_CHOOSE = [mode for mode in MODES.values() if mode is not PRACTICE]


def actions_in(menu, screen):
    for item in filter(None, menu.items(screen)):
        if isinstance(item, Menu):
            yield from actions_in(item, screen)
        else:
            yield screen.action(item) if isinstance(item, Command) else item


class RandomPlayer:
    def __init__(self, player, chance):
        self.player = player
        self.chance = chance
        self.font = QApplication.font()

    def enter(self, mode):
        self.player.choose_rules(self.chance.choice(RULES))
        if mode is LATE:
            day = self.player.today - timedelta(self.chance.randrange(3))
            self.player.open_slot(GameSlot.of_day(day, late=True))
        else:
            self.player.choose_mode(mode)

    def step(self):
        weights = {
            self.take_turn: 10,
            self.press_key: 10,
            self.choose_item: 2,
            self.choose_mark: 1,
            self.review_past_game: 1,
            self.browse_progress: 1,
            self.sleep: 0.3,
            self.restart: 0.3,
        }
        (action,) = self.chance.choices(list(weights), list(weights.values()))
        action()
        if self.player.dialog:
            self.chance.choice([self.player.dialog.accept, self.player.dialog.reject])()
            self.player.activate()
        if self.chance.random() < 0.97:  # otherwise the coach's answer comes late
            self.player.wait_for_coach()

    def take_turn(self):
        phase = self.player.phase
        can = phase.allows
        rules = phase.game.rules
        if cmd.GO not in self.player.window.showing.actions:
            self.player.press(self.chance.choice(["N", "R", "T", "Down", "Esc"]))
            return
        if Can.TYPE in can:
            code = nth_code(rules, self.chance.randrange(code_count(rules)))
            self.player.type(self.chance.choice([code, code, phase.game.secret or code]))
        if isinstance(phase, Answering) and self.chance.random() < 0.3:
            self.player.press("Up")
        if Can.GIVE_CLUES in can:
            self.player.press(*self.chance.choices("FPB", k=rules.length))
        self.player.press("G")

    def press_key(self):
        actions = self.player.window.showing.actions
        keys = {each.text: each.keys for each in actions if each.keys and each is not cmd.QUIT}
        self.player.press(self.chance.choice(self.chance.choice(list(keys.values()))))

    def choose_item(self):
        screen = self.player.window.showing
        outside = (cmd.QUIT, cmd.SETTINGS_FOLDER, cmd.WORKSHEETS)
        actions = actions_in(self.chance.choice(menus()), screen)
        self.chance.choice([a for a in actions if a.run and a.command not in outside]).trigger()

    def choose_mark(self):
        screen = self.player.window.showing
        if isinstance(screen, BoardScreen) and screen.tools.in_use:
            places = range(self.player.phase.game.rules.length)
            mark = (self.chance.choice(DIGITS), self.chance.choice([None, *places]))
            self.player.run(screen.tools.use_tool, symbol=mark[0], place=mark[1])

    def review_past_game(self):
        if past := self.history():
            self.player.run(review, past=self.chance.choice(past))

    def browse_progress(self):
        self.player.press(self.chance.choice(["F4", *cmd.HISTORY.keys]))
        QTest.keyClick(
            self.player.window.frame.page.header_widget,
            self.chance.choice([Qt.Key.Key_Up, Qt.Key.Key_Down]),
        )
        if self.chance.random() < 0.5:
            self.player.do(cmd.PAST_DAILIES)
        self.player.press(*self.chance.choices(["Left", "Up", "PgUp", "PgDown"], k=2), "Return")

    def sleep(self):
        self.player.today += timedelta(1)
        if self.chance.random() < 0.5:
            self.player.controller.catch_up()

    def restart(self):
        self.player.close()
        before = self.player.record
        saved = loaded(self.player.folder).record
        assert not reports(self.player.folder)
        assert (saved.tallies, saved.seen) == (before.tallies, before.seen)
        for slot in before.under_way:
            assert saved.games[slot].game.turns == before.games[slot].game.turns
        counted = Counter(past.slot.kind for past in self.history() if past.game.tallied)
        assert counted == {kind: tally.played for kind, tally in saved.tallies.items()}
        QApplication.setFont(self.font)  # as a new process would find it
        self.player.open()

    def history(self):
        if not (self.player.folder / "history.sqlite3").exists():
            return []
        return [filed.past for filed in History(self.player.folder).page(1000)]


@pytest.mark.parametrize("seed", range(PLAYERS))
def test_anything_can_be_pressed_in_any_mode(launch, seed):
    chance = random.Random(seed)
    someone = RandomPlayer(launch(random.Random(seed).randrange), chance)
    for mode in chance.sample(MODES_TO_CHOOSE, len(MODES_TO_CHOOSE)):
        someone.enter(mode)
        for _ in range(STEPS_IN_A_MODE):
            someone.step()
        someone.restart()
