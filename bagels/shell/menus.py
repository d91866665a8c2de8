"""The menu bar. Each menu is filled from the screen's actions, each time that it opens."""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QMenuBar

from bagels.assets import languages
from bagels.core.modes import LATE, MODES, GameSlot, Mode
from bagels.core.record import Preferences
from bagels.core.rules import Rules
from bagels.model import games
from bagels.model.state import prefer
from bagels.shell import commands as cmd
from bagels.shell.screen import Screen
from bagels.text.language import labelled, language_name, tr
from bagels.text.names import mode_words, player_name, presets, rules_title, unfinished_title
from bagels.widgets.actions import Action, Command
from bagels.widgets.buttons import Button
from bagels.widgets.painting import unit
from bagels.widgets.parts import plain_tip
from bagels.widgets.theme import SMALL_TEXT

_MACOS = sys.platform == "darwin"


class Menu(NamedTuple):
    label: str
    items: Callable[[Screen], Iterable["Item"]]


Item = Command | Action | Menu | None  # None is a separator


def menus() -> list[Menu]:
    return [
        Menu(tr("&Game"), _game),
        Menu(tr("&View"), _view),
        Menu(tr("&Options"), _options),
        Menu(tr("&Help"), lambda _: (cmd.HOW_TO_PLAY, cmd.SETTINGS_FOLDER, cmd.ABOUT)),
    ]


def _game(screen: Screen) -> Iterator[Item]:
    review = [*screen.available(cmd.SOLUTION), cmd.REVIEW][0]
    yield from (cmd.NEW_GAME, cmd.UNDO, cmd.REDO, cmd.HINT, cmd.JUST_A_GUESS, review, cmd.SHARE)
    yield Menu(
        tr("&Marks", "menu"), lambda _: (*cmd.TOOL.values(), None, cmd.WHAT_IF, cmd.CLEAR_MARKS)
    )
    yield None
    yield from screen.available(cmd.LEARN)
    if screen.state.player_known:
        yield Menu(tr("&Play", "menu"), _modes)
        yield Menu(tr("Rul&es", "menu"), rule_choices)
    yield None
    yield from screen.available(cmd.HAND_IN) if screen.state.player else ()
    yield from (cmd.PLAYERS, cmd.PROGRESS, cmd.WORKSHEETS, None, cmd.QUIT)


def _modes(screen: Screen) -> Iterator[Item]:
    yield cmd.WAYS
    for way, modes in groupby(MODES.values(), lambda mode: mode.way):
        if way:
            yield None
            for mode in modes:  # a late daily's day has to be chosen first
                yield cmd.PAST_DAILIES if mode is LATE else mode_choice(screen, mode)
    yield from (None, cmd.PASTE_CHALLENGE, cmd.COPY_CHALLENGE, None)
    yield Menu(tr("&Unfinished Games"), _unfinished)


def _unfinished(screen: Screen) -> Iterator[Item]:
    state = screen.state
    return (slot_choice(screen, slot) for slot in state.record.under_way if slot != state.slot)


def mode_choice(screen: Screen, mode: Mode) -> Action:
    words = mode_words(mode)
    choose = screen.runs(partial(games.choose_mode, mode=mode))
    return Action.named(words.menu_item or words.name, choose, screen.state.slot.mode is mode)


def slot_choice(screen: Screen, slot: GameSlot) -> Action:
    return Action.named(unfinished_title(slot), screen.runs(partial(games.open_slot, slot=slot)))


def rules_choice(screen: Screen, rules: Rules) -> Action:
    choose = screen.runs(partial(games.choose_rules, rules=rules))
    return Action.named(rules_title(rules), choose, screen.state.record.rules == rules)


def rule_choices(screen: Screen) -> Iterator[Action]:
    yield from (rules_choice(screen, rules) for rules in presets())
    yield screen.action(cmd.CUSTOM_RULES)._replace(
        chosen=screen.state.record.rules not in presets()
    )


