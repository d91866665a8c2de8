"""Hint and the assist, and the coach's process."""

import os
import re
import signal
import sys

import pytest
from PySide6.QtCore import QProcess
from PySide6.QtWidgets import QApplication

from bagels import Rules, advise


def hint(player):
    """Press Hint until it gives a guess."""
    player.ask("?")
    while "Press Hint again" in player.text:
        player.ask("?")


def test_hint_comes_in_three_presses(player):
    assert "marked as helped" in player.button("Hint").toolTip()
    player.guess("456")
    player.ask("?")
    assert (player.lit, player.model.rows[0].lit_symbols, player.row) == ([1], "", "[X]XX")
    assert "Look at row 1" in player.text
    assert not re.search("[456] (is|are|and)", player.text)
    assert player.saved.phase.game.helped
    player.press("?")
    assert "456 earned Bagels, so 4, 5 and 6 are out." in player.text
    assert (player.lit, player.model.rows[0].lit_symbols) == ([1], "456")
    assert player.button("5").accessibleDescription() == "ruled out, marked by the coach"
    player.ask("?")
    guess = advise([("456", 0, 0)]).guess
    assert (player.row, player.lit) == (f"[{guess[0]}]{guess[1:]}", [])
    assert re.search(
        f"Try {guess}\n.* 210 codes are left, .* to \\d+ or fewer. .* sure to win", player.text
    )


def test_with_nothing_new_to_deduce_it_goes_straight_to_the_guess(player):
    player.guess("456")
    player.ask("Ctrl+4", "Ctrl+5", "Ctrl+6", "?")
    assert "210 codes are left" in player.text


@pytest.mark.parametrize(
    ("last", "keys", "nudge", "rows", "fact"),
    [
        ("417", "Ctrl+5 Ctrl+5 6", "One of your notes", [1], "5 and 6 are out"),
        ("178", "9 6", "The row that you are typing", [1], "5 and 6 are out"),
        ("412", "", "Your last guess", [1], "5 and 6 are out"),
        ("789", "", "this clue", [2], "7, 8 and 9 are out"),
        ("231", "Ctrl+4 Ctrl+5 Ctrl+6", "this clue", [2], "1, 2 and 3 are in the code"),
    ],
)
def test_a_hint_starts_from_what_was_missed(player, last, keys, nudge, rows, fact):
    player.guess("456", last)
    player.ask(*keys.split(), "?")
    assert (nudge in player.text, player.lit) == (True, rows)
    player.ask("?")
    assert fact in player.text


def test_a_hint_rubs_out_the_wrong_note_that_it_explains(player):
    player.guess("456")
    player.ask("Ctrl+5", "Ctrl+5", "?", "?")
    assert player.button("5").accessibleDescription() == "ruled out, marked by the coach"


def test_typing_replaces_a_hinted_row_but_an_arrow_edits_it(player):
    hint(player)
    player.restart()
    player.type("201")
    assert player.row == "[2]01"
    hint(player)
    player.press("Right", "9")
    assert player.row == "09[2]"


def test_place_values_reach_the_hints_and_the_board(player):
    player.guess("145", "167", "890")
    player.choose("Place Values")
    assert player.window.area.game.card.table.horizontalHeader().place_names() == [
        "Hundreds",
        "Tens",
        "Ones",
    ]
    player.ask("K", "I")
    player.click("4, Tens")
    player.wait_for_coach()
    assert "place" in player.text
    assert not re.search("first|second|third", player.text)


def test_a_hint_without_proof_says_about(player):
    player.choose_rules(Rules(length=6, guesses=5))
    hint(player)
    assert "The chance of winning is about" in player.text


def test_a_helped_win_counts_but_leaves_the_streak(player):
    player.guess("123")
    player.press("N")
    hint(player)
    player.restart()
    player.press("N")  # clearing the row does not clear the mark
    player.guess("123")
    assert player.tally == (2, 0, 1)
    player.choose("Share")
    assert "helped" in QApplication.clipboard().text()
    player.choose("Statistics…")
    assert player.figure("Helped wins") == 1


