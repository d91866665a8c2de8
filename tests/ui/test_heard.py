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
    plain = "The first guess. Row 1: 4 5 6: Bagels. 4 5 6 is as good a start as any."
    assert winner.heard == plain
    winner.press("D")
    assert "210 codes left" in winner.heard


@pytest.mark.parametrize(("key", "way_out"), [("R", "Close Review"), ("W", "Back")])
def test_leaving_a_screen_says_where_the_game_stands(winner, key, way_out):
    winner.ask(key)
    button = winner.button(way_out)
    button.setFocus()
    winner.press("Space")
    assert winner.heard.startswith("You cracked it in three. The code was 1 2 3.")
    assert focused(winner) == "Guesses and clues"
    # Renamed while it had the focus, it would be spoken as "Progress" or the like.
    assert button not in winner.window.findChildren(QAbstractButton) or button.text() == way_out
    winner.press(*["Tab"] * 5)
    assert winner.window.focusWidget().text() == "Ways to Play"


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
