"""A game by ear, judged by what Orca really says."""

import sys

import pytest

from bagels import Rules
from bagels.core.challenge import Challenge
from bagels.shell import commands as cmd
from tests.classroom import CLASS, enrol
from tests.desktop import xdotool_name
from tests.orca import Orca


@pytest.mark.skipif(sys.platform != "linux", reason="Orca is Linux's screen reader")
def test_a_game_through_orca(desktop, folder, tmp_path):
    orca = Orca(desktop, tmp_path)
    orca.launch("--config-dir", folder, "--challenge", Challenge(Rules(), "123"))
    orca.says("", "Find the secret code: three different digits.*Go is the Return key")
    orca.says("4 5 Return", "Fill every place first")
    orca.says("6", "4 5 6")
    (result,) = orca.says("Return", "Five guesses left")
    assert result.startswith("4 5 6: Bagels. Five guesses left.")
    assert orca.says("Up", "Row 1") == ["Row 1: 4 5 6: Bagels."]
    orca.says("h", "Row 1: 4 5 6: Bagels. Which digit can you cross out")
    orca.says("h", "4, 5 and 6")
    orca.says("j", "in the row")
    orca.says("ctrl+9", "9: ruled out")
    orca.says("i", "Tool: In")
    orca.says("Down", "Not tried")
    orca.says("Right space", "2: in the code")
    orca.says("1 2 3 Return", "1 2 3: three Fermis. You cracked it in two.*Perfect play")
    assert len(orca.says("r", "Row 2: 1 2 3")) == 1
    assert len(orca.says("Up", "Row 1: 4 5 6")) == 1
    orca.says("n", "Guess 1 of 6")
    orca.says("7 8 9 Return", "7 8 9: ")
    (row,) = orca.says("Up", "Row 1")  # with nothing left over from the last game
    assert row.startswith("Row 1: 7 8 9: ")


@pytest.mark.skipif(sys.platform != "linux", reason="Orca is Linux's screen reader")
def test_a_review_from_the_history_through_orca(desktop, folder, tmp_path):
    orca = Orca(desktop, tmp_path)
    orca.launch("--config-dir", folder, "--challenge", Challenge(Rules(), "123"))
    orca.says("", "Go is the Return key")
    orca.says("4 5 6 Return 1 2 3 Return", "You cracked it")
    orca.says("r", "Row 2")  # with the coach running, its next answer comes at once
    orca.says(xdotool_name(cmd.HISTORY.keys[0]), "Won in 2 guesses")
    said = orca.says("Return", "Row 2: 1 2 3: three Fermis")
    assert " ".join(said).count("fitted every clue") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="Orca is Linux's screen reader")
def test_progress_through_orca(desktop, folder, tmp_path):
    orca = Orca(desktop, tmp_path)
    orca.launch("--config-dir", folder, "--challenge", Challenge(Rules(), "123"))
    orca.says("", "Go is the Return key")
    orca.says("4 5 6 Return 1 2 3 Return", "You cracked it")
    assert " ".join(orca.says("F4", "Played: 1")).count("Played: 1") == 1
    orca.says("Down", "1 win on guess 2")
    orca.says("Down Down", "Guesses given away")
    orca.says("Tab Tab", "Calendar.*today, still to play")
    orca.says("Left", "missed")
    orca.says("Tab", "Won in 2 guesses. Today.* The code was 1 2 3")
    orca.says("Escape", "You cracked it")


@pytest.mark.skipif(sys.platform != "linux", reason="Orca is Linux's screen reader")
def test_players_and_a_safe_through_orca(desktop, folder, tmp_path):
    enrol(folder, {name: CLASS[name] for name in ("Isla", "Kwame")})
    orca = Orca(desktop, tmp_path)
    orca.launch("--config-dir", folder)
    orca.says("", "Who is playing")
    orca.says("Tab", "For Grown-Ups")
    orca.says("space", "Players")
    orca.says("shift+Tab shift+Tab shift+Tab", "See Results")
    orca.says("space", "All players")
    orca.says("Down", "Kwame. Stages: 0")
    orca.says("Return", "Has not begun")
    orca.says("Down", "Cross Out. Stars: 0")
    orca.says("Escape", "Kwame. Stages: 0")
    orca.says("Escape", "Who is playing")
    orca.says("End", "Kwame")
    orca.says("Return", "Guess 1 of 6")
    orca.says("l", "Next up: The Clues")
    orca.says("Return", "That earns a Fermi")
    orca.says("F4", "Played: 0")
