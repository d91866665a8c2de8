"""What the cards of the Progress page share."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from bagels.widgets.actions import Action
from bagels.widgets.buttons import Button
from bagels.widgets.parts import Card, SizedLabel, muted
from bagels.widgets.theme import SMALL_TEXT

LOW_BUTTON = 2.1  # in units


class ProgressCard(Card):
    """A card puts its `title` and its `note` where it wants them."""

    def __init__(self) -> None:
        super().__init__()
        self.title = SizedLabel(1.05, bold=True)
        self.note = SizedLabel(SMALL_TEXT, ink=muted, wraps=True)
        self.title.ignore_width()
        self.column = self.spaced(QVBoxLayout(self), gap=0.35, margin=0.8)

    def add_row(self, stretched: QWidget, *others: QWidget) -> QHBoxLayout:
        row = self.spaced(QHBoxLayout(), gap=0.35)
        row.addWidget(stretched, 1)
        for widget in others:
            row.addWidget(widget)
        self.column.addLayout(row)
        return row

    def tab_stops(self) -> list[QWidget]:
        return [self]


class SmallButton(Button):
    def __init__(self) -> None:
        super().__init__(SMALL_TEXT, soft=True, height=LOW_BUTTON)
        self._action: Action | None = None
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: self._action and self._action.trigger())

    def show_action(self, action: Action, name: str) -> None:
        """`name` says what it acts on, which the eye takes from the card."""
        self._action = action
        self.setText(action.text)
        self.setAccessibleName(name)
        self.setToolTip(name)


def chooses(event: QKeyEvent) -> bool:
    keys = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
    return event.key() in keys and not event.isAutoRepeat()
