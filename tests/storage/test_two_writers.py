"""The file is shared with another computer, or its folder comes and goes."""

import shutil
import sys
from pathlib import Path

import pytest

from bagels.core.course import Course
from bagels.core.modes import GameSlot
from bagels.core.record import Record
from bagels.core.tally import Tally
from bagels.progress.screen import reset_tallies
from bagels.storage.files import LARGEST_FILE
from bagels.storage.store import Store
from tests.player import Player
from tests.records import ledgers, reports, saved

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")


def win(player, times):
    player.activate()
    for _ in range(times):
        player.guess("123")
        player.press("N")


def wins(path, tmp_path):
    folder = tmp_path / "look"
    folder.mkdir(exist_ok=True)
    shutil.copy(path, folder / "bagels.ini")
    return saved(folder).tally(GameSlot()).wins


@pytest.fixture
def synced(player, tmp_path):
    win(player, 1)
    player.close()
    (tmp_path / "synced").mkdir()
    file = player.folder / "bagels.ini"
    file.symlink_to(file.rename(tmp_path / "synced" / "bagels.ini"))
    player.open()
    return file.resolve()


@pytest.fixture
def other(player, synced, tmp_path, qtbot):
    (tmp_path / "other").mkdir()
    (tmp_path / "other" / "bagels.ini").symlink_to(synced)
    other = Player(qtbot, tmp_path / "other", player.rand_below)
    other.press("N")  # it opens on the game that was won last
    yield other
    other.close()


def test_an_idle_game_takes_in_what_the_other_played(player, other, synced, tmp_path):
    win(other, 3)
    other.guess("456")
    other.window.close()
    player.controller.catch_up()
    player.window.save()
    assert not player.controller.state.alerts
    assert (player.tally, player.rows[0][0], wins(synced, tmp_path)) == ((4, 0, 4), "456", 4)


def test_marks_of_a_hint_elsewhere_arrive_whole_and_make_the_win_helped(player, other):
    player.guess("456")
    other.activate()
    other.ask("H", "H")
    other.window.close()
    player.activate()
    player.type("1")
    assert player.button("4").accessibleDescription() == "ruled out"
    player.guess("23")
    assert (player.tally, player.saved.tally(GameSlot()).helped) == ((2, 0, 1), 1)


def test_a_reset_and_a_theme_chosen_elsewhere_stand_when_this_game_closes(player, other):
    other.run(reset_tallies, kinds=[GameSlot()])
    other.choose("Dark")
    player.window.close()
    assert (player.saved.tally(GameSlot()).wins, player.saved.preferences.theme) == (0, "dark")


def test_two_computers_used_in_turn_see_no_warning_and_gain_no_files(player, other):
    for each in (player, other):
        each.window.close()
    for each in (player, other) * 3:
        each.restart()
        win(each, 1)
        assert not each.controller.state.alerts
        each.window.close()
    assert other.saved.tally(GameSlot())[:3] == (7, 0, 7)
    for each in (player, other):
        names = {path.name for path in each.folder.iterdir()}
        assert names == {"bagels.ini", "computers", "history.sqlite3"}


def test_games_played_on_both_are_joined_with_no_message(player, other, synced, tmp_path):
    away = synced.parent.rename(tmp_path / "away")
    win(player, 1)
    away.rename(synced.parent)
    win(other, 2)
    player.controller.catch_up()
    assert (player.tally, wins(synced, tmp_path)) == ((4, 0, 4), 4)
    assert not player.controller.state.alerts


def test_another_players_file_at_the_far_end_of_the_link_is_left_alone(player, synced, tmp_path):
    Store(tmp_path / "bo").save(Record(ledgers=ledgers({GameSlot(): Tally(7)})))
    shutil.copy(tmp_path / "bo" / "bagels.ini", synced.with_stem("bagels-Bo"))
    player.restart()
    assert player.tally[0] == 1


def test_a_conflict_copy_at_the_far_end_of_the_link_is_joined(player, other, synced):
    before = synced.read_bytes()
    win(other, 2)
    copy = synced.rename(synced.with_stem("bagels (conflicted copy)"))
    synced.write_bytes(before)
    player.controller.catch_up()
    assert (player.tally, copy.exists()) == ((3, 0, 3), False)


@pytest.mark.parametrize("relaunch", [True, False])
def test_a_folder_that_was_away_does_not_cost_the_games_played_meanwhile(
    player, synced, tmp_path, relaunch
):
    player.close()
    away = synced.parent.rename(tmp_path / "away")
    player.open()
    win(player, 3)
    assert not synced.parent.exists()
    if relaunch:
        player.close()
    away.rename(synced.parent)
    if relaunch:
        player.open()
    player.controller.catch_up()
    player.window.save()
    assert (wins(synced, tmp_path), player.tally) == (4, (4, 0, 4))
    player.restart()
    assert not player.controller.state.alerts


def test_an_older_file_put_in_place_takes_nothing_away_and_brings_nothing_back(player, synced):
    player.press("N")
    player.guess("456")
    player.press("Ctrl+4")
    older = synced.read_bytes()
    player.guess("123")
    player.press("N")
    player.close()
    synced.write_bytes(older)
    player.open()
    assert (player.tally, player.rows) == ((2, 0, 2), [("[X]XX", "")])
    assert not player.record.closed  # the ledger's ids are not stored a second time


def test_a_mark_that_was_rubbed_out_stays_out(player, other):
    player.press("N")
    player.guess("456")
    player.press("Ctrl+4", "Ctrl+5")
    other.controller.catch_up()
    player.press("Ctrl+4")
    other.controller.catch_up()
    assert [mark.symbol for mark in other.phase.game.marks] == ["5"]


def test_a_newer_release_that_takes_over_the_file_is_left_alone(player, synced):
    newer = synced.read_bytes().replace(b"format=5", b"format=6")
    synced.write_bytes(newer)
    player.guess("456")
    assert (synced.read_bytes(), "not saving" in player.text) == (newer, True)


def test_a_record_too_large_to_read_is_never_written(folder):
    store = Store(folder)
    small = Record(ledgers=ledgers({GameSlot(): Tally(1)}))
    store.save(small)
    with pytest.raises(OSError, match="too large"):
        store.save(small._replace(course=Course({"x" * LARGEST_FILE: 1})))
    assert (saved(folder), reports(folder)) == (small, [])


def test_a_file_that_is_held_for_a_moment_is_replaced_after_it(folder, monkeypatch):
    """Only Windows refuses to replace a file that is open, so here that is made up."""
    refusals = [PermissionError] * 2
    replace = Path.replace

    def held(path, target):
        if refusals:
            raise refusals.pop()
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", held)
    Store(folder).save(Record(ledgers=ledgers({GameSlot(): Tally(7)})))
    assert saved(folder).tally(GameSlot()).wins == 7


def test_a_folder_that_returns_during_a_later_visit_costs_no_game(player, synced, tmp_path):
    player.close()
    away = synced.parent.rename(tmp_path / "away")
    player.open()
    win(player, 2)
    player.restart()
    away.rename(synced.parent)
    player.controller.catch_up()
    player.window.save()
    assert wins(synced, tmp_path) == 3
