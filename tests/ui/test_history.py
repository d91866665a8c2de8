"""The history, the trend and the calendar of dailies."""

import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from PySide6.QtCore import QModelIndex, QProcess
from PySide6.QtWidgets import QComboBox, QListView

from bagels.core.daily import daily_code
from bagels.core.modes import DAILY
from bagels.core.phases.kinds import Result
from bagels.core.slots import GameSlot
from bagels.storage.history import History
from tests.player import TODAY
from tests.ui.test_dailies import DAY, win_daily
from tests.ui.test_puzzles import start


def listed(player):
    model = player.dialog.findChild(QListView).model()
    return [model.index(row).data() for row in range(model.rowCount())]


def filed(player):
    return [each.past for each in History(player.folder).page(None, None, 1000)]


def win(player, times=1):
    for _ in range(times):
        player.guess("123")
        player.press("N")


def database(player):
    return closing(sqlite3.connect(player.folder / "history.sqlite3", isolation_level=None))


def test_every_game_is_kept_newest_first_filtered_and_reviewed(player):
    player.guess("456", "457", "458", "459", "450", "467")
    player.press("N")
    player.guess("132")
    player.press("N")
    player.today += DAY
    player.ask("?")
    win(player)
    start(player)
    player.give_up()
    player.choose("Solo")
    player.guess("789")
    player.restart()
    player.choose("History…")
    assert listed(player) == [
        "Gave up\n16 March 2027 · Easy Puzzle · Classic",
        "Won in 1 guess · helped\n16 March 2027 · Classic",
        "Gave up\n15 March 2027 · Classic",
        "Lost\n15 March 2027 · Classic",
    ]
    mode, result = player.dialog.findChildren(QComboBox)
    result.setCurrentText("Gave up")
    assert len(listed(player)) == 2
    mode.setCurrentText("Solo")
    assert listed(player) == ["Gave up\n15 March 2027 · Classic"]
    player.click("Review")
    player.wait_for_coach()
    assert player.rows == [("132", "Fermi Pico Pico")]
    assert "15 March 2027 · Classic. The code was 123." in player.text
    player.click("Close Review")
    assert player.rows[0][0] == "789"


def test_a_long_history_is_read_as_it_is_scrolled(player):
    win(player)
    (past,) = filed(player)
    History(player.folder).add(past._replace(id=f"{number}") for number in range(250))
    player.choose("History…")
    model = player.dialog.findChild(QListView).model()
    assert model.rowCount() == 100
    while model.canFetchMore(QModelIndex()):
        model.fetchMore(QModelIndex())
    assert model.rowCount() == 251


def test_clearing_asks_and_leaves_the_tallies(player):
    win(player)
    player.guess("123")
    player.choose("History…")
    player.click("Clear…")
    player.click("Cancel")
    assert len(listed(player)) == 2
    player.click("Clear…")
    player.click("Delete All")
    assert (listed(player), player.saved.unfiled) == ([], ())
    player.restart()
    player.controller.save()
    assert (filed(player), player.tally) == ([], (2, 0, 2))


def test_a_game_saved_but_not_yet_filed_is_filed_once(player):
    player.guess("123")
    saved = (player.folder / "bagels.ini").read_bytes()  # as a kill would leave it
    for lost in (False, True):
        player.close()
        (player.folder / "bagels.ini").write_bytes(saved)
        if lost:
            (player.folder / "history.sqlite3").unlink()
        player.open()
        player.controller.save()
        assert [past.result for past in filed(player)] == [Result.WON]


def test_the_trend_counts_sound_guesses_once_for_each_unhelped_game(player, qtbot):
    for keys in ("456g123gn", "456g465g123gn", "?123gn"):
        player.ask(*keys.upper())
    player.choose("Statistics…")
    assert "being worked out" in player.text
    qtbot.waitUntil(lambda: "being worked out" not in player.text, timeout=60_000)
    assert "Sound guesses: 80% in your last 2 unhelped Classic games." in player.text
    assert "luck does not move" in player.text
    player.restart()
    player.choose("Statistics…")
    assert "80%" in player.text
    assert not player.dialog.findChildren(QProcess)


@pytest.mark.parametrize("damage", [b"not a database " * 99, "cut", "no table"])
def test_a_damaged_history_is_kept_aside(player, damage):
    win(player)
    path = player.folder / "history.sqlite3"
    if damage == "no table":
        with database(player) as file:
            file.execute("DROP TABLE games")
    else:
        path.write_bytes(path.read_bytes()[:5000] if damage == "cut" else damage)
    broken = path.read_bytes()
    win(player)
    assert (player.folder / "history.damaged-1.sqlite3").read_bytes() == broken
    assert "history.damaged-1.sqlite3" in player.text
    assert (len(filed(player)), player.saved.tally(GameSlot()).wins) == (1, 2)


def test_a_locked_history_is_told_once_and_catches_up(player):
    win(player)
    with database(player) as other:
        other.execute("BEGIN EXCLUSIVE")
        win(player)
        assert "database is locked" in player.text
        player.click("Dismiss")
        win(player)
        assert "locked" not in player.text
        player.press("F4")
        assert player.figure("Played") == 3
        player.restart()
    win(player)
    assert (len(filed(player)), player.tally) == (4, (4, 0, 4))


def test_no_history_is_made_before_a_game_has_ended(player):
    player.guess("456")
    player.restart()
    assert not (player.folder / "history.sqlite3").exists()


def test_a_game_that_is_over_is_not_counted_again(player):
    player.guess("123")
    player.controller.run(lambda state: state.with_phase(state.phase))
    assert (player.tally, len(filed(player))) == ((1, 0, 1), 1)


def test_a_newer_history_is_left_alone(player):
    win(player)
    with database(player) as file:
        file.execute("PRAGMA user_version = 2")
    newer = (player.folder / "history.sqlite3").read_bytes()
    win(player)
    assert "A newer version" in player.text
    player.choose("History…")
    assert (player.folder / "history.sqlite3").read_bytes() == newer
    assert player.saved.tally(GameSlot()).wins == 2


def test_one_wrong_row_hides_no_other(player):
    win(player, 3)
    with database(player) as file:
        file.execute("UPDATE games SET guesses = '112' WHERE number = 2")
    assert len(filed(player)) == 2


def test_a_missed_day_is_played_late_and_changes_no_daily_tally(player):
    for days in (-3, -1):
        win_daily(player, TODAY + days * DAY)
    player.today = TODAY
    before = player.saved.tally(GameSlot(DAILY))
    player.choose("Past Dailies…")
    assert "15 March 2027: today" in player.text
    player.press("Right", "Left")
    assert "14 March 2027: won." in player.text
    assert not player.button("Play", player.dialog).isEnabled()
    player.press("Left")
    assert player.heard == "13 March 2027: missed."
    player.click("Play")
    player.restart()
    player.guess(daily_code(TODAY - timedelta(2)))
    assert "You cracked it" in player.text
    assert player.saved.tally(GameSlot(DAILY)) == before
    player.choose("Past Dailies…")
    player.press("Left", "Left")
    assert "13 March 2027: won." in player.text
