"""Players go from one computer to another in a file."""

import gzip
import json
import shutil
import sys

import pytest

from bagels.core.game import Game
from bagels.core.modes import FRIEND, GameSlot
from bagels.core.record import PastGame, Record
from bagels.core.rules import CLASSIC
from bagels.core.tally import Tally
from bagels.learn.stops import STOPS
from bagels.storage.exports import Exported, write_export
from bagels.storage.files import unused_name
from bagels.storage.history import History
from bagels.storage.roster import Roster
from bagels.storage.schema import Stored, write_stored
from bagels.worksheet.problems import stage_sheet
from bagels.worksheet.shelf import shelve, shelved
from tests.classroom import CLASS, add, choose_files, folder_of, offer, select, switch, table, take
from tests.desktop import ROOT
from tests.player import TODAY, Player, index_of
from tests.pupil import Pupil
from tests.records import files_in, ledgers, loaded, saved, shared_files, wins
from tests.sync_client import make_clones


@pytest.fixture
def computer(qtbot, tmp_path, announcements):
    opened = []

    def computer(name):
        opened.append(
            Player(qtbot, tmp_path / name, lambda count: index_of("123", CLASSIC) % count)
        )
        return opened[-1]

    yield computer
    for each in opened:
        each.close()


def win(player, games=1):
    for _ in range(games):
        player.press("N")
        player.guess("123")


def export(player, name=""):
    if name:
        player.window.players.rename(player.window.players.current, name)
    player.choose("Players…")
    player.click("Export…")
    path = unused_name(player.folder.parent, "export", ".bagels")
    choose_files(player, path)
    assert f"Saved as {path}" in player.text
    player.click("Close")
    player.click("Close")
    return path


def class_of(player):
    player.window.save()
    return {each.name: wins(each.folder) for each in Roster(player.folder).everyone()}


def laptops(computer, *names):
    """Each wins one game more than the last, and hands in."""
    files = []
    for games, name in enumerate(names, start=1):
        laptop = computer(f"laptop {games}")
        win(laptop, games)
        files.append(export(laptop, name))
    return files


def test_the_table_shows_who_joins_whom_before_anything_changes(computer):
    files = laptops(computer, "Ana", "Bo", "Ana")
    teacher = computer("teacher")
    win(teacher, 7)
    add(teacher, "bo", "Cleo")
    before = shared_files(teacher.folder)
    ana = "Ana · export-1.bagels · export-3.bagels"
    rows = [(ana, "4 new games", "A new player"), ("Bo", "2 new games", "bo")]
    assert offer(teacher, *files) == rows
    teacher.click("Cancel")
    teacher.click("Close")
    assert shared_files(teacher.folder) == before
    assert take(teacher, *files) == "2 players imported."
    assert class_of(teacher) == {"Player 1": 7, "Ana": 4, "bo": 2, "Cleo": 0}
    assert len(History(folder_of(teacher, "Ana")).every_game()) == 4
    assert offer(teacher, *files) == [(ana, "Nothing new", "Ana"), ("Bo", "Nothing new", "bo")]


def test_where_a_name_is_missing_or_in_doubt_nothing_is_chosen(computer):
    files = laptops(computer, "sofia", "Sam", "Lee", "", "Ollie")
    teacher = computer("teacher")
    add(teacher, "Sofía García", "Sam", "Sam", "Ana Lee", "Lee Chan", "Oliver", "Wei")
    rows = offer(teacher, *files)
    assert [joins for *_, joins in rows] == ["Choose…"] * 4 + ["A new player"]
    assert (rows[3][0], teacher.button("Import").isEnabled()) == (
        "No name · export-4.bagels",
        False,
    )
    teacher.click("Cancel")
    teacher.click("Close")
    answers = {"sofia": "Sofía García", "Sam": "Sam 2", "Lee": "Leave out", "No": "Wei"}
    told = take(teacher, *files, Ollie="Oliver", **answers)
    assert told == "4 players imported.\n\n1 not imported."
    played = {name: wins for name, wins in class_of(teacher).items() if wins}
    assert played == {"Sofía García": 1, "Sam 2": 2, "Wei": 4, "Oliver": 5}
    assert offer(teacher, files[-1])[0][2] == "Choose…"  # the games show that Ollie is no stranger


