"""The course, through the window."""

from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bagels.core.course import Course, Place
from bagels.core.game import Fact
from bagels.core.lessons import LESSONS, Kind
from bagels.core.marks import Shows
from bagels.core.modes import PUZZLES
from bagels.core.rules import CLASSIC
from bagels.core.tricks import Trick
from bagels.learn.lesson import Stage, can_go_on, with_course
from bagels.text.symbols import written
from bagels.text.tricks import lesson_name
from bagels.widgets.face import Mood
from bagels.widgets.fields import MenuButton
from bagels.widgets.tools import ToolButton
from tests.coach.reasoning import codes_fitting
from tests.pupil import Pupil


@pytest.fixture
def pupil(player):
    player.rand_below = Random(1).randrange
    return Pupil(player)


def give(player, **course):
    player.run(lambda state: with_course(state, state.record.course._replace(**course)))


def reach(pupil, name, kind):
    """Open a lesson at its first exercise of this kind."""
    lesson = next(each for each in LESSONS if lesson_name(each) == name)
    done = [task.kind for task in lesson.tasks].index(kind)
    give(pupil.player, begun={lesson.name: Place(done)})
    pupil.open(name)
    return pupil.learning.exercise


def judge_until(pupil, twin):
    while (pupil.learning.exercise.answer is None) != twin:
        pupil.player.ask("H")
        pupil.go_on()
    return pupil.learning.exercise


def dashed(player):
    return [row.symbols for row in player.model.rows if row.dashed]


@pytest.mark.parametrize(("mouse", "language"), [(False, "en"), (True, "de")])
def test_every_lesson_in_a_narrow_window(pupil, player, mouse, language):
    player.guess("456")
    player.type("7")
    player.prefer(language=language, animations=False)
    player.window.resize(360, 640)
    pupil.mouse = mouse
    player.press("L")
    for lesson in LESSONS:
        player.ask("Return")
        assert pupil.learning.lesson == lesson
        pupil.finish()
    player.prefer(language="en")
    assert (player.headline, player.figure("Stars")) == ("You cracked it!", 36)
    assert {"Next: Easy Puzzle", "Practise"} <= player.buttons
    player.press("Esc", "Esc")
    assert player.rows == [("456", "Bagels"), ("7[X]X", "")]
    assert (player.saved.tallies, player.saved.unfiled, player.saved.course.begun) == ({}, (), {})


# Watch


def test_the_child_makes_an_examples_last_mark(pupil, player):
    pupil.open("Bagels")
    assert player.said.startswith("Your turn\n")
    assert player.said.endswith("Choose Out, then the lit 7.")
    player.press("Return", "Ctrl+1")
    assert player.marks(1) == [Shows.NOTHING, Shows.OUT, Shows.OUT]
    player.click_tile(1, 1)
    assert (player.marks(1), player.said[:4]) == ([Shows.OUT] * 3, "Yes!")


# Judge


def test_a_twin_shows_two_codes_that_fit_and_a_miss_looks_like_one(pupil, player):
    reach(pupil, "All Used Up", Kind.JUDGE)
    digit = judge_until(pupil, twin=True).asked.symbol
    rows = player.rows
    assert player.headline == f"What about {digit}?"
    player.click("Out")
    assert [digit in code for code in dashed(player)] == [True, False]
    assert set(dashed(player)) <= codes_fitting(CLASSIC, player.phase.game.turns)
    assert player.said.startswith("Not quite\n")
    assert player.window.frame.strip.face.mood is Mood.MISSED
    pupil.go_on()
    assert (player.rows != rows, pupil.learning.task.kind) == (True, Kind.JUDGE)


def test_a_missed_trick_is_shown_on_the_same_board(pupil, player):
    reach(pupil, "All Used Up", Kind.JUDGE)
    judge_until(pupil, twin=False)
    player.press("C")
    assert player.said.startswith("Not quite\n")
    assert player.said.endswith("already taken.")


