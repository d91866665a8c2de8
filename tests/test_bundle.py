"""Plays the frozen program with real key presses, so that anything missing from it shows.

BAGELS_BUNDLE names the program; `python3 run.py package` builds it.
"""

import configparser
import os
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from PySide6.QtCore import QTranslator

from bagels import Clue, __version__, advise, score
from bagels.assets import resource
from bagels.core.advancing import daily_code
from bagels.core.challenge import read_challenge
from bagels.core.modes import read_slot
from bagels.storage.history import History
from tests.desktop import ROOT, require, wait_for

BUNDLE = os.environ.get("BAGELS_BUNDLE")
pytestmark = pytest.mark.skipif(not BUNDLE, reason="BAGELS_BUNDLE is not set")


class BundledGame:
    def __init__(self, desktop, home):
        self.desktop = desktop
        self.home = home
        self.command = (Path(BUNDLE).absolute(), "--config-dir", home)
        self._log = home / "bagels-game" / "log" / "bagels.log"

    def start(self, *arguments, **env):
        env["XDG_STATE_HOME"] = str(self.home)
        self._process = self.desktop.launch(*self.command, *arguments, **env)
        self._proc = Path(f"/proc/{self._process.pid}")

    def quit(self):
        self.desktop.press("ctrl+q")
        _, printed = self._process.communicate(timeout=30)
        assert not self._log.exists(), self._log.read_text()
        assert (self._process.returncode, printed) == (0, "")

    def wait_for(self, condition):
        """Like `wait_for`, but an exception in the game ends the wait, and is shown."""
        result = wait_for(lambda: condition() or self._log.exists())
        assert not self._log.exists(), self._log.read_text()
        return result

    def saved_section(self, start):
        """The section of bagels.ini whose name starts so."""
        ini = configparser.ConfigParser(interpolation=None)
        ini.read(self.home / "bagels.ini", encoding="utf-8")
        return next((dict(ini[name]) for name in ini if name.startswith(start)), {})

    def secret(self):
        return read_challenge(self.saved_section("game.")["code"]).secret

    def win(self):
        self.desktop.press(*"012", "Return")  # nothing is saved before the first move
        if self.wait_for(lambda: self.saved_section("game."))["over"] != "true":
            self.desktop.press(*self.secret(), "Return")
        self.wait_for(lambda: self.saved_section("game.")["over"] == "true")

    def open_and_close(self, keys, title):
        self.desktop.press(*keys)
        self.wait_for(lambda: self.desktop.title() == title)
        self.desktop.press("Escape")
        self.wait_for(lambda: self.desktop.title() == "Bagels")

    def coach_folder(self):
        """The coach's folder under /proc, while it runs."""
        children = (self._proc / "task" / self._proc.name / "children").read_text().split()
        return Path("/proc", *children) if children else None

    def mapped_files(self):
        return (self._proc / "maps").read_text()


@pytest.fixture
def game(desktop, tmp_path):
    return BundledGame(desktop, tmp_path)


def test_it_is_this_version():
    assert subprocess.check_output([BUNDLE, "--version"], text=True).split()[1] == __version__


def test_a_win_is_counted_and_kept(game):
    game.start()
    game.win()
    game.desktop.press("ctrl+c")  # copies the result
    game.quit()
    game.start()
    game.quit()
    assert game.saved_section("tally.")["wins"] == "1"


def test_the_coach_gives_its_hint_without_loading_qt(game):
    game.start("--challenge", "BGL-1R09-27G6-TMQT")
    game.desktop.press(*"987", "Return", "j")
    game.wait_for(lambda: game.saved_section("game.challenge").get("helped") == "true")
    assert "Qt" not in (game.coach_folder() / "maps").read_text()
    game.quit()
    clues = score(read_challenge("BGL-1R09-27G6-TMQT").secret, "987")
    advice = advise([("987", clues.count(Clue.FERMI), clues.count(Clue.PICO))])
    assert re.sub(r"\D", "", game.saved_section("game.challenge")["row"]) == advice.guess


def test_the_coach_reviews_a_game(game):
    game.start()
    game.win()
    game.desktop.press("r")
    coach = game.wait_for(game.coach_folder)
    # The review is not saved. It is all that the coach writes, and a crash would end the coach.
    game.wait_for(lambda: "wchar: 0\n" not in (coach / "io").read_text())
    game.open_and_close(["F1"], "How to Play")
    assert game.coach_folder() == coach
    game.quit()


def test_the_daily_code_is_the_same_as_from_source(game):
    game.start("--daily")
    game.desktop.press(*"012", "Return")
    game.wait_for(lambda: game.saved_section("game."))
    game.quit()
    slot = read_slot(game.saved_section("player")["table"])
    assert game.secret() == daily_code(slot.day)


def test_a_puzzle_is_dealt_solved_and_kept_in_the_history(game):
    game.start("--puzzle", "hard")
    code = game.wait_for(lambda: game.saved_section("game.puzzle").get("code"))
    game.desktop.press("k", "h", *read_challenge(code).secret, "Return")
    game.wait_for(lambda: game.saved_section("tally.puzzle"))
    game.quit()
    (filed,) = History(game.home).page(9)
    assert filed.past.game.won


