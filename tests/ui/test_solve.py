"""Solve: the clues of somebody else's game."""

import pytest

from bagels import Rules
from bagels.core.marks import Shows
from bagels.core.rules import judge, nth_code
from tests.ui.test_leading import answer, marked

LOCK = ["682f", "614p", "206pp", "738b", "780p"]


@pytest.fixture
def solver(player):
    player.choose("Solve")
    player.wait_for_coach()
    return player


def enter(player, *rows):
    for row in rows:
        answer(player, row)


def test_the_lock_puzzle(solver):
    enter(solver, LOCK[0])
    assert "126 codes left" in solver.text
    assert "The best next guess is" in solver.text
    enter(solver, *LOCK[1:3])
    assert solver.said.startswith("Only one code fits, and Hint tells which.")
    enter(solver, *LOCK[3:])
    solver.restart()
    solver.wait_for_coach()
    assert solver.headline == "One code left"
    assert solver.marks(4) == [Shows.NOTHING] * 3
    solver.click("Next")
    assert (solver.said.split("\n")[1], solver.lit) == ("Which digit can you cross out?", [4])
    solver.click("Next")
    assert solver.marks(4) == [Shows.OUT] * 3
    solver.ask("?")
    assert solver.row == "[0]42"
    assert (len(solver.rows), solver.saved.tallies, solver.saved.unfiled) == (6, {}, ())


def test_by_mouse_and_with_the_best_guess(solver):
    solver.click("4", "5", "7", "Pico", "Erase", "Erase", "6", "Bagels", "Go")
    solver.wait_for_coach()
    solver.click("Hint")
    assert solver.rows == [("456", "Bagels"), ("[0]12", "")]


def test_a_row_needs_its_guess_and_its_clues(solver):
    enter(solver, "12f")
    assert "Fill every place first" in solver.text
    solver.press("Backspace")
    enter(solver, "3")
    assert "Answer first" in solver.text


def test_conflicting_rows_are_marked_corrected_and_removed(solver):
    enter(solver, "123b", "789p", "124ff")
    assert (marked(solver), "These answers conflict" in solver.text) == ([0, 2], True)
    solver.press("5", "Up")
    enter(solver, "456p")
    assert (marked(solver), solver.rows[2:]) == ([], [("456", "Pico"), ("5[X]X", "")])
    solver.press("Up", "Up")
    solver.click("Remove Row")
    solver.restart()
    assert solver.rows == [("123", "Bagels"), ("456", "Pico"), ("5[X]X", "")]


def test_it_uses_the_rules_in_force_and_takes_twenty_rows(player):
    rules = Rules(2, True, "by-position")
    player.choose_rules(rules)
    player.choose("Solve")
    for guess in (nth_code(rules, index) for index in range(21)):
        enter(player, guess + "".join(clue.value[0] for clue in judge(rules, "99", guess)))
    assert (len(player.rows), player.rows[-1]) == (20, ("[2]0", "Bagel Bagel"))


def test_new_game_asks_before_it_removes_the_rows(solver):
    enter(solver, *LOCK[:2])
    solver.press("N")
    solver.click("Remove All")
    assert solver.rows == [("[X]XX", "")]


def test_a_row_that_is_too_long_is_never_accepted(solver):
    enter(solver, "9285p")
    assert "9285 is too long: under these rules a code has 3 places." in solver.text
    assert solver.phase.game.turns == ()


def test_what_is_too_much_can_be_erased_and_does_not_outlast_a_restart(solver):
    solver.type("9285")
    solver.press("Backspace")
    enter(solver, "p")
    solver.type("1234")
    solver.restart()
    assert solver.rows == [("928", "Pico"), ("[X]XX", "")]


def test_a_repeat_is_named(solver):
    enter(solver, "456b", "112p")
    assert "112 uses a symbol twice, and under these rules repeats are off." in solver.text


def test_typing_replaces_a_hinted_row(solver):
    enter(solver, "456b")
    solver.ask("?", "2")
    assert solver.row == "2[X]X"


def test_a_digit_is_corrected_in_place_once_the_brackets_have_been_moved(solver):
    solver.type("928")
    solver.press("Right", "Left", "5")
    assert solver.row == "5[2]8"


def test_a_row_of_three_fermis_ends_the_game_on_paper(player):
    player.choose("Solve")
    player.ask(*"861FFFG")
    assert player.said == "The code was 861."
