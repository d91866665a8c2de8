"""A school's class list, the teacher's PIN, and what to do about a stuck pupil."""

import gzip
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from bagels.core.course import Safe
from bagels.core.game import Game
from bagels.core.modes import GameSlot
from bagels.core.rules import CLASSIC
from bagels.learn.stops import THE_CLUES
from bagels.players.class_list import name_in, read_table
from bagels.shell import commands as cmd
from bagels.storage.exports import Export
from bagels.storage.pin import PIN_FILE, hashed, keep_pin, kept_pin, matches
from bagels.storage.roster import Roster
from bagels.worksheet.problems import stage_sheet
from bagels.worksheet.screen import project
from tests.classroom import (
    add,
    choose_files,
    click_name,
    enrol,
    open_safe,
    paste,
    rows_shown,
    switch,
    table,
    take,
)
from tests.player import TODAY
from tests.ui.test_path import TOGETHER

SCHOOL = (
    "Class 4B\nAdno\tLegal Surname\tForename\tGender\tReg Group\tDOB\n"
    "1042\tFox\tIda\tF\t4B\t03/05/2017\n1043\tO'Hara\tTom\tM\t4B\t11/12/2016\n"
)


def listed_in(text):
    rows, first, columns = read_table(text)
    return list(filter(None, (name_in(row, columns) for row in rows[first:])))


def give_pin(player, pin="2468"):
    player.dialog.line.setText(pin)
    player.click("OK")


@pytest.fixture
def pupil(launch, folder):
    enrol(folder)
    keep_pin(folder, hashed("2468"))
    player = launch()
    player.launch()
    return player


@pytest.mark.parametrize(
    "text",
    [
        SCHOOL,
        SCHOOL.replace("\t", ",") + ",,,,,\r\n",
        "sep=;\n" + SCHOOL.replace("\t", ";"),
        SCHOOL.replace("\t", ", "),
        "firstname\tlastname\temail\nIda\tFox\tida@example.org\nTom\tO'Hara\ttom@example.org",
        'Student ID,Student Name,Parent name\n1,"Fox, Ida",Eve Fox\n2,"O\'Hara, Tom",Al O\'Hara',
        "Class 4B\nName\nIda Fox\nTom O'Hara\n,,",
        "Last_Name,First_Name\nFox,Ida\nO'Hara,Tom",
        "1042,F,Ida,Fox,4B\n1043,M,Tom,O'Hara,4B",
        'Surname,Forename,Address\nFox,Ida,"1 Mill Lane\nLeeds"\nO\'Hara,Tom,',
        "Fox, Ida\nO'Hara, Tom",
        "\ufeff1、Ida\u00a0Fox\r\r• Tom O'Hara\u2028\u200b",
    ],
)
def test_a_list_as_a_school_has_it(qapp, text):
    assert listed_in(text) == ["Ida Fox", "Tom O'Hara"]


def test_a_name_may_begin_with_a_number(qapp):
    assert listed_in("3B Anna\n007\n-Cleo") == ["3B Anna", "007", "-Cleo"]


def test_headings_are_known_in_the_games_language(player):
    player.prefer(language="de")
    assert listed_in("Nr.;Name;Vorname;Klasse\n1;Fuchs;Ida;4b") == ["Ida Fuchs"]


def test_the_teacher_can_change_the_ticks_and_only_the_name_is_stored(player):
    player.choose("Players…")
    paste(player, SCHOOL + "\tTotal pupils: 2")
    assert "2 players will be added: Ida Fox and Tom O'Hara" in player.text
    for row, column in (0, 2), (4, 0):
        player.dialog.table.setCurrentCell(row, column)
        player.dialog.table.setFocus()
        player.press("Space")
    assert player.dialog.table.item(2, 0).checkState() is Qt.CheckState.Unchecked  # the heading
    player.click("Add")
    assert [each.name for each in Roster(player.folder).everyone()][1:] == ["Ida"]
    stored = b"".join(it.read_bytes() for it in player.folder.rglob("*") if it.is_file())
    assert b"03/05/2017" not in stored


@pytest.mark.parametrize(
    ("encoding", "said"),
    [("utf-8-sig", "Zoë Fox"), ("utf-16", "Zoë Fox"), ("cp1252", "Save the list as CSV UTF-8")],
)
def test_importing_a_csv_file_leads_to_add(player, tmp_path, encoding, said):
    (tmp_path / "class.csv").write_text(SCHOOL.replace("Ida", "Zoë"), encoding=encoding)
    player.choose("Players…")
    player.click("Import…")
    choose_files(player, tmp_path / "class.csv")
    assert (player.dialog.windowTitle(), said in player.text) == ("Add Players", True)


def test_a_family_is_not_asked_for_a_pin_and_a_class_is(player):
    add(player, *"ABCDEF")
    player.choose("Players…")
    paste(player, "G")
    player.click("Add")
    give_pin(player, "123")
    assert "at least four" in player.text
    give_pin(player, "٢٤٦٨")
    assert matches("2468", kept_pin(player.folder))
    assert "2468" not in (player.folder / PIN_FILE).read_text().replace(kept_pin(player.folder), "")


def test_who_is_playing_has_only_names_and_one_way_in(pupil):
    assert pupil.buttons - {""} == {"For Grown-Ups"}
    pupil.click("For Grown-Ups")
    give_pin(pupil, "1111")
    assert "That is not the PIN." in pupil.text
    give_pin(pupil)
    pupil.click("See Results")
    assert pupil.headline == "All players"


