"""The screen on which a way to play is chosen, and its page of cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QMenu, QWidget

from bagels.core.modes import Mode
from bagels.model.state import ScreenState, State
from bagels.shell import commands as cmd
from bagels.shell.menus import add_action
from bagels.shell.screen import App, Screen
from bagels.text.language import labelled, tr
from bagels.text.symbols import CodeFormatter
from bagels.ways.cards import Choices, Way, ways
from bagels.ways.pictures import Picture
from bagels.widgets.actions import Action, Command
from bagels.widgets.announcer import describe
from bagels.widgets.buttons import Button
from bagels.widgets.painting import unit
from bagels.widgets.parts import Badge, FittedLabel, Page, Pages, Part, Policy
from bagels.widgets.style import set_tone
from bagels.widgets.theme import SMALL_TEXT, Arrangement

_BIG = 4  # cards; the rest are small


@dataclass(frozen=True)
class Choosing(ScreenState):
    puzzle: Mode | None = None  # the grade that the player has chosen on its card


def open_ways(app: App) -> None:
    app.open_screen(Choosing("ways"))


class WaysScreen(Screen):
    def heading(self, format_code: CodeFormatter) -> str:
        return tr("What shall we play?")

    def buttons(self) -> list[Command]:
        return self.available(cmd.BACK, cmd.PLAYERS, cmd.PROGRESS)

    def draw(self, pages: Pages) -> Page:
        def choose(mode: Mode) -> Action:
            return Action.named("", partial(self.app.open_screen, Choosing("ways", mode)))

        page = pages.get(WaysPage)
        page.show_ways(ways(self, self.state.top_as(Choosing).puzzle, choose), self.state)
        return page


class WaysPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self._cards: list[WayCard] = []
        self._grid = QGridLayout(self)

    def show_ways(self, listed: Sequence[Way], state: State) -> None:
        if not self._cards:
            self._cards = [WayCard(way) for way in listed]
            self.arrange(Arrangement.BESIDE)
        for card, way in zip(self._cards, listed, strict=True):
            card.show_way(way, state)

    def arrange(self, arrangement: Arrangement) -> None:
        """Set the big cards in two columns and the small in four, or when narrow half that."""
        narrow = arrangement is Arrangement.STACKED
        columns = 2 if narrow else 4
        self.spaced(self._grid, gap=0.4 if narrow else 0.7)
        cell = 0
        for order, card in enumerate(self._cards):
            span = 2 if order < _BIG else 1
            self._grid.addWidget(card, *divmod(cell, columns), 1, span)
            card.arrange(narrow)
            cell += span
        for line in range(cell):
            big = line * columns < 2 * _BIG
            self._grid.setRowStretch(
                line, (line * columns < cell) * (7 if big else 6 if narrow else 4)
            )
            self._grid.setColumnStretch(line, line < columns)

    def tab_stops(self) -> list[QWidget]:
        return [button for card in self._cards for button in card.findChildren(Button)]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.follow_arrow(event)


class WayCard(Part):
    """One button, with the words and any drop-down over it: a screen reader may not look inside."""

    def __init__(self, way: Way) -> None:
        super().__init__()
        self.button = Button()
        self._picture = Picture(way.drawing) if way.drawing else None
        self._drop_down = Button(height=2.4) if way.drop_down else None
        self._title = FittedLabel(1, bold=True)
        self._line = FittedLabel(1, muted=True)
        self._title.setAlignment(Qt.AlignmentFlag.AlignBottom)
        self._line.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._badge = Badge()
        self._face, self._words, self._extras = QHBoxLayout(), QGridLayout(), QHBoxLayout()
        layers = self.spaced(QGridLayout(self))
        layers.addWidget(self.button, 0, 0)
        layers.addLayout(self._face, 0, 0)
        if self._picture:
            self._face.addWidget(self._picture)
        self._face.addLayout(self._words, 1)
        self._words.addWidget(self._title, 0, 0)
        self._words.addWidget(self._line, 1, 0)
        self._words.addLayout(self._extras, 2, 0)
        if self._drop_down:
            set_tone(self._drop_down, "soft")
            self._drop_down.setSizePolicy(Policy.Minimum, Policy.Preferred)
            self._extras.addWidget(self._drop_down)
        self._extras.addWidget(self._badge)
        self._extras.addStretch()
        for widget in self, self.button:
            widget.setSizePolicy(Policy.Ignored, Policy.Ignored)
        for label in self._title, self._line, self._badge:
            label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_way(self, way: Way, state: State) -> None:
        _set_press(self.button, way.press)
        self.button.setAccessibleName(way.title)
        describe(self.button, f"{way.line} {way.badge}".strip())
        self._title.setText(way.title)
        self._line.setText(way.line)
        self._line.setVisible(bool(way.drawing or not way.badge))
        self._badge.setText(way.badge)
        self._badge.setVisible(bool(way.badge))
        if self._picture:
            self._picture.show_state(state)
        if self._drop_down and way.drop_down:
            _set_press(self._drop_down, way.drop_down.choices)
            self._drop_down.setText(way.drop_down.chosen)
            self._drop_down.setAccessibleName(labelled(way.drop_down.name, way.drop_down.chosen))
            describe(self._drop_down, way.line)

    def arrange(self, narrow: bool) -> None:
        roomy = bool(self._picture) and not narrow
        self._title.set_scale(1.5 if roomy else 1.15)
        self._line.set_scale(1.05 if roomy else SMALL_TEXT)
        self.spaced(
            self._face, gap=1 if roomy else 0.6, margin=0.4 if narrow else 0.9 if roomy else 0.6
        )
        self.spaced(self._words, gap=0.1)
        self.spaced(self._extras, gap=0.3)
        self._words.setRowStretch(0, 3)
        self._words.setRowStretch(1, 4)
        # When narrow, the drop-down and the badge stand beside the words.
        self._words.removeItem(self._extras)
        self._words.addLayout(
            self._extras, *((0, 1, 2, 1) if narrow and self._picture else (2, 0, 1, 1))
        )
        self._words.setColumnStretch(0, 1)
        self._extras.setDirection(
            QHBoxLayout.Direction.TopToBottom if narrow else QHBoxLayout.Direction.LeftToRight
        )
        if self._picture:
            self._picture.setFixedWidth(round(unit(self) * (6 if roomy else 3.6)))


def _set_press(button: Button, choices: Action | Choices) -> None:
    """Have a button run an action, or open a menu of several."""
    if isinstance(choices, Action):
        button.show_action(Action.named("", choices.trigger))
        return
    menu = button.menu() or QMenu(button)
    button.setMenu(menu)
    menu.setToolTipsVisible(True)
    for item in menu.actions():  # one of them may be running now
        menu.removeAction(item)
        item.deleteLater()
    for action in choices:
        item = add_action(menu, action) if action else menu.addSeparator()
        if action and action.tip and QAccessible.isActive():  # it is told only an item's text
            item.setText(labelled(action.text, action.tip))
