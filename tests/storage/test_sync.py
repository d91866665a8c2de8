"""Two computers keep the settings folder in step through a sync client."""

import os
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QSysInfo

from bagels.core.course import Safe
from bagels.core.game import Mark
from bagels.storage.computers import computer_id
from bagels.storage.history import History
from bagels.storage.roster import Roster
from tests.classroom import add, folder_of, open_safe, select, switch
from tests.player import Player
from tests.pupil import Pupil
from tests.records import shared_files, wins
from tests.sync_client import SyncClient, make_clones
from tests.ui.test_prove_it import HARD, prove


def win(player, times):
    player.activate()
    for _ in range(times):
        player.guess("123")
        player.press("N")


def history(player):
    return [filed.past.id for filed in History(player.folder).page(99)]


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


@pytest.mark.parametrize("clones", [False, True])
@pytest.mark.parametrize("games", [(5, 3), (3, 5)])
def test_if_both_have_played_every_game_counts_once(
    player, other, client, games, clones, monkeypatch
):
    if clones:
        make_clones(monkeypatch)
    for each, times in zip((player, other), games, strict=True):
        each.restart()
        win(each, times)
    for _ in range(2):
        sync_while_closed(client, player, other)
        assert [(each.tally, alerts(each)) for each in (player, other)] == [((9, 0, 9), ())] * 2
    assert history(player) == history(other) == sorted(history(other), reverse=True)
    assert len(history(player)) == 9


def test_stars_on_one_and_wins_on_the_other_are_both_kept(player, other, client):
    player.activate()
    pupil = Pupil(player)
    pupil.open("Cross Out")
    pupil.finish()
    player.press("Esc", "Esc")
    win(other, 7)
    sync_while_closed(client, player, other)
    assert [(it.tally[0], it.record.course.stars) for it in (player, other)] == [
        (8, {"cross-out": 3})
    ] * 2


@pytest.mark.parametrize("finished", [False, True])
def test_a_safe_left_open_follows_the_other_computer(player, other, client, finished):
    player.activate()
    Pupil(player).open("Swap")
    client.sync()
    other.activate()
    pupil = Pupil(other)
    pupil.open("Swap")
    pupil.open_safe()
    pupil.finish() if finished else pupil.go_on()
    course = other.record.course
    client.sync()
    player.activate()
    player.controller.catch_up()
    assert player.headline == "Crack the safes"
    player.press("Esc")
    sync_while_closed(client, player, other)
    assert player.record.course == other.record.course == course


def test_a_proof_left_open_follows_the_other_computer(player, other, client):
    player.activate()
    open_safe(player, "prove-it", Safe(HARD))
    client.sync()
    other.activate()
    Pupil(other).open("Prove It")
    prove(other, Mark("7", None, False))
    client.sync()
    player.activate()
    player.controller.catch_up()
    assert player.phase.game.marks == {Mark("7", None, False)}
    player.press("Esc")
    sync_while_closed(client, player, other)
    assert [
        len(each.record.course.runs["prove-it"].safes[0].proved) for each in (player, other)
    ] == [1, 1]


def test_preferences_displace_no_game(player, other, client):
    player.activate()
    player.guess("456")
    other.activate()
    other.press("Ctrl+=", "Ctrl+=")
    sync_while_closed(client, player, other)
    shown = [(each.rows[0][0], each.record.preferences.zoom) for each in (player, other)]
    assert shown == [("456", 125)] * 2


def test_of_two_games_under_way_the_longer_stays_and_the_other_is_no_loss(player, other, client):
    for each, guesses in (player, ["456", "789"]), (other, ["045"]):
        each.activate()
        each.guess(*guesses)
    sync_while_closed(client, player, other)
    other.activate()
    assert [guess for guess, _ in other.rows] == ["456", "789", "[X]XX"]
    win(other, 1)
    sync_while_closed(client, player, other)
    assert (player.tally, player.row, len(player.rows)) == ((2, 0, 2), "[X]XX", 1)


def test_a_game_that_gave_way_comes_back_if_it_grows_longer(player, other, client):
    for each, guesses in (player, ["456", "789"]), (other, ["045"]):
        each.activate()
        each.guess(*guesses)
    shutil.copy(other.folder / "bagels.ini", player.folder / "bagels copy.ini")
    other.guess("046", "047", "048")
    player.activate()
    player.guess("987")
    sync_while_closed(client, player, other)
    assert [len(each.phase.game.turns) for each in (player, other)] == [4, 4]


def test_a_game_finished_on_both_counts_once(player, other, client):
    player.activate()
    player.guess("456")
    sync_while_closed(client, player, other)
    win(player, 1)
    other.activate()
    other.give_up()
    sync_while_closed(client, player, other)
    assert (player.tally, other.tally) == ((2, 0, 2), (2, 0, 2))
    assert all(past.game.won for it in (player, other) for past in History(it.folder).every_game())


def test_a_player_added_on_both_is_one_player(player, other, client):
    for each, name in (player, "Ana"), (other, "ana"):
        each.activate()
        add(each, name)
        switch(each, name)
        win(each, 2)
    sync_while_closed(client, player, other)
    assert [(len(Roster(it.folder).everyone()), it.tally[0]) for it in (player, other)] == [
        (2, 4)
    ] * 2


def test_a_conflict_copy_is_taken_in_under_a_network_name(player, other, client):
    win(player, 1)
    win(other, 2)
    client.sync()
    as_on_a_network = Path(f"/{player.folder}" if os.name == "posix" else player.folder)
    assert len(History(as_on_a_network).every_game()) == 4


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
