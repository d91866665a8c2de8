"""The Progress page: its figures, its line, and the ways in and out."""

import shutil
from dataclasses import replace

import pytest
from PySide6.QtCore import QProcess, Qt
from PySide6.QtTest import QTest

from bagels.coach.queries import verdict
from bagels.core.advancing import daily_code
from bagels.core.challenge import Challenge
from bagels.core.game import Game
from bagels.core.modes import DAILY, LATE, PUZZLES, GameSlot
from bagels.core.rules import CLASSIC
from bagels.core.tally import Tally
from bagels.progress.cards import Bars
from bagels.progress.screen import reset_tallies
from bagels.progress.trend import TrendCard
from bagels.storage.history import History
from tests.desktop import ROOT
from tests.player import TODAY
from tests.records import give_tallies
from tests.ui.test_dailies import DAY, win_daily
from tests.ui.test_daily_puzzle import judged
from tests.ui.test_history import filed, listed, win

CAPTIONS = ("Played", "Won", "Streak", "Best")
WASTED = verdict(CLASSIC, Game(CLASSIC, "123").scored("456", "465", "123").turns).given_away
WASTEFUL = ("456", "465", "123")  # the second guess can neither win nor tell anything


def focused(player):
    return player.window.focusWidget().accessibleName()


def bars(player):
    return player.window.findChild(Bars).counts


def trend(player):
    player.qtbot.waitUntil(lambda: "Being worked out" not in player.text, timeout=60_000)
    return player.window.findChild(TrendCard).trend


def coaches(player):
    found = player.window.findChildren(QProcess)
    return [each for each in found if each.state() != QProcess.ProcessState.NotRunning]


def play(player, *guesses):
    player.guess(*guesses)
    player.press("N")
    if player.dialog:
        player.click("Give Up")


def test_the_tally_and_its_wins(player):
    for guesses in (["123"], ["456", "123"], ["456"]):
        play(player, *guesses)
    player.press("F4")
    assert (player.headline, player.dialog) == ("Your progress", None)
    assert list(map(player.figure, CAPTIONS)) == [3, "67%", 0, 2]
    assert list(bars(player).values()) == [1, 1, 0, 0, 0, 0]
    assert "Perfect play" not in player.text  # an average of wins alone could beat it
    assert focused(player) == "Classic. Played: 3. Won: 67%. Streak: 0. Best: 2."
    player.press("Down")
    assert focused(player) == (
        "Wins by guesses. 1 win on guess 1. 1 win on guess 2. "
        "Your wins took 1.50 guesses on average."
    )


def test_the_chooser_has_the_usual_four_and_then_what_has_been_played(player):
    player.choose("Two Digits")
    player.guess(player.secret)
    player.choose("Four Digits", "Classic", "Progress")
    chooser = player.chooser("Progress in")
    seen = []
    for _ in range(5):
        seen.append((chooser.currentText(), player.figure("Played")))
        QTest.keyClick(chooser, Qt.Key.Key_Down)
    assert seen[:3] == [("Classic", 0), ("Daily", 0), ("Daily Puzzle", 0)]
    assert seen[3:] == [("Puzzles", 0), ("Two Digits", 1)]


def test_daily_includes_the_late_games_and_resets_both(player):
    win(player)
    win_daily(player, TODAY)
    player.open_slot(GameSlot.of_day(TODAY - 3 * DAY, late=True))
    player.guess("012", daily_code(TODAY - 3 * DAY))
    player.press("F4")
    assert list(map(player.figure, CAPTIONS)) == [2, "100%", 1, 1]
    assert (bars(player)["1"], bars(player)["2"]) == (1, 1)
    assert "1 game was played late." in player.text
    assert trend(player).games == 2
    player.click("Reset…")
    assert "late games included? The games stay in the history" in player.text
    player.click("Cancel")
    assert player.figure("Played") == 2
    player.click("Reset…")
    player.click("Reset")
    assert (player.figure("Played"), trend(player).games) == (0, 0)
    kinds = (GameSlot(), GameSlot(DAILY), GameSlot(LATE))
    assert [player.saved.tally(kind).wins for kind in kinds] == [1, 0, 0]
    assert (len(listed(player)), len(player.saved.days_played())) == (3, 2)
    win_daily(player, TODAY + DAY)
    player.restart()
    player.press("F4")
    assert list(map(player.figure, CAPTIONS)) == [1, "100%", 1, 1]
    player.click("Undo Reset")
    assert list(map(player.figure, CAPTIONS)) == [3, "100%", 2, 2]
    assert "Undo Reset" not in player.buttons


