"""Two computers keep the settings folder in step through a sync client."""

import pytest
from PySide6.QtCore import QSysInfo

from bagels.progress.screen import clear_history
from bagels.storage.computers import computer_id
from bagels.storage.history import History
from bagels.storage.roster import Roster
from tests.classroom import (
    add,
    folder_of,
    select,
    switch,
)
from tests.player import Player
from tests.records import shared_files, wins
from tests.sync_client import SyncClient


def win(player, times):
    player.activate()
    for _ in range(times):
        player.guess("123")
        player.press("N")


def history(player):
    return [filed.past.id for filed in History(player.folder).page(None, None, 99)]


def alerts(player):
    return player.controller.state.alerts


@pytest.fixture
def client(player, tmp_path):
    """One game has been played, and has reached the second computer."""
    win(player, 1)
    player.restart()
    client = SyncClient(player.folder, tmp_path / "other")
    client.sync()
    return client


@pytest.fixture
def other(player, client, qtbot):
    other = Player(qtbot, client.folders[1], player.rand_below)
    other.restart()
    client.sync()
    yield other
    other.close()


def sync_while_closed(client, *players, **only):
    for each in players:
        each.close()
    client.sync(**only)
    for each in players:
        each.open()
        each.window.save()


def test_opening_and_closing_changes_no_shared_file(player, client):
    add(player, "Ben")
    before = shared_files(player.folder)
    player.window.resize(700, 500)
    player.type("45")
    player.choose("Daily")
    switch(player, "Ben")
    player.restart()
    player.restart()
    assert shared_files(player.folder) == before


def test_a_computer_that_is_only_opened_costs_the_other_nothing(player, other, client):
    win(other, 5)
    player.restart()
    sync_while_closed(client, other, player)
    assert [(each.tally[0], alerts(each)) for each in (player, other)] == [(6, ())] * 2
    assert not client.conflicts


def test_a_copy_that_arrives_before_the_record_costs_nothing(player, other, client):
    win(player, 4)
    sync_while_closed(client, player, other, wanted=lambda name: name.parent.name == "computers")
    sync_while_closed(client, player, other)
    assert [(each.tally[0], alerts(each)) for each in (player, other)] == [(5, ())] * 2


@pytest.mark.parametrize("games", [(5, 1), (1, 5)])
def test_if_both_have_played_the_fuller_record_is_used_and_both_are_told(
    player, other, client, games
):
    win(player, games[0])
    win(other, games[1])
    named = []
    for _ in range(2):
        sync_while_closed(client, player, other)
        named += [(each, alert.path) for each in (player, other) for alert in alerts(each)]
    assert (player.tally[0], other.tally[0], {each for each, _ in named}) == (6, 6, {player, other})
    assert any("\nwins=2\n" in path.read_text() for _, path in named)
    assert history(player) == history(other) == sorted(history(other), reverse=True)
    assert len(history(player)) == 7
    sync_while_closed(client, player, other)
    assert (alerts(player), alerts(other)) == ((), ())


def test_the_version_that_was_kept_can_be_put_in_place(player, other, client):
    win(player, 1)
    win(other, 3)
    sync_while_closed(client, player, other)
    (kept,) = alerts(player)
    player.close()
    kept.path.replace(player.folder / "bagels.ini")
    player.open()
    sync_while_closed(client, player, other)
    assert (player.tally[0], other.tally[0]) == (2, 2)


@pytest.mark.parametrize("clearing_last", [True, False])
def test_a_game_that_was_cleared_does_not_come_back(player, other, client, clearing_last):
    steps = [lambda: clear_history(player.controller), lambda: win(other, 2)]
    for step in reversed(steps) if clearing_last else steps:
        step()
    sync_while_closed(client, player, other)
    for each in (player, other):
        each.open_history()
    assert len(history(player)) == len(history(other)) == 2


def test_a_damaged_conflict_copy_is_left_alone(player):
    win(player, 1)
    copy = player.folder / "history (conflicted copy).sqlite3"
    copy.write_bytes(b"half of it")
    win(player, 1)
    assert (len(history(player)), copy.exists(), alerts(player)) == (2, True, ())


def test_a_player_removed_elsewhere_stays_removed_with_their_games_kept(player, other, client):
    add(player, "Ana")
    client.sync()
    switch(other, "Ana")
    ana = folder_of(other, "Ana")
    select(player, "Ana")
    player.click("Remove…")
    player.click("Remove")
    player.click("Close")
    client.sync()
    win(other, 2)
    sync_while_closed(client, player, other)
    assert [Roster(each.folder).shared for each in (player, other)] == [False, False]
    assert (wins(ana), "Ana has been removed" in other.text, other.tally[0]) == (2, True, 1)


def test_each_computer_has_its_own_player_and_visits(player, other, client):
    add(player, "Ana")
    switch(player, "Ana")
    client.sync()
    switch(other, "Ana")
    switch(other, "Player 1")
    visits = other.controller.store.computer.visits
    player.restart()
    sync_while_closed(client, player, other)
    assert [each.window.players.current.name for each in (player, other)] == ["Ana", "Player 1"]
    assert other.controller.store.computer.visits == visits + 1


def test_the_id_does_not_depend_on_the_host_name(folder, monkeypatch):
    before = computer_id(folder)
    monkeypatch.setattr(QSysInfo, "machineHostName", lambda: "on-another-network")
    assert computer_id(folder) == before


def test_a_conflict_that_arrives_just_before_closing_is_told_at_the_next_launch(
    player, other, client
):
    win(player, 1)
    win(other, 2)
    client.sync()
    player.restart()
    assert "changed both here and elsewhere" in player.text
