"""What a new player meets, and the ways to play."""

import pytest
from PySide6.QtWidgets import QPushButton

from bagels.widgets.confetti import Confetti


def buttons(player):
    found = player.window.findChildren(QPushButton)
    return {button.text() for button in found if button.isVisible()}


def test_the_first_clue_is_explained_and_only_the_first(player):
    assert player.model.captions[0].text == "Type a guess, then press Go."
    player.guess("134")
    assert player.said.startswith("Fermi: Right digit, right place. Pico: Right digit, wrong")
    player.guess("456")
    assert player.said == ""
    player.press("N")
    assert not player.model.captions
    player.guess("134")
    assert player.said == ""


def test_erase_by_mouse(player):
    player.click("1", "2", "Erase")
    assert player.row == "1[X]X"


@pytest.mark.parametrize("animations", [True, False])
def test_a_win_is_celebrated_and_the_keypad_gives_way(player, animations):
    player.prefer(animations=animations)
    player.guess("456", "123")
    if animations:
        player.qtbot.waitUntil(player.window.findChild(Confetti).isVisible)
    assert player.window.findChild(Confetti).isVisible() == animations
    assert {"New Game", "Review", "Share"} <= buttons(player)
    assert not {"Go", "1"} & buttons(player)
    player.restart()
    assert not player.window.findChild(Confetti).isVisible()


def test_a_loss_is_not_celebrated(player):
    player.guess("456", "457", "458", "459", "450", "467")
    assert not player.window.findChild(Confetti).isVisible()


def test_what_a_listener_is_told_on_arriving(player):
    assert "Find the secret code" in player.heard
    player.type("45")
    player.restart()
    assert "Row 1: 4 5 blank. Place 3. Go is the Return key." in player.heard
    player.choose("With a Friend")
    assert "turn key echo off" in player.heard


@pytest.mark.parametrize("mode", ["Solo", "With a Friend"])
def test_a_digit_typed_twice_is_refused_and_the_first_stays(player, mode):
    player.choose(mode)
    player.type("44")
    assert "already in the row" in player.text
    assert "already in the row" in player.heard
    assert player.phase.typed_symbols == "4XX"
    player.type("5")
    assert "already in the row" not in player.text


def test_in_hard_a_new_guess_is_typed_straight_over_a_refused_one(player):
    player.choose("Strict")
    player.guess("456", "174", "712")
    assert [row for row, _ in player.rows] == ["456", "712", "[X]XX"]


def test_with_place_values_a_leading_zero_is_mentioned(player):
    assert "start with 0" not in player.text
    player.choose("Place Values")
    assert "The code may start with 0." in player.text


def test_the_celebration_ends_when_the_next_game_begins(player):
    for _ in range(2):
        player.guess("123")
        (confetti,) = player.window.findChildren(Confetti)
        player.qtbot.waitUntil(confetti.isVisible)
        player.press("N")
        assert not confetti.isVisible()
