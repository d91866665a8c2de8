"""The course, through the window."""

from random import Random

import pytest

from bagels.core.course import Course
from bagels.core.game import Fact
from bagels.core.lessons import LESSONS
from bagels.core.marks import Shows
from bagels.core.modes import PUZZLES
from bagels.core.rules import CLASSIC, DIGITS, judge
from bagels.learn.lesson import Stage
from bagels.learn.screens import START
from bagels.text.tricks import lesson_name
from bagels.widgets.fields import MenuButton
from tests.coach.reasoning import codes_fitting
from tests.pupil import Pupil


@pytest.fixture
def pupil(player):
    player.rand_below = Random(1).randrange
    return Pupil(player)


def uncertain_digit(player):
    """One that is unmarked, and that some codes have and some lack."""
    codes = codes_fitting(CLASSIC, player.phase.game.turns)
    return next(digit for digit in DIGITS if len({digit in code for code in codes}) == 2)


@pytest.mark.parametrize(("mouse", "language"), [(False, "en"), (True, "de")])
def test_the_whole_course_in_a_narrow_window(pupil, player, mouse, language):
    player.guess("456")
    player.type("7")
    player.prefer(language=language, animations=False)
    player.window.resize(360, 640)
    pupil.mouse = mouse
    player.press("L")
    for lesson in LESSONS:
        pupil.act("Return", START.text)
        assert player.headline == lesson_name(lesson)
        pupil.finish()
    player.prefer(language="en")
    assert player.said.startswith("You finished the course!\nYou earned three stars. Now try")
    assert {"Medium Puzzle", "Daily"} <= player.buttons
    assert player.figure("Stars") == 36
    player.press("Esc")
    assert player.rows == [("456", "Bagels"), ("7[X]X", "")]
    assert (player.saved.tallies, player.saved.unfiled) == ({}, ())


def test_teach_me_begins_the_first_lesson_and_then_goes(player):
    player.click("Teach Me")
    player.wait_for_coach()
    assert (player.headline, player.lit) == ("The Clues", [1])
    assert (
        player.said
        == "Watch, then press Next\n1 is in the code, in the same place. That earns a Fermi."
    )
    assert "The secret code is 1 2 3." in player.heard
    player.restart()
    assert (player.headline, "Teach Me" in player.buttons) == ("Guess 1 of 6", False)


def test_teach_me_goes_after_three_games(player):
    for _ in range(3):
        assert "Teach Me" in player.buttons
        player.guess("123")
        player.press("N")
    assert "Teach Me" not in player.buttons


def test_wrong_clues_light_the_tile_and_get_another_try(pupil, player):
    pupil.open("The Clues")
    pupil.go_on()
    guess = pupil.learning.exercise.guess
    place = next(place for place in range(3) if guess[place] == player.secret[place])
    player.press("P", "Return")
    assert player.model.rows[0].lit_places == {place}
    assert player.said.startswith(f"Not quite\n{guess[place]} is in the code, in the same place.")
    player.press("F", "Return")
    assert (player.rows, pupil.learning.results) == ([(guess, "Fermi")], (False,))


def test_clues_that_are_right_so_far_stay(pupil, player):
    pupil.open("The Clues")
    for _ in range(3):
        pupil.go_on()
        pupil.answer()
    pupil.go_on()
    player.press("F", "Return")
    assert player.said.startswith("Yes! And there is more to find.")
    player.press("P")
    assert player.said.endswith("Give every clue, then press Go.")
    player.press("Return")
    assert (player.rows[0][1], pupil.learning.stage) == ("Fermi Pico", Stage.SOLVED)


def test_a_lesson_that_was_left_goes_on_from_there(pupil, player):
    pupil.open("Swap")
    for _ in range(2):
        pupil.go_on()
        pupil.answer()
    pupil.go_on()
    player.press("Esc", "Esc")
    player.guess("456")
    pupil.open("Swap")
    assert "Exercise 3 of 5" in player.text
    before = (player.rows, player.said)
    pupil.open("Swap")
    assert (player.rows, player.said) == before
    pupil.finish()
    pupil.open("Swap")
    assert pupil.learning.stage is Stage.EXAMPLE


