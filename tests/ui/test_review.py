"""The review of a game, and practice from it."""

import pytest

from bagels import Rules
from bagels.ui.widgets.bar_chart import BarChart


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


def test_a_sure_win_slips_once_and_no_line_repeats(player):
    play(player, "386", "123", "456", "789", "470", "159", "286")
    assert "Row 2 was the turning point: a sure win slipped" in player.text
    assert player.lit == [2]
    assert sum("slipped" in page for page in pages(player)) == 1
    bars = player.window.findChild(BarChart).bars
    assert [bar.figure for bar in bars[:2]] == ["720", "252"]


def test_the_assist_and_the_review_agree_about_a_good_test(player):
    player.choose("Assist (marks games as helped)", "A Friend Leads")
    player.guess("178", "123", "456")
    assert "may still be a good test" in player.text
    player.guess("", "178")
    player.ask("R")
    assert "456 did not fit row 1, but it was a good test." in pages(player)[1]


@pytest.mark.parametrize(
    ("keys", "verdict"),
    [
        ("123g", "pure luck: one chance in 720"),
        ("456g123g", "Well reasoned"),
        ("456gj123g", "turning point"),  # praise has to be earned
        ("456g465g123g", "turning point"),
    ],
)
def test_the_verdict(player, keys, verdict):
    player.ask(*keys.upper(), "R")
    assert verdict in player.text


def test_a_solo_game_given_up_can_be_reviewed_until_the_next_guess(player):
    player.guess("456")
    player.press("N", "7")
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
    player.press("N")
    assert (player.rows[0][0], player.saved.tallies) == ("789", tallies)


def test_no_praise_stands_over_a_wasted_guess(player):
    player.choose("Two Digits")
    play(player, "47", "41", "72", "47")
    assert "would have told more than 72" in pages(player)[1]
    assert "Well reasoned" not in player.text


def test_a_past_game_is_reviewed_under_its_own_rules(player):
    player.guess("456", "123")
    player.choose_rules(Rules(7, repeats=True))  # too large for the coach
    player.press("Ctrl+H", "Return")
    player.wait_for_coach()
    assert "Row 1: 456" in player.text


def test_giving_up_practice_tells_its_code(player):
    play(player, "564", "123", "345", "564")
    player.ask("Down", "Down", "T")
    secret = player.secret
    player.press("N")
    assert f"Its code was {secret}. Back to solo play." in player.text
