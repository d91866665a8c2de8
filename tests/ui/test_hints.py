"""Hint: a question, then its trick a beat at a time, and at last a guess."""

import pytest

from bagels import Rules, advise
from bagels.core.challenge import Challenge
from bagels.core.game import Fact
from bagels.core.marks import Mark, Shows
from bagels.core.modes import GameSlot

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
    assert asked.said == (
        "Which digit can you cross out?\nChoose it on a tile or a key. "
        "To go back to your guess, click it or press Esc."
    )
    assert (asked.lit, asked.row, asked.saved.phase.game.notes) == ([1], "XXX", frozenset())
    assert asked.heard.startswith("Which digit can you cross out? Row 1: 4 5 6: Bagels.")
    assert asked.heard.endswith("This game counts as helped.")
    assert {"Show Me", "Just a Guess"} <= asked.buttons


def test_right_marks_are_the_players_own_and_are_praised_with_the_trick(asked):
    asked.ask("4")
    assert asked.said.startswith("Bagels\nYes!")
    assert asked.said.endswith("Which digit can you cross out?")
    asked.click_tile(1, 2)
    asked.click("6")
    assert asked.said == "Bagels\nYes, you used a trick! Nothing in a Bagels row is in the code."
    assert (asked.model.rows[0].marks, asked.row) == ((Mark(OUT),) * 3, "[X]XX")
    asked.type("1")  # the question is closed
    assert asked.row == "1[X]X"


def test_a_mark_that_is_not_certain_gets_a_dashed_code_and_another_try(asked):
    asked.ask("7")
    (code,) = dashed(asked)
    assert "7" in code
    assert not set(code) & set("456")
    assert f"Dashed row: {' '.join(code)}." in asked.heard
    assert not asked.phase.game.notes
    asked.ask("5")
    assert (dashed(asked), asked.marks(1)[1]) == ([], OUT)


@pytest.mark.parametrize("way", ["Esc", "tile", "Left"])
def test_going_back_to_the_guess(asked, way):
    if way == "tile":
        asked.click_tile(2, 1)
    else:
        asked.press(way)
    asked.type("4")
    assert (asked.lit, "4" in asked.row, asked.phase.game.notes) == ([], True, frozenset())


def test_the_second_press_shows_the_trick_and_the_last_a_guess(asked):
    asked.click("Show Me")
    assert asked.said.startswith("Bagels\n")
    assert asked.said.endswith("Cross out 4, 5 and 6.")
    assert asked.model.rows[0].marks == (Mark(OUT, by_coach=True),) * 3
    asked.ask("?")
    guess = advise([("456", 0, 0)]).guess
    assert (asked.row, asked.lit) == (f"[{guess[0]}]{guess[1:]}", [])
    assert asked.said.endswith(
        f"Try {guess}. It could be the code, and if not, at most 72 codes remain."
    )


def test_a_player_can_skip_to_the_guess(asked):
    asked.click("Just a Guess")
    asked.wait_for_coach()
    assert (asked.row, asked.phase.game.notes) == ("[0]12", frozenset())


def test_a_wrong_mark_comes_first_is_lit_and_is_rubbed_out(player):
    player.guess("456", "789")
    player.ask("Ctrl+5", "Ctrl+5", "?")
    assert lit_tiles(player) == [(1, 2)]
    while "Next" in player.buttons and player.button("Next").isEnabled():
        player.click("Next")
    assert Fact("5", None, True) not in player.phase.game.notes


def test_a_row_that_settles_nothing_is_read_out_and_marks_nothing(player):
    player.guess("145")
    player.ask("?")
    assert "1, 4 and 5" in player.said
    assert (player.lit, player.phase.game.notes) == ([1], frozenset())
    player.ask("?")
    assert player.said.startswith("Time for a guess")


def test_a_few_codes_are_shown_as_dashed_rows(player):
    player.guess("231")
    player.ask("K", "I", "?")
    while not dashed(player):
        player.ask("?")
    assert dashed(player) == ["123", "312"]


def test_back_takes_a_beats_marks_off_the_board_again(player):
    player.guess("456", "451")
    player.ask("?", "?", "?", "?")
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
    assert (lock.pencilled, questions <= 8) == ("042", True)
    assert lock.row == "[X]XX"


def test_a_child_who_answers_every_question_solves_the_lock(lock):
    lock.ask("?")
    while asked := lock.controller.state.coaching.asked:
        for fact in asked.answers:
            if lock.controller.state.coaching.asked:
                lock.ask(fact.symbol)
                assert "Yes" in lock.said
        lock.ask("?")
    assert "Every place is filled" in lock.said
    assert not lock.phase.game.filled


@pytest.mark.parametrize("digit", "042")
def test_in_a_puzzle_a_wrong_answer_never_shows_the_code(lock, digit):
    lock.ask("?", digit)
    for _ in range(3):
        assert "042" not in [*dashed(lock), *lock.said.split()]
        lock.press("PgDown")
    assert not lock.phase.game.notes


def test_choosing_a_mark_of_the_coachs_shows_its_trick_and_then_changes_it(lock):
    lock.ask("K", "I")
    notes = lock.phase.game.notes
    lock.click_tile(4, 2)
    lock.wait_for_coach()
    assert (lock.said.split("\n")[0], lock.lit) == ("Bagels", [4])
    assert lock.phase.game.notes == notes
    lock.click_tile(4, 2)
    assert lock.marks(4)[1] is not OUT


def test_solving_a_puzzle_is_a_win_first_and_its_solution_is_offered(lock):
    lock.guess("042")
    assert (lock.headline, lock.said) == ("You solved it", "The code was 042.")
    lock.click("Solution")
    lock.wait_for_coach()
    assert lock.said.startswith("Step 1 of ")
    assert (lock.marks(4), lock.window.showing.secret) == ([Shows.NOTHING] * 3, "")
    lock.press(*["PgDown"] * 40)
    assert lock.pencilled == "042"
    lock.press("Esc")
    assert lock.window.showing.secret == "042"


def test_emoji_and_place_values_reach_the_ear(player):
    player.choose("Place Values")
    player.choose_rules(Rules(symbols="emoji"))
    player.guess("456")
    player.ask("?")
    assert player.said.startswith("Which emoji can you cross out?")
    player.choose_rules(Rules())
    player.guess("456")
    player.ask("Ctrl+5", "Ctrl+5", "?")
    assert "Lit: 5, Tens." in player.heard


def test_choosing_a_tile_that_the_coach_has_just_crossed_out_leaves_it_so(player):
    player.guess("456")
    player.ask("H", "H")
    player.click_tile(1, 2)
    assert (player.marks(1), player.lit) == ([OUT] * 3, [])