def test_the_code_can_be_typed_while_a_question_is_open(pupil, player):
    pupil.open("Last Place")
    for _ in range(5):
        pupil.go_on()
        pupil.answer()
    pupil.go_on()
    player.ask("H")
    player.guess(player.secret)
    assert player.said.startswith("Remember")


def test_a_wrong_mark_gets_a_dashed_code_that_fits_and_another_try(pupil, player):
    pupil.open("Only Ones Left")
    pupil.go_on()
    game = player.phase.game
    digit = uncertain_digit(player)
    player.press("I", f"Ctrl+{digit}")
    dashed = player.model.rows[-1]
    assert (dashed.dashed, digit in dashed.symbols) == (True, False)
    assert all(judge(CLASSIC, dashed.symbols, guess) == clues for guess, clues in game.turns)
    assert f"could be the dashed row, and that has no {digit}. Which digit" in player.said
    assert f"Dashed row: {' '.join(dashed.symbols)}. fits every clue." in player.heard
    assert player.phase.game.notes == game.notes
    pupil.finish()
    assert player.said.startswith("You earned two stars.")


def test_any_mark_that_the_rows_prove_is_accepted(pupil, player):
    pupil.open("Bagels")
    pupil.go_on()
    for _ in range(4):
        pupil.answer()
        pupil.go_on()
    for _ in range(200):
        exercise = pupil.learning.exercise
        codes = codes_fitting(CLASSIC, exercise.game.turns)
        out = {Fact(digit, None, False) for digit in DIGITS if digit not in "".join(codes)}
        if others := out - set(exercise.step.answers) - exercise.game.notes:
            break
        player.ask("H", "Return")
    player.mark(min(others))
    assert pupil.learning.stage is Stage.SOLVED
    assert "the clues do prove it" in player.said


def test_show_me_plays_the_beats_and_a_like_exercise_follows(pupil, player):
    pupil.open("Bagels")
    pupil.go_on()
    first = player.rows
    player.click("Show Me")
    assert player.marks(1) == [Shows.OUT] * 3
    pupil.go_on()
    assert ("Exercise 1 of 5" in player.text, player.rows != first) == (True, True)
    assert player.marks(1) == [Shows.NOTHING] * 3
    pupil.answer()
    assert pupil.learning.results == (False,)


def test_the_last_exercises_light_no_row_and_ask_for_the_one_that_proves_it(pupil, player):
    pupil.open("Bagels")
    for _ in range(3):
        pupil.go_on()
        assert player.lit
        pupil.answer()
    pupil.go_on()
    assert player.lit == []
    right = [clues for _, clues in player.rows].index("Bagels") + 1
    wrong = next(n for n, (_, clues) in enumerate(player.rows, start=1) if clues != "Bagels")
    player.press(*(f"Ctrl+{digit}" for digit in player.rows[right - 1][0]))
    assert player.said.startswith("Yes! Which row helps to show that?")
    player.click_tile(wrong, 2)
    assert player.lit == [wrong]
    assert player.said.startswith("Not quite\nThe other rows are enough")
    player.press(*["Up"] * 6, *["Down"] * right)
    assert player.heard.startswith(f"Row {right}: ")
    player.press("Return")
    assert (player.lit, pupil.learning.results) == ([right], (True, True, True, False))


def test_the_poorer_guess_shows_both_sets_of_groups_and_a_like_exercise_follows(pupil, player):
    pupil.open("A Good Guess")
    assert all(line in player.text for line in ("24 codes fitted", "832 tells none of them apart."))
    pupil.go_on()
    comparison = pupil.learning.exercise.comparison
    assert "fitted" not in player.text
    (poor,) = set(comparison.splits) - {comparison.better}
    pupil.choose(poor.guess)
    assert player.said.startswith(f"{comparison.better.guess} is the better guess\n")
    assert [row.symbols for row in player.model.rows if row.lit] == [comparison.better.guess]
    assert f"{comparison.possible} codes fitted the clues" in player.heard
    pupil.go_on()
    assert "Exercise 1 of 5" in player.text


