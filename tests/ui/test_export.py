"""Players go from one computer to another in a file."""

import gzip
import json
import shutil

import pytest

from bagels.coach.sheets import lesson_sheet
from bagels.core.rules import CLASSIC
from bagels.core.tricks import Trick
from bagels.players.matching import WhoseWork
from bagels.storage.files import unused_name
from bagels.storage.history import History
from bagels.storage.roster import Roster
from bagels.storage.schema import write_stored
from bagels.widgets.fields import TextField
from bagels.worksheet.shelf import shelve, shelved
from tests.classroom import (
    add,
    choose_files,
    folder_of,
    select,
    switch,
)
from tests.desktop import ROOT
from tests.player import TODAY, Player, index_of
from tests.records import files_in, loaded, reports, wins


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


def export(player, name="", whom=""):
    player.choose("Players…")
    player.click("Export…")
    if name:
        player.dialog.findChild(TextField).setText(name)
        player.press("Return")
    elif whom:
        player.pick("Player", whom)
        player.click("Save…")
    path = unused_name(player.folder.parent, "export", ".bagels")
    choose_files(player, path)
    assert f"Saved as {path}" in player.text
    player.click("Close")
    player.click("Close")
    return path


def take(player, *paths, **answers):
    player.choose("Players…")
    player.click("Import…")
    choose_files(player, *paths)
    if isinstance(player.dialog, WhoseWork):
        for name, choice in answers.items():
            player.pick(name, choice)
        player.click("Import")
    told = player.text
    player.click("Close")
    player.click("Close")
    return told


def class_of(player):
    player.window.save()
    return {each.name: wins(each.folder) for each in Roster(player.folder).everyone()}


def test_laptops_hand_in_their_first_players_and_the_teacher_keeps_their_own(computer):
    files = []
    for games, name in enumerate(("Ana", "Bo", "Ana"), start=1):
        laptop = computer(f"laptop {games}")
        win(laptop, games)
        files.append(export(laptop, name))
    teacher = computer("teacher")
    win(teacher, 7)
    add(teacher, "bo", "Cleo")
    assert take(teacher, *files) == "Added: Ana (1) and Ana (2).\n\nBrought up to date: bo."
    found = class_of(teacher)
    assert {found.pop("Ana (1)"), found.pop("Ana (2)")} == {1, 3}
    assert found == {"Player 1": 7, "bo": 2, "Cleo": 0}
    assert len(History(folder_of(teacher, "Bo")).every_game()) == 2


def test_the_teacher_says_whose_work_it_is_where_a_name_leaves_doubt(computer):
    files = []
    for games, name in enumerate(("sofia", "Sam", "Ollie", "Zed"), start=1):
        laptop = computer(name)
        win(laptop, games)
        files.append(export(laptop, name))
    teacher = computer("teacher")
    add(teacher, "Sofía García", "Sam", "Sam", "Oliver", "Wei")
    told = take(teacher, *files, Sam="Sam 2", Ollie="Oliver")
    assert told == "Added: Zed.\n\nBrought up to date: Oliver, Sam 2 and Sofía García."
    wanted = {"Oliver": 3, "Sam": 0, "Sam 2": 2, "Sofía García": 1, "Wei": 0, "Zed": 4}
    assert class_of(teacher) == {"Player 1": 0} | wanted
    assert take(teacher, *files).startswith("Nothing new")


def test_the_worksheets_go_with_everyone_and_not_with_one_player(computer):
    old = computer("old")
    add(old, "Ana", "Bo")
    shelve(old.folder, lesson_sheet(Trick.SWAP, seed=1), TODAY)
    new = computer("new")
    take(new, export(old, whom="Ana"))
    assert shelved(new.folder) == ([], [])
    take(new, export(old, whom="Everyone"))
    assert [each.sheet for each in shelved(new.folder)[0]] == [shelved(old.folder)[0][0].sheet]


