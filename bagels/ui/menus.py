"""The menu bar. A menu is filled from the table of commands each time that it opens."""

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAction, QActionGroup, QColor, QPaintEvent
from PySide6.QtWidgets import QMenu, QMenuBar

from bagels.app.view_state import ViewState
from bagels.ui.commands.command import Command, Menu
from bagels.ui.style.menu_look import dress
from bagels.ui.style.painting import draw_box, smooth_painter, unit
from bagels.ui.style.theme import theme_of

_MACOS = sys.platform == "darwin"


class Menus(QMenuBar):
    def __init__(self, menus: Sequence[Menu], view: Callable[[], ViewState]) -> None:
        super().__init__()
        self._view = view
        for menu, text in zip(menus, with_mnemonics(each.text for each in menus), strict=True):
            self._add_menu(self, menu._replace(text=text))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Painted, because a style sheet here would be paid for at every start."""
        theme = theme_of(self.palette())
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextShowMnemonic
        with smooth_painter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.window))
            for action in self.actions():
                rect = QRectF(self.actionGeometry(action))
                active = action is self.activeAction()
                if active:
                    draw_box(painter, rect.adjusted(0, 1, 0, -1), unit(self) * 0.4, theme.accent)
                painter.setPen(QColor(theme.on_colour if active else theme.text))
                if rect.right() <= self.width():  # Qt gives the rest a button of their own
                    painter.drawText(rect, flags, action.text())

    def _add_menu(self, parent: QMenu | QMenuBar, declared: Menu) -> QMenu:
        menu = parent.addMenu(declared.text)
        menu.aboutToShow.connect(partial(self._fill, menu, declared))
        menu.aboutToShow.connect(lambda: dress(menu, self.font()))
        if _MACOS:  # which hides an empty menu, and moves items that it knows by their names
            menu.menuAction().setMenuRole(menu.menuAction().MenuRole.NoRole)
            self._fill(menu, declared)
        return menu

    def _fill(self, menu: QMenu, declared: Menu) -> None:
        menu.clear()
        for old in menu.children():
            if isinstance(old, QMenu | QActionGroup):
                old.deleteLater()
        items = list(declared.items())
        view = self._view()
        texts = iter(with_mnemonics(item.text for item in items if item))
        for item in items:
            if isinstance(item, Menu):
                submenu = self._add_menu(menu, item._replace(text=next(texts)))
                submenu.menuAction().setMenuRole(QAction.MenuRole.NoRole)
                submenu.setEnabled(any(item.items()))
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


def with_mnemonics(texts: Iterable[str]) -> list[str]:
    """Underline a different letter of each text, in any language: a word's first if possible."""
    plain = list(texts)
    taken: dict[str, int] = {}  # each letter, with the text that has it

    def places(text: str) -> list[int]:
        usable = [i for i, letter in enumerate(text) if letter.isascii() and letter.isalnum()]
        return sorted(usable, key=lambda i: text[i - 1 : i].isalnum())

    def claim(owner: int, tried: set[str]) -> bool:
        letters = [plain[owner][i].lower() for i in places(plain[owner])]
        # A free letter is best. Failing that, ask a letter's owner to take another.
        for letter in sorted(letters, key=taken.__contains__):
            if letter not in tried:
                tried.add(letter)
                if letter not in taken or claim(taken[letter], tried):
                    taken[letter] = owner
                    return True
        return False

    for owner in range(len(plain)):
        claim(owner, set())
    letters = {owner: letter for letter, owner in taken.items()}
    marked = []
    for owner, text in enumerate(plain):
        at = next((i for i in places(text) if text[i].lower() == letters.get(owner)), 0)
        marked.append(f"{text[:at]}&{text[at:]}")
    return marked
