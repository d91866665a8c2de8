"""Worksheets from the menu and from the command line."""

import re
import shutil
import subprocess
import sys

import pytest

from bagels.core.rules import CLASSIC
from bagels.core.tricks import MIXED
from bagels.learn.stops import STOPS
from bagels.worksheet.problems import mixed_sheet, stage_sheet
from bagels.worksheet.shelf import shelve, shelved
from bagels.worksheet.words import answer_of, question_of
from tests.classroom import choose_files
from tests.desktop import python, require
from tests.player import TODAY
from tests.records import files_in


def text_of(path):
    require(shutil.which("pdftotext"), "pdftotext")
    return subprocess.run(
        ["pdftotext", path, "-"], capture_output=True, text=True, check=True
    ).stdout


def save(player, qtbot, path):
    player.click("Save…")
    choose_files(player, path)
    qtbot.waitUntil(lambda: "Making the" not in player.text, timeout=60_000)


def test_from_the_menu(player, qtbot, tmp_path):
    player.choose("Worksheets…")
    player.pick("Difficulty", "Medium")
    player.pick("Digits in a code", 2)
    player.pick("Number of puzzles", 8)
    save(player, qtbot, tmp_path / "missing" / "sheet.pdf")
    assert re.search(
        "could not be written: (No such file|File not found|.*cannot find)", player.text
    )
    save(player, qtbot, tmp_path / "sheet.pdf")
    assert f"Saved as {tmp_path / 'sheet.pdf'}" in player.text
    text = text_of(tmp_path / "sheet.pdf")
    assert (text.count("Medium"), "two different digits" in text) == (16, True)


def test_a_sheet_for_one_trick_on_the_paper_chosen(player, qtbot, tmp_path):
    player.choose("Worksheets…")
    player.pick("Digits in a code", 2)
    player.pick("Puzzles or a stage", "Swap")
    player.pick("Paper", "Letter")
    assert "Difficulty" not in player.text
    save(player, qtbot, tmp_path / "sheet.pdf")
    text = text_of(tmp_path / "sheet.pdf")
    assert ("One of these rows has more" in text, "Safe 5" in text) == (True, True)
    assert b"/MediaBox [0 0 612" in (tmp_path / "sheet.pdf").read_bytes()


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("Letter", 612)])
def test_the_flag_for_paper(tmp_path, paper, width):
    python("-m", "bagels", "--worksheet", tmp_path / "sheet.pdf", "--paper", paper)
    assert b"/MediaBox [0 0 %d" % width in (tmp_path / "sheet.pdf").read_bytes()


def test_the_flag_needs_no_display_and_leaves_an_open_game_alone(player, tmp_path):
    player.choose("Deutsch")
    files = files_in(player.folder)
    flags = ["--worksheet", tmp_path / "sheet.pdf", "--puzzle", "easy", "--length", "4"]
    no_platform = {} if sys.platform == "win32" else {"QT_QPA_PLATFORM": ""}  # Wine's own aborts
    done = python("-m", "bagels", "--config-dir", player.folder, *flags, **no_platform)
    assert (done.returncode, done.stderr) == (0, "")
    assert text_of(tmp_path / "sheet.pdf").count("Leicht") == 8
    (listed,) = shelved(player.folder)[0]
    assert files_in(player.folder) == files | files_in(listed.path.parent)


@pytest.mark.parametrize("name", ["missing/sheet.pdf", "."])
def test_a_path_that_cannot_be_written_gets_one_line_and_leaves_nothing(tmp_path, name):
    done = python("-m", "bagels", "--worksheet", tmp_path / name)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, f"cannot write {tmp_path / name}: " in line) == (1, True)
    assert not any(tmp_path.iterdir())


