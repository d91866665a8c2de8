"""A drop-down: a button that names what is chosen, and opens a menu of the choices."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QActionGroup, QPainter
from PySide6.QtWidgets import QMenu

from bagels.ui.style.menu_look import dress
from bagels.ui.style.painting import draw_chevron, stroke, unit
from bagels.ui.style.theme import Theme
from bagels.ui.text.rows import labelled
from bagels.ui.widgets.buttons import HEIGHT, TEXT, Button

_ARROW = 1.3  # the room that it takes, in units


class MenuButton(Button):
    """`fill` puts the items into the empty menu, each time that it opens."""

    def __init__(
        self,
        fill: Callable[[QMenu], None],
        soft: bool = False,
        scale: float = TEXT,
        height: float = HEIGHT,
    ) -> None:
        super().__init__(scale, soft, height)
        self.setAutoDefault(False)  # in a dialog, Return is for the coloured button
        self.clicked.connect(partial(open_menu, self, fill))

    def show_choice(self, name: str, choice: str) -> None:
        self.setText(choice)
        self.setAccessibleName(labelled(name, choice))

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(round(unit(self) * _ARROW), 0)

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        size = unit(self)
        super().paint_face(painter, rect.adjusted(0, 0, -size * _ARROW, 0), ink, theme)
        stroke(painter, ink, size / 7)
        centre = QPointF(rect.right() - size * 1.2, rect.center().y())
        draw_chevron(painter, centre, QPointF(0, size * 0.3))


class Chooser(MenuButton):
    """One of a list of texts."""

    chosen = Signal(int)

    def __init__(self, soft: bool = False, scale: float = TEXT, height: float = HEIGHT) -> None:
        super().__init__(self._fill, soft, scale, height)
        self.index = 0
        self._name = ""
        self._choices: Sequence[str] = ()

    def show_choices(self, name: str, choices: Sequence[str], index: int) -> None:
        self._name = name
        self._choices = choices
        self.show_index(index)

    def show_index(self, index: int) -> None:
        self.index = index
        self.show_choice(self._name, self._choices[index])

    def step(self, offset: int) -> None:
        if 0 <= self.index + offset < len(self._choices):
            self._choose(self.index + offset)

    def _fill(self, menu: QMenu) -> None:
        group = QActionGroup(menu)
        for index, text in enumerate(self._choices):
            action = menu.addAction(text.replace("&", "&&"))
            action.setCheckable(True)
            action.setChecked(index == self.index)
            action.triggered.connect(partial(self._choose, index))
            group.addAction(action)

    def _choose(self, index: int) -> None:
        self.show_index(index)
        self.chosen.emit(index)


def open_menu(button: Button, fill: Callable[[QMenu], None]) -> None:
    """Under the button, with the keyboard on the item that is chosen."""
    menu = QMenu(button)
    menu.aboutToHide.connect(menu.deleteLater)
    dress(menu, button.font())
    menu.setMinimumWidth(button.width())
    fill(menu)
    menu.popup(button.mapToGlobal(button.rect().bottomLeft()))
    actions = menu.actions()
    menu.setActiveAction(next((each for each in actions if each.isChecked()), actions[0]))
