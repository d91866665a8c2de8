from collections import defaultdict

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from bagels.assets import languages
from bagels.core.modes import MODES
from bagels.shell import commands as cmd
from bagels.shell.keyboard import key_names

Modifier = Qt.KeyboardModifier


def send(player, key, text="", modifiers=Modifier.NoModifier, repeat=False):
    event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, text, repeat)
    QApplication.sendEvent(player.window.focusWidget(), event)


@pytest.mark.parametrize(
    ("keys", "row"),
    [
        ("Right", "X[X]X"),
        ("Left", "XX[X]"),
        (">", "X[X]X"),
        ("Shift+<", "XX[X]"),
        ("Num+1 Shift+2", "12[X]"),
        ("1 1", "1[X]X"),
        ("1 2 3 Backspace", "12[X]"),
        ("1 2 Backspace", "1[X]X"),
        ("Right Right Backspace", "[X]XX"),
        ("1 2 3 Delete", "[X]23"),
    ],
)
def test_editing(player, keys, row):
    player.press(*keys.split())
    assert player.row == row


@pytest.mark.parametrize("digits", ["۱۲۳", "١٢٣", "१२३", "１２３"])
def test_digits_of_other_scripts(player, digits):
    for digit in digits:
        send(player, ord(digit), digit)
    assert player.row == "[1]23"


def test_other_numerals_are_no_digits(player):
    send(player, ord("²"), "²")
    assert player.row == "[X]XX"


@pytest.mark.parametrize("key", ["G", "Shift+G", "Return", "Num+Enter"])
def test_go(player, key):
    player.press("4", "5", "6", key)
    assert player.rows[0] == ("456", "Bagels")


@pytest.mark.parametrize("key", ["N", "Shift+N", "Ctrl+N", "F2"])
def test_new_game(player, key):
    player.guess("456")
    player.press(key)
    player.click("Give Up")
    assert player.tally == (0, 1, 0)


def test_quit(player):
    player.press("Ctrl+Q")
    assert not player.window.isVisible()


def test_keys_work_wherever_the_focus_is(player):
    widgets = player.window.centralWidget().findChildren(QWidget)
    stops = [w for w in widgets if w.isVisible() and w.focusPolicy() & Qt.FocusPolicy.TabFocus]
    assert len(stops) == 20
    for widget in stops:
        widget.setFocus()
        player.press("N", "4", "Right", "5")
        assert player.row == "[4]X5"


def test_a_click_on_a_tile_moves_the_brackets(player):
    board = player.window.frame.page.card.table
    cell = board.visualRect(player.model.index(0, 0))
    point = QPoint(cell.right() - cell.height() // 2, cell.center().y())
    QTest.mouseClick(board.viewport(), Qt.MouseButton.LeftButton, pos=point)
    assert player.row == "XX[X]"


def test_auto_repeat_is_ignored(player):
    player.guess("456")
    player.type("789")
    for key, text in ((Qt.Key.Key_1, "1"), (Qt.Key.Key_Right, ""), (Qt.Key.Key_Return, "\r")):
        send(player, key, text, repeat=True)
    send(player, Qt.Key.Key_N, "n", repeat=True)
    assert player.rows == [("456", "Bagels"), ("[7]89", "")]


def test_a_held_key_that_is_not_flagged_costs_nothing_more(player):
    player.press("4", "5", "6", *["Return"] * 9)
    assert len(player.rows) == 2
    player.press(*"NNNNN")
    player.click("Give Up")
    player.press(*"NNNNN")
    assert player.tally == (0, 1, 0)
    assert "Its code was 123." in player.text


@pytest.mark.parametrize("key", ["Return", "Space"])
def test_a_key_held_on_the_last_guess_does_not_skip_the_result(player, key):
    player.type("123")
    player.button("Go").setFocus()
    player.press(key, key, key)
    assert "You cracked it in one" in player.text


def test_no_key_has_two_commands_at_once(player):
    def check():
        player.wait_for_coach()
        fallbacks = (cmd.ESCAPE, cmd.DEFAULT, cmd.WHICH_TRICK, cmd.SHOW_ME, cmd.WAYS)
        usable = [c for c in player.window.showing.actions if c not in fallbacks]
        keys = [key for command in usable for key in command.keys]
        assert len(keys) == len(set(keys))
        for key in keys:
            chord = QKeySequence(key)[0]
            press = QKeyEvent(QEvent.Type.KeyPress, chord.key(), chord.keyboardModifiers())
            assert key_names(press)[0] == key

    for key in "K456G123GRW":
        player.press(key)
        check()
    for mode in MODES.values():
        player.choose_mode(mode)
        check()


@pytest.mark.parametrize("modifier", [Modifier.AltModifier, Modifier.MetaModifier])
def test_the_desktops_chords_type_nothing(player, modifier):
    send(player, Qt.Key.Key_1, "1", modifier)
    assert player.row == "[X]XX"


@pytest.mark.parametrize("language", languages())
def test_every_command_in_a_menu_has_a_mnemonic_of_its_own_and_a_role(player, language):
    player.prefer(language=language)
    letters = defaultdict(list)
    for item in player.menu_items():
        menu = item.associatedObjects()[0]
        if "&" in item.text():
            letters[menu].append(QKeySequence.mnemonic(item.text()).toString())
        else:
            assert item.actionGroup() or item.text() == cmd.PAST_DAILIES.text  # one of a list
        top_level = menu is player.window.menuBar()  # which macOS never moves
        assert top_level or item.menuRole() != QAction.MenuRole.TextHeuristicRole
    assert len(letters) == 8
    assert all(len(set(found)) == len(found) for found in letters.values())