def test_after_two_misses_in_a_row_the_coach_shows_the_trick(pupil, player):
    reach(pupil, "All Used Up", Kind.FIND)
    player.ask("H")
    pupil.go_on()
    player.mark(pupil.learning.exercise.step.answers[0].opposite)
    assert player.said.startswith("Not quite\nThe code could be the dashed row")
    player.press("Return")
    assert player.said.startswith("All Used Up\n")


def test_a_lesson_about_places_asks_here_or_not_here(pupil, player):
    reach(pupil, "Stay or Move", Kind.JUDGE)
    assert {"Here", "Not Here", "Can't Tell Yet"} <= player.buttons
    assert "Tab leads to the answers" in player.heard


# Find


def test_another_true_mark_is_no_mistake_and_no_answer(pupil, player):
    exercise = reach(pupil, "Bagels", Kind.FIND)
    assert not player.lit
    guess, _ = next(row for row in player.rows if "Fermi" not in row[1] and row[1] != "Bagels")
    digit = next(digit for digit in guess if digit not in exercise.step.beats[0].symbols)
    player.mark(Fact(digit, guess.index(digit), False))
    assert player.said.startswith("True! Now find “Bagels”")
    player.press("Ctrl+Z")
    assert (player.phase.game.notes, pupil.learning.run.misses) == (frozenset(), 0)


def test_the_right_marks_with_the_wrong_row_are_a_miss(pupil, player):
    exercise = reach(pupil, "Bagels", Kind.FIND)
    for mark in exercise.step.marks:
        player.mark(mark)
    assert player.said.endswith(f"clues told you that about {exercise.step.answers[0].symbol}?")
    pupil.point((exercise.step.rows[0] + 1) % len(player.rows))
    assert (pupil.learning.stage, player.saved.course.answers) == (
        Stage.MISSED,
        {"bagels": (False,)},
    )


def test_in_what_if_the_child_pretends_until_a_row_shows_that_it_is_broken(pupil, player):
    exercise = reach(pupil, "What If", Kind.FIND)
    (mark,) = exercise.step.marks
    player.mark(mark)
    assert player.said.startswith("First choose What If")
    pupil.make("pretend", mark.opposite)
    assert not any(row.broken for row in player.model.rows)
    pupil.answer()
    assert any(row.broken for row in player.model.rows)
    assert (pupil.learning.stage, pupil.learning.run.misses) == (Stage.RIGHT, 0)


def test_in_last_place_the_digit_may_be_chosen_before_its_place(pupil, player):
    (mark,) = reach(pupil, "Last Place", Kind.FIND).step.marks
    row, guess = next(
        (n, g)
        for n, (g, _) in enumerate(player.rows, start=1)
        if mark.symbol in g and not mark.true_of(g)
    )
    player.click("Here")
    player.click_tile(row, guess.index(mark.symbol) + 1)
    player.click_place(mark.index + 1)
    assert pupil.learning.stage is Stage.RIGHT


# The first and last lessons


def test_bagels_among_other_clues_is_explained_and_is_no_miss(pupil, player):
    reach(pupil, "The Clues", Kind.JUDGE)
    player.press("B", "F", "B")
    assert player.said.startswith("Bagels is for the whole row")
    assert (pupil.learning.run.misses, player.rows[0][1]) == (0, "Fermi")


def test_a_poor_guess_is_set_beside_the_best(pupil, player):
    exercise = reach(pupil, "A Good Guess", Kind.JUDGE)
    pupil.make("choose", (exercise.best + 1) % 3)
    assert player.said.startswith("Not quite\n")
    assert [row.symbols for row in player.model.rows if row.lit] == [
        exercise.splits[exercise.best].guess
    ]
    assert f"{exercise.possible} codes fitted the clues" in player.heard


# The end


def test_a_wrong_code_is_a_miss_and_stars_already_earned_stay(pupil, player):
    give(player, stars={"swap": 3})
    exercise = reach(pupil, "Swap", Kind.CRACK)
    player.guess(exercise.game.turns[0].guess)
    assert any(row.broken for row in player.model.rows)
    pupil.finish()
    assert player.said.startswith("You earned two stars.")
    assert player.saved.course.stars == {"swap": 3}


