"""The table of all players, a pupil's page, and the CSV file."""

import csv
import io
import sys
from datetime import timedelta
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from bagels.core.course import Course
from bagels.core.modes import PUZZLES, GameSlot
from bagels.core.record import Record
from bagels.core.tally import Tally
from bagels.players.spreadsheet import as_csv
from bagels.players.standings import Standing, games_of, puzzles_of, snag_in
from bagels.storage.computers import computer_id
from bagels.storage.roster import Player as RosterPlayer
from tests.classroom import (
    CLASS,
    add,
    choose_files,
    enrol,
    folder_of,
    rows_shown,
    select,
    switch,
    table,
)
from tests.desktop import python
from tests.player import TODAY
from tests.pupil import Pupil
from tests.records import files_in, forget_copies, ledgers, loaded


@pytest.fixture
def teacher(launch, folder):
    enrol(folder)
    return launch()


def test_the_stuck_come_first_and_looking_changes_no_file(teacher):
    before = files_in(teacher.folder / "players")
    assert list(table(teacher).items()) == [
        ("Ben", ["0/9", "! Stuck on “The Clues”: 1 of 5 right", "Today"]),
        ("Isla", ["6/9", "! Stuck on “Swap”: 2 of 7 right", "20 days ago"]),
        ("Hawthorne-Whitfield, Ada", ["3/9", "Learning “Stay or Move”", "Today"]),
        ("Hawthorne-Whitfield, Ben", ["4/9", "Next up: Same Spot", "Yesterday"]),
        ("Chloé", ["8/9", "Next up: Prove It", "Today"]),
        ("Dmitri", ["9/9", "Proved a Hard puzzle", "Wednesday"]),
        ("Kwame", ["0/9", "Has not begun", ""]),
    ]
    assert "2 players need help." in teacher.text
    assert files_in(teacher.folder / "players") == before


def test_real_play_shows_who_is_stuck_until_they_get_on(player):
    player.rand_below = Random(1).randrange
    add(player, "Ana", "Bo", "Cleo")
    switch(player, "Ana")
    pupil = Pupil(player)
    pupil.open("Cross Out")
    for _ in range(5):  # two together, and three with Hint
        if pupil.safe.together:
            pupil.open_safe()
        else:
            player.ask("H")
            player.guess(player.secret)
        pupil.go_on()
    switch(player, "Bo")
    player.choose_mode(PUZZLES[0])
    player.wait_for_coach()
    player.give_up()
    player.today += timedelta(1)
    switch(player, "Cleo")
    player.prefer(zoom=110)
    assert table(player) == {
        "Ana": ["0/9", "! Stuck on “Cross Out”: 0 of 3 right", "Yesterday"],
        "Bo": ["0/9", "! Stuck on “Easy Puzzle”: gave up once", "Yesterday"],
        "Cleo": ["0/9", "Has not begun", ""],
    }
    switch(player, "Ana")
    player.pause()
    pupil.finish()
    assert table(player)["Ana"] == ["1/9", "Next up: Real Game", "Today"]


@pytest.mark.parametrize(
    ("solved", "given_up", "stuck"), [(0, 1, True), (1, 1, False), (1, 2, True)]
)
def test_whoever_has_solved_such_a_puzzle_may_give_up_one(solved, given_up, stuck):
    tallies = {GameSlot(PUZZLES[0]): Tally(solved, given_up)}
    assert (
        bool(snag_in(Record(ledgers=ledgers(tallies), course=Course(given_up=given_up)))) == stuck
    )


def test_columns_sort_by_mouse_and_by_their_chooser(teacher):
    table(teacher)
    header = teacher.window.frame.page.table.horizontalHeader()
    orders = []
    for _ in range(2):
        at = QPoint(header.sectionViewportPosition(1) + 20, 5)
        QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=at)
        orders.append([int(row[0][0]) for row in rows_shown(teacher).values()])
    assert orders == [[0, 0, 3, 4, 6, 8, 9], [9, 8, 6, 4, 3, 0, 0]]
    teacher.pick("Order", "Sorted by Date")
    assert list(rows_shown(teacher))[:3] == ["Kwame", "Isla", "Dmitri"]
    teacher.pick("Order", "Sorted by Name")
    assert list(rows_shown(teacher)) == list(CLASS)


def test_a_name_opens_that_pupil_without_switching_to_them(teacher):
    table(teacher)
    teacher.press(*["Down"] * 4)
    heard = teacher.window.focusWidget().currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)
    assert heard == "Chloé. Stages: 8/9. Now: Next up: Prove It. Last played: Today."
    teacher.press("Return")
    rows = rows_shown(teacher)
    assert (teacher.headline, teacher.window.players.current.name) == ("Chloé", "Player 1")
    assert rows["Swap"] == ["2", ""]
    assert rows["Easy Puzzle"] == ["", "At the first try: 3. With help or retries: 1."]
    assert rows["Medium Puzzle"] == ["", "At the first try: 1. Given up: 1."]
    teacher.press("Esc", "Up", "Return")
    assert teacher.headline == "Hawthorne-Whitfield, Ben"


