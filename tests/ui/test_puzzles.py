"""Puzzles, through the window."""

import shutil

import pytest
from PySide6.QtWidgets import QApplication

from bagels import Rules, advise
from bagels.core.challenge import read_challenge
from bagels.core.modes import PUZZLES, GameSlot
from bagels.core.rules import code_count, nth_code
from tests.ui.test_layout import settle, shows_row
from tests.ui.test_modes import paste

LOCK = ("682", "614", "206", "738", "780")


def start(player, grade="Easy"):
    player.choose(f"{grade} Puzzle")
    player.wait_for_coach()


def given(player):
    turns = player.phase.game.turns
    clues = [[clue.value for clue in turn.clues] for turn in turns]
    return [(t.guess, c.count("Fermi"), c.count("Pico")) for t, c in zip(turns, clues, strict=True)]


def tally(player):
    return tuple(map(player.figure, ("First try", "Help or retry", "Gave up")))


@pytest.mark.parametrize("grade", ["Easy", "Medium", "Hard"])
@pytest.mark.parametrize("preset", ["Two Digits", "Emoji", "Four Digits"])
def test_one_code_fits_at_its_grade_and_it_resumes(player, preset, grade):
    player.choose(preset)
    start(player, grade)
    rules = player.phase.game.rules
    rows = player.rows
    assert 3 <= len(rows) == player.model.rowCount() <= 8
    assert advise(given(player), rules).possible == 1
    player.restart()
    assert player.rows == rows
    player.guess(player.secret)
    player.restart()
    assert ("You solved it" in player.text, tally(player)) == (True, (1, 0, 0))


def test_a_wrong_answer_names_a_row_and_may_be_tried_again(player):
    start(player)
    rows = len(player.rows)
    game = player.phase.game
    codes = (nth_code(Rules(), index) for index in range(code_count(Rules())))
    wrong = next(code for code in codes if game.contradicted_by(code)[:1] == (1,))
    player.guess(wrong)
    assert "row 2 would earn" in player.text
    assert (len(player.rows), player.lit) == (rows, [2])
    player.restart()
    player.guess(player.secret)  # typed straight over the wrong answer
    player.wait_for_coach()
    player.press("Esc")  # closes the solution
    assert tally(player) == (0, 1, 0)
    assert "second try" in player.text
    start(player, "Medium")
    assert tally(player) == (0, 0, 0)


def test_hints_lead_all_the_way_to_the_answer(player):
    start(player, "Hard")
    for _ in range(120):
        player.ask("?")
        if "Every place is filled" in player.said:
            break
    player.guess(player.pencilled)
    assert tally(player) == (0, 1, 0)


def test_giving_up_shows_the_solution_step_by_step(player):
    start(player, "Medium")
    secret = player.secret
    player.give_up()
    player.wait_for_coach()
    assert (tally(player), "Step 1 of" in player.text) == ((0, 0, 1), True)
    assert player.lit
    player.press(*["PgDown"] * 60)
    assert player.pencilled == secret
    player.rand_below = lambda count: 7
    player.ask("N")
    assert "Only one code fits" in player.text


def test_it_can_be_sent_as_a_code(launch, folder):
    sender = launch()
    start(sender, "Medium")
    rows = sender.rows
    secret = sender.secret
    sender.choose("Copy This Code as a Challenge")
    sender.close()
    shutil.rmtree(folder)
    sender.open()
    paste(sender, QApplication.clipboard().text())
    sender.restart()
    assert (sender.rows, "Medium Puzzle" in sender.window.windowTitle()) == (rows, True)
    sender.guess(secret)
    assert tally(sender) == (1, 0, 0)
    sender.ask("N")
    assert "Only one code fits" in sender.text


def test_rules_that_a_puzzle_cannot_have_are_set_aside_not_lost(player):
    player.choose_rules(Rules(6, repeats=True))
    start(player)
    assert player.row == "[X]XX"
    player.choose("Solo")
    assert player.row == "[X]XXXXX"


def test_puzzles_keep_the_rule_about_a_leading_zero(player):
    player.open_slot(GameSlot(PUZZLES[0], Rules(leading_zero=False)))  # as the flags do
    player.wait_for_coach()
    assert not player.phase.game.rules.leading_zero
    assert not any(code.startswith("0") for code in (player.secret, *dict(player.rows)))
    player.guess("012")
    assert "no code or guess starts with 0" in player.text


@pytest.mark.parametrize("size", [(360, 640), (790, 600)])
def test_next_leads_through_a_hard_puzzle_with_all_that_is_lit_in_view(player, size):
    player.window.resize(*size)
    player.open_slot(
        GameSlot.of_challenge(read_challenge("BGL-3ZM4-07QP-D4FP-000T-EZXZ-G55X-8M5X"))
    )
    player.ask("H")
    broken = 0
    while "Every place is filled" not in player.said:
        settle()
        broken += any(row.broken for row in player.model.rows)
        assert all(shows_row(player, number) for number in player.lit), player.said
        player.ask("PgDown" if "Next" in player.buttons else "H")
    assert (player.pencilled, broken > 0) == ("713", True)
