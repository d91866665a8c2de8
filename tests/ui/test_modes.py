"""A friend leads, challenges, the daily code and sharing."""

from datetime import timedelta

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLineEdit

from bagels import Rules
from bagels.core.challenge import Challenge, read_challenge
from bagels.core.daily import daily_code
from tests.player import TODAY

DAY = timedelta(1)


def paste(player, text):
    player.choose("Play a Challenge…")
    player.dialog.findChild(QLineEdit).setText(str(text))
    player.click("OK")


def win_daily(player, day):
    player.today = day
    player.choose("Daily")
    player.guess(daily_code(day))


def test_a_friend_leads(player):
    player.choose("A Friend Leads")
    player.type("46")
    assert player.row == "••[X]"
    player.click("Peek")
    assert player.row == "46[X]"
    heard = player.model.index(0, 0).data(Qt.ItemDataRole.AccessibleTextRole)
    assert heard == "hidden hidden blank. Place 3."
    player.guess("2")
    assert player.rows == [("[X]XX", "")]
    player.restart()
    player.guess("426", "462")
    assert (player.rows[0], player.tally) == (("426", "Fermi Pico Pico"), (1, 0, 1))
    player.click("New Game")
    assert "Leader, hide a code" in player.text
    player.choose("Solo")
    assert player.tally == (0, 0, 0)


def test_a_code_being_hidden_is_neither_saved_nor_left_in_view(player):
    player.choose("A Friend Leads")
    player.type("987")
    player.click("Peek")
    player.choose("Solo", "A Friend Leads")
    assert player.row == "[X]XX"
    player.type("987")
    player.restart()
    assert "987" not in (player.folder / "bagels.ini").read_text()


def test_setting_a_challenge_copies_it_and_the_setter_is_not_tallied(player):
    player.choose("Four Digits", "Set a Challenge")
    player.guess("0123")
    code = QApplication.clipboard().text()
    assert read_challenge(code) == (Rules(length=4), "0123")
    assert code in player.text
    player.restart()
    player.choose("Play a Challenge…")
    player.click("OK")  # the code on the clipboard is offered
    assert "not tallied" in player.text
    player.guess("0123")
    assert player.tally == (0, 0, 0)


def test_a_challenge_is_tallied_once_and_leads_back_to_solo(player):
    challenge = Challenge(Rules(length=4), "9876")
    for _ in range(2):
        paste(player, f"try “{str(challenge).lower()}”!")
        player.guess("9876")
        assert player.tally == (1, 0, 1)
        player.click("New Game")
    assert (player.row, player.tally) == ("[X]XX", (0, 0, 0))


def test_a_typo_is_named_and_starts_nothing(player):
    code = str(Challenge(Rules(), "462"))
    paste(player, code[:-1] + ("2" if code[-1] != "2" else "3"))
    assert "has a typo" in player.text
    assert player.secret == "123"


def test_a_second_challenge_displaces_nothing(player):
    first, second = Challenge(Rules(), "462"), Challenge(Rules(), "789")
    paste(player, first)
    player.guess("012")
    paste(player, second)
    paste(player, first)
    assert (player.rows[0], player.tally) == (("012", "Fermi"), (0, 0, 0))


def test_copy_result_spoils_nothing_and_passes_the_game_on(player):
    player.guess("456", "132", "123")
    player.press("Ctrl+C")
    title, *grid, invitation = QApplication.clipboard().text().splitlines()
    assert (title, grid) == ("Bagels · Classic · 3/6", ["⚪⚪⚪", "🟩🔶🔶", "🟩🟩🟩"])
    assert "123" not in invitation
    assert read_challenge(invitation).secret == "123"
    player.choose("Copy This Code as a Challenge")
    assert QApplication.clipboard().text() in invitation


def test_a_game_under_way_cannot_be_passed_on(player):
    player.guess("456")
    assert not player.action("Copy This Code as a Challenge").isEnabled()
    assert not player.action("Copy Result").isEnabled()


def test_the_daily_allows_one_try(player):
    player.choose("Daily")
    player.guess("012")
    player.click("New Game")
    assert f"The code was {daily_code(TODAY)}" in player.text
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
    player.controller.open(player.controller.view().set_aside[0])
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
            player.press("?")
            player.wait_for_coach()
            player.press("N")
        player.guess(daily_code(player.today))
    assert player.tally == (3, 0, 2)
    player.today += DAY
    player.choose("Daily")
    player.guess("012")
    player.press("N")
    player.choose("Daily")
    assert player.tally == (3, 1, 0)


def test_untouched_challenges_do_not_pile_up(player):
    for secret in ("462", "789", "012"):
        paste(player, Challenge(Rules(), secret))
    assert (player.folder / "bagels.ini").read_text().count("[game.challenge") == 1


def test_a_missed_day_ends_the_daily_streak(player):
    win_daily(player, TODAY)
    player.today += 2 * DAY
    player.choose("Daily")
    assert player.tally == (1, 0, 0)
    win_daily(player, TODAY + 2 * DAY)
    assert player.tally == (2, 0, 1)


def test_a_held_new_game_does_not_give_up_the_solo_game_it_returns_to(player):
    player.guess("456")
    player.choose("Daily")
    player.guess("012")
    player.press("N", "N")
    player.click("Cancel")
    assert (player.rows[0], player.tally) == (("456", "Bagels"), (0, 0, 0))
    player.press("N")
    player.click("Give Up")
    assert player.tally == (0, 1, 0)
