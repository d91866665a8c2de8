"""A card that is one button, with a picture, a title, a line and a badge on it."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QAccessible, QActionGroup, QPainter
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLayout, QMenu, QSizePolicy, QVBoxLayout

from bagels.shell.screen import Screen
from bagels.shell.state import State
from bagels.text.language import labelled
from bagels.ways.pictures import Drawing, Picture
from bagels.widgets.actions import Action
from bagels.widgets.announcer import describe
from bagels.widgets.buttons import Button
from bagels.widgets.fields import MenuButton
from bagels.widgets.parts import Badge, Part, SizedLabel, muted
from bagels.widgets.theme import SMALL_TEXT, Theme

Policy = QSizePolicy.Policy
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class CardWords(NamedTuple):
    title: str
    line: str
    badge: str = ""


class Look(Enum):
    """A card has these looks, listed from the one that takes the most room."""

    ROOMY = auto()
    COMPACT = auto()  # the drop-down or badge goes beside the title
    BARE = auto()  # and there is no picture


class WayCard(Part):
    """This is a small card. A subclass says what it shows, and what pressing it does.

    The words and the drop-down lie over the button, not in it: a screen reader may not look inside.
    """

    screen_shown: Screen
    state: State

    def __init__(self) -> None:
        super().__init__()
        self.button = _Ground()
        self.button.clicked.connect(self.press)
        self.buttons: list[Button] = [self.button]
        self._title = SizedLabel(1.1, bold=True)
        self._line = SizedLabel(SMALL_TEXT, ink=muted, wraps=True)
        self._badge = Badge()
        self._face = QHBoxLayout()
        self._words = QVBoxLayout()
        layers = self.spaced(QGridLayout(self))
        layers.addWidget(self.button, 0, 0)
        layers.addLayout(self._face, 0, 0)
        self._face.addLayout(self._words, 1)
        self._words.addWidget(self._title)
        self._words.addWidget(self._line)
        self._words.addWidget(self._badge, 0, _LEFT)
        self._words.addStretch()
        for label in (self._title, self._line, self._badge):
            label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def words(self) -> CardWords:
        raise NotImplementedError

    def press(self) -> None:
        raise NotImplementedError

    def show_way(self, screen: Screen) -> None:
        self.screen_shown = screen
        self.state = screen.state
        words = self.words()
        self.button.setText(words.title)
        self.button.setAccessibleName(words.title)
        describe(self.button, f"{words.line} {words.badge}".strip())
        self._title.setText(words.title)
        self._line.setText(words.line)
        self._badge.setText(words.badge)
        self._badge.setVisible(bool(words.badge))

    def set_look(self, look: Look) -> None:
        self._line.setVisible(not self._badge.text())  # there is room for only one of them
        self.spaced(self._face, margin=0.9 if look is Look.ROOMY else 0.55)
        self.spaced(self._words, gap=0.1)
        self._measure_again()

    def step_within(self, direction: QPoint) -> Button | None:
        """Return the card's other button, if it lies that way from the one that has the focus."""
        return None

    def _measure_again(self) -> None:
        """Qt would put this off until the page had already chosen a look."""
        for layout in self.findChildren(QLayout):
            layout.invalidate()
        self.updateGeometry()


def fill_menu(menu: QMenu, actions: Iterable[Action | None]) -> None:
    """None begins another group of choices."""
    group = QActionGroup(menu)
    menu.setToolTipsVisible(True)
    for action in actions:
        if not action:
            menu.addSeparator()
            group = QActionGroup(menu)
            continue
        item = menu.addAction(action.text)
        item.triggered.connect(partial(Action.trigger, action))
        if action.tip:
            item.setToolTip(action.tip)
            if QAccessible.isActive():  # Qt tells a screen reader only an item's text
                item.setText(labelled(action.text, action.tip))
        if action.chosen is not None:
            item.setCheckable(True)
            item.setChecked(action.chosen)
            group.addAction(item)


class BigCard(WayCard):
    """It has a picture, and a drop-down if there are `choices`."""

    def __init__(
        self, drawing: Drawing, choices: Callable[[], Iterable[Action | None]] | None = None
    ):
        super().__init__()
        self._look = Look.ROOMY
        self._picture = Picture(drawing)
        self._face.insertWidget(0, self._picture)
        self._rows = (QHBoxLayout(), QHBoxLayout(), QHBoxLayout())
        for label in (self._title, self._line, self._badge):
            self._words.removeWidget(label)
        for order, row in enumerate(self._rows):
            self._words.insertLayout(order, row)
        self._words.insertStretch(0)
        self._rows[0].addWidget(self._title)
        self._rows[1].addWidget(self._line, 1)
        self.chooser: MenuButton | None = None
        if choices:
            self.chooser = MenuButton(lambda menu: fill_menu(menu, choices()), soft=True)
            self.chooser.setSizePolicy(Policy.Fixed, Policy.Fixed)
            self.buttons.append(self.chooser)
        self.set_look(self._look)

    def show_way(self, screen: Screen) -> None:
        super().show_way(screen)
        self._picture.show_state(screen.state)

    def set_look(self, look: Look) -> None:
        self._look = look
        roomy = look is Look.ROOMY
        top, middle, bottom = self._rows
        for row in self._rows:
            self.spaced(row)
            row.removeWidget(self._badge)
            if self.chooser:
                row.removeWidget(self.chooser)
        top.setStretchFactor(self._title, not (roomy and self.chooser and self._badge.text()))
        (bottom if roomy else top).addWidget(self.chooser or self._badge, 0, _LEFT)
        if self.chooser:
            (top if roomy else middle).addWidget(self._badge, roomy, _LEFT)
        self._picture.setVisible(look is not Look.BARE)
        self._picture.set_side(9 if roomy else 4.2)
        self._title.set_scale(1.5 if roomy else 1.25)
        # Only the last look may squeeze a title.
        squeeze = Policy.Preferred if look is Look.BARE else Policy.Minimum
        self._title.setSizePolicy(squeeze, Policy.Preferred)
        self._line.set_scale(1.05 if roomy else SMALL_TEXT)
        self.spaced(self._face, gap=1 if roomy else 0.6, margin=0.9 if roomy else 0.55)
        self.spaced(self._words, gap=0.45 if roomy else 0.1)
        self._measure_again()

    def step_within(self, direction: QPoint) -> Button | None:
        inwards = QPoint(0, 1) if self._look is Look.ROOMY else QPoint(1, 0)
        if self.window().focusWidget() is self.button:
            return self.chooser if direction == inwards else None
        return self.button if direction == -inwards else None


class _Ground(Button):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        """The card's labels are its face."""
