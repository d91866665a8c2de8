"""The real program, in processes of its own."""

import os
import random
import re
import shutil
import sys
import tempfile
from datetime import date
from pathlib import Path

import pytest

import bagels
from bagels.core import modes
from bagels.core.advancing import daily_code
from bagels.core.challenge import Challenge
from bagels.core.modes import GameSlot
from bagels.shell.flags import read_flags, read_wanted, write_wanted
from bagels.shell.log import log_error
from bagels.storage.computers import computer_id, own_file
from run import WINDOW_LIBRARIES, can_load
from tests.desktop import GAME, end, python, require, wait_for
from tests.endless import kill_once
from tests.records import loaded, saved

# Runs main(), does something once the window is up, and closes it.
SCRIPT = """
import sys
from bagels.__main__ import main
from bagels.shell.window import Window
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

def act(window):
    try:
        {}
    finally:  # not sooner: on Windows, Qt sleeps through a quit that comes during a qWait
        QTimer.singleShot(0, lambda: report(window))

def report(window):
    model = window.frame.page.card.table.model()
    print([model.index(row, 0).data() for row in range(2)])
    print([label.accessibleName() or label.text() for label in window.findChildren(QLabel)])
    window.close()

def show(window):
    window.setVisible(True)
    QTest.qWaitForWindowActive(window)
    QTimer.singleShot(0, lambda: act(window))

Window.show = show
sys.exit(main())
"""
WIN = "QTest.keyClicks(window, window.controller.state.game.secret + 'g')"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="is about Linux")


def run(folder, act="pass", **env):
    done = python("-c", SCRIPT.format(act), "--config-dir", folder, **env)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_restart_brings_everything_back(folder):
    run(folder, f"{WIN}; QTest.keyClicks(window, 'n45')")
    shown = run(folder)
    assert "Wins: 1" in shown
    assert "45[X]" in shown
    assert loaded(folder).computer.visits == 2


def test_a_plain_launch_loads_nothing_that_has_not_been_asked_for(folder):
    run(folder, WIN + "; QTest.keyClicks(window, 'n456g')")  # a player with a history
    act = "QTest.qWait(300); print('Loaded:', *sys.modules)"
    loaded = run(folder, act).split("Loaded:")[1].split()
    assert "bagels.shell.window" in loaded
    features = "review|learn|ways|progress|players|worksheet|help"
    unasked = rf"sqlite|history|Print|Pdf|bagels\.({features})"
    assert [name for name in loaded if re.search(unasked, name)] == []


def test_being_killed_loses_nothing_and_counts_nothing_twice(folder):
    delays = random.Random(1)
    for _ in range(6):
        kill_once(folder, delays.uniform(0, 0.05))
    assert loaded(folder).computer.visits == 6


@pytest.mark.parametrize(
    "content", ["", f"{os.getpid()}\npython\nsome-host\n"], ids=["empty", "full"]
)
def test_lock_files_left_behind_are_no_obstacle(folder, content):
    own_file(folder, ".lock").parent.mkdir(parents=True)
    drafts_lock = folder / f".saving-{computer_id(folder)}.lock"
    for path in (own_file(folder, ".lock"), folder / "bagels.ini.lock", drafts_lock):
        path.write_text(content)
    run(folder, WIN)
    assert saved(folder).tally(GameSlot()).wins == 1
    assert not drafts_lock.exists()


def test_a_second_launch_brings_the_first_forward_with_its_flags(desktop, folder):
    first = desktop.launch(*GAME, "--config-dir", folder)
    desktop.run("xdotool", "getactivewindow", "windowminimize", "--sync")
    second = desktop.start(*GAME, "--config-dir", folder, "--length", "4")
    assert second.wait(30) == 0
    wait_for(lambda: desktop.title() == "Four Digits – Bagels")
    end(first)
    desktop.launch(*GAME, "--config-dir", folder, "--symbols", "emoji")  # a crash blocks nothing
    wait_for(lambda: desktop.title() == "Emoji – Bagels")


def test_a_second_launch_is_heard_after_the_temporary_folder_is_cleaned(desktop, folder):
    with tempfile.TemporaryDirectory() as runtime, tempfile.TemporaryDirectory() as temporary:
        desktop.env.update(XDG_RUNTIME_DIR=runtime, TMPDIR=temporary)
        desktop.launch(*GAME, "--config-dir", folder)
        wait_for(lambda: any(Path(runtime).glob("bagels-game-*")))
        assert not any(Path(temporary).iterdir())
        assert desktop.start(*GAME, "--config-dir", folder, "--solve").wait(30) == 0
        wait_for(lambda: desktop.title() == "Solve · Classic – Bagels")


def test_of_launches_at_the_same_moment_one_stays_for_each_folder(desktop, tmp_path):
    games = [desktop.start(*GAME, "--config-dir", tmp_path / name) for name in "aaab"]
    wait_for(lambda: [game.poll() for game in games].count(0) == 2)
    wait_for(
        lambda: (
            loaded(tmp_path / "a").computer.visits == loaded(tmp_path / "b").computer.visits == 1
        )
    )
    assert [game.poll() for game in games[:3]].count(None) == 1


@linux_only
def test_an_unexpected_exception_is_logged_and_the_record_intact(folder, tmp_path):
    shown = run(folder, f"{WIN}; 1 / 0", XDG_STATE_HOME=str(tmp_path))
    log = tmp_path / "bagels-game" / "log" / "bagels.log"
    assert "ZeroDivisionError" in log.read_text()
    assert f"The details are in {log}" in shown
    assert saved(folder).tally(GameSlot()).wins == 1


