"""Several players in one running game."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QLineEdit

from bagels.core.modes import GameSlot
from bagels.core.names import read_name, same_name
from bagels.core.notices import Refusal
from bagels.storage.computers import computer_id
from bagels.storage.history import History
from bagels.storage.roster import MOST_PLAYERS, Roster
from tests.classroom import add, decline_pin, folder_of, names, paste, select, switch, table
from tests.desktop import GAME, ROOT, python, wait_for
from tests.pupil import Pupil
from tests.records import files_in, saved, wins


def give_name(player, button, name):
    player.click(button)
    player.dialog.findChild(QLineEdit).setText(name)
    player.press("Return")


def test_someone_who_plays_alone_meets_no_name(player):
    player.guess("123")
    player.press("F4")
    assert ("See Results" in player.buttons, player.window.windowTitle()) == (False, "Bagels")
    assert player.window.menuBar().cornerWidget() is None
    assert not (player.folder / "players").exists()


def test_each_player_has_a_record_and_a_history_and_the_first_keeps_theirs_in_place(player):
    player.guess("123")
    player.press("W")
    player.click("Players…")
    paste(player, "Amira")
    player.press("Tab", "Return")
    player.press("Return")
    player.activate()
    assert (player.window.windowTitle(), player.tally) == ("Amira – Bagels", (0, 0, 0))
    assert player.buttons & {"Amira", "Player 1"} == {"Amira"}
    player.click("Player: Amira")
    player.press("Esc")
    player.guess("456")
    player.give_up()
    player.restart()
    assert (player.window.windowTitle(), player.tally) == ("Amira – Bagels", (0, 1, 0))
    switch(player, "Player 1")
    assert player.tally == (1, 0, 1)
    assert saved(player.folder).tally(GameSlot()).wins == 1
    for folder, won in ((player.folder, True), (folder_of(player, "Amira"), False)):
        assert [filed.past.game.won for filed in History(folder).page(9)] == [won]


def test_switching_loses_nothing(player):
    add(player, "Ben")
    player.guess("456")
    player.type("7")
    pupil = Pupil(player)
    pupil.open("Swap")
    pupil.move()
    exercise = (player.rows, player.said)
    switch(player, "Ben")
    assert (player.headline, "Guess 1 of 6" in player.heard) == ("Guess 1 of 6", True)
    player.press("J")  # and he leaves before the coach has answered
    switch(player, "Player 1")
    assert (player.rows, player.said) == exercise
    player.press("Esc", "Esc")
    assert player.rows == [("456", "Bagels"), ("7[X]X", "")]
    switch(player, "Ben")
    player.wait_for_coach()
    assert player.said.startswith("Time for a guess")


@pytest.fixture
def obstacle(player):
    """Ben has won a game that could not be saved, and the first player has taken over."""
    add(player, "Ben")
    switch(player, "Ben")
    folder = folder_of(player, "Ben")
    obstacles = [each / f".saving-{computer_id(folder)}" for each in (folder, folder / "computers")]
    for each in obstacles:
        each.mkdir(parents=True)
    player.guess("123")
    assert "cannot save" in player.text
    switch(player, "Player 1")
    return obstacles


def test_a_win_that_could_not_be_saved_is_saved_as_soon_as_it_can_be(player, obstacle, qtbot):
    assert table(player)["Ben"][1] == "No safes yet. Games won: 1 of 1"
    for each in obstacle:
        each.rmdir()
    qtbot.waitUntil(lambda: wins(folder_of(player, "Ben")) == 1, timeout=60_000)


def test_closing_says_first_whose_games_would_be_lost(player, obstacle):
    assert not player.window.close()
    assert "The latest games of Ben could not be saved" in player.text
    player.press("Return")
    assert player.window.isVisible()
    for each in obstacle:
        each.rmdir()
    assert (player.window.close(), wins(folder_of(player, "Ben"))) == (True, 1)


def test_removing_says_first_that_games_would_be_lost(player, obstacle):
    select(player, "Ben")
    player.click("Remove…")
    assert "could not be saved, and will be lost" in player.text


def test_the_settings_folder_is_that_of_everyone(player, monkeypatch):
    shown = []
    monkeypatch.setattr(QDesktopServices, "openUrl", shown.append)
    add(player, "Ben")
    switch(player, "Ben")
    player.choose("Show Settings Folder")
    assert [Path(url.toLocalFile()) for url in shown] == [player.folder]


def test_a_new_player_has_the_language_and_then_a_choice_of_their_own(player):
    player.prefer(language="de", tools=True)
    players = player.window.players
    players.choose(players.add("Ben"))
    assert player.heard.startswith("Spieler: Ben. ")
    assert (player.headline, player.record.preferences.tools) == ("Versuch 1 von 6", False)
    player.prefer(language="en")
    players.choose(players.roster.first)
    player.activate()
    assert player.window.windowTitle() == "Spieler 1 – Bagels"


@pytest.mark.parametrize("name", ["../x", "CON", "<b>Zoë</b> & [*]", "李雷", "a|b%20", "é" * 40])
def test_a_name_is_only_a_name(player, name):
    add(player, name)
    switch(player, name)
    assert player.window.windowHandle().title() == f"{name} – Bagels"
    assert [path.name for path in player.folder.parent.iterdir()] == ["settings"]
    assert folder_of(player, name).name.replace("-", "").isalnum()
    player.restart()
    assert list(table(player)) == [name]


@pytest.mark.parametrize(
    ("name", "refusal"),
    [
        ("", "A name cannot be empty."),
        (" \u200b\u00a0", "A name cannot be empty."),
        ("\u3164", "A name cannot be empty."),
        ("\u2800\ufe0f\u0301", "A name cannot be empty."),
        ("x" * 41, "a name can have at most 40 characters."),
        (" ZOE\u0308 ", "There is already a player called Zoë."),
        ("player 1", "There is already a player called Player 1."),
    ],
)
def test_a_name_that_is_refused_stays_to_be_corrected(player, name, refusal):
    add(player, "Zoë", "Bo")
    select(player, "Bo")
    give_name(player, "Rename…", name)
    assert (refusal in player.text, player.dialog.findChild(QLineEdit).text()) == (True, name)
    assert [each.name for each in Roster(player.folder).everyone()] == ["Player 1", "Bo", "Zoë"]


@pytest.mark.parametrize(
    "pair",
    [
        ("Straße", "STRASSE"),
        ("İpek", "ipek"),
        ("Işık", "IŞIK"),
        ("Οδός", "ΟΔΌΣ"),
        ("T'Kai", "T’Kai"),
    ],
)
def test_letter_case_makes_no_new_player(pair):
    assert same_name(*pair)


def test_a_dotless_i_makes_another_name(folder):
    roster = Roster(folder)
    players = [roster.add(name) for name in ("Sıla", "Sila")]
    assert [roster.named(name) for name in ("sıla", "sila")] == players


def test_the_first_player_is_found_by_their_name_in_any_language(player):
    player.window.players.choose_named("spieler 1")
    assert len(Roster(player.folder).everyone()) == 1


def test_a_stray_or_unfinished_folder_is_no_player(folder):
    for name in ("@eaDir/name.txt", "f4c02e965d3d"):
        (folder / "players" / name).mkdir(parents=True)
    assert not Roster(folder).shared


def test_two_of_one_name_are_both_kept_and_told_apart(player):
    add(player, "Ana", "Anna")
    folders = [folder_of(player, name) for name in ("Ana", "Anna")]
    switch(player, "Anna")
    (folders[1] / "name.txt").write_text("Ana")
    assert [folder_of(player, name) for name in ("ana", "Ana 2")] == sorted(folders)
    player.restart()
    assert player.window.players.current.folder == folders[1]


@pytest.mark.parametrize("ending", ["", "\r\n"])
def test_a_name_that_is_not_utf_8_is_reported_and_adds_nobody(player, ending):
    add(player, "José")
    switch(player, "José")
    file = folder_of(player, "José") / "name.txt"
    file.write_bytes(f"José{ending}".encode("cp1252"))
    player.restart()
    assert f"{file} cannot be read, because the file is not saved as UTF-8" in player.text
    with pytest.raises(Refusal, match="NAME_NOT_UTF_8"):
        player.window.players.choose_named("José")
    assert len(Roster(player.folder).everyone()) == 2


@given(st.text(st.characters(), max_size=45))
def test_a_name_that_has_been_read_reads_the_same(text):
    try:
        name = read_name(text)
    except Refusal:
        return
    assert read_name(name.encode().decode() + "\r\n") == name
    assert 0 < len(name) <= 40


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_name_saved_by_an_editor(folder, encoding):
    roster = Roster(folder)
    (roster.add("x").folder / "name.txt").write_text("Zoë \r\n", encoding=encoding)
    assert [each.name for each in roster.everyone()] == ["Player 1", "Zoë"]


def test_the_first_player_can_only_be_renamed(player):
    add(player, "Pupil 10", "Pupil 2", "Łukasz")
    player.guess("123")
    select(player, "Player 1")
    assert not player.button("Remove…", player.dialog).isEnabled()
    give_name(player, "Rename…", "Mum")
    give_name(player, "Rename…", "MUM")
    assert names(player) == ["MUM", "Łukasz", "Pupil 2", "Pupil 10"]
    player.restart()
    assert (player.window.windowTitle(), player.tally) == ("MUM – Bagels", (1, 0, 1))


def test_a_name_from_a_flag_says_so_if_it_is_new(player):
    add(player, "Ben")
    player.window.players.choose_named("BEN")
    assert "new player" not in player.text
    player.window.players.choose_named("Benn")
    assert "Benn has been added as a new player." in player.text


def test_several_are_removed_at_once_and_restored_whole(player):
    add(player, "Ben", "Cleo", "Dara")
    switch(player, "Ben")
    player.guess("123")
    select(player, "Player 1", "Ben", "Dara")
    player.click("Remove…")
    assert "Remove Ben and Dara?" in player.text
    player.press("Return")
    assert names(player) == ["Player 1", "Ben", "Cleo", "Dara"]
    player.click("Remove…")
    player.click("Remove")
    assert (names(player), "2 players removed." in player.text) == (["Player 1", "Cleo"], True)
    player.click("Close")
    assert (player.window.windowTitle(), player.tally) == ("Player 1 – Bagels", (0, 0, 0))
    player.restart()
    player.choose("Players…")
    player.click("Removed Players…")
    assert names(player) == ["Ben", "Dara"]
    player.click("Restore")
    assert names(player) == ["Dara"]
    player.click("Close")
    switch(player, "Ben")
    assert player.tally == (1, 0, 1)


def test_delete_for_good_asks_and_leaves_nothing_of_them(player):
    add(player, "Ben")
    switch(player, "Ben")
    player.guess("123")
    folder = folder_of(player, "Ben")
    select(player, "Ben")
    player.click("Remove…")
    player.click("Remove")
    player.click("Removed Players…")
    player.click("Delete for Good…")
    player.press("Return")
    assert wins(folder) == 1
    player.click("Delete for Good…")
    player.click("Delete for Good")
    assert names(player) == []
    player.restart()
    assert files_in(folder) == {folder / "removed.txt": b""}
    assert (Roster(player.folder).removed(), Roster(player.folder).shared) == ([], False)


def test_a_player_whom_release_1_2_removed_can_be_restored(launch, folder):
    shutil.copytree(ROOT / "tests/fixtures/release-1.2.0/settings", folder)
    (removed,) = Roster(folder).removed()
    tallies = saved(removed.folder).tallies
    player = launch()
    player.prefer(language="en")
    player.choose("Players…")
    player.click("Removed Players…")
    player.click("Restore")
    assert (saved(folder_of(player, removed.name)).tallies, bool(tallies)) == (tallies, True)


def test_past_the_limit_nobody_is_added(player):
    for number in range(MOST_PLAYERS - 2):
        (player.folder / "players" / str(number)).mkdir(parents=True)
        (player.folder / "players" / str(number) / "name.txt").write_text(f"Pupil {number}")
    player.choose("Players…")
    paste(player, "Last")
    player.click("Add")
    decline_pin(player)
    assert len(names(player)) == 200
    paste(player, "One more")
    assert "at most 200 players" in player.text
    assert not player.button("Add", player.dialog).isEnabled()
    done = python("-m", "bagels", "--config-dir", player.folder, "--player", "One more")
    assert (done.returncode, "at most 200 players" in done.stderr) == (1, True)


def test_a_player_that_cannot_be_written_gets_the_cause(player):
    player.folder.mkdir(exist_ok=True)
    (player.folder / "players").write_text("in the way")
    player.choose("Players…")
    paste(player, "Ben")
    player.click("Add")
    assert "The players could not be changed: " in player.text


def test_the_flag_opens_a_players_game_in_the_one_that_is_running(desktop, folder):
    first = desktop.launch(*GAME, "--config-dir", folder, "--player", "Zoë|B")
    assert desktop.title() == "Zoë|B – Bagels"
    for flags, title in (
        (["--player", "Ben", "--length", "4"], "Ben – Four Digits – Bagels"),
        (["--player", "ZOË|b"], "Zoë|B – Bagels"),
    ):
        assert desktop.start(*GAME, "--config-dir", folder, *flags).wait(30) == 0
        wait_for(lambda title=title: desktop.title() == title)
    assert first.poll() is None
    assert [each.name for each in Roster(folder).everyone()] == ["Player 1", "Ben", "Zoë|B"]