def test_the_flag_never_overwrites_a_file_that_is_no_pdf(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("mine")
    assert python("-m", "bagels", "--worksheet", notes).returncode == 0
    assert notes.read_text() == "mine"
    assert (tmp_path / "notes.txt.pdf").read_bytes().startswith(b"%PDF")


def test_a_name_that_ends_in_a_slash_is_a_folder(tmp_path):
    done = python("-m", "bagels", "--worksheet", f"{tmp_path}/out/")
    assert (done.returncode, "Is a directory" in done.stderr) == (1, True)
    assert not any(tmp_path.iterdir())


def test_a_name_with_a_dot_gets_its_ending_and_replacing_asks(player, qtbot, tmp_path):
    player.choose("Worksheets…")
    save(player, qtbot, tmp_path / "Class 3.B")
    sheet = (tmp_path / "Class 3.B.pdf").read_bytes()
    save(player, qtbot, tmp_path / "Class 3.B")
    assert "Class 3.B.pdf is there already" in player.text
    player.click("Cancel")
    assert (tmp_path / "Class 3.B.pdf").read_bytes() == sheet


def test_an_earlier_sheet_is_printed_again_in_another_language(player, qtbot, tmp_path):
    player.choose("Worksheets…")
    assert not player.button("Earlier Sheets…", player.dialog).isEnabled()
    save(player, qtbot, tmp_path / "english.pdf")
    player.restart()
    (player.folder / "sheets" / "0.ini").write_text("junk")
    player.choose("Worksheets…")
    player.click("Earlier Sheets…")
    assert "0.ini cannot be read" in player.text
    assert "4 puzzles: Easy, Medium, Hard" in player.dialog.sheets.item(0).text()
    player.pick("Language", "Deutsch")
    save(player, qtbot, tmp_path / "german.pdf")
    english, german = (text_of(tmp_path / f"{name}.pdf") for name in ("english", "german"))
    key = re.findall(r"\b[1-4]:\s(\d{3})\b", english)[:4]
    assert (len(key), re.findall(r"\b[1-4]:\s(\d{3})\b", german)[:4]) == (4, key)
    assert ("Rätsel 1" in german, "Saved as" in player.text) == (True, True)
    player.click("Delete…")
    player.click("Delete")
    assert (player.dialog.sheets.count(), shelved(player.folder)[0]) == (0, [])


def show(player, sheet):
    shelve(player.folder, sheet, TODAY)
    player.choose("Worksheets…")
    player.click("Earlier Sheets…")
    player.click("Show")
    player.wait_for_coach()
    player.activate()


def test_a_puzzle_at_the_projector_counts_for_nobody(player):
    sheet = mixed_sheet(CLASSIC, MIXED, 4, seed=1)
    record = player.record
    show(player, sheet)
    first, second = (each.game for each in sheet.problems[:2])
    assert (player.headline, player.rows[0][0]) == ("Puzzle 1 · Easy", first.turns[0].guess)
    player.guess(first.secret[::-1])
    assert "would earn" in player.said
    player.guess(first.secret)
    assert "You cracked it!" in player.text
    player.click("Next One", "Solution")
    assert (player.rows[0][0], "Step 1 of" in player.said) == (second.turns[0].guess, True)
    player.press(*["PgDown"] * 40)
    assert player.pencilled == second.secret
    player.press("Esc", "Esc")
    assert (player.headline, player.record) == ("Guess 1 of 6", record)
    assert not (player.folder / "history.sqlite3").exists()


@pytest.mark.parametrize("stage", ["clues", "cross-out", "what-if"])
def test_each_safe_of_a_stages_sheet_can_be_projected_with_its_answer(player, stage):
    sheet = stage_sheet(STOPS[stage], seed=1)
    show(player, sheet)
    for problem in sheet.problems:
        assert question_of(sheet, problem) in player.said
        player.press("R", *["PgDown"] * 40)
        assert answer_of(sheet, problem) in player.said
        player.click("Next One")
    assert player.record.blank


def test_a_mark_in_the_solution_answers_the_coach_and_the_classs_marks_are_kept(player):
    sheet = mixed_sheet(CLASSIC, MIXED, 4, seed=1)
    first = sheet.problems[0]
    answer = first.steps[0].answers[0]
    show(player, sheet)
    player.mark(answer)
    player.guess(first.game.secret[::-1])
    player.click("Solution")
    assert player.row == "[X]XX"
    player.mark(answer.opposite)
    assert "This step has another mark" in player.said
    player.mark(answer)
    assert player.controller.state.coaching.talk.at == 1
    player.click("Solution")
    assert (player.controller.state.coaching.talk, player.phase.game.marks) == (None, {answer})
    player.click("Next One")
    assert not player.phase.game.marks
    player.click("Previous One")
    assert player.phase.game.marks == {answer}
