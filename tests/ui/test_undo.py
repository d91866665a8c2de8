"""Ctrl+Z, and typing over a row that was turned down."""

import pytest

from bagels import Rules
from bagels.core.game import in_order
from bagels.shell import commands as cmd
from bagels.storage.values import write_marks
from tests.ui.test_solve import enter


def marks(player):
    return write_marks(in_order(player.saved.phase.game.marks))


def test_marks_are_undone_one_change_at_a_time_and_help_stays_counted(player):
    player.guess("456")
    player.ask("Ctrl+4", "I", "Ctrl+4")
    while marks(player):  # until Hint has rubbed the wrong mark out
        player.ask("H")
    for earlier in ("4/in", "4/out", ""):
        player.press("Ctrl+Z")
        assert marks(player) == earlier
    assert (player.phase.game.helped, player.action("Undo").isEnabled()) == (True, False)


@pytest.mark.parametrize("redo", cmd.REDO.keys)
def test_redo_brings_marks_back_until_another_is_made(player, redo):
    player.guess("456")
    player.press("Ctrl+4", "Ctrl+5", "Ctrl+Z", "Ctrl+Z", redo)
    assert marks(player) == "4/out"
    player.press("Ctrl+6", redo)
    assert marks(player) == "4/out 6/out"


def test_a_scored_guess_is_never_undone(player):
    player.guess("789")
    player.press("Ctrl+4")
    player.guess("456")
    player.type("7")
    player.press("Ctrl+Z", "Ctrl+Z")
    assert (marks(player), player.rows[1:]) == ("", [("456", "Bagels"), ("7[X]X", "")])


def test_the_next_game_has_nothing_to_undo(player):
    player.guess("456")
    player.press("Ctrl+4", "Ctrl+5")
    player.give_up()
    player.press("Ctrl+Z")
    assert marks(player) == ""


def test_a_row_that_a_hint_displaced_comes_back(player):
    player.type("78")
    player.ask("?")
    assert player.row == "[0]12"
    player.choose("Undo")
    player.type("9")
    assert player.row == "[7]89"


def test_solves_rows_come_back(player):
    player.choose("Solve")
    enter(player, "456b", "123p")
    player.ask("Up", "Up", "Ctrl+Backspace")
    assert player.rows[0] == ("123", "Pico")
    player.ask("Ctrl+Z")
    player.press("N")
    player.click("Remove All")
    player.ask("Ctrl+Z")
    assert [turn.guess for turn in player.saved.phase.game.turns] == ["456", "123"]
    assert "72 codes left" in player.text


@pytest.mark.parametrize(
    ("rules", "mode", "keys"),
    [
        (Rules(), "Solo", "481g481g"),
        (Rules(), "Solo", "481g491>8g"),
        (Rules(leading_zero=False), "Solo", "081g"),
        (Rules(leading_zero=False), "With a Friend", "081g"),
        (Rules(leading_zero=False), "Solve", "081pg"),
    ],
)
def test_typing_replaces_a_row_that_was_turned_down(player, rules, mode, keys):
    player.choose_rules(rules)
    player.choose(mode)
    player.type(keys + "842")
    assert player.phase.typed_symbols == "842"
