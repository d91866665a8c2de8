"""The review of a game, and practice from it."""

import re

import pytest

from bagels import Rules
from bagels.core.marks import Shows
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
    assert player.rows[-1][0] == "057"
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


def test_it_shows_the_missed_trick_and_comes_back(player):
    play(player, "657", "541", "238", "160", "328", "954", "475")
    player.click("Show Me")
    assert (player.lit, player.said.split("\n")[0]) == ([2], "Bagels")
    player.click("Next")
    assert (player.lit[0], player.phase.game.marks) == (4, frozenset())
    player.press("Up")
    assert "Show Me" not in player.buttons


@pytest.mark.parametrize(
    ("game", "row", "said"),
    [
        ("259 123 456 789 248 592 952", 6, "One guess to learn from\nOnly one code was left"),
        ("123 456 789 123", 2, "Well played! This was your best guess\n789 could have been"),
        ("657 541 238 160 328 657", 4, "You won! Now, one guess to learn from"),
        ("123 123", 1, "You cracked it!\n123 fitted every clue"),
    ],
)
def test_the_one_thing_that_it_says(player, game, row, said):
    play(player, *game.split())
    assert (player.lit[0], player.said[: len(said)]) == (row, said)


def test_a_past_game_is_reviewed_under_its_own_rules(player):
    player.guess("456", "123")
    player.choose_rules(Rules(7, repeats=True))  # too large for the coach
    player.open_history()
    player.press("Return")
    player.wait_for_coach()
    assert player.headline == "You cracked it in two"
    assert player.lit


def test_a_trick_that_reads_no_row_is_led_up_to(player):
    play(player, "753", "123", "456", "789", "147", "258", "459")
    player.click("Show Me")
    assert player.lit
    player.press("Esc")