def test_a_trick_of_the_collection_replays_its_example(pupil, player):
    reach(pupil, "Bagels", Kind.CRACK)
    pupil.finish()
    assert not player.button("Swap").isEnabled()
    player.click("Bagels")
    player.wait_for_coach()
    assert player.rows == [("738", "Bagels")]
    pupil.go_on()
    assert player.headline == "You cracked it!"


def test_a_doubled_click_acts_once(pupil, player):
    player.guess("456")
    player.press("M")
    QApplication.processEvents()
    for widget, point in (
        (player.button("7"), player.button("7").rect().center()),
        (player.table.viewport(), player.table.tile_rect(0, 0).center().toPoint()),
        (player.button("Notebook"), player.button("Notebook").rect().center()),
    ):
        window = player.window
        QTest.mouseDClick(
            window.windowHandle(), Qt.MouseButton.LeftButton, pos=widget.mapTo(window, point)
        )
    assert (player.row, player.marks(1)[0], "In it?" in player.text) == ("7[X]X", Shows.OUT, True)


# Keeping the place


def test_a_lesson_keeps_its_place_and_its_misses_through_a_kill_and_another_lesson(pupil, player):
    pupil.open("Bagels")
    for _ in range(2):
        pupil.go_on()
        pupil.answer()
    pupil.go_on()
    player.ask("H")
    assert player.saved.course.begun == {"bagels": Place(4, 1)}  # with no closing
    player.restart()
    pupil.open("Swap")
    pupil.open("Bagels")
    assert (pupil.learning.number, pupil.learning.stage) == (4, Stage.ASKING)
    pupil.finish()
    assert player.saved.course.stars == {"bagels": 2, "swap": 0}


def test_a_lesson_waits_behind_another_page(pupil, player):
    reach(pupil, "Swap", Kind.FIND)
    before = (player.rows, player.said)
    player.press("W", "Esc")
    assert (player.rows, player.said) == before
    player.press("N", "Esc")
    assert (player.headline, player.saved.tallies) == ("Learn", {})


# Leading on


def test_teach_me_begins_the_course_and_continue_leads_back_to_it(player):
    player.click("Teach Me")
    player.wait_for_coach()
    assert player.said.endswith("1 is in the code, in the same place. That earns a Fermi.")
    assert "The secret code is 1 2 3." in player.heard
    player.restart()
    assert {"Continue", "No Thanks"} <= player.buttons
    player.guess("456")
    assert "Continue" not in player.buttons
    player.guess("123")
    player.click("Continue")
    player.wait_for_coach()
    assert "The Clues" in player.text


def test_the_offer_can_be_declined_for_good(player):
    give(player, stars={"clues": 3})
    player.click("No Thanks")
    player.restart()
    player.guess("123")
    assert not {"Continue", "Teach Me"} & player.buttons


def test_teach_me_goes_after_three_games_and_comes_back_at_the_first_loss(player):
    for _ in range(3):
        assert "Teach Me" in player.buttons
        player.guess("123")
        player.press("N")
    assert "Teach Me" not in player.buttons
    for offered in True, False:
        player.guess("456", "457", "458", "459", "450", "465")
        assert ("Teach Me" in player.buttons) == offered
        player.press("N")


def test_a_solved_puzzle_offers_the_next_at_the_suggested_grade(player):
    player.rand_below = Random(1).randrange
    give(player, stars={lesson.name: 1 for lesson in LESSONS})
    player.click("Continue")
    for grade in "Easy", "Easy", "Medium":
        player.wait_for_coach()
        player.guess(player.secret)
        player.click(f"Next: {grade} Puzzle")
    player.press("L")
    assert player.said.startswith("Next up: Medium Puzzle")


def test_practise_deals_most_from_the_weakest_trick_and_progress_shows_the_strong(pupil, player):
    answers = {"bagels": (True,) * 10, "swap": (False,) * 10}
    give(player, stars={"bagels": 3, "swap": 1}, answers=answers)
    player.press("F4")
    assert "Strong: Bagels\nTo practise: Swap" in player.text
    player.press("L")
    player.click("Practise")
    player.wait_for_coach()
    assert [task.lesson.name for task in pupil.learning.run.tasks].count("swap") >= 5
    player.ask("H")
    pupil.finish()
    assert player.said == "Practice is done. You got 5 right."
    assert (
        sum(player.saved.course.answers["swap"]) >= 4,
        len(player.saved.course.answers["swap"]),
    ) == (True, 10)