def test_newer_replaces_older_changes_nothing_and_two_changed_copies_are_both_kept(computer):
    laptop = computer("laptop")
    win(laptop)
    older = export(laptop, "Ana")
    win(laptop)
    newer = export(laptop)
    teacher = computer("teacher")
    take(teacher, older)
    assert take(teacher, newer) == "Brought up to date: Ana."
    folder = folder_of(teacher, "Ana")
    (kept,) = folder.glob("bagels.before-import-*.ini")
    assert (wins(folder), "wins=1" in kept.read_text(), reports(folder)) == (2, True, [])
    before = files_in(folder)
    assert (take(teacher, older, newer), files_in(folder)) == ("Nothing new for Ana.", before)

    switch(teacher, "Ana")
    win(teacher, 3)
    win(laptop)
    both = export(laptop)
    assert "both copies are kept" in take(teacher, both)
    assert "Nothing new" in take(teacher, both)
    win(laptop)
    assert "Brought up to date" in take(teacher, export(laptop))
    assert sorted(class_of(teacher).values()) == [0, 4, 5]


def test_the_player_in_the_window_is_brought_up_to_date_there(computer):
    old = computer("old")
    win(old)
    new = computer("new")
    take(new, export(old, "Ana"))
    switch(new, "Ana")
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
    everyone = export(teacher, whom="Everyone")
    files = []
    for games, name in enumerate(("Ana", "Bo"), start=1):
        laptop = computer(name)
        take(laptop, everyone)
        switch(laptop, name)
        win(laptop, games)
        files.append(export(laptop, whom="Everyone"))
    select(teacher, "Cleo")
    teacher.click("Remove…")
    teacher.click("Remove")
    teacher.click("Close")
    told = take(teacher, *files)
    assert told == "Brought up to date: Ana and Bo.\n\nStill among the removed players: Cleo."
    assert class_of(teacher) == {"Player 1": 0, "Ana": 1, "Bo": 2}


def test_a_laptop_that_was_copied_from_the_teachers_does_not_replace_them(computer, tmp_path):
    teacher = computer("teacher")
    win(teacher)
    export(teacher, "Teacher")
    shutil.copytree(teacher.folder, tmp_path / "laptop")
    laptop = computer("laptop")
    win(laptop, 4)
    take(teacher, export(laptop))
    assert (teacher.tally, sorted(class_of(teacher).values())) == ((1, 0, 1), [1, 5])


def test_a_backup_of_a_released_folder_comes_back_whole(computer, tmp_path):
    shutil.copytree(ROOT / "tests/fixtures/release-1.2.0/settings", tmp_path / "old")
    old = computer("old")
    old.prefer(language="en")
    new = computer("new")
    take(new, export(old, whom="Everyone"))

    def whole(player):
        folders = [each.folder for each in player.window.players.listed()]
        return sorted(
            repr((write_stored(loaded(at).stored), History(at).every_game())) for at in folders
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
        (changed(lambda whole, _: whole.update({"bagels-export": 2})), "newer version"),
        (changed(lambda _, one: one["record"]["version"].update(format="99")), "newer version"),
        (changed(lambda _, one: one.update(id="../../x")), "is damaged"),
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
    teacher = computer("teacher")
    before = files_in(tmp_path)
    told = take(teacher, bad)
    assert (told.startswith("bad.bagels "), cause in told, files_in(tmp_path)) == (
        True,
        True,
        before,
    )
    assert take(teacher, bad, tmp_path / "gone", good).endswith("Added: Ana.")


def test_a_name_in_a_file_is_never_a_path(computer, tmp_path):
    laptop = computer("laptop")
    path = export(laptop, "../../x")
    teacher = computer("teacher")
    before = files_in(tmp_path)
    assert take(teacher, path) == "Added: ../../x."
    assert all(each.is_relative_to(teacher.folder) for each in files_in(tmp_path).keys() - before)
