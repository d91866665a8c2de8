"""The notebook beside the board."""

import pytest
from PySide6.QtWidgets import QApplication

from bagels import Rules
from bagels.widgets.notebook import Notebook


@pytest.fixture
def noter(player):
    player.guess("456", "231")
    player.click("Marking Tools", "Notebook")
    return player


def box(player, name):
    return player.button(name, player.window.findChild(Notebook))


def marks(player, *names):
    return [box(player, name).accessibleDescription() for name in names]


def mark(player, *names):
    for name in names:
        box(player, name).click()
        player.wait_for_coach()


def test_it_is_closed_until_asked_for(player):
    assert "In it?" not in player.text
    player.press("K")
    assert "In it?" in player.text
    player.press("Esc")
    assert "In it?" not in player.text


def test_marks_keep_in_step_with_the_keypad_are_saved_and_are_no_help(noter):
    mark(noter, "4", "2, First")
    noter.press("Ctrl+5", "I")
    mark(noter, "1, First")
    noter.restart()
    keypad = [noter.button(digit).accessibleDescription() for digit in "4512"]
    assert keypad == ["ruled out", "ruled out", "in the code", ""]
    noter.press("K")
    assert marks(noter, "5", "5, Third", "1, First", "1, Second", "2, Second") == [
        *("ruled out", "ruled out", "in this place", "ruled out", "unmarked")
    ]
    noter.guess("123")
    assert noter.tally == (1, 0, 1)


def test_by_keyboard(noter):
    noter.press(*["Tab"] * 6, "Right", "Right", "Down", "Down", "Space")
    assert noter.heard == "2, Second: ruled out."
    noter.press("Up", "Up", "Up", "I", "Space", "7", "Tab")
    QApplication.processEvents()
    assert marks(noter, "2, Third") == ["in this place"]
    assert (noter.row, noter.window.focusWidget().text()) == ("7[X]X", "Fill In (Counts as Help)")


def test_fill_in_makes_every_mark_and_next_shows_why(noter):
    noter.ask("I", "Ctrl+5", "Ctrl+I")
    assert marks(noter, "5", "1", "9", "3, Second", "3, Third") == [
        *("ruled out", "in the code", "ruled out", "ruled out", "unmarked")
    ]
    assert noter.saved.phase.game.helped
    noter.press("PgDown", "PgDown")
    assert (noter.lit, noter.said.split("\n")[0]) == ([1], "Bagels")


def test_its_button_stays_after_giving_up_because_it_may_hide_the_keypad(noter):
    noter.window.resize(360, 640)
    noter.give_up()
    noter.click("Notebook")
    assert {"Go", "Review Last Game"} <= noter.buttons


def test_it_follows_the_length_of_the_code(noter):
    for length in (8, 2):
        noter.choose_rules(Rules(length))
        assert ("Eighth" in noter.text, "Second" in noter.text) == (length == 8, True)
