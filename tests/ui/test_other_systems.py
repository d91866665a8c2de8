"""What Windows, macOS and Wayland do differently, replayed on any system."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from bagels.shell import fitting, keyboard
from bagels.widgets import announcer
from bagels.widgets.painting import unit

Modifier = Qt.KeyboardModifier
CTRL_ALT = Modifier.ControlModifier | Modifier.AltModifier


@pytest.fixture
def windows_keyboard(monkeypatch):
    monkeypatch.setattr(keyboard, "sys", SimpleNamespace(platform="win32"))


@pytest.fixture
def announcing(monkeypatch):
    monkeypatch.setattr(announcer, "_borrows", lambda: False)


def press_ctrl_alt(player, text, physical_key):
    (code,) = (code for code, name in keyboard._PHYSICAL.items() if name == physical_key)
    press = QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), CTRL_ALT, code, code, 0, text)
    QApplication.sendEvent(player.window.focusWidget(), press)


@pytest.mark.parametrize(
    ("text", "physical_key"),
    [("n", "N"), ("N", "N"), ("ń", "N"), ("т", "N"), ("§", "N"), ("{", "7")],
)
def test_ctrl_alt_neither_gives_up_nor_types(player, windows_keyboard, text, physical_key):
    player.guess("456")
    press_ctrl_alt(player, text, physical_key)
    assert player.rows == [("456", "Bagels"), ("[X]XX", "")]
    assert player.tally == (0, 0, 0)


@pytest.mark.parametrize(("text", "row"), [("<", "XX[X]"), ("7", "7[X]X")])
def test_altgr_means_the_symbol_that_it_types(player, windows_keyboard, text, row):
    press_ctrl_alt(player, text, "7")
    assert player.row == row


@pytest.mark.parametrize(
    ("key", "modifiers", "names"),
    [
        (Qt.Key.Key_F, Modifier.ControlModifier | Modifier.MetaModifier, ["Ctrl+Meta+F"]),
        (Qt.Key.Key_Backspace, Modifier.ControlModifier, ["Ctrl+Backspace"]),
        (Qt.Key.Key_Y, Modifier.ControlModifier, ["Ctrl+Y"]),
        (Qt.Key.Key_F, Modifier.MetaModifier, []),
    ],
)
def test_the_chords_of_macos_have_names(key, modifiers, names):
    assert keyboard.key_names(QKeyEvent(QEvent.Type.KeyPress, key, modifiers)) == names


def test_an_announcement_follows_the_move_of_the_focus(announcing, player):
    player.type("123")
    player.button("Go").setFocus()
    player.press("Space")
    assert player.window.focusWidget() is player.window.frame.page.card
    assert player.heard.startswith("1 2 3: three Fermis. You cracked it in one.")


def test_tab_reaches_the_buttons_on_macos(launch, qapp):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    player = launch()
    reached = set()
    for _ in range(35):
        player.press("Tab")
        focus = player.window.focusWidget()
        reached.add(focus.accessibleName() or focus.text())
    assert reached >= {"Go", "New Game", "Ways to Play"}


def test_on_wayland_zoom_enlarges_the_game_within_the_window(launch, monkeypatch):
    monkeypatch.setattr(fitting, "_on_wayland", lambda: True)
    player = launch()
    player.window.resize(790, 700)  # as a tiling compositor would
    QApplication.processEvents()
    sizes = [unit(player.button("Go"))]
    for _ in range(4):
        player.press("Ctrl+=")
        sizes.append(unit(player.button("Go")))
        assert player.window.size().toTuple() == (790, 700)
    assert sizes == sorted(sizes)
    assert sizes[1] > sizes[0]


def test_on_wayland_other_rules_keep_the_size_of_the_window(launch, monkeypatch):
    monkeypatch.setattr(fitting, "_on_wayland", lambda: True)
    player = launch()
    size = player.window.size()
    player.choose("Four Digits")
    assert player.window.size() == size
