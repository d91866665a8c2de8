"""What is painted, judged by comparing renderings with each other."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QApplication

from bagels import Rules
from bagels.model import games
from tests.ui.test_variants import sit


@pytest.fixture
def player(player):
    player.prefer(animations=False)
    player.guess("123")  # past the explanation of the first clue, which lies over the board
    player.press("N")
    return player


def look(widget, *rect):
    QApplication.processEvents()
    image = widget.grab(*rect).toImage()
    return bytes(image.constBits())


def cell(player, row, column):
    QApplication.processEvents()
    board = player.window.frame.page.card.table
    return board.viewport(), board.visualRect(player.model.index(row, column))


def tile(player, row, place):
    cells, rect = cell(player, row, 0)
    sizes = player.window.frame.page.card.table.itemDelegate().sizes
    return look(cells, sizes.tile_rect(QRectF(rect), place).toRect())


def clues(player, row):
    return look(*cell(player, row, 1))


def all_differ(looks):
    return len(set(looks)) == len(looks)


@pytest.mark.parametrize("symbols", ["digits", "emoji"])
def test_each_symbol_has_a_look_of_its_own_wherever_it_stands(player, symbols):
    sit(player, "567", symbols=symbols)
    player.guess("012", "345", "678", "901")
    tiles = [tile(player, *divmod(order, 3)) for order in range(12)]
    assert all_differ(tiles[:10])
    assert tiles[10:] == tiles[:2]
    keys = [key for key in player.window.frame.page.side.keypad.keys if key.isVisible()]
    assert all_differ([look(key) for key in keys])


@pytest.mark.parametrize("size", [(800, 600), (360, 640)])
def test_each_clue_has_a_look_of_its_own(player, size):
    player.window.resize(*size)
    looks = []
    for guesses in (["456", "415", "145", "214", "134"], ["124", "231", "132", "789", "123"]):
        player.guess(*guesses)
        looks += [clues(player, row) for row in range(5)]
        blank = clues(player, 5)
        player.run(games.new_game)
    assert looks.pop(8) == looks[0]  # Bagels twice
    assert all_differ([*looks, blank])


def test_by_position_the_tile_itself_carries_the_clue(player):
    sit(player, "123", clues="by-position", repeats=True)
    player.guess("145", "415", "115")
    assert all_differ([tile(player, 0, 0), tile(player, 1, 1), tile(player, 2, 1)])
    assert tile(player, 0, 0) == tile(player, 2, 0)


def test_each_state_of_a_tile_has_a_look_of_its_own(player):
    looks = [tile(player, 1, 0), tile(player, 0, 1), tile(player, 0, 0)]  # unused, blank, brackets
    for keys in (["1"], ["4", "5"], ["Return"]):
        player.press(*keys)
        looks.append(tile(player, 0, 0))
    for _ in "real", "pretend":
        for tool in "OIEX":
            player.press(tool)
            player.click_tile(1, 1)
            looks.append(tile(player, 0, 0))
            player.press("Ctrl+Z")
        player.press("Q")
    assert all_differ(looks)


def test_each_state_of_a_row_has_a_look_of_its_own(player):
    player.guess("456")
    player.ask("Ctrl+4")
    looks = []
    for keys in ([], ["Up"], ["Down", "?"], ["?", "?"]):  # plain, being read, lit, its digits lit
        player.ask(*keys)
        looks.append(look(*cell(player, 0, 0)))
    assert all_differ(looks)


def test_marks_show_on_the_keypad(player):
    player.guess("456")
    widgets = [player.button("4")]
    looks = []
    for tool in "OII":
        looks += map(look, widgets)
        player.press(tool, "Ctrl+4")
    assert widgets[0].text() == "4"
    assert all_differ(looks)
    assert [look(widget) for widget in widgets] == looks[:1]


def test_the_headings_change_with_place_values(player):
    player.choose_rules(Rules(4))
    heading = player.window.frame.page.card.table.horizontalHeader()
    before = look(heading)
    player.choose("Place Values")
    assert look(heading) != before
