"""What a screen reader is told, and where the focus is when it is told."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from bagels.core import modes


@pytest.fixture
def winner(player):
    player.guess("456", "132", "123")
    return player


def focused(player):
    return player.window.focusWidget().accessibleName()


def test_a_review_gives_each_guess_with_its_clues(winner):
    winner.ask("R")
    assert "Row 2: 1 3 2: one Fermi, two Picos. " in winner.heard
    winner.press("Up")
    assert winner.heard == "Row 1: 4 5 6: Bagels. 4 5 6 cut 720 codes to 210."


@pytest.mark.parametrize(("key", "way_out"), [("R", "Close Review"), ("W", "Back")])
def test_leaving_a_screen_says_where_the_game_stands(winner, key, way_out):
    winner.ask(key)
    button = winner.button(way_out)
    button.setFocus()
    winner.press("Space")
    assert winner.heard.startswith("You cracked it in three. The code was 1 2 3.")
    assert focused(winner) == "Guesses and clues"
    # Renamed while it had the focus, it would be spoken as "Statistics…" or the like.
    assert button not in winner.window.findChildren(QAbstractButton) or button.text() == way_out
    winner.press(*["Tab"] * 4)
    assert winner.window.focusWidget().text() == "Ways to Play"


def test_the_focus_reaches_the_board_only_with_the_coachs_answer(player):
    player.press("W")
    player.click("Puzzles: Easy")
    assert focused(player) == "Thinking…"
    assert player.heard == "Easy Puzzle · Classic."
    player.wait_for_coach()
    assert focused(player) == "Guesses and clues"
    assert player.heard.startswith("Only one code fits. Find the secret code")


@pytest.mark.parametrize(
    ("preset", "meaning"),
    [
        ("Classic", "Find three different digits in six guesses."),
        ("Hard", "in eight guesses. Every guess must fit all the clues so far."),
        ("Beginner", "Each place gets its own clue, in order."),
        ("Custom…", "Choose the length, the clues and the other rules."),
    ],
)
def test_a_preset_says_what_it_means(player, preset, meaning):
    player.press("W")
    buttons = player.window.findChildren(QAbstractButton)
    (button,) = (each for each in buttons if each.isCheckable() and each.text() == preset)
    assert button.toolTip().endswith(meaning)


@pytest.mark.parametrize("mode", [modes.SOLVE, modes.COMPUTER])
def test_whoever_gives_the_clues_is_told_their_keys(player, mode):
    player.choose_mode(mode)
    player.wait_for_coach()
    assert "The keys F, P and B give Fermi, Pico and Bagels." in player.heard


def test_punctuation_is_the_languages_own(player):
    player.prefer(language="fr")
    player.guess("456")
    assert player.heard.startswith("4 5 6\xa0: Bagels. Il reste cinq essais. Bagels\xa0: aucun ")
    player.press("Ctrl+9")
    assert player.heard == "9\xa0: exclu."
