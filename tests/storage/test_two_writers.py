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
from tests.records import reports, saved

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
    assert not list(player.folder.glob("*other*"))


def test_notes_filled_in_elsewhere_arrive_whole_and_make_the_win_helped(player, other):
    player.guess("456")
    other.activate()
    other.ask("K", "Ctrl+I")
    other.window.close()
    player.activate()
    player.type("1")
    assert player.button("4").accessibleDescription() == "ruled out"
    player.guess("23")
    assert (player.tally, player.saved.tally(GameSlot()).helped) == ((2, 0, 1), 1)


def test_a_reset_and_a_theme_chosen_elsewhere_stand_when_this_game_closes(player, other):
    reset_tallies(other.controller, [GameSlot()])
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


def test_a_file_with_as_many_other_wins_does_not_replace_ours_in_silence(player, qtbot, tmp_path):
    win(player, 1)
    player.window.close()
    other = Player(qtbot, shutil.copytree(player.folder, tmp_path / "other"), player.rand_below)
    other.guess("456", "123")
    other.close()
    player.restart()
    win(player, 1)
    player.close()
    theirs = (other.folder / "bagels.ini").read_bytes()
    (player.folder / "bagels.ini").write_bytes(theirs)
    player.open()
    player.controller.catch_up()
    player.window.save()
    (aside,) = player.folder.glob("bagels.other-*.ini")
    assert player.saved.tally(GameSlot()).wins_by_guesses[:2] == (1, 1)
    assert ("wins_by_guesses=2 0" in aside.read_text(), str(aside) in player.text) == (True, True)


def test_when_both_have_changed_the_fuller_is_used_and_the_other_kept_aside(
    player, other, synced, tmp_path
):
    away = synced.parent.rename(tmp_path / "away")
    win(player, 1)
    away.rename(synced.parent)
    win(other, 2)
    player.controller.catch_up()
    player.window.save()
    (aside,) = player.folder.glob("bagels.other-*.ini")
    assert str(aside) in player.text
    assert (wins(aside, tmp_path), wins(synced, tmp_path)) == (2, 3)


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
    assert not list(player.folder.glob("*other*"))
    player.restart()
    assert not player.controller.state.alerts


def test_an_older_file_put_in_place_is_used_and_the_fuller_copy_kept(player, synced, tmp_path):
    older = synced.read_bytes()
    win(player, 2)
    player.close()
    synced.write_bytes(older)
    player.open()
    player.controller.catch_up()
    player.window.save()
    (kept,) = player.folder.glob("bagels.other-*.ini")
    assert (player.tally[0], wins(kept, tmp_path), str(kept) in player.text) == (1, 3, True)


def test_a_newer_release_that_takes_over_the_file_is_left_alone(player, synced):
    newer = synced.read_bytes().replace(b"format=4", b"format=5")
    synced.write_bytes(newer)
    player.guess("456")
    assert (synced.read_bytes(), "not saving" in player.text) == (newer, True)


def test_a_record_too_large_to_read_is_never_written(folder):
    store = Store(folder)
    small = Record(tallies={GameSlot(): Tally(1)})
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
    Store(folder).save(Record(tallies={GameSlot(): Tally(7)}))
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
