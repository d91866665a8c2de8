"""The table of all players, and its CSV file."""

import csv
import io
import sys
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from bagels.core.modes import PUZZLES
from bagels.players.standings import Standing, as_csv
from tests.desktop import python
from tests.pupil import Pupil
from tests.records import files_in
from tests.ui.test_players import add, folder_of, select, switch, table


def save_table(player, path):
    player.click("Save as CSV…")
    chooser = player.window.findChild(QFileDialog)
    chooser.hide()
    chooser.fileSelected.emit(str(path))
    chooser.close()


def test_the_table_has_each_players_figures_and_changes_no_file(player, tmp_path):
    player.rand_below = Random(1).randrange
    add(player, "Zoë", "=1+1", "Ben")
    switch(player, "Zoë")
    player.guess(player.secret)
    player.press("N")
    player.guess(player.secret[::-1])
    player.give_up()
    player.choose_mode(PUZZLES[1])
    player.wait_for_coach()
    player.ask("H", "Esc")
    player.guess(player.secret)
    player.choose("Solo")
    player.ask("J")  # help in a game is not help in a puzzle
    player.guess(player.secret)
    player.pause()
    pupil = Pupil(player)
    pupil.open("Bagels")
    pupil.finish()
    switch(player, "Player 1")
    (folder_of(player, "Ben") / "bagels.ini").write_text("junk")
    before = files_in(player.folder / "players")
    zoe = ["0", "3", *"0" * 10, "0", "1", "0", "0", "1", "3", "2"]
    assert table(player) == {
        "Player 1": ["0"] * 19,
        "=1+1": ["0"] * 19,
        "Ben": ["This record cannot be read"] * 19,
        "Zoë": zoe,
    }
    player.press("Down", "Down", "Down", "Right")
    cell = player.window.focusWidget().currentIndex()
    assert cell.data(Qt.ItemDataRole.AccessibleTextRole) == "Stars in lesson 2 (Bagels): 3"

    save_table(player, tmp_path / "Class 3.B")
    assert player.said == f"Saved as {tmp_path / 'Class 3.B.csv'}"
    saved = (tmp_path / "Class 3.B.csv").read_bytes()
    heading, _, formula, ben, last = csv.reader(io.StringIO(saved.decode("utf-8-sig")))
    assert saved.startswith(b"\xef\xbb\xbf")
    assert (heading[2], heading[14]) == ("Stars in lesson 2 (Bagels)", "Medium puzzles solved")
    assert (formula[0], last) == ("'=1+1", ["Zoë", *zoe, ""])
    assert ben == ["Ben", *[""] * 19, "This record cannot be read"]
    save_table(player, tmp_path / "missing" / "class.csv")
    assert "could not be written" in player.said
    assert files_in(player.folder / "players") == before


@pytest.mark.parametrize("name", ["=A1", "+1", "-1", "@x", "＝A1", "007", "'x"])
def test_no_name_is_taken_for_a_formula_or_a_number(qapp, name):
    line = as_csv([Standing(name, None)]).decode().splitlines()[1]
    assert line.startswith(f'"\'{name}"')


@pytest.mark.skipif(sys.platform != "linux", reason="sets the region through the environment")
def test_where_the_comma_is_a_decimal_point_the_cells_are_parted_by_semicolons():
    script = "from bagels.players.standings import as_csv; print(as_csv([]))"
    assert '"Player";"Stars' in python("-c", script, LC_ALL="de_DE.UTF-8").stdout


def test_the_table_follows_a_removal(player):
    add(player, "Ben", "Zoë")
    table(player)
    select(player, "Ben")
    player.click("Remove…")
    player.click("Remove")
    assert player.window.frame.page.table.model().rowCount() == 2


@pytest.mark.parametrize("damage", [Path.unlink, lambda file: edit(file, "zoom=100", "zoom=120")])
def test_a_record_that_its_copy_restores_has_its_figures(player, damage):
    add(player, "Ben")
    switch(player, "Ben")
    player.guess("123")
    switch(player, "Player 1")
    player.restart()
    damage(folder_of(player, "Ben") / "bagels.ini")
    assert table(player)["Ben"][-2:] == ["1", "1"]


def edit(file, old, new):
    file.write_text(file.read_text().replace(old, new))
