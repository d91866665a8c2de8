"""The review of a game, and practice from it."""

import re
from itertools import product

import pytest
from bagels.widgets.groups import Groups
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bagels import Rules
from bagels.core.marks import Shows
from bagels.core.rows import Luck
from bagels.core.rules import CLASSIC, judge
from bagels.play.par import par
from bagels.widgets.theme import LIGHT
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


def pictures(player):
    shown = [each for each in player.window.findChildren(Groups) if each.isVisible()]
    return [([group.size for group in each.groups], bool(each.dot_pitch())) for each in shown]


def inks(picture):
    image = picture.grab().toImage()
    points = product(range(image.width()), range(image.height()))
    return {image.pixelColor(*point).name() for point in points} & {LIGHT.accent, LIGHT.good}


def test_only_the_better_guess_has_green_dots(player):
    play(player, "657", "541", "238", "160", "328", "954", "475")
    player.click("Details")
    settle()
    found = {len(each.groups): inks(each) for each in player.window.findChildren(Groups)}
    assert found == {1: {LIGHT.accent}, 9: {LIGHT.good}}


LOST = ("657", "541", "238", "160", "328", "954", "475")


def grades(player):
    return "".join(row.grade.value if row.grade else "-" for row in player.model.rows[:6])


def test_it_opens_on_one_plain_sentence_and_the_board_shows_it(player):
    play(player, *LOST)
    assert player.said == (
        "One guess to learn from\nYou could already cross out 2, 3 and 8, so 057 leaves them out."
    )
    assert (grades(player), player.marks(4)) == ("---S--", [Shows.OUT] * 3)
    assert (player.rows[-1][0], player.model.rows[2].luck) == ("057", Luck.UNLUCKY)
    assert "Practise This" in player.buttons
    assert "Row 4: 3 2 8: Bagels." in player.heard
    assert not re.search("%|group", player.text + player.heard)


def test_details_has_every_grade_the_deciding_figure_and_the_groups_and_stays_open(player):
    play(player, *LOST)
    player.click("Details")
    player.restart()
    player.ask("R")
    settle()
    assert grades(player) == "-GBSWS"
    assert player.said.endswith("Chance to win: 37.5% with 328, and 100% with 057.")
    assert "328 tells none of them apart.\n057 makes 9" in player.text
    assert pictures(player) == [([24], True), ([6, 4, 4, 3, 2, 2, 1, 1, 1], True)]
    assert "0 5 7 makes 9 groups of up to 6." in player.heard
    player.click_tile(1, 1)
    assert pictures(player) == [([252, 210, 126, 63, 42, 21, 3, 2, 1], False)]


def test_speed_decides_between_two_safe_guesses(player):
    play(player, "780", "123", "456", "178", "290", "291", "293")
    player.press("D", "Up")
    assert player.said.endswith("Guesses needed on average: 2.00 with 291, and 1.50 with 780.")


def test_the_real_group_is_marked_and_a_group_opens_by_mouse_or_key(player):
    play(player, *LOST)
    player.press("D")
    settle()
    picture = player.window.findChildren(Groups)[1]
    assert picture.groups[picture.real].clues == judge(CLASSIC, "657", "057")
    centre = picture.group_rects()[picture.real].center().toPoint()
    QTest.mouseClick(picture, Qt.MouseButton.LeftButton, pos=centre)
    assert player.said.startswith("If 057 earns Fermi Fermi\n")
    assert ("657" in player.said, player.said.endswith("was in this group.")) == (True, True)
    player.press("Right")
    assert "657" not in player.said


@pytest.mark.parametrize("by_mouse", [True, False])
def test_another_guess_can_be_graded_for_the_row(player, by_mouse):
    play(player, *LOST)
    if by_mouse:
        player.click("Details", "Grade Another Guess", *"057", "Go")
    else:
        player.guess("057")
    player.wait_for_coach()
    assert player.said.startswith("Your other guess: Best\n")
    assert "057 makes 9" in player.text
    player.press("Esc")
    assert player.said.startswith("One guess to learn from")
    assert [turn.guess for turn in player.saved.phase.game.turns] == list(LOST[1:])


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


def test_a_few_codes_are_named_and_a_trick_that_reads_no_row_is_led_up_to(player):
    play(player, "753", "123", "456", "789", "147", "258", "459")
    player.click("Show Me")
    assert player.lit
    player.press("Esc")
    play(player, "042", "135", "460", "402", "042")
    player.press("D")
    player.click_tile(4, 1)
    assert "They were 042 and 204." in player.text