def _view(screen: Screen) -> Iterator[Item]:
    yield None
    yield _value(screen, tr("&System", "theme"), lambda now: now._replace(theme="system"))
    yield _value(screen, tr("&Light"), lambda now: now._replace(theme="light"))
    yield _value(screen, tr("&Dark"), lambda now: now._replace(theme="dark"))
    yield from (None, cmd.ZOOM_IN, cmd.ZOOM_OUT, cmd.ACTUAL_SIZE, cmd.FULL_SCREEN, None)
    yield _switch(screen, tr("Ani&mations"), lambda now, on: now._replace(animations=on))
    yield Menu(tr("Lan&guage"), _languages)


def _languages(screen: Screen) -> Iterator[Item]:
    names = {code: language_name(code) for code in languages()}
    for code, name in ({"system": tr("System", "language")} | names).items():
        yield _value(screen, name, partial(Preferences._replace, language=code))


def _options(screen: Screen) -> Iterator[Item]:
    yield _switch(screen, tr("&Place Values"), lambda now, on: now._replace(place_values=on))
    yield _switch(screen, tr("&Read Everything Aloud"), lambda now, on: now._replace(read_aloud=on))


def _value(screen: Screen, label: str, choose: Callable[[Preferences], Preferences]) -> Action:
    now = screen.state.record.preferences
    return Action.named(label, screen.runs(partial(prefer, change=choose)), choose(now) == now)


def _switch(screen: Screen, label: str, turn: Callable[[Preferences, bool], Preferences]) -> Action:
    preferences = screen.state.record.preferences
    on = turn(preferences, True) == preferences
    toggle = partial(prefer, change=lambda now: turn(now, not on))
    return Action.named(label, screen.runs(toggle))._replace(ticked=on)


class MenuBar(QMenuBar):
    def __init__(self, showing: Callable[[], Screen]) -> None:
        super().__init__()
        self._showing = showing
        for declared in menus():
            self._add_menu(self.addMenu(declared.label), declared)

    def show_player(self, name: str, choose: Action) -> None:
        """Show the player's name in the corner, as a button that asks who is playing."""
        tag = self.cornerWidget()  # the window hands it on from one menu bar to the next
        if name and not tag:
            tag = Button(SMALL_TEXT, height=1.4)
            tag.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the Game menu has the same command
            self.setCornerWidget(tag)
        if isinstance(tag, Button):
            whole = player_name(name)
            short = self.fontMetrics().elidedText(
                whole, Qt.TextElideMode.ElideMiddle, unit(self) * 8
            )
            tag.show_action(choose._replace(tip=plain_tip(whole)))
            tag.setText(short)
            tag.setShortcut("")  # an ampersand in the name would make one
            tag.setAccessibleName(labelled(tr("Player"), whole))
            tag.setVisible(bool(name))

    def _add_menu(self, menu: QMenu, declared: Menu) -> None:
        menu.aboutToShow.connect(partial(self._fill, menu, declared))
        if _MACOS:  # which hides an empty menu
            QTimer.singleShot(0, menu, partial(self._fill, menu, declared))

    def _fill(self, menu: QMenu, declared: Menu) -> None:
        menu.clear()
        for old in menu.children():
            if isinstance(old, QMenu | QActionGroup):
                old.deleteLater()
        showing = self._showing()
        screen = type(showing)(showing.app, showing.state)  # for what depends on the window
        for item in declared.items(screen):
            if isinstance(item, Menu):
                submenu = menu.addMenu(item.label)
                submenu.menuAction().setMenuRole(QAction.MenuRole.NoRole)
                submenu.setEnabled(any(item.items(screen)))
                self._add_menu(submenu, item)
            elif item:
                add_action(menu, screen.action(item) if isinstance(item, Command) else item)
            else:
                menu.addSeparator()


def add_action(menu: QMenu, action: Action) -> QAction:
    command = action.command
    item = menu.addAction(command.label())
    item.triggered.connect(lambda: action.trigger())
    item.setMenuRole(QAction.MenuRole[command.role])
    item.setEnabled(action.run is not None)
    # A key is only shown: the window takes it. macOS's menus would take it first, so show none.
    if command.keys and not _MACOS:
        item.setShortcut(command.keys[0])
        item.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
    item.setCheckable(action.checked is not None)
    item.setChecked(bool(action.checked))
    if action.chosen is not None:
        QActionGroup(menu).addAction(item)  # draws a dot, not a tick
    item.setToolTip(action.tip)
    return item
