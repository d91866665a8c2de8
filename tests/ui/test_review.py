"""The review of a game, and practice from it."""

import re

import pytest
from PySide6.QtWidgets import QApplication

from bagels import Rules
from bagels.core.marks import Shows
from bagels.core.rows import Luck
from bagels.play.par import par
from tests.ui.test_layout import settle


def play(player, secret, *guesses):
    player.choose("With a Friend")
    player.guess(secret, *guesses)
    player.ask("R")


def pages(player):
    player.press(*["Up"] * 9)
    found = []
    for _ in player.rows:
        found.append(player.said)
        player.press("Down")
    return found


LOST = ("657", "541", "238", "160", "328", "954", "475")


def grades(player):
    said = [row.comment and row.comment.grade for row in player.model.rows[:6]]
    return "".join(grade.value if grade else "-" for grade in said)


def test_it_opens_on_one_plain_sentence_and_the_board_shows_it(player):
    play(player, *LOST)
    assert player.said == (
        "One guess to learn from\nYou could already cross out 2, 3 and 8, so 057 leaves them out."
    )
    assert (grades(player), player.marks(4)) == ("---S--", [Shows.OUT] * 3)
    assert (player.rows[-1][0], player.model.rows[2].comment.luck) == ("057", Luck.UNLUCKY)
    assert "Practise This" in player.buttons
    assert "Row 4: 3 2 8: Bagels." in player.heard
    assert not re.search("%|group", player.text + player.heard)


def test_details_has_every_grade_the_deciding_figure_and_the_codes_left_and_stays_open(player):
    play(player, *LOST)
    player.click("Details")
    player.restart()
    player.ask("R")
    settle()
    assert grades(player) == "-GBSWS"
    assert player.said.endswith("Chance to win: 37.5% with 328, and 100% with 057.")
    assert [row.comment.left for row in player.model.rows[:4]] == [252, 72, 24, 24]


def test_speed_decides_between_two_safe_guesses(player):
    play(player, "780", "123", "456", "178", "290", "291", "293")
    player.press("D", "Up")
    assert player.said.endswith("Guesses needed on average: 2.00 with 291, and 1.50 with 780.")


def test_an_estimate_says_that_it_is_one(player):
    player.choose_rules(Rules(6, leading_zero=False))
    play(player, "918273", "123456", "123457", "918273")
    player.press("D")
    assert "≈" in pages(player)[1]


def test_a_daily_shows_its_par_only_afterwards_and_shares_it(player):
    player.choose("Daily")
    assert "par" not in player.text
    expected = f"par {par(player.secret)}"
    player.guess(player.secret)
    player.click("Share")
    assert expected in player.text
    assert QApplication.clipboard().text().splitlines()[0].endswith(f"1/6 · {expected}")


def test_it_shows_the_missed_trick_and_comes_back(player):
    play(player, "657", "541", "238", "160", "328", "954", "475")
    player.click("Show Me")
    assert (player.lit, player.said.split("\n")[0]) == ([2], "Bagels")
    player.click("Next")
    assert (player.lit[0], player.phase.game.marks) == (4, frozenset())
    player.press("Up")
    assert "Show Me" not in player.buttons


def test_the_assist_and_the_review_agree_about_a_good_test(player):
    player.choose("Assist (marks games as helped)", "With a Friend")
    player.guess("178", "123", "456")
    assert "may still be a good test" in player.text
    player.guess("", "178")
    player.ask("R")
    assert "456 could not win, but it was a fine test." in pages(player)[1]


@pytest.mark.parametrize(
    ("game", "row", "said"),
    [
        ("259 123 456 789 248 592 952", 6, "One guess to learn from\nYou could already"),
        ("123 456 789 123", 2, "Well played! This was your best guess\n789 could have been"),
        ("657 541 238 160 328 657", 4, "You won! Now, one guess to learn from"),
        ("123 123", 1, "You cracked it!\n123 fitted every clue"),
    ],
)
def test_the_one_thing_that_it_says(player, game, row, said):
    play(player, *game.split())
    assert (player.lit[0], player.said[: len(said)]) == (row, said)


def test_a_solo_game_given_up_can_be_reviewed_until_the_next_guess(player):
    player.guess("456")
    player.give_up()
    player.press("7")
    player.click("Review Last Game")
    player.wait_for_coach()
    assert (player.rows, "You gave up" in player.text) == ([("456", "Bagels")], True)
    player.press("N", "8", "Return", "Esc", "Esc")  # none of which may reach the game underneath
    assert (player.row, player.tally) == ("7[X]X", (0, 1, 0))
    player.guess("89")
    assert not player.action("Review").isEnabled()


def test_practice_has_a_fresh_code_counts_nothing_and_keeps_the_game_in_progress(player):
    player.guess("789")
    play(player, "564", "123", "345", "416", "564")
    tallies = player.saved.tallies
    secrets = set()
    player.press("Up", "Up", "Up", "Down", "Down")
    player.click("Try Again from Here")
    player.wait_for_coach()
    player.restart()
    assert player.rows == [("123", "Bagels"), ("345", "Pico Pico"), ("[X]XX", "")]
    assert "practice" in player.text
    for seed in range(8):
        secrets.add(old := player.secret)
        player.guess(old)
        player.rand_below = lambda count, seed=seed: seed % count
        player.ask("R", "Down", "Down", "T")
        assert (player.secret != old, len(player.rows)) == (True, 3)
    assert len(secrets) > 3
    player.give_up()
    assert (player.rows[0][0], player.saved.tallies) == ("789", tallies)


def test_a_past_game_is_reviewed_under_its_own_rules(player):
    player.guess("456", "123")
    player.choose_rules(Rules(7, repeats=True))  # too large for the coach
    player.open_history()
    player.press("Return")
    player.wait_for_coach()
    assert player.headline == "You cracked it in two"
    assert player.lit


def test_giving_up_practice_tells_its_code(player):
    play(player, "564", "123", "345", "564")
    player.ask("Down", "Down", "T")
    secret = player.secret
    player.give_up()
    assert f"Its code was {secret}. Back to solo play." in player.text


def test_a_trick_that_reads_no_row_is_led_up_to(player):
    play(player, "753", "123", "456", "789", "147", "258", "459")
    player.click("Show Me")
    assert player.lit
    player.press("Esc")
