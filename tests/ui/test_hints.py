"""Hint: a question, then its trick a beat at a time, and at last a guess."""

import pytest

from bagels import Rules, advise
from bagels.core.challenge import Challenge
from bagels.core.clues import Clue
from bagels.core.course import Course
from bagels.core.game import Mark
from bagels.core.marks import Look, Shows
from bagels.core.modes import GameSlot
from bagels.widgets.secret import Secret
from tests.classroom import give_course

LOCK = ("682", "614", "206", "738", "780")
OUT = Shows.OUT


@pytest.fixture
def asked(player):
    player.guess("456")
    player.ask("?")
    return player


@pytest.fixture
def lock(player):
    player.open_slot(GameSlot.of_challenge(Challenge(Rules(), "042", LOCK, 2)))
    return player


def dashed(player):
    return [row.symbols for row in player.model.rows if row.dashed]


def lit_tiles(player):
    rows = enumerate(player.model.rows, start=1)
    return [(number, place + 1) for number, row in rows for place in sorted(row.lit_places)]


def test_the_first_press_lights_the_row_and_asks(asked):
    assert asked.said == "Look at row 1\nWhich digit can you cross out? Choose its tile."
    assert (asked.lit, asked.row, asked.saved.phase.game.marks) == ([1], "[X]XX", frozenset())
    assert asked.heard.startswith("Look at row 1. Row 1: 4 5 6: Bagels. Which digit can you")
    assert asked.heard.endswith("This game counts as helped.")
    assert {"Show Me", "Just a Guess"} <= asked.buttons


def test_right_marks_are_praised_with_the_trick(asked):
    asked.ask("Ctrl+4")
    assert asked.said.startswith("Bagels\nYes!")
    assert asked.said.endswith("Which digit can you cross out?")
    asked.click_tile(1, 2)
    asked.click_tile(1, 3)
    assert asked.said == "Bagels\nYes, you used a trick!"
    assert (asked.model.rows[0].looks, asked.lit) == ((Look(OUT),) * 3, [])


def test_answering_with_a_mark_that_is_there_already_does_not_rub_it_out(asked):
    asked.ask("Ctrl+4", "Ctrl+4")
    assert (asked.marks(1)[0], "there is more to find" in asked.said) == (OUT, True)


def test_a_mark_that_is_not_certain_gets_a_dashed_code_and_another_try(asked):
    asked.mark(Mark("7", None, False))
    assert asked.said == "Can't Tell Yet\nYou crossed out 7. Let's check that."
    asked.click("Next")
    assert asked.said.endswith("No row tells you that about 7 by itself.")
    asked.click("Next")
    code, other = dashed(asked)
    assert ("7" in code, "7" in other, set(code + other) & set("456")) == (False, True, set())
    assert f"Dashed row: {' '.join(code)}." in asked.heard
    asked.click("Next")
    assert (dashed(asked), asked.phase.game.marks) == ([], frozenset())
    asked.click("Next")
    assert asked.said.startswith("Look at row 1")


@pytest.mark.parametrize("by_mouse", [True, False])
def test_digits_only_ever_type_while_a_question_is_open(lock, by_mouse):
    lock.ask("?")
    lock.click(*"064") if by_mouse else lock.type("064")
    assert (lock.row, lock.phase.game.marks, lock.lit) == ("[0]64", frozenset(), [4])


def test_the_second_press_is_about_this_board_and_the_tool_to_answer_with_is_in_hand(player):
    player.guess("456", "451")
    player.ask("?", "?", "?")
    player.click("Which Trick?")
    assert player.said.startswith("Only Ones Left\nWith 4 and 5 crossed out, only 1 is left")
    assert (player.marks(2)[2], player.button("In").isChecked()) == (Shows.NOTHING, True)
    player.click_tile(2, 3)
    assert player.said == "Only Ones Left\nYes, you used a trick!"


def test_once_every_digit_is_known_hint_goes_to_the_places(player):
    player.open_slot(
        GameSlot.of_challenge(Challenge(Rules(), "379", ("312", "459", "680", "741", "029"), 1))
    )
    player.ask("Alt+1", "3", "Alt+3", "9", "I", "Ctrl+7", "?")
    assert player.said.endswith("Which digit belongs in this place? Type it.")
    player.ask("7")
    assert (player.pencilled, player.row) == ("379", "[X]XX")


def test_a_trick_of_one_beat_is_shown_at_once_and_the_last_press_is_a_guess(asked):
    asked.click("Show Me")
    assert asked.said.startswith("Bagels\n")
    assert asked.said.endswith("Cross out 4, 5 and 6.")
    assert asked.model.rows[0].looks == (Look(OUT),) * 3
    asked.ask("?")
    guess = advise([("456", 0, 0)]).guess
    assert (asked.row, asked.lit) == (f"[{guess[0]}]{guess[1:]}", [])
    assert asked.said.endswith(f"Try {guess}. It could be the code.")


def test_a_player_can_skip_to_the_guess(asked):
    asked.click("Just a Guess")
    asked.wait_for_coach()
    assert (asked.row, asked.phase.game.marks) == ("[0]12", frozenset())


