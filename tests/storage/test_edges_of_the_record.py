"""Rare orders of events that must not lose a game, count one twice or save an unreadable one."""

import shutil
import sys
from datetime import timedelta

import pytest

from bagels.core.advancing import daily_code
from bagels.core.challenge import Challenge
from bagels.core.modes import DAILY, GameSlot
from bagels.core.rules import CLASSIC
from tests.desktop import ROOT
from tests.player import TODAY, Player
from tests.records import reports

DAY = timedelta(1)
needs_links = pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")


def win(player, times=1):
    player.activate()
    for _ in range(times):
        player.guess("123")
        player.press("N")


def wrong_guess(day):
    return next(code for code in ("123", "456") if code != daily_code(day))


@pytest.fixture
def other(player, tmp_path, qtbot):
    """A second computer, whose settings folder links to the same file."""
    player.prefer(animations=False)
    player.close()
    for name in ("synced", "other"):
        (tmp_path / name).mkdir()
    file = (player.folder / "bagels.ini").rename(tmp_path / "synced" / "bagels.ini")
    for folder in (player.folder, tmp_path / "other"):
        (folder / "bagels.ini").symlink_to(file)
    player.open()
    other = Player(qtbot, tmp_path / "other", player.rand_below)
    yield other
    other.close()


def test_a_late_game_under_way_does_not_change_the_daily_streak_shown(player):
    player.choose_mode(DAILY)
    player.guess(daily_code(TODAY))
    player.open_slot(GameSlot.of_day(TODAY - 9 * DAY, late=True))
    player.guess(wrong_guess(TODAY - 9 * DAY))
    assert player.record.tally_on(GameSlot(DAILY), TODAY).streak == 1


def test_a_puzzle_code_that_two_answers_fit_loads_back(player):
    puzzle = Challenge(CLASSIC, "123", ("456", "789"), 1)
    player.open_slot(GameSlot.of_challenge(puzzle))
    player.guess("321")
    assert not reports(player.folder)
    player.wait_for_coach()


@needs_links
def test_a_daily_played_on_two_computers_counts_once(player, other):
    for each in (player, other):
        each.choose_mode(DAILY)
    other.guess(daily_code(TODAY))
    player.guess(wrong_guess(TODAY), daily_code(TODAY))
    assert player.saved.tally(GameSlot(DAILY)).played == 1


@needs_links
def test_a_game_that_the_other_computer_has_ended_counts_once(player, other):
    player.guess("456")
    other.controller.catch_up()
    other.window.save()
    win(other)
    player.guess("789")  # which is the first guess of the next game
    assert (player.tally, player.rows[0][0]) == ((1, 0, 1), "789")


@needs_links
def test_games_played_while_the_folder_was_away_join_those_played_elsewhere(
    player, other, tmp_path
):
    player.close()
    away = (tmp_path / "synced").rename(tmp_path / "away")
    player.open()
    win(player, 2)
    player.close()
    away.rename(tmp_path / "synced")
    win(other, 3)
    player.open()
    player.controller.catch_up()
    player.window.save()
    assert player.tally == (5, 0, 5)


def test_a_last_good_copy_in_the_old_format_is_kept_when_the_file_is_damaged(launch, folder):
    old = ROOT / "tests" / "fixtures" / "release-1.0.0" / "every-mode.ini"
    folder.mkdir()
    shutil.copy(old, folder / "bagels.last-good.ini")
    (folder / "bagels.ini").write_bytes(b"")
    player = launch()
    player.restart()
    assert player.record.tally(GameSlot()).played
    assert old.read_bytes() in [path.read_bytes() for path in folder.glob("*.ini")]
