"""The menu bar."""

import sys
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QMenu, QMenuBar

from bagels import deferred
from bagels.app.view_state import ViewState
from bagels.ui.commands.command import Command, Menu
from bagels.ui.mnemonics import with_mnemonics
from bagels.ui.style.painting import draw_box, smooth_painter, unit
from bagels.ui.style.theme import theme_of
from bagels.ui.text.names import player_name


class Menus(QMenuBar):
    def __init__(self, menus: Sequence[Menu], view: Callable[[], ViewState]) -> None:
        super().__init__()
        self._view = view
        for menu, text in zip(menus, with_mnemonics(each.text for each in menus), strict=True):
            self._add_menu(menu._replace(text=text))

    def show_player(self, name: str, choose: Command) -> None:
        """The window hands the corner on from one menu bar to the next."""
        tag = self.cornerWidget()
        if name and not tag:
            tag = deferred.name_tag.NameTag(self)
            self.setCornerWidget(tag)
        if tag:
            assert isinstance(tag, deferred.name_tag.NameTag)
            tag.show_name(player_name(name), choose)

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

    def _add_menu(self, declared: Menu) -> None:
        menu = self.addMenu(declared.text)
        menu.aboutToShow.connect(partial(self._fill, menu, declared))
        if sys.platform == "darwin":  # which hides an empty menu, and moves items by their names
            menu.menuAction().setMenuRole(menu.menuAction().MenuRole.NoRole)
            self._fill(menu, declared)

    def _fill(self, menu: QMenu, declared: Menu) -> None:
        deferred.menu_items.fill(menu, declared, self._view, self.font())
