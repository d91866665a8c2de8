"""Pretending, by the player and by the coach."""

import pytest

from bagels.core.challenge import Challenge
from bagels.core.clues import Clue
from bagels.core.game import Mark
from bagels.core.marks import Look, Shows
from bagels.core.modes import GameSlot
from bagels.core.rows import Broken, Instead
from bagels.core.rules import BEGINNER, Rules

ROWS = ("736", "215", "813", "450", "036")


@pytest.fixture
def puzzle(player):
    """The code is 875. The other tricks get as far as 7 in, and 0, 2, 3, 6 and 9 out."""
    player.open_slot(GameSlot.of_challenge(Challenge(Rules(), "875", ROWS, 3)))
    player.press(*(f"Ctrl+{digit}" for digit in "02369"), "I", "Ctrl+7", "X")
    player.click_tile(1, 1)
    return player


@pytest.fixture
def pretending(puzzle):
    puzzle.click("What If", "Out")
    puzzle.click_tile(2, 3)
    return puzzle


def test_pretend_marks_leave_the_real_ones_alone_and_are_no_help(puzzle):
    real = puzzle.phase.game.marks
    puzzle.press("Q", "O", "Ctrl+5", "E")
    puzzle.click_tile(2, 2)
    assert puzzle.model.rows[1].looks[1:] == (Look(Shows.HERE, True), Look(Shows.OUT, True))
    assert (puzzle.headline, puzzle.pencilled) == ("What if 5 is out?", "?1?")
    assert puzzle.heard == "1, Second: in this place, pretend."
    puzzle.click("Stop Pretending")
    game = puzzle.saved.phase.game
    assert (game.marks, game.pretend, game.helped, puzzle.pencilled) == (real, None, False, "???")


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_broken_row_shows_at_once_and_one_press_keeps_the_opposite(puzzle, by_mouse):
    real = puzzle.phase.game.marks
    puzzle.press("Q", "E")
    puzzle.click_tile(4, 1)
    assert puzzle.model.rows[3].broken == Broken(3, Instead.AT_LEAST, (Clue.FERMI,))
    assert puzzle.said.startswith("Good, it broke!\nPretending that 4 goes here went wrong.")
    assert "Row 4: " in puzzle.heard
    puzzle.click("Mark 4 Not Here") if by_mouse else puzzle.press("Y")
    game = puzzle.phase.game
    assert (game.marks - real, game.pretend, game.helped) == ({Mark("4", 0, False)}, None, False)


def test_while_nothing_is_broken_there_is_no_opposite_to_keep(pretending):
    pretending.press("Y")
    assert pretending.said.endswith("What else must be true then? Mark it.")


def test_a_code_that_is_too_full_and_a_digit_with_no_place_show_too(player):
    player.guess("145")
    player.press("Q", "I", "Ctrl+6", "Ctrl+7", "Ctrl+8", "Ctrl+9")
    assert player.said.startswith("Too many digits!\nIf you marked only what had to follow")
    player.press(
        "Esc", "Q", "Ctrl+6", *(key for place in "123" for key in (f"Alt+{place}", "Ctrl+6"))
    )
    assert player.said.startswith("No place is left for 6!")


def test_real_marks_that_break_a_row_are_not_blamed_on_pretending(player):
    player.guess("456")
    player.press("I", "Ctrl+4", "Q", "Ctrl+7", "Y")
    assert (player.said[:10], len(player.phase.game.pretend)) == ("Not quite\n", 1)


def test_a_row_with_clues_by_position_breaks_too(player):
    player.choose_rules(BEGINNER)
    player.guess(player.secret[:2] + next(it for it in "987" if it not in player.secret))
    player.press("Q", f"Ctrl+{player.secret[0]}")
    assert player.model.rows[0].broken


def test_a_real_mark_cannot_be_pretended_away(puzzle):
    puzzle.press("Q", "I", "Ctrl+3")
    assert puzzle.said.startswith("Your real marks already settle that about 3.")
    assert puzzle.phase.game.pretend == ()


def test_pretend_marks_outlast_closing_and_can_be_undone_and_redone(pretending):
    pretending.press("Ctrl+4")
    pretending.restart()
    both = (Mark("5", None, False), Mark("4", None, False))
    assert pretending.phase.game.pretend == both
    pretending.press("Esc", "Ctrl+Z")
    assert pretending.phase.game.pretend == both
    pretending.press("Ctrl+Shift+Z")
    assert pretending.phase.game.pretend is None


def test_a_guess_ends_pretending(player):
    player.guess("456")
    player.press("Q", "Ctrl+7")
    player.guess("789")
    assert (player.phase.game.pretend, player.headline) == (None, "Guess 3 of 6")


def test_hint_leads_the_players_pretending_to_the_broken_row(pretending):
    real = pretending.phase.game.marks
    pretending.ask("?")
    assert pretending.said.startswith("Look at row 2\n")
    while not any(row.broken for row in pretending.model.rows):
        pretending.ask("?")
        assert pretending.phase.game.marks == real
    assert "Row 4: " in pretending.heard
    pretending.click("Next")
    game = pretending.phase.game
    assert (game.marks - real, game.pretend) == ({Mark("5", None, True)}, None)


def test_hint_says_when_nothing_breaks(puzzle):
    puzzle.press("Q", "I", "Ctrl+5")
    while "No row breaks" not in puzzle.said:
        puzzle.ask("?")
    assert puzzle.phase.game.pretend[0] == Mark("5", None, True)


def test_the_coach_pretends_on_the_board_and_leaves_one_real_mark(puzzle):
    real = puzzle.phase.game.marks
    puzzle.ask("?")
    assert puzzle.said.startswith("What If\nWhat if 5 is out?")
    puzzle.ask("?")
    assert puzzle.model.rows[1].looks[2] == Look(Shows.OUT, pretend=True)
    while puzzle.phase.game.marks == real:
        puzzle.click("Next")
    assert puzzle.phase.game.marks - real == {Mark("5", None, True)}
    assert not any(mark.pretend for row in puzzle.model.rows for mark in row.looks)


def test_an_expert_puzzle_has_three_digits_even_after_a_game_of_two(player):
    player.choose("Two Digits", "Expert Puzzle")
    player.wait_for_coach()
    assert (len(player.secret), "Expert Puzzle" in player.text) == (3, True)
    player.guess(player.secret)
    player.restart()
    assert player.figure("First try") == 1