def test_the_csv_has_the_same_facts_and_the_stars(teacher, tmp_path):
    (folder_of(teacher, "Kwame") / "bagels.ini").write_text("junk")
    forget_copies(folder_of(teacher, "Kwame"))
    table(teacher)
    teacher.click("Save as CSV…")
    choose_files(teacher, tmp_path / "Class 3.B")
    assert teacher.said == f"Saved as {tmp_path / 'Class 3.B.csv'}"
    saved = (tmp_path / "Class 3.B.csv").read_bytes()
    rows = {row["Name"]: row for row in csv.DictReader(io.StringIO(saved.decode("utf-8-sig")))}
    assert (saved[:3], list(rows)) == (b"\xef\xbb\xbf", list(rows_shown(teacher)))
    isla = list(rows["Isla"].values())
    assert isla[1:] == [
        "1",
        "Stuck on “Swap”: 2 of 7 right",
        "2027-02-23",
        "6",
        "12",
        "0",
        "0",
        "0",
    ]
    assert rows["Chloé"]["Puzzles solved"] == "5"
    assert list(rows["Kwame"].values())[1:5] == ["1", "This record cannot be read", "", ""]
    teacher.click("Save as CSV…")
    choose_files(teacher, tmp_path / "missing" / "class.csv")
    assert "could not be written" in teacher.said


def test_help_in_a_game_is_not_help_in_a_puzzle(player):
    player.ask("J")
    player.guess(player.secret)
    assert (games_of(player.record).wins, puzzles_of(player.record, PUZZLES[0]).helped) == (1, 0)


def cell_for(name):
    line = as_csv([Standing(RosterPlayer(name, Path()), None)]).decode().splitlines()[1]
    return line.split('"')[1]


@pytest.mark.parametrize(
    "name", ["=A1", "+1", "-1", "@x", "＝A1", "007", "'x", "3/4", "1e5", "May 2", "True", "(1)"]
)
def test_no_name_is_taken_for_a_formula_a_number_or_a_date(qapp, name):
    assert cell_for(name) == f"'{name}"


@pytest.mark.parametrize("name", ["3B Anna", "Sam 2", "May", "李雷", "(Ana)", "¡Ana!"])
def test_any_other_name_stays_as_it_is(qapp, name):
    assert cell_for(name) == name


@pytest.mark.skipif(sys.platform != "linux", reason="sets the region through the environment")
@pytest.mark.parametrize(("region", "separator"), [("de_DE", ";"), ("de_CH", ";"), ("en_GB", ",")])
def test_the_cells_are_parted_as_the_region_parts_a_list(region, separator):
    script = "from bagels.players.spreadsheet import as_csv; print(as_csv([]))"
    assert f'"Name"{separator}"Needs' in python("-c", script, LC_ALL=f"{region}.UTF-8").stdout


def test_the_table_follows_a_removal(teacher):
    table(teacher)
    select(teacher, "Ben")
    teacher.click("Remove…")
    teacher.click("Remove")
    assert ("Ben" in rows_shown(teacher), len(rows_shown(teacher))) == (False, 6)


@pytest.mark.parametrize("damage", [Path.unlink, lambda file: edit(file, "zoom=100", "zoom=120")])
def test_a_record_that_its_copy_restores_has_its_figures(teacher, damage):
    damage(folder_of(teacher, "Isla") / "bagels.ini")
    assert table(teacher)["Isla"][0] == "6/9"


def test_a_record_from_before_the_day_was_noted_goes_by_its_history(player):
    add(player, "Ben")
    switch(player, "Ben")
    player.guess("123")
    switch(player, "Player 1")
    player.restart()
    forget_copies(folder_of(player, "Ben"))
    edit(folder_of(player, "Ben") / "bagels.ini", f"last_played={TODAY}", "")
    assert table(player)["Ben"] == ["0/9", "No safes yet. Games won: 1 of 1", "Today"]


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def test_a_copy_that_is_ahead_of_the_shared_file_is_what_the_table_shows(teacher):
    store = loaded(folder_of(teacher, "Isla"))
    (store.folder / f".saving-{computer_id(store.folder)}").mkdir()
    with pytest.raises(OSError, match=r"directory|permitted|denied"):
        store.save(store.record._replace(course=store.record.course.with_stars("swap", 1)))
    assert table(teacher)["Isla"][0] == "7/9"