def test_a_stage_on_one_laptop_and_a_game_on_another_make_one_player(computer):
    first = computer("first")
    Pupil(first).open("Cross Out")
    Pupil(first).finish()
    files = [export(first, "Olivia"), *laptops(computer, "Olivia")]
    teacher = computer("teacher")
    assert [row[1:] for row in offer(teacher, *files)] == [
        ("1 new game and 3 new stars", "A new player")
    ]
    teacher.click("Import")
    record = saved(folder_of(teacher, "Olivia"))
    assert (record.course.stars, record.tally(GameSlot()).wins) == ({"cross-out": 3}, 1)


def test_clones_keep_their_games_and_their_children_apart(computer, tmp_path, monkeypatch):
    make_clones(monkeypatch)
    export(computer("master"))
    files = []
    for number, (name, games) in enumerate([("Ana", 5), ("Ana", 3), ("Bo", 2), ("Cy", 1)]):
        shutil.copytree(tmp_path / "master", tmp_path / str(number))
        win(laptop := computer(str(number)), games)
        files.append(export(laptop, name))
    teacher = computer("teacher")
    take(teacher, *files)
    assert class_of(teacher) == {"Player 1": 0, "Ana": 8, "Bo": 2, "Cy": 1}


def reset(player):
    player.choose("Progress")
    player.click("Reset…")
    player.click("Reset")
    player.press("Esc")


def test_a_laptop_that_is_reset_and_renamed_costs_its_first_child_nothing(computer):
    laptop = computer("laptop")
    win(laptop, 6)
    files = [export(laptop, "Ana")]
    reset(laptop)
    win(laptop, 2)
    files.append(export(laptop, "Bo"))
    teacher = computer("teacher")
    take(teacher, files[0])
    add(teacher, "Bo")
    assert offer(teacher, files[1])[0][1:] == (
        "8 new games. Ana already has some of these games",
        "Choose…",
    )
    teacher.click("Cancel")
    teacher.click("Close")
    take(teacher, files[1], Bo="Bo")
    assert class_of(teacher) == {"Player 1": 0, "Ana": 6, "Bo": 2}


def test_a_reset_does_not_hide_losses_from_the_teacher(computer):
    laptop = computer("laptop")
    for _ in range(4):
        laptop.guess("456")
        laptop.give_up()
    reset(laptop)
    path = export(laptop, "Ava")
    teacher = computer("teacher")
    add(teacher, "Ava", "Bo")
    take(teacher, path)
    assert table(teacher)["Ava"][1] == "! Lost all 4 games"


def test_a_backup_restores_a_lost_history(computer):
    player = computer("home")
    win(player, 8)
    path = export(player)
    (player.folder / "history.sqlite3").unlink()
    assert offer(player, path) == [("No name", "8 new games", "Player 1")]
    player.click("Import")
    assert (len(History(player.folder).every_game()), wins(player.folder)) == (8, 8)


@pytest.mark.parametrize("name", ["", "Ana"])
def test_someone_who_plays_alone_moves_with_no_question_about_names(computer, name):
    old = computer("old")
    win(old, 2)
    old.press("N")
    old.guess("456")
    path = export(old, name)
    new = computer("new")
    take(new, path)
    new.launch()
    assert (new.tally, new.rows[0]) == ((2, 0, 2), ("456", "Bagels"))


@pytest.mark.parametrize("at_once", [True, False])
def test_an_import_can_be_undone_but_not_at_the_cost_of_later_play(computer, at_once):
    files = laptops(computer, "Ana", "Bo", "Cy")
    teacher = computer("teacher")
    add(teacher, "Ana", "Bo")
    switch(teacher, "Ana")
    win(teacher, 4)
    offer(teacher, *files)
    teacher.click("Import")
    assert teacher.record.tally(GameSlot()).wins == 5
    if not at_once:
        teacher.click("Close")
        switch(teacher, "Bo")
        win(teacher)
        teacher.choose("Players…")
    teacher.click("Undo Import")
    assert teacher.text.endswith("Undone." if at_once else "1 player who played since.")
    teacher.restart()
    assert class_of(teacher) == {"Player 1": 0, "Ana": 4, "Bo": 0 if at_once else 3}
    assert len(History(folder_of(teacher, "Ana")).every_game()) == 4


