"""How the parts of the game are arranged, and that the board stays still."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from bagels import Rules
from bagels.shell import commands as cmd

pytestmark = pytest.mark.layout

PHONE = (360, 640)


def settle():
    for _ in range(4):
        QApplication.processEvents()


@pytest.mark.parametrize(
    ("size", "stacked"), [(PHONE, True), ((451, 780), True), ((790, 560), False)]
)
def test_the_parts_stack_when_the_window_is_narrow(player, size, stacked):
    player.window.resize(*size)
    settle()
    game = player.window.frame.page
    assert (game.side.y() > game.card.geometry().bottom()) == stacked


def test_all_six_rows_fit_the_smallest_screen(player):
    player.window.resize(*PHONE)
    settle()
    assert not player.table.verticalScrollBar().maximum()


@pytest.mark.parametrize("size", [PHONE, (790, 600)])
def test_the_board_and_the_strip_stay_still(player, size):
    player.window.resize(*size)
    player.press("M")
    parts = (player.table, player.window.frame.strip)
    places = set()
    for key in "G145G???G123G":
        player.ask(key)
        settle()
        places.add(tuple((part.mapTo(player.window, QPoint()), part.size()) for part in parts))
    assert len(places) == 1, places


def test_twenty_guesses_keep_the_tiles_and_scroll_to_the_row_in_play(player):
    table = player.table
    window = player.window.size()
    settle()
    tile = table.sizes.tile
    player.choose_rules(Rules(guesses=20))
    player.guess(*(f"{a}{b}9" for a in "01" for b in "2345678"))
    settle()
    assert shows_row(player, 15)
    assert table.sizes.tile == tile
    player.choose_rules(Rules(8))
    player.choose("Classic")
    settle()
    assert (player.window.size(), table.sizes.tile) == (window, tile)


def shows_row(player, number):
    cell = player.table.visualRect(player.model.index(number - 1, 0))
    return player.table.viewport().rect().contains(cell)


def test_a_lit_row_is_scrolled_into_view(player):
    player.choose_rules(Rules(guesses=20))
    player.guess(*(f"{a}{b}9" for a in "01" for b in "2345678"), "039")
    settle()
    assert (player.lit, shows_row(player, 2), shows_row(player, 15)) == ([2], True, False)
    player.type("4")
    assert shows_row(player, 15)


def test_zooming_in_while_maximised_enlarges_and_stays_on_screen(player):
    tiles = []
    player.window.showMaximized()
    for _ in range(2):
        settle()
        tiles.append(player.table.sizes.tile.height())
        player.press("Ctrl+=")
    assert tiles == sorted(set(tiles))
    player.window.showNormal()
    settle()
    assert player.window.screen().availableGeometry().contains(player.window.geometry())


def test_full_screen_and_escape(player):
    (key,) = cmd.FULL_SCREEN.keys
    for keys, full in ((key, True), ("Esc", False), (key, True), (key, False)):
        player.press(keys)
        assert player.window.isFullScreen() == full


def test_the_keys_go_back_beside_the_board_after_full_screen(player):
    player.guess("456")
    for key in "", "W", "Esc":
        player.press(*filter(None, [key]))
        player.toggle_full_screen()
        settle()
    player.press("Esc")
    settle()
    page = player.window.frame.page
    assert (page.side.parent(), page.side.isVisible()) == (page, True)
    player.click("1", "2", "3", "Go")
    assert player.phase.game.won