@pytest.mark.parametrize(
    "command", [cmd.PLAYERS, cmd.ALL_PLAYERS, cmd.WORKSHEETS, cmd.SETTINGS_FOLDER, None]
)
def test_a_pupil_is_stopped(pupil, command):
    click_name(pupil, "Ben")
    pupil.guess(pupil.secret)
    pupil.press("F4")
    pupil.do(command) if command else pupil.click("Reset…")
    assert pupil.text == "Type the teacher's PIN."
    pupil.click("Cancel")
    assert (pupil.headline, pupil.dialog, pupil.figure("Played")) == ("Your progress", None, 1)


def test_a_pupil_hands_in_only_their_own_work(pupil, tmp_path):
    click_name(pupil, "Ben")
    pupil.choose("Hand In My Work…")
    choose_files(pupil, tmp_path / "ben")
    handed_in = Export(tmp_path / "ben.bagels")
    assert (handed_in.names, handed_in.pin, handed_in.sheets) == (["Ben"], "", {})


def test_the_pin_travels_with_everyone(pupil, launch, tmp_path):
    pupil.click("For Grown-Ups")
    give_pin(pupil)
    pupil.click("Export…")
    choose_files(pupil, tmp_path / "class")
    assert b'"2468"' not in gzip.decompress((tmp_path / "class.bagels").read_bytes())
    pupil.folder = tmp_path / "laptop"
    pupil.restart()
    assert "PIN came with them" in take(pupil, tmp_path / "class.bagels")
    assert matches("2468", kept_pin(pupil.folder))


def test_a_stuck_pupils_page_shows_their_safes_and_offers_the_stage(launch, folder):
    enrol(folder)
    teacher = launch()
    table(teacher)
    teacher.press("Down", "Return")
    model = teacher.window.frame.page.table.model()
    rows = "Rows: 738\xa0(Bagels), 682\xa0(Fermi), 614\xa0(Pico) and 905\xa0(Pico)"
    assert [model.index(row, 2).data() for row in (9, 10)] == [
        f"{rows}\nWrong answers: 642",
        f"{rows}\nUsed Hint",
    ]
    teacher.click("Print the Stage…")
    assert teacher.chooser("Puzzles or a stage").currentText() == "Swap"
    teacher.dialog.reject()
    teacher.activate()
    teacher.click("Show the Stage")
    assert teacher.headline == "Safe 1"
    teacher.click("Close Sheet")  # the class is watching
    assert teacher.headline == "Guess 1 of 6"


def test_a_pupil_who_cannot_finish_a_safe_is_stuck(player):
    add(player, "Mia")
    switch(player, "Mia")
    open_safe(player, "cross-out", Safe(replace(TOGETHER, helped=False)))
    player.guess("19", "18", "17")
    assert len([it for it in player.window.frame.strip.offers.buttons if it.text() == "Hint"]) == 1
    assert table(player)["Mia"][1] == "! Stuck on “Cross Out”: 0 of 3 right"
    player.press("Return")
    assert rows_shown(player)["The code was 32."][1].endswith("Wrong answers: 19, 18 and 17")
    assert rows_shown(player)["Cross Out"][1] == "! Stuck"


def test_a_pupil_who_is_stuck_on_the_clues_is_shown_with_the_rows_that_they_missed(player):
    add(player, "Mia")
    switch(player, "Mia")
    open_safe(player, "clues", Safe(Game(CLASSIC, "123").scored("451", "167", "890")))
    player.ask(*"FGBGPGFGPGPG")
    table(player)
    player.press("Return")
    missed = "Did not see that 451 earns Pico.\nDid not see that 890 earns Bagels."
    assert rows_shown(player)["The code was 123."][1] == missed


def test_another_column_of_given_names_still_comes_first(player):
    player.choose("Players…")
    paste(player, "Legal Surname,Legal Forename,Preferred Forename\nKhan,Muhammad,Mo\nFox,Ida,")
    player.dialog.table.item(0, 2).setCheckState(Qt.CheckState.Unchecked)
    player.dialog.table.item(0, 3).setCheckState(Qt.CheckState.Checked)
    assert "will be added: Mo Khan and Ida Fox" in player.text


def test_a_teachers_own_game_does_not_hold_up_setting_up_a_laptop(player, tmp_path):
    player.guess("123")
    add(player, "Ana", "Bo")
    player.choose("Players…")
    player.click("Export…")
    choose_files(player, tmp_path / "class")
    player.folder = tmp_path / "laptop"
    player.restart()
    assert "3 players imported." in take(player, tmp_path / "class.bagels")
    assert player.saved.tally(GameSlot()).wins == 1


def test_a_teacher_with_no_name_is_not_among_the_class_but_is_in_its_backup(player, tmp_path):
    player.guess("123")
    player.window.players.add_all(list("ABCDEFG"))
    assert list(table(player)) == list("ABCDEFG")
    player.click("Export…")
    choose_files(player, tmp_path / "class")
    assert len(Export(tmp_path / "class.bagels").names) == 8


def test_the_projector_shows_the_sheet_that_is_printed_and_its_clues_row_by_row(player):
    player.run(project, sheet=stage_sheet(THE_CLUES, TODAY.toordinal()))
    title = player.window.windowTitle()
    player.click("Close Sheet")
    player.window.showing.app.links[cmd.PROJECT_STAGE](THE_CLUES)
    assert player.window.windowTitle() == title
    player.click("Solution")
    assert [bool(row.clues) for row in player.model.rows] == [True, False, False]
