"""The review of a game, and practice from it."""

from itertools import product

import pytest

from bagels import Rules
from bagels.widgets.groups import Groups
from bagels.widgets.theme import LIGHT
from tests.ui.test_layout import settle


def play(player, secret, *guesses):
    player.choose("A Friend Leads")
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
    settle()
    found = {len(each.groups): inks(each) for each in player.window.findChildren(Groups)}
    assert found == {1: {LIGHT.accent}, 9: {LIGHT.good}}


def test_it_opens_on_the_guess_that_cost_most_and_shows_why(player):
    play(player, "657", "541", "238", "160", "328", "954", "475")
    grades = [row.grade.name for row in player.model.rows]
    assert (player.lit, grades) == ([4], ["BEST", "GOOD", "BEST", "SLIP", "WEAK", "SLIP"])
    assert player.said == (
        "One guess to learn from\nYou could already cross out 2, 3 and 8. The trick: Bagels."
    )
    assert "24 codes fitted the clues" in player.text
    assert "328 tells none of them apart.\n057 makes 9" in player.text
    assert pictures(player) == [([24], True), ([6, 4, 4, 3, 2, 2, 1, 1, 1], True)]
    assert "Row 4: 3 2 8: Bagels. Slip." in player.heard
    assert "0 5 7 makes 9 groups of up to 6." in player.heard
    assert "%" not in player.text


def test_too_many_codes_for_dots_are_bars_and_the_best_guess_has_no_rival(player):
    play(player, "657", "541", "657")
    player.click_tile(1, 1)
    assert pictures(player) == [([252, 210, 126, 63, 42, 21, 3, 2, 1], False)]


def test_the_chances_come_on_request_and_stay(player):
    play(player, "657", "541", "238", "160", "328", "954", "475")
    player.click("Chances")
    assert player.said.endswith(
        "With 328 and best play, the chance to win was 38%. With 057 it would have been 100%."
    )
    player.press("Up", "Up")
    assert player.said.startswith("Good\nWith 238 and best play, the chance to win was 99%.")
    player.press("C")
    assert "%" not in player.said


def test_two_chances_that_read_alike_are_given_once(player):
    player.choose_rules(Rules(6, leading_zero=False))
    play(player, "918273", "123456", "123457", "918273")
    player.press("C")
    for page in pages(player):
        assert page.count("99%") <= 1
        assert "Row 0" not in page


def test_it_shows_the_missed_trick_and_comes_back(player):
    play(player, "657", "541", "238", "160", "328", "954", "475")
    player.click("Show Me")
    assert (player.lit, player.said.split("\n")[0]) == ([2], "Bagels")
    player.click("Next")
    assert (player.lit, player.phase.game.notes) == ([4], frozenset())
    player.press("Up")
    assert "Show Me" not in player.buttons


def test_the_assist_and_the_review_agree_about_a_good_test(player):
    player.choose("Assist (marks games as helped)", "A Friend Leads")
    player.guess("178", "123", "456")
    assert "may still be a good test" in player.text
    player.guess("", "178")
    player.ask("R")
    assert "456 could not win, but it was a fine test." in pages(player)[1]


@pytest.mark.parametrize(
    ("game", "row", "said"),
    [
        ("259 123 456 789 248 592 952", 6, "One guess to learn from\nOnly one code was left."),
        (
            "462 123 456 789 425 462",
            5,
            "You cracked it!\nOnly one code was left, and you found it.",
        ),
        ("123 456 789 450 123", 2, "Well played! This was your best guess\n789 could have won"),
        ("657 541 238 160 328 657", 4, "You won! Now, one guess to learn from"),
        ("123 456 789 023 465 123", 2, "You won! This was your best guess"),
        ("123 123", 1, "You cracked it!\nRight first time! That is pure luck."),
    ],
)
def test_the_one_thing_that_it_says(player, game, row, said):
    play(player, *game.split())
    assert (player.lit, player.said[: len(said)]) == ([row], said)


def test_a_solo_game_given_up_can_be_reviewed_until_the_next_guess(player):
    player.guess("456")
    player.give_up()
    player.press("7")
    player.click("Review Last Game")
    player.wait_for_coach()
    assert (player.rows, "You gave up" in player.text) == ([("456", "Bagels")], True)
    player.press("N", "8", "Return", "Esc")  # none of which may reach the game underneath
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
    assert "You cracked it!" in player.said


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
    player.click_tile(4, 1)
    assert "They were 042 and 204." in player.text