def test_a_wrong_mark_comes_first_is_lit_and_is_rubbed_out(player):
    player.guess("456", "789")
    player.ask("I", "Ctrl+5", "?")
    assert lit_tiles(player) == [(1, 2)]
    while "Next" in player.buttons and player.button("Next").isEnabled():
        player.click("Next")
    assert Mark("5", None, True) not in player.phase.game.marks


def test_a_row_that_settles_nothing_is_read_out_and_marks_nothing(player):
    player.guess("145")
    player.ask("?")
    assert "1, 4 and 5" in player.said
    assert (player.lit, player.phase.game.marks) == ([1], frozenset())
    player.ask("?")
    assert player.said.startswith("Time for a guess")


def test_a_few_codes_are_shown_as_dashed_rows(player):
    player.guess("231")
    player.ask("?")
    while not dashed(player):
        player.ask("?")
    assert dashed(player) == ["123", "312"]


def test_back_takes_a_beats_marks_off_the_board_again(player):
    player.guess("456", "451")
    player.ask(*"?????")
    player.press("PgUp")
    assert (player.said.split("\n")[0], player.marks(2)[2]) == ("Only Ones Left", Shows.NOTHING)
    player.press("PgDown")
    assert player.marks(2) == [OUT, OUT, Shows.IN_ELSEWHERE]
    player.press("PgUp")
    assert player.marks(2) == [OUT, OUT, Shows.NOTHING]


def test_hints_alone_solve_the_lock(lock):
    questions = 0
    while "Every place is filled" not in lock.said:
        lock.ask("?")
        questions += "Show Me" in lock.buttons
    assert (lock.pencilled, questions <= 10) == ("042", True)
    assert lock.row == "[X]XX"


def test_a_child_who_answers_every_question_solves_the_lock(lock):
    lock.ask("?")
    while asked := lock.controller.state.coaching.asked:
        for mark in asked.answers:
            if lock.controller.state.coaching.asked:
                lock.mark(mark)
                assert "Yes" in lock.said
        lock.ask("?")
    assert "Every place is filled" in lock.said


@pytest.mark.parametrize("digit", "042")
def test_in_a_puzzle_a_wrong_answer_never_shows_the_code(lock, digit):
    lock.ask("?", f"Ctrl+{digit}")
    for _ in range(3):
        assert "042" not in [*dashed(lock), *lock.said.split()]
        lock.press("PgDown")
    assert not lock.phase.game.marks


def test_a_puzzle_shows_what_the_clues_mean(lock):
    assert "Right digit, wrong place" in lock.text
    assert "A code has three different digits." in lock.text


def test_a_wrong_answer_shows_both_sets_of_clues_and_the_win_is_a_second_try(lock):
    lock.guess("062")
    assert lock.said == (
        "Not quite\nIf this were the code, row 1 would earn Fermi Pico, not Fermi. Try again."
    )
    assert lock.model.rows[0].broken.clues == (Clue.FERMI, Clue.PICO, Clue.BAGEL)
    lock.guess("042")
    assert "Medium Puzzle · second try" in lock.text
    assert "helped" not in lock.text


def test_return_steps_through_a_solution_and_then_closes_it(lock):
    lock.guess("042")
    lock.pause()
    lock.ask("R", "Return")
    assert lock.said.startswith("Bagels\n")
    while lock.pencilled != "042":
        lock.press("Return")
    lock.press("Return")
    assert (lock.headline, lock.face_up) == ("You solved it", "The code was 0 4 2.")


def test_count_up_fills_the_places_of_the_code(player):
    player.guess("145", "267", "380")
    player.ask(*"?????")
    fills = list(player.window.findChild(Secret).view.fills)
    assert fills == [("145", Clue.FERMI), ("267", Clue.PICO), ("380", Clue.PICO)]
    assert player.said.endswith("So the rest are out: 9.")


def test_solving_a_puzzle_is_a_win_first_and_its_solution_is_offered(lock):
    lock.guess("042")
    assert (lock.headline, lock.face_up) == ("You solved it", "The code was 0 4 2.")
    assert lock.said == "The key trick was “No Room”."
    lock.click("Solution")
    lock.wait_for_coach()
    assert lock.said.startswith("Step 1 of ")
    assert (lock.marks(4), lock.shown_secret) == ([Shows.NOTHING] * 3, "")
    lock.press(*["PgDown"] * 60)
    assert lock.pencilled == "042"
    lock.press("Esc")
    assert lock.shown_secret == "042"


def test_emoji_and_place_values_reach_the_ear(player):
    player.choose("Place Values")
    player.choose_rules(Rules(symbols="emoji"))
    player.guess("456")
    player.ask("?")
    assert "Which emoji can you cross out?" in player.said
    player.choose_rules(Rules())
    player.guess("456")
    player.ask("I", "Ctrl+5", "?")
    assert "Lit: 5, Tens." in player.heard


def test_choosing_a_tile_that_the_coach_has_just_crossed_out_leaves_it_so(player):
    player.guess("456")
    player.ask("H", "H")
    player.click_tile(1, 2)
    assert (player.marks(1), player.lit) == ([OUT] * 3, [])


@pytest.mark.parametrize("stars", [{}, {"what-if": 1}])
def test_in_a_game_what_if_waits_until_its_stage_is_passed(player, stars):
    give_course(player, Course(stars))
    player.choose("With a Friend")
    player.guess("160", "123", "145", "167")
    player.ask("H")
    assert player.said.startswith("What If") == bool(stars)