def test_puzzles_are_the_four_grades_together(player):
    easy, _, hard, _ = map(GameSlot, PUZZLES)
    give_tallies(player.controller, {easy: Tally(4, 1, 2, 3, 1), hard: Tally(2, 2, 0, 1, 1)})
    player.press("F4")
    player.pick("Progress in", "Puzzles")
    assert list(map(player.figure, ("Played", "First try", "Help or retry", "Gave up"))) == [
        9,
        4,
        2,
        3,
    ]
    assert bars(player) == {"Easy": 4, "Medium": 0, "Hard": 2, "Expert": 0}
    assert "Easy Puzzle: streak 2, best 3." in player.text
    assert "Guesses given away" not in player.text


def test_the_line_is_of_the_tallys_own_unhelped_games_and_is_worked_out_once(player):
    win_daily(player, TODAY)
    player.choose("Solo")
    play(player, *WASTEFUL)
    win(player)
    player.ask("?")
    play(player, "456")  # a helped loss
    judged(player, games=3)
    player.restart()
    player.press("F4")
    assert trend(player).costs == (WASTED, 0)
    assert f"{WASTED:.2f} → 0.00" in player.text
    assert "Your last 2 games without help. Lower is better." in player.text
    assert not coaches(player)


def test_the_line_leaves_out_a_replay_that_was_not_tallied(player):
    for guesses in (["456"], ["456", "123"], ["789", "798", "123"]):
        player.open_slot(GameSlot.of_challenge(Challenge(CLASSIC, guesses[-1])))
        player.guess(*guesses)
        player.choose("Solo")
    player.press("F4")
    player.pick("Progress in", "Challenge · Classic")
    assert listed(player)[0] == "Won in 3 guesses\nToday · not tallied · Challenge · Classic"
    assert (player.figure("Played"), trend(player).costs) == (2, (0, 0))


def test_the_line_runs_from_the_earliest_ten_of_forty_games_to_the_latest_ten(player):
    win(player)
    (quick,) = filed(player)
    slow = quick._replace(game=replace(Game(CLASSIC, "123").scored(*WASTEFUL), tallied=True))
    games = [quick] * 5 + [slow] * 10 + [quick] * 30
    History(player.folder).add(each._replace(id=f"{order}") for order, each in enumerate(games))
    give_tallies(player.controller, {GameSlot(): Tally(46)})
    player.press("F4")
    shares = trend(player).costs
    assert (len(shares), shares[0], shares[-1]) == (31, pytest.approx(WASTED), 0)


def test_the_line_starts_afresh_with_the_tally(player):
    play(player, *WASTEFUL)
    player.run(reset_tallies, kinds=[GameSlot()])
    win(player)
    player.ask("?")
    play(player, "456")
    player.press("F4")
    assert trend(player)[:2] == (1, (0,))


def test_the_released_history_gains_verdicts(player):
    player.folder.mkdir(exist_ok=True)
    shutil.copy(ROOT / "tests/fixtures/release-1.1.0/history.sqlite3", player.folder)
    win(player)
    count = len(filed(player))
    player.press("F4")
    assert trend(player).costs == (0,)
    assert History(player.folder).page(1)[0].verdict.given_away == 0
    assert len(filed(player)) == count


def test_each_key_leads_to_its_part_and_leaving_says_where_the_game_stands(player):
    win(player)
    player.guess("456")
    player.press("W")
    player.click("Progress")
    assert player.heard == "Your progress."
    player.open_history()
    assert focused(player).startswith("Games, newest first")
    player.choose("Past Dailies")
    assert focused(player).startswith("Calendar")
    player.open_history()
    player.press("Esc")
    assert player.heard.startswith("Guess 2 of 6.")
    assert focused(player) == "Guesses and clues"


def test_closing_a_review_returns_to_the_page_as_it_was(player):
    for miss in ("456", "789", "045"):
        play(player, miss)
    win(player)
    player.open_history()
    for _ in range(2):
        player.press("Down")
        player.ask("Return", "Down")
        reviewed = player.rows[0][0]
        player.press("Esc")
        assert (player.headline, len(listed(player))) == ("Your progress", 4)
    assert reviewed == "789"
    player.press("Esc")
    player.guess("123")
    player.ask("R", "Esc")
    assert player.headline == "You cracked it in one"


def test_the_line_follows_the_order_of_play_across_modes(player):
    late = TODAY - 3 * DAY
    player.open_slot(GameSlot.of_day(late, late=True))
    others = "".join(digit for digit in "0123456789" if digit not in daily_code(late))
    player.guess(others[:3], others[2::-1], daily_code(late))  # the second tells nothing
    win_daily(player, TODAY)
    player.press("F4")
    assert trend(player).costs == (WASTED, 0)