def test_a_listener_is_told_the_whole_exercise(pupil, player):
    pupil.open("Only Ones Left")
    assert player.heard.startswith(
        "Only Ones Left. Watch how it works. Row 1: 7 3 8: Bagels. 7: ru"
    )
    pupil.go_on()
    for number, (guess, _) in enumerate(player.rows, start=1):
        assert f"Row {number}: {' '.join(guess)}: " in player.heard
    assert "Which digit " in player.heard


def test_the_best_stars_are_kept_even_before_the_puzzle_and_survive_damage(pupil, player):
    pupil.open("Same Spot")
    for _ in range(5):
        pupil.go_on()
        pupil.answer()
    player.restart()
    assert player.record.course.stars == {"same-spot": 3}
    pupil.open("Same Spot")
    assert "A puzzle to finish" in player.text
    pupil.finish()
    pupil.open("Same Spot")
    pupil.go_on()
    player.ask("H")
    pupil.finish()
    assert player.said.startswith("You earned two stars.")
    player.close()
    file = player.folder / "bagels.ini"
    file.write_text(file.read_text().replace("same-spot/3", "same-spot/#"))
    player.open()
    assert player.record.course.stars == {"same-spot": 3}


def test_a_lesson_waits_behind_another_page(pupil, player):
    pupil.open("Swap")
    pupil.go_on()
    before = (player.rows, player.said)
    player.press("W", "Esc")
    assert (player.rows, player.said) == before
    player.press("N", "Esc")
    assert (player.headline, player.saved.tallies) == ("Learn", {})


def test_a_review_leads_to_the_exercises_of_the_trick_that_was_missed(pupil, player):
    player.choose("A Friend Leads")
    player.guess("657", "541", "238", "160", "328", "657")
    player.ask("R")
    player.click("Practise This")
    player.wait_for_coach()
    assert (player.headline, "Exercise 1 of 5" in player.text) == ("Bagels", True)


def suggestion(player):
    player.press("W")
    names = [button.accessibleName() for button in player.window.findChildren(MenuButton)]
    (text,) = (name.split(": ")[1] for name in names if name.startswith("Difficulty: "))
    player.press("Esc")
    return text


def deal(player):
    if player.phase.over:
        player.press("N")
    player.wait_for_coach()


def test_the_puzzles_card_suggests_a_grade(player):
    player.rand_below = Random(1).randrange
    player.choose_mode(PUZZLES[0])
    for _ in range(3):
        deal(player)
        assert suggestion(player) == "Easy"
        player.guess(player.secret)
    player.restart()
    assert suggestion(player) == "Medium"
    player.choose_mode(PUZZLES[2])
    for expected in "Hard", "Medium":
        deal(player)
        player.give_up()
        player.wait_for_coach()
        assert suggestion(player) == expected
    assert player.saved.course == Course({}, 3, 0, 2)


def test_a_late_exercise_leaves_the_player_where_they_have_gone(player):
    player.press("L")
    player.click("Swap")
    player.press("F4")  # before the coach has answered
    player.wait_for_coach()
    assert player.headline == "Your progress"


def test_a_lesson_keeps_its_place_through_closing_and_another_lesson(player):
    pupil = Pupil(player)
    pupil.open("Bagels")
    for _ in range(2):
        pupil.go_on()
        pupil.answer()
    pupil.go_on()
    player.ask("H")
    player.restart()
    pupil.open("Swap")
    pupil.open("Bagels")
    assert "Exercise 3 of 5" in player.text
    pupil.finish()
    assert (player.saved.course.stars["bagels"], player.saved.course.begun) == (2, {})