def test_a_review_leads_to_the_trick_that_was_missed(pupil, player):
    player.choose("With a Friend")
    player.guess("657", "541", "238", "160", "328", "657")
    player.ask("R")
    player.click("Practise This")
    player.wait_for_coach()
    assert player.text.startswith("Watch\n")
    assert pupil.learning.lesson.name == "bagels"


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


def test_a_stray_mark_in_an_example_is_told_what_to_change(pupil, player):
    pupil.open("Bagels")
    while can_go_on(player.controller.state):
        player.ask("Return")
    wanted = pupil.learning.exercise.own
    player.mark(wanted.opposite)
    assert player.said.startswith("First choose the tool “Out”")
    player.mark(Fact("0", None, False))
    assert player.said.startswith("Right tool!")
    assert pupil.learning.run.misses == 0


def test_typing_only_the_missing_digit_is_no_miss_and_empties_the_row(pupil, player):
    secret = reach(pupil, "Only Ones Left", Kind.CRACK).game.secret
    player.guess(secret[1])
    assert player.said.startswith("Type the whole code")
    player.guess(secret)
    assert player.record.course.stars["only-ones-left"] == 3


def test_a_lessons_tool_is_not_carried_into_a_puzzle(pupil, player):
    reach(pupil, "Bagels", Kind.FIND)
    player.click("Here")
    player.choose_mode(PUZZLES[0])
    player.wait_for_coach()
    player.click_tile(1, 1)
    assert player.marks(1)[0] is Shows.OUT


def test_a_tile_chosen_before_a_tool_is_no_miss(pupil, player):
    reach(pupil, "Only Ones Left", Kind.FIND)
    player.click_tile(1, 1)
    assert (player.said, pupil.learning.run.misses) == (
        "First choose a tool: what do you know about it?",
        0,
    )


def test_a_wrong_code_is_shown_dashed_and_the_way_to_the_right_one_follows(pupil, player):
    exercise = reach(pupil, "Swap", Kind.CRACK)
    wrong = exercise.game.turns[0].guess
    player.guess(wrong)
    assert dashed(player) == [wrong]
    assert player.phase.typed_symbols is None
    assert player.controller.state.coaching.talk.steps[1:] == exercise.steps
    player.press("Return")
    assert player.window.showing.speech(written).mood is not Mood.MISSED


@pytest.mark.parametrize(
    ("stars", "trick"), [({}, Trick.COUNT_UP), ({Trick.SWAP.value: 1}, Trick.SWAP)]
)
def test_a_lesson_asks_for_an_earlier_trick_only_if_it_has_been_learnt(pupil, player, stars, trick):
    give(player, stars=stars)
    assert reach(pupil, "Count Up", Kind.FIND_EARLIER).trick is trick
    assert ("already know" in player.text) == bool(stars)


def test_an_ending_leads_onwards_and_says_what_earns_three_stars(pupil, player):
    reach(pupil, "Swap", Kind.CRACK)
    player.ask("H")
    pupil.finish()
    assert "With no miss, you earn three stars." in player.text
    player.ask("Return")
    assert lesson_name(pupil.learning.lesson) == "Count Up"


@pytest.mark.parametrize(("name", "offered"), [("Count Up", False), ("What If", True)])
def test_a_lesson_has_what_if_only_once_it_is_taught(pupil, player, name, offered):
    player.guess("456")  # a game has all five tools
    reach(pupil, name, Kind.CRACK)
    player.click("Not Here")
    tools = [each for each in player.window.findChildren(ToolButton) if each.isVisible()]
    assert len(tools) == 4 + offered
    before = tools[0].grab().toImage()
    player.click("Here")
    assert tools[0].grab().toImage() == before
    player.press("Q")
    assert (player.phase.game.pretend is not None) == offered
