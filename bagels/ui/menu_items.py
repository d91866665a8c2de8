"""Fills a menu from the table of commands, each time that it opens."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QFont
from PySide6.QtWidgets import QMenu

from bagels.app.view_state import ViewState
from bagels.ui.commands.command import Command, Menu
from bagels.ui.mnemonics import with_mnemonics
from bagels.ui.style.menu_look import dress

_MACOS = sys.platform == "darwin"


def fill(menu: QMenu, declared: Menu, current_view: Callable[[], ViewState], font: QFont) -> None:
    menu.clear()
    for old in menu.children():
        if isinstance(old, QMenu | QActionGroup):
            old.deleteLater()
    dress(menu, font)
    items = list(declared.items())
    view = current_view()
    texts = iter(with_mnemonics(item.text for item in items if item))
    for item in items:
        if isinstance(item, Menu):
            submenu = menu.addMenu(next(texts))
            submenu.aboutToShow.connect(partial(fill, submenu, item, current_view, font))
            submenu.menuAction().setMenuRole(QAction.MenuRole.NoRole)
            submenu.setEnabled(any(item.items()))
            if _MACOS:  # which hides an empty menu
                fill(submenu, item, current_view, font)
        elif item:
            _add_command(menu, item._replace(text=next(texts)), view)
        else:
            menu.addSeparator()


def _add_command(menu: QMenu, command: Command, view: ViewState) -> None:
    action = menu.addAction(command.text)
    action.triggered.connect(lambda: command.run())
    action.setMenuRole(QAction.MenuRole[command.role])
    action.setEnabled(command.needs in view.can)
    # A key is only shown: the window takes it. macOS's menus would take it first, so show none.
    if command.keys and not _MACOS:
        action.setShortcut(command.keys[0])
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
    if command.chosen or command.ticked:
        action.setCheckable(True)
        action.setChecked(command.is_on(view))
    if command.chosen:
        QActionGroup(menu).addAction(action)  # draws a dot, not a tick
