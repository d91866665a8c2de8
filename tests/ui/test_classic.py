"""The rules of Classic, through the window."""

import sys

import pytest
from PySide6.QtCore import QAbstractAnimation, Qt, QTimer

import bagels
from tests.records import readable

MISSES = ("456", "457", "458", "459", "450", "467")


def test_a_first_launch_shows_classic_and_what_the_clues_mean(player):
    assert player.rows == [("[X]XX", "")]
    assert player.model.rowCount() == 6
    headings = [player.model.headerData(column, Qt.Orientation.Horizontal) for column in (0, 1)]
    assert headings == ["Guess", "Clues"]
    assert player.tally == (0, 0, 0)
    assert "Find the secret code: three different digits." in player.text
    assert "Type a guess, then press Go." in player.heard
    assert "Right digit, wrong place" in player.text
    assert player.dialog is None


@pytest.mark.parametrize(
    ("guess", "clues"),
    [
        ("132", "Fermi Pico Pico"),
        ("231", "Pico Pico Pico"),
        ("456", "Bagels"),
        ("293", "Fermi Pico"),
    ],
)
def test_clues(player, guess, clues):
    player.guess(guess)
    assert player.rows == [(guess, clues), ("[X]XX", "")]


@pytest.mark.parametrize(
    ("buttons", "row"),
    [
        (["1"], "1[X]X"),
        (["1", "2", "3"], "[1]23"),
        (["1", "2", "3", "4"], "4[2]3"),
        (["1", "2", "1"], "12[X]"),
        (["1", "1", "2", "3"], "[1]23"),
        (["1", "2", "3", "3"], "[1]23"),
        (["1", "2", "3", "1"], "1[2]3"),
        (["1", "2", "3", "2"], "2[X]3"),
        (["1", "2", "3", "2", "3", "1"], "[2]31"),
        (["Move left"], "XX[X]"),
        (["Move right", "0"], "X0[X]"),
        (["Move right"] * 3, "[X]XX"),
    ],
)
def test_composing_a_row_by_mouse(player, buttons, row):
    player.click(*buttons)
    assert player.row == row


def test_a_win_on_the_sixth_guess(player):
    player.guess(*MISSES[:5])
    player.click("1", "2", "3", "Go")
    assert "You cracked it in six" in player.text
    assert player.tally == (1, 0, 1)


def test_six_misses_lose_and_show_the_code(player):
    player.guess(*MISSES)
    assert player.face_up == "The code was 1 2 3."
    player.guess("123")
    assert len(player.rows) == 6
    player.click("New Game")
    assert player.tally == (0, 1, 0)


def test_go_refuses_a_row_with_an_x(player):
    player.guess("12")
    assert player.rows == [("12[X]", "")]
    assert "Fill every place first" in player.text


def test_go_refuses_a_guess_already_tried(player):
    player.guess("456", "456")
    assert player.rows == [("456", "Bagels"), ("[4]56", "")]
    assert "already tried 456 in row 1" in player.text


def test_new_game_in_the_middle_is_a_loss(player):
    player.guess("456")
    assert "counts as a loss" in player.button("New Game").toolTip()
    player.click("New Game")
    player.click("Give Up")
    assert "You gave up the last game. Its code was 123. This is a new game." in player.text
    assert (player.rows, player.tally) == ([("[X]XX", "")], (0, 1, 0))


def test_new_game_before_the_first_guess_only_clears_the_row(player):
    player.rand_below = lambda count: 0
    player.type("45")
    assert "nothing is counted" in player.button("New Game").toolTip()
    player.click("New Game")
    assert (player.row, player.secret, player.tally) == ("[X]XX", "123", (0, 0, 0))


def test_new_game_after_a_win_deals_a_new_code_and_counts_nothing(player):
    player.guess("123")
    player.rand_below = lambda count: 0
    player.click("New Game")
    assert (player.secret, player.tally) == ("012", (1, 0, 1))


def test_closing_is_neither_a_loss_nor_an_escape(player):
    player.guess("132")
    player.type("45")
    player.window.resize(700, 520)
    player.window.move(40, 50)
    geometry = player.window.geometry()
    player.rand_below = lambda count: 0
    player.restart()
    assert player.rows == [("132", "Fermi Pico Pico"), ("45[X]", "")]
    assert (player.secret, player.tally) == ("123", (0, 0, 0))
    assert player.window.geometry() == geometry


def test_a_glance_at_the_file_does_not_give_the_code_away(player):
    player.guess("456")
    assert "123" not in readable(player.folder / "bagels.ini")


def test_about_counts_visits(player):
    player.restart()
    player.choose("About Bagels")
    assert "Visit #2" in player.text
    assert bagels.__version__ in player.text


def test_f1_opens_illustrated_help(player):
    player.press("F1")
    assert "Three Fermis win." in player.text
    heard = [label.accessibleName() for label in player.labels(player.dialog)]
    assert "Row 4: 1 2 3: three Fermis. Three Fermis win." in heard
    player.click("Keys")
    heard = [label.accessibleName() for label in player.labels(player.dialog)]
    chord = "⌘N" if sys.platform == "darwin" else "Ctrl+N"
    assert {f"New Game: N, {chord}, F2", "Type a digit: 0–9", "How to Play: F1"} <= set(heard)


def test_the_model_keeps_qts_contract(player, qtmodeltester):
    for move in (lambda: player.guess("456"), lambda: player.choose("Four Digits")):
        qtmodeltester.check(player.model)
        move()
    assert player.model.rowCount() == 7


def running(player):
    owners = (player.window, player.controller)
    timers = [timer for owner in owners for timer in owner.findChildren(QTimer) if timer.isActive()]
    animations = player.window.findChildren(QAbstractAnimation)
    return timers + [a for a in animations if a.state() == QAbstractAnimation.State.Running]


def test_the_reveal_delays_no_input_and_leaves_nothing_running(player, qtbot):
    player.guess("456")
    assert running(player)
    player.type("7")
    assert player.row == "7[X]X"
    qtbot.waitUntil(lambda: not running(player))


def test_animations_can_be_switched_off(player):
    player.choose("Animations")
    player.guess("123")
    assert {type(each) for each in running(player)} == {QTimer}  # the pauses, and no animation


@pytest.mark.parametrize("keys", ["N N", "N Return", "N N Return", "N Enter", "N Space", "N G"])
def test_no_doubled_or_stray_key_gives_up(player, keys):
    player.guess("456")
    player.press(*keys.split())
    if player.dialog:
        player.click("Keep Playing")
    assert (player.dialog, player.rows[0][0], player.tally) == (None, "456", (0, 0, 0))


def test_keys_that_come_before_the_question_has_the_focus_do_nothing(player):
    player.guess("456")
    player.type("123nng")
    player.click("Keep Playing")
    assert (player.dialog, player.row, player.tally) == (None, "[1]23", (0, 0, 0))
