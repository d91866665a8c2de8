"""What help costs, and the coach's process."""

import os
import signal
import sys

import pytest
from PySide6.QtCore import QProcess
from PySide6.QtWidgets import QApplication

from bagels import Rules


def test_with_nothing_new_to_deduce_it_goes_straight_to_the_guess(player):
    player.guess("456")
    player.ask("Ctrl+4", "Ctrl+5", "Ctrl+6", "?")
    assert player.row == "[0]12"


def test_typing_replaces_a_hinted_row_but_an_arrow_edits_it(player):
    player.ask("J")
    player.restart()
    player.type("201")
    assert player.row == "[2]01"
    player.ask("J")
    player.press("Right", "9")
    assert player.row == "09[2]"


def test_place_values_head_the_board(player):
    player.guess("145", "167", "890")
    player.choose("Place Values")
    assert player.window.frame.page.card.table.horizontalHeader().place_names() == [
        "Hundreds",
        "Tens",
        "Ones",
    ]


def test_a_helped_win_counts_but_leaves_the_streak(player):
    player.guess("123")
    player.press("N")
    player.guess("456")
    player.ask("J")
    player.restart()
    player.press("Backspace", "Backspace", "Backspace")  # clearing the row does not clear the mark
    player.guess("123")
    assert player.tally == (2, 0, 1)
    player.choose("Share")
    assert "helped" in QApplication.clipboard().text()
    player.choose("Progress")
    assert "1 win had help." in player.text


@pytest.mark.parametrize(("move", "row"), [("Return", "[X]XX"), ("N", "[X]XX"), ("7", "47[6]")])
def test_an_answer_for_a_position_that_has_passed_is_dropped(player, move, row):
    player.press("4", "5", "6", "?", "Right")
    assert "The coach is thinking" in player.text
    assert player.row == "4[5]6"
    player.press(move)
    assert not [p for p in player.controller.findChildren(QProcess) if p.processId()]
    assert (player.row, player.phase.game.helped) == (row, False)
    player.ask("J")
    assert "Time for a guess" in player.text


def test_past_its_limit_the_coach_says_so_at_once(player):
    player.choose_rules(Rules(length=7, repeats=True))
    player.press("?")
    assert "more than 2,000,000 codes" in player.text.replace("2000000", "2,000,000")
    player.choose("You Lead", "Solve")
    assert player.action("Solo").isChecked()
    player.guess(player.secret)
    assert player.tally == (1, 0, 1)


@pytest.mark.parametrize(
    ("item", "text"),
    [
        ("Hint", "Time for a guess"),
        ("Easy Puzzle", "Only one code fits"),
        ("You Lead", "Is it"),
    ],
)
def test_a_coach_that_is_killed_starts_again(player, item, text):
    player.choose(item)
    player.controller.findChild(QProcess).kill()
    player.wait_for_coach()
    assert text in player.text


@pytest.mark.parametrize(
    ("mode", "text"),
    [
        ("You Lead", "Is it"),
        ("Easy Puzzle", "Only one code fits"),
        ("Solve", "Solve any game"),
    ],
)
def test_a_coach_that_stays_down_says_how_to_start_it(player, qtbot, tmp_path, mode, text):
    with qtbot.capture_exceptions(), pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr(sys, "executable", str(tmp_path / "uninstalled"))
        player.choose(mode)
        player.wait_for_coach()
    assert "Press Go to start it again." in player.text
    assert "Thinking" not in player.text
    player.ask("Return")
    assert text in player.text


def test_presses_of_hint_before_the_coach_has_started_all_count(player):
    player.guess("456")
    player.press("?", "?", "?", "?")
    player.wait_for_coach()
    assert player.row == "[0]12"


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="stops a process with a signal")
def test_a_coach_that_hangs_is_restarted(player):
    player.controller.coach.deadline_ms = 300
    player.choose("You Lead")
    os.kill(player.controller.findChild(QProcess).processId(), signal.SIGSTOP)
    player.controller.coach.deadline_ms = 60_000  # for its replacement
    player.wait_for_coach()
    assert "Is it" in player.text


def test_a_coach_that_cannot_be_started_is_reported(player, qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "uninstalled"))
    with qtbot.capture_exceptions():
        player.press("?")
        qtbot.waitUntil(lambda: "The coach stopped" in player.text, timeout=60_000)
