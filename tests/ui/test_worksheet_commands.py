"""Worksheets from the menu and from the command line."""

import re
import shutil
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QFileDialog

from tests.desktop import python, require
from tests.records import files_in


def text_of(path):
    require(shutil.which("pdftotext"), "pdftotext")
    return subprocess.run(
        ["pdftotext", path, "-"], capture_output=True, text=True, check=True
    ).stdout


def save(player, qtbot, path):
    player.click("Save…")
    chooser = player.dialog.findChild(QFileDialog) or player.dialog
    chooser.hide()
    chooser.fileSelected.emit(str(path))
    chooser.close()
    qtbot.waitUntil(lambda: "Making up" not in player.text, timeout=60_000)


def test_from_the_menu(player, qtbot, tmp_path):
    player.choose("Worksheets…")
    player.pick("Difficulty", "Medium")
    player.pick("Digits in a code", 2)
    player.pick("Pages of puzzles", 2)
    save(player, qtbot, tmp_path / "missing" / "sheet.pdf")
    assert re.search(
        "could not be written: (No such file|File not found|.*cannot find)", player.text
    )
    save(player, qtbot, tmp_path / "sheet.pdf")
    assert f"Saved as {tmp_path / 'sheet.pdf'}" in player.text
    text = text_of(tmp_path / "sheet.pdf")
    assert (text.count("Medium"), "two different digits" in text) == (8, True)


def test_a_sheet_for_one_trick_on_the_paper_chosen(player, qtbot, tmp_path):
    player.choose("Worksheets…")
    player.pick("Digits in a code", 2)
    player.pick("Trick to practise", "Swap")
    player.pick("Paper", "Letter")
    assert not player.chooser("Difficulty").isEnabled()
    save(player, qtbot, tmp_path / "sheet.pdf")
    text = text_of(tmp_path / "sheet.pdf")
    assert ("Swap: If one swap wins a clue" in text, "three different" in text) == (True, True)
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
    assert text_of(tmp_path / "sheet.pdf").count("Leicht") == 4
    assert files_in(player.folder) == files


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