@linux_only
@pytest.mark.parametrize(("display", "cause"), [("", "no display"), (":4321", ":4321")])
def test_with_no_display_it_says_so_in_one_line(folder, display, cause):
    done = python("-m", "bagels", "--config-dir", folder, QT_QPA_PLATFORM="", DISPLAY=display)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert cause in line or "library" in line


@linux_only
@pytest.mark.parametrize("library", ["libEGL.so.1", "libxcb-cursor.so.0"])
def test_a_library_that_does_not_load_is_named_in_one_line(folder, tmp_path, library):
    (tmp_path / library).write_text("broken")
    env = {"QT_QPA_PLATFORM": "", "DISPLAY": ":4321", "LD_LIBRARY_PATH": str(tmp_path)}
    (line,) = python("-m", "bagels", "--config-dir", folder, **env).stderr.splitlines()
    assert library in line or not all(map(can_load, WINDOW_LIBRARIES))  # another may come first


def test_the_daily_follows_the_local_date_after_the_clocks_change(desktop, folder):
    require(shutil.which("faketime"), "faketime")
    # Half past midnight in New York, and still the 14th in Los Angeles.
    for zone, day in (("America/New_York", 15), ("America/Los_Angeles", 14)):
        clock = {"TZ": zone, "FAKETIME_FMT": "%s", "FAKETIME_DONT_FAKE_MONOTONIC": "1"}
        game = desktop.launch(
            "faketime", "-f", "@1805085000", *GAME, "--config-dir", folder, "--daily", **clock
        )
        desktop.press("ctrl+q")
        assert game.wait(30) == 0
        assert saved(folder).phase.game.secret == daily_code(date(2027, 3, day))


@linux_only
def test_the_log_rotates(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    for _ in range(20):
        log = log_error(ValueError("x" * 60_000))
    sizes = [path.stat().st_size for path in log.parent.iterdir()]
    assert len(sizes) == 3
    assert max(sizes) <= 200_000


def test_version_and_help():
    assert python("-m", "bagels", "--version").stdout == f"bagels-game {bagels.__version__}\n"
    assert "--config-dir DIR" in python("-m", "bagels", "--help").stdout


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--length 9", "1 to 8"),
        ("--length three", "1 to 8"),
        ("--guesses 0", "1 to 20"),
        ("--clues loud", "by-position"),
        *([("--config-dir ~no-such-user/x", "home")] if sys.platform != "win32" else []),
        ("--colour", "--colour"),
        ("--daily --length 4", "own rules"),
        ("--challenge BGL-1111-1111-1111", "typo"),
        ("--daily 2999-01-01", "in the future"),
        ("--daily 2026-02-30", "'2026-02-30' is not a date"),
        ("--daily tomorrow", "not a date"),
        ("--puzzle trivial", "medium"),
        ("--puzzle easy --length 5", "2 to 4"),
        ("--puzzle easy --repeats", "--repeats cannot go with a puzzle"),
        ("--puzzle easy --solve", "not allowed with"),
        ("--solve --length 8 --repeats", "too many codes"),
        ("--player=", "A name cannot be empty."),
        (f"--player {'x' * 41}", "at most 40 characters"),
        ("--paper a4", "only with --worksheet"),
        ("--worksheet x.pdf --paper a3", "letter"),
        ("--worksheet x.pdf --player Ben", "--player cannot go with --worksheet"),
        ("--worksheet x.pdf --daily", "--daily cannot go with --worksheet"),
        *([("--config-dir /tmp/caf\udce9", "not UTF-8")] if sys.platform == "linux" else []),
    ],
)
def test_a_bad_flag_exits_2_with_one_message(folder, flags, cause):
    done = python("-m", "bagels", "--config-dir", folder, *flags.split())
    (line,) = done.stderr.splitlines()
    assert (done.returncode, folder.exists()) == (2, False)
    assert cause in line


CHALLENGE = Challenge(bagels.Rules(length=2), "07")


@pytest.mark.parametrize(
    ("flags", "slot"),
    [
        ("", None),
        ("--length 4", GameSlot(modes.SOLO, bagels.Rules(4, guesses=7))),
        (
            "--repeats --clues by-position --symbols emoji --guesses 9",
            GameSlot(modes.SOLO, bagels.Rules(3, True, "by-position", "emoji", 9)),
        ),
        ("--daily", GameSlot.of_day(date(2027, 1, 1))),
        ("--daily 2027-01-01", GameSlot.of_day(date(2027, 1, 1))),
        ("--daily 2026/12/1", GameSlot.of_day(date(2026, 12, 1), late=True)),
        ("--hard", GameSlot(modes.SOLO, bagels.Rules(guesses=8, hard=True))),
        ("--no-leading-zero", GameSlot(modes.SOLO, bagels.Rules(leading_zero=False))),
        ("--puzzle Hard", modes.PUZZLES[2]),
        ("--puzzle easy --length 2", GameSlot(modes.PUZZLES[0], bagels.Rules(2))),
        ("--solve", modes.SOLVE),
        ("--learn", "learn"),
        (f"--challenge {CHALLENGE}", GameSlot.of_challenge(CHALLENGE)),
    ],
)
def test_flags_choose_the_game(flags, slot):
    request = read_flags(flags.split(), date(2027, 1, 1))
    assert request.wanted == slot == read_wanted(write_wanted(slot))
    assert request.folder.name == "bagels-game"


@pytest.mark.parametrize("request_line", ["", "duel", "solo.3_unknown", "daily.x.2027-13-01"])
def test_a_later_releases_request_for_an_unknown_game_asks_for_nothing(request_line):
    assert read_wanted(request_line) is None
