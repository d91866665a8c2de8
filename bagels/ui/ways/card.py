"""A card that is one button, with a picture, a title, a line and a badge on it."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QAccessible, QActionGroup, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLayout, QMenu, QSizePolicy, QVBoxLayout

from bagels.app.view_state import ViewState
from bagels.ui.announcer import describe
from bagels.ui.commands.command import Command
from bagels.ui.commands.table import Commands
from bagels.ui.style.painting import draw_box, smooth_painter, unit
from bagels.ui.style.proportions import SMALL_TEXT
from bagels.ui.style.theme import Theme, outline, theme_of
from bagels.ui.text.rows import labelled
from bagels.ui.text.ways import CardWords
from bagels.ui.ways.pictures import Drawing, Picture
from bagels.ui.widgets.buttons import Button
from bagels.ui.widgets.chooser import MenuButton
from bagels.ui.widgets.label import SizedLabel, muted
from bagels.ui.widgets.part import Part

Policy = QSizePolicy.Policy
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class Look(Enum):
    """From the one that takes the most room."""

    ROOMY = auto()
    COMPACT = auto()  # the drop-down or badge goes beside the title
    BARE = auto()  # and there is no picture


class WayCard(Part):
    """A small card. A subclass says what it shows, and what pressing it does.

    The words and the drop-down lie over the button, not in it: a screen reader may not look inside.
    """

    view: ViewState
    commands: Commands

    def __init__(self) -> None:
        super().__init__()
        self.button = _Ground()
        self.button.clicked.connect(self.press)
        self.buttons: list[Button] = [self.button]
        self._title = SizedLabel(1.1, bold=True)
        self._line = SizedLabel(SMALL_TEXT, ink=muted, wraps=True)
        self._badge = _Badge()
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

    def show_view(self, view: ViewState, commands: Commands) -> None:
        self.view = view
        self.commands = commands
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
        """The card's other button, if it lies that way from the one that has the focus."""
        return None

    def fill_menu(self, menu: QMenu, items: Iterable[Command]) -> None:
        group = QActionGroup(menu)
        for command in items:
            action = menu.addAction(command.text)
            action.triggered.connect(partial(_run, command))
            if tip := command.tip(self.view):
                menu.setToolTipsVisible(True)
                action.setToolTip(tip)
                if QAccessible.isActive():  # Qt tells a screen reader only an item's text
                    action.setText(labelled(command.text, tip))
            if command.chosen:
                action.setCheckable(True)
                action.setChecked(command.is_on(self.view))
                group.addAction(action)

    def _measure_again(self) -> None:
        """At once: Qt would leave it until the page had already chosen a look."""
        for layout in self.findChildren(QLayout):
            layout.invalidate()
        self.updateGeometry()


def _run(command: Command) -> None:
    command.run()


class BigCard(WayCard):
    """It has a picture, and a drop-down if there are `choices`."""

    def __init__(self, drawing: Drawing, choices: Callable[[], Iterable[Command]] | None = None):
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
            self.chooser = MenuButton(lambda menu: self.fill_menu(menu, choices()), soft=True)
            self.chooser.setSizePolicy(Policy.Fixed, Policy.Fixed)
            self.buttons.append(self.chooser)
        self.set_look(self._look)

    def show_view(self, view: ViewState, commands: Commands) -> None:
        super().show_view(view, commands)
        self._picture.show_view(view)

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


class _Badge(SizedLabel):
    def __init__(self) -> None:
        super().__init__(SMALL_TEXT, bold=True, ink=lambda theme: theme.accent)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(Policy.Fixed, Policy.Fixed)

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(round(unit(self) * 1.2), round(unit(self) * 0.2))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        rect = QRectF(self.rect())
        with smooth_painter(self) as painter:
            draw_box(painter, rect, rect.height() / 2, theme.accent_soft, outline(theme))
        super().paintEvent(event)
