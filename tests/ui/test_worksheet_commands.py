"""Worksheets from the menu and from the command line."""

import shutil
import subprocess

import pytest
from PySide6.QtWidgets import QComboBox, QFileDialog, QSpinBox

from tests.desktop import python, require


def text_of(path):
    require(shutil.which("pdftotext"), "pdftotext")
    return subprocess.run(
        ["pdftotext", path, "-"], capture_output=True, text=True, check=True
    ).stdout


def save(player, qtbot, path):
    player.click("Save…")
    chooser = player.dialog.findChild(QFileDialog) or player.dialog
    chooser.fileSelected.emit(str(path))
    chooser.reject()
    qtbot.waitUntil(lambda: "Making up" not in player.text, timeout=60_000)


def test_from_the_menu(player, qtbot, tmp_path):
    player.choose("Worksheets…")
    player.dialog.findChild(QComboBox).setCurrentText("Medium")
    for field in player.dialog.findChildren(QSpinBox):
        field.setValue(2)
    save(player, qtbot, tmp_path / "missing" / "sheet.pdf")
    assert "could not be written: No such file or directory" in player.text
    save(player, qtbot, tmp_path / "sheet.pdf")
    assert f"Saved as {tmp_path / 'sheet.pdf'}" in player.text
    text = text_of(tmp_path / "sheet.pdf")
    assert (text.count("Medium"), "two different digits" in text) == (12, True)


def test_the_flag_needs_no_display_and_leaves_an_open_game_alone(player, tmp_path):
    player.choose("Deutsch")
    files = {path: path.read_bytes() for path in player.folder.iterdir()}
    flags = ["--worksheet", tmp_path / "sheet.pdf", "--puzzle", "easy", "--length", "4"]
    done = python("-m", "bagels", "--config-dir", player.folder, *flags, QT_QPA_PLATFORM="")
    assert (done.returncode, done.stderr) == (0, "")
    assert text_of(tmp_path / "sheet.pdf").count("Leicht") == 6
    assert {path: path.read_bytes() for path in player.folder.iterdir()} == files


@pytest.mark.parametrize("name", ["missing/sheet.pdf", "."])
def test_a_path_that_cannot_be_written_gets_one_line_and_leaves_nothing(tmp_path, name):
    done = python("-m", "bagels", "--worksheet", tmp_path / name)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, f"cannot write {tmp_path / name}: " in line) == (1, True)
    assert not any(tmp_path.iterdir())