@pytest.mark.parametrize("together", [True, False])
def test_two_tallies_from_the_last_release_are_added_up_by_their_histories(
    computer, tmp_path, together
):
    """They share two games, so five and three make six."""
    paths = []
    for ids in ("abcde", "def"):
        games = [
            PastGame(GameSlot(), Game(CLASSIC, "123").scored("123"), each, TODAY) for each in ids
        ]
        record = Record(ledgers=ledgers({GameSlot(): Tally(len(ids))}))
        paths.append(tmp_path / f"{ids}.bagels")
        write_export(paths[-1], [Exported("Olivia", Stored(record), games)], {})
    teacher = computer("teacher")
    add(teacher, "Olivia", "Bo")
    for files in [paths] * 2 if together else [[path] for path in paths * 2]:
        take(teacher, *files)
    assert class_of(teacher)["Olivia"] == 6


def test_imports_are_undone_in_turn(computer):
    (path,) = laptops(computer, "Bo")
    teacher = computer("teacher")
    add(teacher, "Ana", "Bo")
    take(teacher, path, Bo="Ana")
    take(teacher, path, Bo="Bo")
    teacher.choose("Players…")
    for _ in range(2):
        teacher.click("Undo Import")
        teacher.click("Close")
    assert (set(class_of(teacher).values()), teacher.button("Undo Import").isEnabled()) == (
        {0},
        False,
    )


@pytest.mark.parametrize(
    ("name", "here"), [("Sam", ["Samuel Ortiz"]), ("", []), ("Gone", ["Gone"])]
)
def test_a_short_name_a_strangers_file_and_a_removed_namesake_are_in_doubt(computer, name, here):
    files = laptops(computer, name)
    teacher = computer("teacher")
    win(teacher)
    teacher.window.players.add_all(here)
    teacher.window.players.remove(
        [it for it in teacher.window.players.listed() if it.name == "Gone"]
    )
    assert offer(teacher, *files)[0][2] == "Choose…"


def test_a_game_that_has_no_code_yet_does_not_spoil_an_export(computer):
    old = computer("old")
    win(old)
    old.choose_mode(FRIEND)
    path = export(old, "Ana")
    whole = json.loads(gzip.decompress(path.read_bytes()))
    whole["players"][0]["record"][f"game.{old.record.slot}"] = {}  # as version 1 wrote it
    path.with_stem("old").write_bytes(gzip.compress(json.dumps(whole).encode()))
    assert take(computer("new"), path, path.with_stem("old")) == "1 player imported."


def pupils(path, names):
    write_export(path, [Exported(name, Stored(CLASS["Ben"]), ()) for name in names], {})
    return path


def test_those_for_whom_there_is_no_room_are_counted(computer, tmp_path):
    teacher = computer("teacher")
    for number in range(197):
        Roster(teacher.folder).create(f"Pupil {number}")
    path = pupils(tmp_path / "more.bagels", ["Ana", "Bo", "Cy", "Di"])
    assert take(teacher, path) == "2 players imported.\n\n2 not imported."


@pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's limits")
def test_a_full_disk_names_those_who_were_not_imported(computer):
    from tests.storage.test_cannot_save import no_room

    files = laptops(computer, "Ana", "Bo")
    teacher = computer("teacher")
    add(teacher, "Ana")
    offer(teacher, *files)
    with no_room(teacher.folder):
        teacher.click("Import")
    assert teacher.text.startswith("0 players imported.\n\n2 not imported. ")
    assert ("still saved" in teacher.text, class_of(teacher)) == (False, {"Player 1": 0, "Ana": 0})


def test_the_worksheets_go_with_everyone_and_not_with_one_player(computer):
    old = computer("old")
    add(old, "Ana", "Bo")
    shelve(old.folder, stage_sheet(STOPS["swap"], seed=1), TODAY)
    new = computer("new")
    switch(old, "Ana")
    old.choose("Hand In My Work…")
    choose_files(old, old.folder.parent / "Ana.bagels")
    old.click("Close")
    take(new, old.folder.parent / "Ana.bagels")
    assert shelved(new.folder) == ([], [])
    take(new, export(old))
    assert [each.sheet for each in shelved(new.folder)[0]] == [shelved(old.folder)[0][0].sheet]


def test_the_player_in_the_window_is_brought_up_to_date_there(computer):
    old = computer("old")
    win(old)
    new = computer("new")
    take(new, export(old, "Ana"))
    win(old)
    old.press("N")
    old.guess("456")
    take(new, export(old))
    assert (new.tally, new.rows[0], new.controller.state.alerts) == (
        (2, 0, 2),
        ("456", "Bagels"),
        (),
    )
    new.guess("123")
    take(old, export(new))
    assert (old.tally, class_of(old)) == ((3, 0, 3), {"Ana": 3})


