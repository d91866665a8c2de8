"""The daily puzzle, and the verdict on a game."""

from datetime import date, timedelta
from hashlib import sha256
from itertools import pairwise

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from bagels.assets import resource
from bagels.coach.dailies import DAILIES, daily_puzzle
from bagels.coach.position import Position
from bagels.core.game import Game, Mark
from bagels.core.joining import join
from bagels.core.modes import DAILY, DAILY_PUZZLE, LATE_PUZZLE, GameSlot
from bagels.shell.flags import read_flags
from bagels.storage.history import History
from tests.player import TODAY
from tests.ui.test_calendar import click_day

DAY = timedelta(1)
SUNDAY = TODAY + 6 * DAY


def solve(player, day, *keys):
    player.today = day
    player.choose("Daily Puzzle")
    player.wait_for_coach()
    player.ask(*keys)
    player.guess(player.secret)


def test_what_a_date_deals_never_changes():
    table = resource(DAILIES).read_text(encoding="ascii")
    assert sha256(table.encode()).hexdigest()[:16] == "4d52f11145235d30"
    assert daily_puzzle(date(2027, 3, 15)) == ("198", "273", "798", "731")


def test_two_years_have_one_answer_a_day_and_no_repeat():
    days = [TODAY + n * DAY for n in range(731)]
    shapes = set()
    for day in days:
        codes = daily_puzzle(day)
        game = Game(GameSlot.of_day(day, mode=DAILY_PUZZLE).rules, codes[0]).scored(*codes[1:])
        assert (Position(game.rules, game.turns).possible, len(codes[0])) == (1, game.rules.length)
        digits = list(dict.fromkeys("".join(codes)))
        shapes.add(tuple(map(digits.index, "".join(codes))))
    assert len(shapes) == len(days)


def test_the_week_grows_harder():
    week = [GameSlot.of_day(TODAY + n * DAY, mode=DAILY_PUZZLE) for n in range(7)]
    assert all(one.difficulty <= other.difficulty for one, other in pairwise(week))
    assert [(week[n].difficulty, week[n].rules.length) for n in (0, 3, 6)] == [
        (1, 3),
        (3, 3),
        (4, 4),
    ]


def test_it_has_its_own_streak_which_hint_leaves_alone(player):
    solve(player, SUNDAY - DAY)
    solve(player, SUNDAY, "H")
    assert (len(player.secret), player.tally) == (4, (2, 0, 1))
    player.restart()
    solve(player, SUNDAY + DAY)
    assert (player.tally, "2 in a row!" in player.text) == ((3, 0, 2), True)
    player.click("Today's Code")
    assert (player.record.slot.mode, player.tally) == (DAILY, (0, 0, 0))
    assert player.saved.course.puzzle_run == (1, 0, 0)


def test_the_card_opens_it_a_restart_keeps_it_and_sharing_gives_nothing_away(player):
    player.today = SUNDAY
    player.press("W")
    player.click("Expert Puzzle")
    player.wait_for_coach()
    player.mark(Mark("4", None, False))
    player.restart()
    assert player.phase.game.marks == {Mark("4", None, False)}
    assert [guess for guess, _ in player.rows[:-1]] == list(daily_puzzle(SUNDAY)[1:])
    player.guess(player.secret)
    player.click("Share")
    shared = QApplication.clipboard().text()
    assert (shared.startswith("Bagels · Daily Puzzle · "), "\n" in shared) == (True, False)
    assert shared.endswith(" · Expert · solved")


def test_the_calendar_plays_a_missed_puzzle_late_and_shows_a_solved_one(player):
    solve(player, TODAY)
    player.choose("Past Dailies")
    assert "Daily Puzzles · March 2027" in player.text
    click_day(player, TODAY - DAY)
    player.guess(daily_puzzle(TODAY - DAY)[0])
    record = player.saved
    assert (record.tally(GameSlot(LATE_PUZZLE)).wins, record.days_played()) == (1, {})
    assert record.tally_on(GameSlot(DAILY_PUZZLE), TODAY).streak == 1
    assert join(record, record).ledgers == record.ledgers
    player.choose("Past Dailies")
    click_day(player, TODAY)
    assert player.said.startswith("Step 1 of")


def test_the_flag():
    wanted = read_flags(["--puzzle", "daily"], SUNDAY).wanted
    assert (wanted.mode, wanted.day, wanted.rules.length) == (DAILY_PUZZLE, SUNDAY, 4)
    with pytest.raises(SystemExit):
        read_flags(["--puzzle", "daily", "--length", "2"], SUNDAY)


# The verdict


def judged(player, games=1):
    for timer in player.controller.findChildren(QTimer):
        if timer.parent() is player.controller and timer.isActive():
            timer.start(0)
    player.qtbot.waitUntil(lambda: len(player.controller.state.verdicts) >= games, timeout=60_000)


def test_the_result_comes_first_and_then_the_verdict_which_is_heard_and_stored(player):
    player.choose("With a Friend")
    player.guess("752", "012", "345", "036", "417", "572", "752")
    assert (player.headline, "Nearly" in player.text) == ("You cracked it in six", False)
    judged(player)
    assert "Nearly perfect. You were unlucky.\n" in player.text
    assert "Nearly perfect." in player.heard
    assert History(player.folder).page(1)[0].verdict == (0.08, -0.96, ())


def test_a_verdict_is_stored_even_if_the_next_game_has_begun(player):
    player.guess("456", "123")
    player.press("N")
    judged(player)
    assert History(player.folder).page(1)[0].verdict == (0, 2.97, ())
    assert "Perfect" not in player.text


@pytest.mark.parametrize(
    ("keys", "named"), [(["Ctrl+4"], True), (["H", "H"], False), (["Ctrl+4", "Ctrl+1"], False)]
)
def test_it_names_the_tricks_of_the_players_own_marks(player, keys, named):
    player.guess("456")
    player.ask(*keys)
    player.restart()
    player.guess("123")
    judged(player)
    assert ("Your marks used Bagels!" in player.said) == named


def test_a_loser_is_told_kindly_and_sees_no_legend(player):
    player.guess("456", "457", "458", "459", "450", "467")
    judged(player)
    assert "Some guesses told you little." in player.text
    assert "Right digit" not in player.text


def test_a_review_shows_the_row_that_a_guess_did_not_fit(player):
    player.choose("With a Friend")
    player.guess("941", "123", "456", "549", "419", "715", "941")
    player.ask("R")
    broken = [row for row in player.model.rows if row.broken]
    assert ([row.number for row in broken], "549 did not fit row 1," in player.said) == ([1], True)
