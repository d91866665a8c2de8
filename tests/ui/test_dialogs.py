"""Dialogs, menus and scroll bars: their look, their keys, and that they fit."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QMenu, QScrollBar

from bagels import Rules
from bagels.core import modes
from bagels.help.how_to_play import keys_by_title
from bagels.shell import commands as cmd
from bagels.widgets.buttons import Button
from bagels.widgets.painting import unit
from bagels.widgets.theme import DARK, LIGHT
from tests.ui.test_layout import settle

LEFT = Qt.MouseButton.LeftButton


def dialogs(player):
    player.choose_mode(modes.DAILY)
    player.guess("012")
    for command in (
        *(
            cmd.NEW_GAME,
            cmd.HOW_TO_PLAY,
            cmd.ABOUT,
            cmd.WORKSHEETS,
        ),
        *(cmd.PASTE_CHALLENGE, cmd.CUSTOM_RULES),
    ):
        player.do(command)
        settle()
        yield player.dialog
        player.dialog.reject()


def shown(window, kind):
    return [widget for widget in window.findChildren(kind) if widget.isVisible()]


def colour_at(widget, x, y):
    return widget.grab().toImage().pixelColor(x, y).name()


def coloured(dialog, theme=LIGHT):
    buttons = shown(dialog, Button)
    return [each.text() for each in buttons if colour_at(each, 8, 18) == theme.accent]


def turn_the_page(player):
    (button,) = (
        each for each in shown(player.dialog, Button) if each != player.dialog.first_button
    )
    QTest.mouseClick(button, LEFT)
    settle()


@pytest.mark.parametrize(("choice", "theme"), [("light", LIGHT), ("dark", DARK)])
def test_each_dialog_has_the_games_own_controls_and_one_coloured_button(player, choice, theme):
    player.prefer(theme=choice)
    defaults = []
    for dialog in dialogs(player):
        assert all(isinstance(each, Button | QCheckBox) for each in shown(dialog, QAbstractButton))
        defaults += coloured(dialog, theme)
    assert defaults == ["Keep Playing", "Close", "Close", "Save…", "OK", "OK"]


def test_custom_rules_by_keyboard(player):
    player.choose("Custom…")
    player.press("Down", "Down", "Up", "Tab", "Tab", "Tab", "Space")
    switch = QAccessible.queryAccessibleInterface(player.dialog.focusWidget())
    assert (switch.role(), switch.state().checked) == (QAccessible.Role.CheckBox, True)
    assert switch.text(QAccessible.Text.Name) == "Symbols may repeat"
    player.press("Return")
    assert (player.dialog, player.record.rules) == (None, Rules(4, repeats=True))


def test_return_presses_whichever_button_is_coloured(player):
    player.choose_mode(modes.DAILY)
    player.guess("012")
    for key in ("Return", "Space", "Esc"):
        player.press("N")
        player.press(key)
        assert (player.dialog, player.record.phase.at_stake) == (None, True)
        player.activate()
    player.press("N")
    player.press("Right")
    assert coloured(player.dialog) == ["Give Up"]
    player.press("Return")
    assert (player.dialog, player.record.phase.at_stake) == (None, False)


def test_the_keys_are_read_a_line_at_a_time_under_their_headings(player):
    player.press("F1")
    player.press("Down")
    assert player.dialog.focusWidget().accessibleName().startswith("You have six guesses")
    player.click("Keys")
    heard = []
    for _ in player.labels(player.dialog):
        heard.append(player.dialog.focusWidget().accessibleName())
        player.press("Down")
    assert heard[:3] == ["Typing", "Type a digit: 0–9", "Move left: Left, <"]
    assert heard[heard.index("Getting help") + 1] == "Hint / Which Trick? / Show Me: ?, H"
    groups = keys_by_title(player.window.app).values()
    named = {command.text.rstrip("…") for group in groups for command in group}
    assert {each.text for each in player.window.showing.actions if each.keys} <= {
        each.text for group in groups for each in group
    }
    assert {name for line in heard for name in line.rpartition(": ")[0].split(" / ")} - {
        ""
    } == named


def test_a_menu_follows_the_theme_and_the_zoom(player):
    (menu,) = (each for each in player.window.findChildren(QMenu) if each.title() == "&Game")
    size = unit(player.window)
    looks = []
    for theme, zoom in (("light", 100), ("dark", 200)):
        player.prefer(theme=theme, zoom=zoom)
        settle()
        menu.popup(QPoint())
        looks.append((colour_at(menu, 3, menu.height() // 2), unit(menu)))
        menu.hide()
    assert looks == [(LIGHT.card, size), (DARK.card, pytest.approx(2 * size, abs=1))]


def test_return_on_a_switch_presses_the_coloured_button(player):
    player.choose("Custom…")
    player.dialog.findChild(QCheckBox).setFocus()
    player.press("Space", "Return")
    assert (player.dialog, player.record.rules.repeats) == (None, True)


def test_a_page_or_a_styled_widget_follows_the_theme_and_the_zoom(player):
    player.choose_rules(Rules(guesses=20))
    for theme, zoom, colours in (("light", 100, LIGHT), ("dark", 150, DARK)):
        player.prefer(theme=theme, zoom=zoom)
        settle()
        (bar,) = shown(player.table, QScrollBar)
        assert bar.width() == unit(player.window.frame)
        assert colour_at(bar, bar.width() // 2, 12) == colours.muted
    player.press("W")
    assert unit(player.window.frame.page) == unit(player.window.frame)