def test_a_class_goes_out_to_laptops_and_comes_back(computer):
    teacher = computer("teacher")
    add(teacher, "Ana", "Bo", "Cleo")
    everyone = export(teacher)
    files = []
    for games, name in enumerate(("Ana", "Bo"), start=1):
        laptop = computer(name)
        take(laptop, everyone) if games == 1 else add(laptop, "Ana", "Bo", "Cleo")
        switch(laptop, name)
        win(laptop, games)
        files.append(export(laptop))
    select(teacher, "Cleo")
    teacher.click("Remove…")
    teacher.click("Remove")
    teacher.click("Close")
    assert [joins for *_, joins in offer(teacher, *files)] == ["Ana", "Bo", "Cleo (removed)"]
    teacher.click("Import")
    assert class_of(teacher) == {"Player 1": 0, "Ana": 1, "Bo": 2}


def test_a_backup_of_a_released_folder_comes_back_whole(computer, tmp_path):
    shutil.copytree(ROOT / "tests/fixtures/release-1.2.0/settings", tmp_path / "old")
    old = computer("old")
    old.prefer(language="en")
    new = computer("new")
    take(new, export(old), No="Player 1")

    def whole(player):
        folders = [each.folder for each in player.window.players.listed()]
        return sorted(
            json.dumps(write_stored(loaded(at).stored), sort_keys=True)
            + repr(History(at).every_game())
            for at in folders
        )

    assert (whole(new), len(whole(new))) == (whole(old), 3)


def changed(change):
    def repacked(data):
        whole = json.loads(gzip.decompress(data))
        change(whole, whole["players"][0])
        return gzip.compress(json.dumps(whole).encode())

    return repacked


START = b'{"bagels-export": 1, "players": '


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "is not a file that Bagels has exported"),
        (lambda data: b"Name,Stars", "is not a file that Bagels has exported"),
        (lambda data: gzip.compress(b"x" * 99), "is not a file that Bagels has exported"),
        (lambda data: data[:-30], "is damaged"),
        (lambda data: data[:99] + bytes([data[99] ^ 1]) + data[100:], "is damaged"),
        (lambda data: gzip.compress(START + b"[" * 200_000), "is damaged"),
        (lambda data: gzip.compress(START + b" " * 2**26, 1), "at most 64 MB"),
        (changed(lambda whole, _: whole.update({"bagels-export": 3})), "newer version"),
        (changed(lambda _, one: one["record"]["version"].update(format="99")), "newer version"),
        (changed(lambda whole, _: whole.update(players=[{}] * 2000)), "at most 200 players"),
        (changed(lambda _, one: one.update(name=7)), "is damaged"),
        (changed(lambda _, one: one["record"]["course"].update(solved="x")), "is damaged"),
        (changed(lambda _, one: one["record"].update(more={"a": "@Variant(x)"})), "is damaged"),
        (changed(lambda whole, _: whole["sheets"].update({"../../x": {}})), "is damaged"),
        (changed(lambda whole, _: whole["players"].append({})), "is damaged"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_the_others_are_read(computer, tmp_path, spoil, cause):
    laptop = computer("laptop")
    win(laptop)
    good = export(laptop, "Ana")
    bad = tmp_path / "bad.bagels"
    bad.write_bytes(spoil(good.read_bytes()))
    laptop.window.close()  # or its verdict would change a file
    teacher = computer("teacher")
    before = files_in(tmp_path)
    told = take(teacher, bad)
    assert (told.startswith("bad.bagels "), cause in told, files_in(tmp_path)) == (
        True,
        True,
        before,
    )
    assert offer(teacher, bad, tmp_path / "gone", good) == [("Ana", "1 new game", "A new player")]
    assert cause in teacher.text


def test_a_name_in_a_file_is_never_a_path(computer, tmp_path):
    laptop = computer("laptop")
    path = export(laptop, "../../x")
    teacher = computer("teacher")
    before = files_in(tmp_path)
    assert take(teacher, path) == "1 player imported."
    assert all(each.is_relative_to(teacher.folder) for each in files_in(tmp_path).keys() - before)
