"""Who is playing? It is asked at launch, so that no child plays on another's record."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import ClassVar

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from bagels.core.record import Record
from bagels.players.adding import ADD, add_players
from bagels.shell import commands as cmd
from bagels.shell.players import Players
from bagels.shell.screen import App, Screen
from bagels.shell.state import Did, ScreenState
from bagels.storage.roster import Player
from bagels.text.language import tr
from bagels.text.names import plain_name
from bagels.text.symbols import CodeFormatter
from bagels.widgets.actions import Action, Command
from bagels.widgets.board_table import Index
from bagels.widgets.face import Mood, draw_face
from bagels.widgets.lists import MOVES, ItemList, on_card
from bagels.widgets.page import Page, Pages
from bagels.widgets.painting import draw_raised, draw_text, fitted_font, sized_font, unit
from bagels.widgets.theme import theme_of


@dataclass(frozen=True)
class Asking(ScreenState):
    stays: ClassVar = True

    then: Callable[[], None] | None = None  # it opens what the launch has asked for


def open_who(app: App) -> None:
    app.open_screen(Asking("who"))


def ask_who(app: App, then: Callable[[], None]) -> None:
    asking = Asking("who", then)
    app.controller.run(lambda state: state._replace(player_known=False).opened(asking))


def play_as(app: App, player: Player) -> None:
    waiting = [each.then for each in app.controller.state.stack if isinstance(each, Asking)]
    app.players.choose(player)
    for then in filter(None, waiting):
        then()


class WhoScreen(Screen):
    def heading(self, format_code: CodeFormatter) -> str:
        return cmd.WHO_IS_PLAYING.text

    def subheading(self) -> str:
        return tr("Choose your name.")

    def title(self) -> str:
        return ""

    def own_actions(self) -> Iterator[Action]:
        if self.state.player_known:
            yield from super().own_actions()
        yield Action(ADD, partial(add_players, self.app.window, self.app.players))

    def buttons(self) -> list[Command]:
        return self.available(cmd.BACK, ADD, cmd.ALL_PLAYERS)

    def draw(self, pages: Pages) -> Page:
        page = pages.get(WhoPage)
        players = self.app.players
        if (
            self.did(Did.ARRIVED, Did.RETURNED, Did.ADVANCED, Did.CHANGED_PLAYERS)
            or not page.names.count()
        ):
            page.names.show_players(players, partial(play_as, self.app))
        return page


class WhoPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.names = NameGrid()
        self.spaced(QVBoxLayout(self)).addWidget(on_card(self.names))

    def tab_stops(self) -> list[QWidget]:
        return [self.names]


Key = Qt.Key
_CHOOSING = (Key.Key_Return, Key.Key_Enter, Key.Key_Space)
_FEW = 8  # so many names are written larger
# In sizes of a name's text:
_GAP = 0.25
_LOWEST = 2.8
_TALLEST = 3.6


class NameGrid(ItemList):
    """One click chooses a name. Typing its first letters finds it."""

    def __init__(self) -> None:
        super().__init__("")
        self._players: Sequence[Player] = ()
        self.setItemDelegate(_NamePainter(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.clicked.connect(lambda index: self._choose(self._players[index.row()]))

    def show_players(self, everyone: Players, choose: Callable[[Player], None]) -> None:
        players, last = everyone.listed(), everyone.current
        self._players = players
        # Only the records of those who come into view are read.
        self.outfit_of = cache(
            lambda row: (everyone.record_of(players[row]) or Record()).preferences
        )
        self._choose = choose
        self.setAccessibleName(cmd.WHO_IS_PLAYING.text)
        self.show_items(plain_name(player.name) for player in players)
        if last in players:
            self.setCurrentRow(players.index(last))
        self._measure()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _CHOOSING:
            for row in [] if event.isAutoRepeat() else self.chosen_rows:
                self._choose(self._players[row])
        elif event.key() in MOVES or event.text().isalnum():
            super().keyPressEvent(event)
            event.accept()
        else:
            event.ignore()

    def _measure(self) -> None:
        """The names share the width evenly, and are lower where that brings them all into view."""
        size = self.text_size = unit(self.parentWidget() or self) * (
            1.5 if self.count() <= _FEW else 1.05
        )
        advance = QFontMetricsF(sized_font(size, bold=True)).horizontalAdvance
        longest = max((advance(self.item(row).text()) for row in range(self.count())), default=0)
        room = self.width() - self.verticalScrollBar().sizeHint().width() - 2
        columns = max(1, int(room / min(max(longest + size * 5, size * 11), size * 14)))
        rows = max(1, math.ceil(self.count() / columns))
        height = min(max((self.height() - 2) / rows, size * _LOWEST), size * _TALLEST)
        self.setGridSize(QSize(room // columns, int(height)))


class _NamePainter(QStyledItemDelegate):
    def __init__(self, grid: NameGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._grid.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme = theme_of(QApplication.palette())
        size = self._grid.text_size
        gap = size * _GAP
        chosen = QStyle.StateFlag.State_Selected in option.state
        fill, ink = (theme.accent, theme.on_colour) if chosen else (theme.tile, theme.text)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        top = draw_raised(
            painter, QRectF(option.rect).adjusted(gap, gap, -gap, -gap), size * 0.7, fill, theme
        )
        bagel = QRectF(
            top.left() + gap, top.top() + gap / 2, top.height() - gap, top.height() - gap
        )
        room = top.adjusted(bagel.width() + 2 * gap, 0, -gap, 0)
        if option.direction is Qt.LayoutDirection.RightToLeft:
            bagel.moveRight(top.right() - gap)
            room.moveLeft(top.left() + gap)
        draw_face(painter, bagel, Mood.CALM, self._grid.outfit_of(index.row()), theme)
        font = sized_font(size, bold=True)
        text = index.data()
        if fitted_font(room, text, font).pixelSize() < size * 0.7:  # such as one long word
            text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideMiddle, room.width())
        draw_text(painter, room, text, fitted_font(room, text, font), ink, wrap=True)
        painter.restore()
