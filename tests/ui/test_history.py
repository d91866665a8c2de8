"""The history, and its list on the Progress page."""

import sqlite3
from contextlib import closing
from datetime import date

import pytest
from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtTest import QTest

from bagels.core.advancing import daily_code
from bagels.core.challenge import Challenge
from bagels.core.modes import GameSlot
from bagels.core.phases.base import Result
from bagels.core.rules import CLASSIC
from bagels.progress.games import GameList
from bagels.review.changes import review
from bagels.storage.history import History
from bagels.text.language import day_text
from tests.player import TODAY
from tests.ui.test_dailies import DAY, win_daily
from tests.ui.test_puzzles import start


def march(day):
    """In the order of this computer's region."""
    return day_text(date(2027, 3, day))


def listed(player):
    model = player.window.findChild(GameList).model()
    return [model.index(row).data() for row in range(model.rowCount())]


def in_place_of_the_list(player):
    player.open_history()
    assert not player.window.findChild(GameList).isVisible()
    return player.window.focusWidget().text()


def filed(player):
    return [each.past for each in History(player.folder).page(1000)]


def win(player, times=1):
    for _ in range(times):
        player.guess("123")
        player.press("N")


def database(player):
    return closing(sqlite3.connect(player.folder / "history.sqlite3", isolation_level=None))


def test_every_game_is_kept_newest_first_and_reviewed(player):
    player.guess("456", "457", "458", "459", "450", "467")
    player.press("N")
    player.guess("132")
    player.give_up()
    player.today += DAY
    player.guess("456")
    player.ask("?")
    win(player)
    start(player)
    player.give_up()
    player.choose("Solo")
    player.guess("789")
    player.restart()
    player.open_history()
    assert listed(player) == [
        "Gave up\nToday · Easy Puzzle · Classic",
        "Won in 2 guesses\nToday · helped · Classic",
        "Gave up\nYesterday · Classic",
        "Lost\nYesterday · Classic",
    ]
    games_list = player.window.findChild(GameList)
    first = games_list.model().index(2)
    heard = first.data(Qt.ItemDataRole.AccessibleTextRole)
    assert heard == "Gave up. Yesterday, Classic. The code was 1 2 3."
    centre = games_list.visualRect(first).center()
    QTest.mouseClick(games_list.viewport(), Qt.MouseButton.LeftButton, pos=centre)
    player.wait_for_coach()
    assert player.rows == [("132", "Fermi Pico Pico")]
    assert f"{march(15)} · Classic" in player.text
    assert player.shown_secret == "123"
    player.click("Close Review", "Back")
    assert player.rows[0][0] == "789"


def test_a_long_history_is_read_as_it_is_scrolled(player):
    win(player)
    (past,) = filed(player)
    History(player.folder).add(past._replace(id=f"{number}") for number in range(250))
    player.open_history()
    model = player.window.findChild(GameList).model()
    assert model.rowCount() == 40
    while model.canFetchMore(QModelIndex()):
        model.fetchMore(QModelIndex())
    assert model.rowCount() == 251


def test_a_game_saved_but_not_yet_filed_is_filed_once(player):
    player.guess("123")
    saved = (player.folder / "bagels.ini").read_bytes()  # as a kill would leave it
    for lost in (False, True):
        player.close()
        (player.folder / "bagels.ini").write_bytes(saved)
        if lost:
            (player.folder / "history.sqlite3").unlink()
        player.open()
        player.open_history()
        assert [past.result for past in filed(player)] == [Result.WON]


DAMAGE = {
    "junk": lambda data: b"not a database " * 99,
    "empty": lambda data: b"",
    "cut in half": lambda data: data[:5000],
    "short by 2,000 bytes": lambda data: data[:-2000],
    "short by a page": lambda data: data[:-4096],
    "no table": lambda data: data.replace(b"games", b"names"),
    "no column": lambda data: data.replace(b"retried", b"retired"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_history_is_kept_aside(player, damage):
    win(player)
    path = player.folder / "history.sqlite3"
    broken = DAMAGE[damage](path.read_bytes())
    path.write_bytes(broken)
    win(player)
    (aside,) = player.folder.glob("history.damaged-*.sqlite3")
    assert (aside.read_bytes(), str(aside) in player.text) == (broken, True)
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
        assert "database is locked" in in_place_of_the_list(player)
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
        file.execute("PRAGMA user_version = 3")
    newer = (player.folder / "history.sqlite3").read_bytes()
    win(player)
    assert "A newer version" in player.text
    player.open_history()
    assert "A newer version" in in_place_of_the_list(player)
    assert (player.folder / "history.sqlite3").read_bytes() == newer
    assert player.saved.tally(GameSlot()).wins == 2


def test_one_wrong_row_hides_no_other(player):
    win(player, 3)
    with database(player) as file:
        file.execute("UPDATE games SET guesses = '112' WHERE number = 2")
    assert len(filed(player)) == 2


def test_a_mistake_in_a_query_of_ours_is_no_damage(player, monkeypatch):
    win(player)
    monkeypatch.setattr("bagels.storage.history._INSERT", "INSERT INTO gmaes VALUES (:id)")
    win(player)
    assert "no such table: gmaes" in player.text
    assert (len(filed(player)), list(player.folder.glob("*damaged*"))) == (1, [])


@pytest.mark.parametrize("in_history", [True, False])
def test_a_day_already_won_opens_its_game_or_else_tells_its_result(player, in_history):
    for days in range(10):
        win_daily(player, TODAY + days * DAY)
    player.choose("Solo")
    if not in_history:
        (player.folder / "history.sqlite3").unlink()
    player.window.app.open_slot(GameSlot.of_day(TODAY, late=True))
    player.wait_for_coach()
    if in_history:
        assert player.rows == [(daily_code(TODAY), "Fermi Fermi Fermi")]
    else:
        assert f"You won the daily of {march(15)}." in player.text


def test_a_puzzle_of_six_rows_that_was_given_up_is_not_lost(player):
    rows = ("456", "789", "045", "678", "134", "312")
    player.open_slot(GameSlot.of_challenge(Challenge(CLASSIC, "123", rows, 1)))
    player.give_up()
    with database(player) as file:
        assert file.execute("SELECT result FROM games").fetchall() == [("gave-up",)]
    player.open_history()
    assert listed(player) == ["Gave up\nToday · Easy Puzzle · Classic"]


def test_practice_leaves_the_chosen_rules_alone(player):
    player.guess("456", "123")
    player.choose("Four Digits")
    player.run(review, past=filed(player)[0])
    player.wait_for_coach()
    player.ask("T")
    assert (player.phase.game.rules, player.saved.rules.length) == (CLASSIC, 4)
