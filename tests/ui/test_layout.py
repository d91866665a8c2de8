"""Every screen at every size: nothing is clipped, and the board stays still."""

import sys

import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea

from bagels import Rules
from bagels.assets import languages
from bagels.core import modes
from bagels.core.challenge import read_challenge
from bagels.core.slots import GameSlot
from tests.desktop import python

PHONE = (360, 640)
HARD_PUZZLE = "BGL-39S0-NR74-JY2T-000N-CPM6-5KAQ-CTR5"


def settle():
    for _ in range(4):
        QApplication.processEvents()


def screens(player):
    """Visit each screen, and then each dialog."""
    commands = player.window.commands
    for keys in ("", "345G", "K?", "?", "?", "123G", "R", "RW", "W"):
        player.ask(*keys)
        yield player.window
    for mode in modes.MODES.values():
        player.choose_mode(mode)
        player.ask(*"456BG" * (mode is modes.SOLVE))
        player.wait_for_coach()
        yield player.window
    player.choose_mode(modes.DAILY)
    player.guess("012")
    *_, custom = commands.choose.all_rules()
    for command in (
        *(commands.new_game, commands.help, commands.statistics, commands.history, commands.about),
        *(commands.worksheets, commands.paste_challenge, commands.choose.mode(modes.LATE), custom),
    ):
        command.run()
        yield player.dialog
        player.dialog.reject()


def scrolls(widget):
    while widget := widget.parent():
        if isinstance(widget, QScrollArea):
            return True
    return False


def assert_nothing_is_clipped(player, window):
    settle()
    assert player.window.size().expandedTo(window.size()) == player.window.size()
    buttons = [button for button in window.findChildren(QAbstractButton) if button.isVisible()]
    for widget in (*player.labels(window), *buttons):
        rect = QRect(widget.mapTo(window, QPoint()), widget.size())
        if scrolls(widget):
            rect.moveTop(0)
            rect.setHeight(1)
        assert window.rect().contains(rect), widget.text()
    for label in player.labels(window):
        if label.wordWrap():
            assert label.heightForWidth(label.width()) <= label.height(), label.text()
        elif len(label.text()) > 1:
            assert label.sizeHint().width() <= label.width(), label.text()
    for button in buttons if window is player.window else ():
        assert min(button.width(), button.height()) >= 24, button.accessibleName()


@pytest.mark.parametrize(
    ("size", "language"),
    [
        *((PHONE, code) for code in languages()),
        ((451, 780), "de"),
        ((679, 520), "de"),
        (None, "fr"),
    ],
)
def test_nothing_is_clipped(player, size, language):
    player.prefer(language=language)
    if size:
        player.window.resize(*size)
    for window in screens(player):
        assert_nothing_is_clipped(player, window)
    assert not size or player.window.size() == QSize(*size)


@pytest.mark.parametrize(
    ("size", "stacked"), [(PHONE, True), ((451, 780), True), ((790, 560), False)]
)
def test_the_parts_stack_when_the_window_is_narrow(player, size, stacked):
    player.window.resize(*size)
    settle()
    area = player.window.area
    assert (area.game.side.y() > area.game.card.geometry().bottom()) == stacked


@pytest.mark.parametrize("size", [PHONE, (790, 600)])
def test_the_board_stays_still(player, size):
    player.window.resize(*size)
    board = player.window.area.game.card.table
    places = set()
    for key in "G145G???G123G":
        player.ask(key)
        settle()
        places.add((board.mapTo(player.window, QPoint()).toTuple(), board.size().toTuple()))
    assert len(places) == 1


@pytest.mark.parametrize("notebook", [False, True])
@pytest.mark.parametrize("size", [PHONE, (754, 540), (1920, 1080)])
def test_a_long_supposition_is_shown_whole(player, size, notebook):
    player.prefer(language="de", place_values=True)
    player.open_slot(GameSlot.of_challenge(read_challenge(HARD_PUZZLE)))
    if notebook:
        player.press("K")
    player.window.resize(*size)
    for _ in range(20):
        if "Angenommen" not in player.text:
            player.ask("?")
    assert "Angenommen" in player.text
    assert_nothing_is_clipped(player, player.window)
    assert not player.window.area.header.findChild(QScrollArea).verticalScrollBar().maximum()


def test_twenty_guesses_keep_the_tiles_and_scroll_to_the_row_in_play(player):
    board = player.window.area.game.card.table
    window = player.window.size()
    settle()
    tile = board.itemDelegate().sizes.tile
    player.choose_rules(Rules(guesses=20))
    player.guess(*(f"{a}{b}9" for a in "01" for b in "2345678"))
    settle()
    assert board.viewport().rect().contains(board.visualRect(player.model.index(14, 0)))
    assert board.itemDelegate().sizes.tile == tile
    player.choose_rules(Rules(8))
    player.choose("Classic")
    settle()
    assert (player.window.size(), board.itemDelegate().sizes.tile) == (window, tile)


def test_zooming_in_while_maximised_enlarges_and_stays_on_screen(player):
    board = player.window.area.game.card.table
    tiles = []
    player.window.showMaximized()
    for _ in range(3):
        settle()
        tiles.append(board.itemDelegate().sizes.tile.height())
        player.press("Ctrl+=")
    assert tiles == sorted(set(tiles))
    player.window.showNormal()
    settle()
    assert player.window.screen().availableGeometry().contains(player.window.geometry())


def test_f11_and_escape(player):
    for keys, full in (("F11", True), ("Esc", False), ("F11", True), ("F11", False)):
        player.press(keys)
        assert player.window.isFullScreen() == full


def smallest_text_in_full_screen(player):
    """Run by the next test, in a process with a large screen."""
    player.press("F11")
    sizes = []
    for window in screens(player):
        assert_nothing_is_clipped(player, window)
        widgets = (*player.labels(window), player.window.menuBar(), window)
        sizes += [QFontInfo(widget.font()).pixelSize() for widget in widgets]
        sizes.append(player.window.area.game.card.table.itemDelegate().sizes.chip)
    assert player.window.size() == QSize(1920, 1080)
    assert min(sizes) >= 24


@pytest.mark.skipif(sys.platform == "win32", reason="Qt splits the path at its drive's colon")
def test_on_a_projector_no_text_is_under_24_pixels(tmp_path):
    screen = tmp_path / "screen.json"
    screen.write_text('{"screens": [{"width": 1920, "height": 1080, "logicalDpi": 96}]}')
    options = ["-n0", "-p", "no:cacheprovider", "-o", "python_functions=smallest_text"]
    done = python("-m", "pytest", __file__, *options, BAGELS_TEST_SCREEN=f"configfile={screen}")
    assert done.returncode == 0, done.stdout