def test_a_player_has_a_name_and_a_folder(game):
    game.start()
    assert game.desktop.start(*game.command, "--player", "Zoë").wait(timeout=30) == 0
    game.wait_for(lambda: game.desktop.title() == "Zoë – Bagels")
    game.quit()
    (name,) = game.home.glob("players/*/name.txt")
    assert name.read_text(encoding="utf-8").strip() == "Zoë"


def test_a_safe_opens(game):
    game.start("--learn")
    game.desktop.press("Return")
    game.wait_for(lambda: game.saved_section("player").get("bookmark") == "clues")
    game.quit()


def test_it_reads_aloud(speech_server, game):
    game.start(SPEECHD_ADDRESS=speech_server.address)
    game.desktop.press("s")
    game.wait_for(lambda: speech_server.heard[:1] == ["en: Guess 1 of 6."])
    game.quit()


def test_it_writes_a_worksheet_with_no_display(tmp_path):
    env = {name: value for name, value in os.environ.items() if name != "QT_QPA_PLATFORM"}
    subprocess.run([BUNDLE, "--worksheet", tmp_path / "sheet.pdf"], env=env, check=True)
    assert "Puzzle 4" in subprocess.check_output(
        ["pdftotext", tmp_path / "sheet.pdf", "-"], text=True
    )


def test_progress_has_a_game_rated(game):
    game.start()
    game.win()
    game.desktop.press("F4")

    def rated():
        with closing(sqlite3.connect(game.home / "history.sqlite3")) as history:
            return history.execute("SELECT 1 FROM games WHERE verdict IS NOT NULL").fetchone()

    game.wait_for(game.home.joinpath("history.sqlite3").exists)
    game.wait_for(rated)
    game.quit()


def test_every_dialog_opens(game):
    game.start()
    game.open_and_close(["F1"], "How to Play")
    game.open_and_close(["alt+g", "e", "Up", "Return"], "Custom Rules")
    game.open_and_close(["alt+g", "a"], "Players")
    game.open_and_close(["alt+g", "w"], "Worksheets")
    game.open_and_close(["ctrl+v"], "Play a Challenge")
    game.open_and_close(["alt+h", "a"], "About Bagels")
    game.quit()


def test_the_file_manager_gets_the_folder_and_none_of_the_bundles_libraries(game, tmp_path):
    opener = tmp_path / "xdg-open"
    received = tmp_path / "received"
    opener.write_text(f'#!/bin/sh\necho "$1|$LD_LIBRARY_PATH" > {received}\n')
    opener.chmod(0o755)
    game.start(PATH=f"{tmp_path}:{os.environ['PATH']}", LD_LIBRARY_PATH="/own")
    game.open_and_close(["F1"], "How to Play")
    game.desktop.press("alt+h", "s")
    game.wait_for(lambda: received.exists() and received.read_text())
    assert received.read_text() == f"{tmp_path.as_uri()}|/own\n"
    game.quit()


@pytest.mark.parametrize("language", ["de", "es", "fr"])
def test_it_uses_the_language_of_the_desktop(game, qapp, language):
    translator = QTranslator()
    assert translator.load(f"bagels_{language}", str(resource("translations")))
    title = translator.translate("", "How to Play")
    assert title
    game.start(LANGUAGE=language)
    game.open_and_close(["F1"], title)
    assert f"qtbase_{language}.qm" in game.mapped_files()  # the words on Qt's own buttons
    game.quit()


def test_the_window_has_its_icon_and_the_class_that_its_launcher_names(game):
    require(shutil.which("xprop"), "xprop")
    game.start()
    window = game.desktop.run("xdotool", "getactivewindow")
    properties = partial(game.desktop.run, "xprop", "-id", window, "WM_CLASS", "_NET_WM_ICON")
    launcher = (ROOT / "packaging" / "linux" / "bagels-game.desktop").read_text(encoding="utf-8")
    assert f'"{re.search("StartupWMClass=(.*)", launcher)[1]}"' in properties()
    # It is loaded after the first frame. Openbox gives a smaller one to a window with none.
    game.wait_for(lambda: "Icon (128 x 128)" in properties())
    game.quit()


def test_a_second_launch_hands_over_to_the_first(game):
    game.start()
    second = game.desktop.start(*game.command, "--daily")
    assert second.wait(timeout=30) == 0
    game.wait_for(lambda: game.desktop.title().startswith("Daily"))
    game.quit()


def test_a_display_that_does_not_answer_is_explained_in_one_line(game):
    process = game.desktop.start(*game.command, DISPLAY="nonsense")
    _, printed = process.communicate(timeout=30)
    assert printed.endswith("does not answer\n")
    assert printed.count("\n") == 1


def test_it_carries_the_books_the_licences_and_what_wayland_needs():
    """The game plays on X11 without these, so only looking shows that one has gone."""
    names = {path.name for path in Path(BUNDLE).resolve().parent.rglob("*")}
    books = {path.name for path in (ROOT / "resources").glob("opening-book*")}
    assert "opening-book.tsv" in books
    assert names >= {*books, "LGPL-3.0.txt", "GPL-3.0.txt", "Python.txt", "libxdg-shell.so"}
    assert names >= {"libqwayland.so", "libQt6WaylandClient.so.6"}
