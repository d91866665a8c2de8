"""The menu bar. A menu is filled from the table of commands each time that it opens."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QMenuBar

from bagels.app.view_state import ViewState
from bagels.ui.command import Command, Menu


class Menus(QMenuBar):
    def __init__(self, menus: Iterable[Menu], view: Callable[[], ViewState]) -> None:
        super().__init__()
        self._view = view
        for menu in menus:
            self._add_menu(self, menu)

    def _add_menu(self, parent: QMenu | QMenuBar, declared: Menu) -> QMenu:
        menu = parent.addMenu(declared.text)
        menu.aboutToShow.connect(partial(self._fill, menu, declared))
        return menu

    def _fill(self, menu: QMenu, declared: Menu) -> None:
        menu.clear()
        for old in menu.children():
            if isinstance(old, QMenu | QActionGroup):
                old.deleteLater()
        for item in declared.items():
            if isinstance(item, Menu):
                self._add_menu(menu, item).setEnabled(any(item.items()))
            elif item:
                self._add_command(menu, item)
            else:
                menu.addSeparator()

    def _add_command(self, menu: QMenu, command: Command) -> None:
        action, view = menu.addAction(command.text), self._view()
        action.triggered.connect(lambda: command.run())
        action.setMenuRole(QAction.MenuRole[command.role])
        action.setEnabled(command.needs in view.can)
        if command.keys:  # only to be shown: the window takes the keys itself
            action.setShortcut(command.keys[0])
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        if test := command.chosen or command.ticked:
            action.setCheckable(True)
            action.setChecked(test(view))
        if command.chosen:
            QActionGroup(menu).addAction(action)  # draws a dot, not a tick
