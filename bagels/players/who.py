"""Who is playing? It is asked at launch, so that no child plays on another's record."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import ClassVar

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QListView, QListWidgetItem, QVBoxLayout, QWidget

from bagels.core.record import Preferences, Record
from bagels.model.state import Did, ScreenState
from bagels.shell import commands as cmd
from bagels.shell.players import Players
from bagels.shell.screen import App, Screen
from bagels.storage.roster import Player
from bagels.text.language import tr
from bagels.text.names import plain_name
from bagels.text.symbols import CodeFormatter
from bagels.widgets.actions import Action, Command
from bagels.widgets.buttons import Button
from bagels.widgets.face import Mood, draw_face
from bagels.widgets.fields import MOVES, ItemList, chooses, on_card
from bagels.widgets.painting import picture, sized_font, unit
from bagels.widgets.parts import Page, Pages, plain_tip
from bagels.widgets.theme import SMALL_TEXT, current_theme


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

    def buttons(self) -> list[Command]:
        return self.available(cmd.BACK)

    def draw(self, pages: Pages) -> Page:
        page = pages.get(WhoPage)
        page.grown_ups.show_action(self.action(cmd.PLAYERS).renamed(tr("For Grown-Ups")))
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
        self.grown_ups = self.header_widget = Button(SMALL_TEXT, height=2.2)
        self.spaced(QVBoxLayout(self)).addWidget(on_card(self.names))

    def tab_stops(self) -> list[QWidget]:
        return [self.names, self.grown_ups]


_FEW = 8  # so many names are written larger


class NameGrid(ItemList):
    """The players' names with their bagels. A click chooses one, and its first letters find it."""

    def __init__(self) -> None:
        super().__init__("")
        self._players: Sequence[Player] = ()
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setWordWrap(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.clicked.connect(lambda index: self._choose(self._players[index.row()]))

    def show_players(self, everyone: Players, choose: Callable[[Player], None]) -> None:
        self._players = players = everyone.listed()
        self._choose = choose
        self.setAccessibleName(cmd.WHO_IS_PLAYING.text)
        self.clear()
        for player in players:
            self.addItem(NameItem(everyone, player))
        if everyone.current in players:
            self.setCurrentRow(players.index(everyone.current))
        self._measure()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if chooses(event):
            for row in self.chosen_rows:
                self._choose(self._players[row])
        elif event.key() in MOVES or event.text().isalnum():
            super().keyPressEvent(event)
            event.accept()
        else:
            event.ignore()

    def _measure(self) -> None:
        """Share the width evenly among the names."""
        size = unit(self.parentWidget() or self) * (1.4 if self.count() <= _FEW else 1)
        room = self.width() - unit(self) * 2
        self.setFont(sized_font(size, bold=True))
        words = [word for each in self._players for word in each.name.split()]
        longest = max(map(self.fontMetrics().horizontalAdvance, words), default=0)
        across = int(room / max(size * 13, longest + size * 6))
        cell = QSize(room // max(1, across), round(size * 4.4))
        self.setIconSize(QSize(1, 1) * round(size * 2.6))
        self.setGridSize(cell)
        for row in range(self.count()):
            self.item(row).setSizeHint(cell)


class NameItem(QListWidgetItem):
    """A name with its bagel. The record is read only when the name comes into view."""

    def __init__(self, everyone: Players, player: Player) -> None:
        super().__init__(plain_name(player.name))
        self.setToolTip(plain_tip(self.text()))
        self._read = partial(everyone.record_of, player)

    @cached_property
    def outfit(self) -> Preferences:
        return (self._read() or Record()).preferences

    def data(self, role: int) -> object:
        if role != Qt.ItemDataRole.DecorationRole:
            return super().data(role)
        size = self.listWidget().iconSize()
        rect = QRectF(0, 0, size.width(), size.height())
        return picture(
            size, lambda painter: draw_face(painter, rect, Mood.CALM, self.outfit, current_theme())
        )
