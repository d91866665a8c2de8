"""Whole games by ear and keyboard, heard on a real AT-SPI bus."""

import json
import os
import re
import threading
from datetime import date
from pathlib import Path

import pytest

from bagels import Rules
from bagels.core import modes
from bagels.core.advancing import daily_code
from bagels.core.challenge import Challenge
from bagels.core.modes import GameSlot
from bagels.core.record import Record
from bagels.core.rules import judge
from bagels.storage.store import Store
from tests.desktop import GAME, SYSTEM_PYTHON, wait_for


class Ear:
    def __init__(self, desktop, folder):
        self.desktop = desktop
        self.folder = folder
        self.events = []
        self._heard = 0
        listener = desktop.start(SYSTEM_PYTHON, Path(__file__).with_name("listener.py"))
        self.listener = listener
        self.thread = threading.Thread(target=self._listen, daemon=True)
        self.thread.start()
        wait_for(lambda: self.events)

    def _listen(self):
        for line in self.listener.stdout:
            self.events.append(json.loads(line))

    def launch(self, slot, **env):
        Store(self.folder).save(Record(slot))
        on = {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
        self.desktop.launch(*GAME, "--config-dir", self.folder, **on, **env)
        return wait_for(lambda: [event["buttons"] for event in self.events if "buttons" in event])[
            0
        ]

    def hears(self, keys, pattern, kind="said"):
        """Press the keys, and wait for the next event that matches."""
        self.desktop.press(*keys.split())

        def found():
            for number, event in enumerate(self.events[self._heard :], start=self._heard):
                if match := re.search(pattern, event.get(kind, "")):
                    self._heard = number + 1
                    return match
            return None

        try:
            return wait_for(found, 20)
        except AssertionError:
            pytest.fail(f"never heard {pattern!r} in {self.events[self._heard :]}")


@pytest.fixture
def ear(desktop, folder, tmp_path):
    desktop.start_bus(tmp_path, needing="pyatspi")
    ear = Ear(desktop, folder)
    yield ear
    ear.listener.kill()
    ear.thread.join()


def test_a_challenge_then_solo(ear):
    buttons = ear.launch(GameSlot.of_challenge(Challenge(Rules(), "123")))
    assert {*"0123456789", "Move left", "Move right", "Erase", "Go", "New Game"} < set(buttons)
    assert all(buttons)
    ear.hears("1", r"^1 blank blank\. Place 2\.$")
    ear.hears("Return", "Fill every place first")
    ear.hears("3 2 Return", r"^1 3 2: one Fermi, two Picos\. Five guesses left\. Fermi: ")
    ear.hears("ctrl+4", "^4: ruled out")
    ear.hears("Up", r"^Row 1: 1 3 2: one Fermi, two Picos\.$")
    ear.hears("1 2 3 Return", r"three Fermis\. You cracked it in two\. The code was 1 2 3\.")
    ear.hears("r", "Row 2: 1 2 3: three Fermis. Cracked.* fitted every clue")
    ear.hears("d", "fitted every clue")
    ear.hears("Up", "Row 1: 1 3 2.* 3 codes left")
    ear.hears("n", r"Classic\. Guess 1 of 6")
    result = ""
    while "cracked" not in result:
        ear.hears("F12", "in the row")
        result = ear.hears("Return", "guess(es)? left|cracked")[0]
    ear.hears("n", "Guess 1 of 6")


def test_a_new_orca_gets_real_announcements(ear, tmp_path):
    orca = tmp_path / "orca"
    orca.write_text("#!/bin/sh\necho 50.1\n")
    orca.chmod(0o755)
    slot = GameSlot.of_challenge(Challenge(Rules(), "123"))
    ear.launch(slot, PATH=f"{tmp_path}:{os.environ['PATH']}")
    ear.hears("4 5 6 Return ctrl+4", "^4: ruled out", "announced")
    ear.hears("ctrl+5", "^5: ruled out", "announced")
    assert not [event for event in ear.events if "5: ruled out" in event.get("said", "")]


def test_the_daily_and_its_progress(ear):
    day = date.today()
    ear.launch(GameSlot.of_day(day))
    ear.hears(" ".join(daily_code(day)) + " g", "You cracked it in one")
    ear.hears("F4", r"Played: 1\. Won: 100%", "focus")


def test_a_friends_code_is_never_spoken(ear):
    ear.launch(GameSlot(modes.FRIEND, Rules(symbols="emoji")))
    ear.hears("4 6 2", r"^hidden hidden hidden\. Place 1\.$")
    ear.hears("p", "showing on screen")
    ear.hears("Return", "Guess 1 of")
    assert not re.search("car|cactus|moon", str([e for e in ear.events if "buttons" not in e]))
    ear.hears("4 6 2 Return", "car cactus moon: three Fermis")


def test_leading_the_computer(ear):
    ear.launch(GameSlot(modes.COMPUTER))
    asked = r"Is it (\d \d \d)\?|I found it"
    guess = ear.hears("", asked)[1]
    while guess:
        clues = judge(Rules(), "462", guess.replace(" ", ""))
        ear.hears(" ".join(clue.value[0].lower() for clue in clues), f"^{guess}: ")
        last = guess
        guess = ear.hears("Return", asked)[1]
    assert last == "4 6 2"


@pytest.mark.parametrize("delay", [0, 12])
def test_keys_act_in_the_order_pressed_while_a_reader_listens(ear, delay):
    ear.launch(GameSlot.of_challenge(Challenge(Rules(), "123")))
    keys = "4 5 6 Return 7 8 Left Right 9 g 1 2 4 BackSpace 3 Return"
    ear.desktop.run("xdotool", "key", "--delay", str(delay), *keys.split())
    ear.hears("", "You cracked it in three")
    assert "Fill every place first" not in str(ear.events)
