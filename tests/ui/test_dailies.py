"""The daily code: one try a day, its streak, and a date that moves on."""

from datetime import timedelta

import pytest

from bagels.core.advancing import daily_code
from tests.player import TODAY

DAY = timedelta(1)


def win_daily(player, day):
    player.today = day
    player.choose("Daily")
    player.guess(daily_code(day))


def test_the_daily_allows_one_try(player):
    player.choose("Daily")
    player.guess("012")
    player.give_up()
    assert player.face_up == f"The code was {' '.join(daily_code(TODAY))}."
    player.click("New Game")
    assert player.action("Solo").isChecked()
    player.restart()
    player.choose("Daily")
    player.guess(daily_code(TODAY))
    assert "You gave up" in player.text
    assert player.tally == (0, 1, 0)


def test_a_daily_won_after_midnight_counts_for_the_day_it_began(player):
    win_daily(player, TODAY - DAY)
    player.today = TODAY
    player.choose("Daily")
    player.guess("012")
    player.today += DAY
    player.guess(daily_code(TODAY))
    assert player.tally == (2, 0, 2)
    win_daily(player, TODAY + DAY)
    assert player.tally == (3, 0, 3)


def test_dailies_finished_out_of_order_make_one_streak(player):
    win_daily(player, TODAY - DAY)
    player.today = TODAY
    player.choose("Daily")
    player.guess("012")
    win_daily(player, TODAY + DAY)
    player.open_slot(player.record.under_way[0])
    player.guess(daily_code(TODAY))
    assert player.tally == (3, 0, 3)


def test_a_clock_that_was_wrong_does_not_freeze_the_daily_streak(player):
    for days in (365, 0, 1):
        win_daily(player, TODAY + days * DAY)
    assert player.tally == (3, 0, 2)


def test_a_helped_daily_bridges_the_streak_and_a_lost_one_ends_it(player):
    for days in range(3):
        player.today = TODAY + days * DAY
        player.choose("Daily")
        if days == 1:
            player.guess("456")
            player.ask("J")
        player.guess(daily_code(player.today))
    assert player.tally == (3, 0, 2)
    player.today += DAY
    player.choose("Daily")
    player.guess("012")
    player.give_up()
    assert player.tally == (3, 1, 0)


def test_a_missed_day_ends_the_daily_streak(player):
    win_daily(player, TODAY)
    player.today += 2 * DAY
    player.choose("Daily")
    assert player.tally == (1, 0, 0)
    win_daily(player, TODAY + 2 * DAY)
    assert player.tally == (2, 0, 1)


def test_old_dailies_are_pruned_and_a_replayed_one_is_not_tallied_again(player):
    for days in range(10):
        win_daily(player, TODAY + days * DAY)
    player.choose("Solo")
    kept = sorted(slot.day for slot in player.saved.games if slot.day)
    assert kept == [TODAY + days * DAY for days in range(3, 10)]
    win_daily(player, TODAY)
    assert "You cracked it" in player.text
    assert player.figure("Wins") == 10


def test_a_clock_set_ahead_does_not_prune_todays_daily(player):
    for days in (*range(100, 108), 0):
        win_daily(player, TODAY + days * DAY)
    player.choose("Solo", "Daily")
    assert "You cracked it" in player.text


@pytest.mark.parametrize("how", ["relaunch", "left open", "switch"])
def test_a_daily_with_no_guess_is_always_todays(player, how):
    win_daily(player, TODAY - DAY)
    player.today = TODAY
    player.choose("Daily")
    win_daily(player, TODAY)
    player.today = TODAY + DAY
    player.choose("Daily")
    player.today += DAY
    if how == "relaunch":
        player.restart()
    elif how == "switch":
        player.choose("Solo", "Daily")
    player.guess(daily_code(player.today))
    assert "You cracked it in one" in player.text
    win_daily(player, player.today + DAY)
    assert player.tally == (4, 0, 2)


def test_a_daily_already_begun_is_finished_and_then_offers_todays(player):
    player.choose("Daily")
    player.guess("012")
    player.today += DAY
    player.restart()
    player.guess(daily_code(TODAY))
    player.click("Today's Code")
    assert (player.secret, player.row) == (daily_code(TODAY + DAY), "[X]XX")


def test_a_first_guess_after_midnight_is_played_against_the_new_days_code(player):
    player.choose("Daily")
    player.type(daily_code(TODAY + DAY))
    player.today += DAY
    player.press("Return")
    assert "You cracked it in one" in player.text
