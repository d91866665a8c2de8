"""Every screen at every size: nothing is clipped, and the board stays still."""

import sys

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF, QSize
from PySide6.QtGui import QFont, QFontInfo
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea

from bagels import Rules
from bagels.assets import languages
from bagels.core import modes
from bagels.core.lessons import LESSONS
from bagels.learn.lesson import begin_lesson, finish
from bagels.learn.proving import begin_proof
from bagels.shell import commands as cmd
from bagels.widgets.buttons import Button
from bagels.widgets.painting import unit
from bagels.widgets.parts import SizedLabel
from bagels.widgets.strip import Words
from tests.desktop import python
from tests.pupil import Pupil

pytestmark = pytest.mark.layout

PHONE = (360, 640)


def settle():
    for _ in range(4):
        QApplication.processEvents()


def screens(player):
    """Visit each screen, and then each dialog."""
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
    player.press("F4")
    for _ in range(3):
        yield player.window
        player.window.frame.page.header_widget.step(1)
    player.press("Esc")
    yield from lesson_screens(player)
    player.window.players.choose(player.window.players.add("W" * 40))
    player.do(cmd.ALL_PLAYERS)
    yield player.window
    player.press("Esc")
    player.choose_mode(modes.DAILY)
    player.guess("012")
    for command in (
        cmd.NEW_GAME,
        cmd.HOW_TO_PLAY,
        cmd.ABOUT,
        cmd.WORKSHEETS,
        cmd.PLAYERS,
        cmd.PASTE_CHALLENGE,
        cmd.CUSTOM_RULES,
    ):
        player.do(command)
        yield player.dialog
        player.dialog.reject()


def lesson_screens(player):
    """The path, and in a lesson of each kind, the example, a question and its answer."""
    pupil = Pupil(player)
    player.press("L")
    yield player.window
    for lesson in (LESSONS[0], LESSONS[-2], LESSONS[-1]):
        player.run(begin_lesson, lesson=lesson)
        player.wait_for_coach()
        yield player.window
        pupil.go_on()
        yield player.window
        pupil.answer()
        yield player.window
    player.run(finish, stop=LESSONS[3], misses=1, code="501")
    yield player.window
    player.run(begin_proof)
    player.wait_for_coach()
    yield player.window


def scrolls(widget):
    while widget := widget.parent():
        if isinstance(widget, QScrollArea):
            return True
    return False


def text_size(widget):
    """In pixels. Some text is made smaller, rather than be cut off."""
    if isinstance(widget, SizedLabel | Words):
        return widget.shown_font().pixelSize()
    if type(widget) is Button:
        return widget.shown_font(QRectF(widget.rect())).pixelSize()
    return QFontInfo(widget.font()).pixelSize()


def assert_nothing_is_clipped(player, window):
    settle()
    assert player.window.size().expandedTo(window.size()) == player.window.size()
    buttons = [button for button in window.findChildren(QAbstractButton) if button.isVisible()]
    for widget in (*player.labels(window), *buttons):
        rect = QRect(widget.mapTo(window, QPoint()), widget.size())
        if scrolls(widget):
            rect.moveTop(0)
            rect.setHeight(1)
        else:
            assert widget.visibleRegion().boundingRect() == widget.rect(), widget.text()
        assert window.rect().contains(rect), widget.text()
        assert text_size(widget) >= max(9, unit(widget) * 0.68), widget.text()
    for label in player.labels(window):
        if label.wordWrap() and not isinstance(label, SizedLabel):
            assert label.heightForWidth(label.width()) <= label.height(), label.text()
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
    game = player.window.frame.page
    assert (game.side.y() > game.card.geometry().bottom()) == stacked


@pytest.mark.parametrize("size", [PHONE, (792, 900), (792, 600)])
@pytest.mark.parametrize("length", [3, 8])
def test_the_tallies_are_on_screen_at_every_size(player, size, length):
    player.choose_rules(Rules(length))
    player.window.resize(*size)
    assert_nothing_is_clipped(player, player.window)
    assert player.tally == (0, 0, 0)


def test_all_six_rows_fit_the_smallest_screen(player):
    player.window.resize(*PHONE)
    settle()
    assert not player.table.verticalScrollBar().maximum()


@pytest.mark.parametrize("size", [PHONE, (790, 600)])
def test_the_board_and_the_strip_stay_still(player, size):
    player.window.resize(*size)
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


# The last test runs these, each in a process with a screen of its own.


def on_a_projector(player):
    player.toggle_full_screen()
    sizes = []
    for window in screens(player):
        assert_nothing_is_clipped(player, window)
        for label in player.labels(window):
            assert text_size(label) >= 24, label.text()
        sizes += [text_size(player.window.menuBar()), text_size(window), player.table.sizes.chip]
    assert player.window.size() == QSize(1920, 1080)
    assert min(sizes) >= 24


@pytest.mark.parametrize(("points", "zoom"), [(9, 100), (16, 100), (9, 200)])
def on_a_laptop(launch, qapp, points, zoom):
    qapp.setFont(QFont(qapp.font().family(), points))
    player = launch()
    player.prefer(zoom=zoom, language="de")
    for window in screens(player):
        assert_nothing_is_clipped(player, window)
    assert QRect(0, 0, 1366, 768).contains(player.window.frameGeometry())
    assert unit(player.window.frame) >= (14 if points * zoom == 900 else 21)


@pytest.mark.skipif(sys.platform == "win32", reason="Qt splits the path at its drive's colon")
@pytest.mark.parametrize(
    ("check", "width", "height"), [("on_a_projector", 1920, 1080), ("on_a_laptop", 1366, 768)]
)
def test_on_other_screens(tmp_path, check, width, height):
    screen = tmp_path / "screen.json"
    screen.write_text(
        f'{{"screens": [{{"width": {width}, "height": {height}, "logicalDpi": 96}}]}}'
    )
    options = ["-n0", "-p", "no:cacheprovider", "--tb=short", "-o", f"python_functions={check}"]
    done = python("-m", "pytest", __file__, *options, BAGELS_TEST_SCREEN=f"configfile={screen}")
    assert done.returncode == 0, done.stdout