@pytest.mark.parametrize(("move", "row"), [("Return", "[X]XX"), ("N", "[X]XX"), ("7", "47[6]")])
def test_an_answer_for_a_position_that_has_passed_is_dropped(player, move, row):
    player.press("4", "5", "6", "?", "Right")
    assert "The coach is thinking" in player.text
    assert player.row == "4[5]6"
    player.press(move)
    assert not [p for p in player.controller.findChildren(QProcess) if p.processId()]
    assert (player.row, player.phase.game.helped) == (row, False)
    hint(player)
    assert "codes are left" in player.text


def test_past_its_limit_the_coach_says_so_at_once(player):
    player.choose_rules(Rules(length=7, repeats=True))
    player.press("?")
    assert "more than 2,000,000 codes" in player.text.replace("2000000", "2,000,000")
    player.choose("You Lead, the Computer Guesses", "Solve")
    assert player.action("Solo").isChecked()
    player.guess(player.secret)
    assert player.tally == (1, 0, 1)


@pytest.mark.parametrize(
    ("item", "text"),
    [
        ("Hint", "720 codes are left"),
        ("Easy Puzzle", "Only one code fits"),
        ("You Lead, the Computer Guesses", "Is it"),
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
        ("You Lead, the Computer Guesses", "Is it"),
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
    player.press("?", "?", "?")
    player.wait_for_coach()
    assert player.row == "[0]12"


def test_only_help_that_tells_something_counts_and_the_window_says_so(player):
    player.guess("456")
    player.ask("K", "Ctrl+4", "Ctrl+5", "Ctrl+6", "I")
    assert not player.saved.phase.game.helped
    player.guess("789")
    assert "helped" not in player.text
    player.ask("I")
    player.guess("012")
    assert "helped" in player.text


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="stops a process with a signal")
def test_a_coach_that_hangs_is_restarted(player):
    player.controller.coach.deadline_ms = 300
    player.choose("You Lead, the Computer Guesses")
    os.kill(player.controller.findChild(QProcess).processId(), signal.SIGSTOP)
    player.controller.coach.deadline_ms = 60_000  # for its replacement
    player.wait_for_coach()
    assert "Is it" in player.text


def test_the_assist_lets_a_hint_through_that_cannot_be_the_code(player):
    player.choose("Assist (marks games as helped)")
    player.guess("145")
    hint(player)
    player.press("Ctrl+9", "Right")
    assert "cannot be the code, but" in player.text
    player.press("Return")
    assert len(player.rows) == 3


def test_the_assist_counts_warns_once_and_marks_the_game(player):
    player.guess("456")
    assert "codes left" not in player.text
    player.choose("Assist (marks games as helped)")
    player.wait_for_coach()
    assert "210 codes left" in player.text
    player.guess("124")
    assert "456 in row 1 would not have earned Bagels" in player.text
    assert len(player.rows) == 2
    player.press("Return")
    assert player.rows[1] == ("124", "Fermi Fermi")
    player.guess("123")
    assert player.tally == (1, 0, 0)


def test_a_coach_that_cannot_be_started_is_reported(player, qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "uninstalled"))
    with qtbot.capture_exceptions():
        player.press("?")
        qtbot.waitUntil(lambda: "The coach stopped" in player.text, timeout=60_000)


def test_a_nudge_stays_while_the_player_types(player):
    player.guess("456")
    player.ask("?", "1")
    assert (player.lit, "Look at row 1" in player.text) == ([1], True)


def test_the_coach_stands_by_its_own_guess_after_a_restart(player):
    player.guess("124", "125")
    hint(player)
    row = player.row
    player.restart()
    player.ask("?")
    assert "goes against the clues" not in player.text
    hint(player)
    assert player.row == row
