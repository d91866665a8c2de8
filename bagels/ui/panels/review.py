"""Beside a review: the codes that were left, as this guess and a better one would sort them."""

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QVBoxLayout, QWidget

from bagels.app.view_state import ViewState
from bagels.ui.commands.command import available
from bagels.ui.commands.table import Commands
from bagels.ui.panels.groups import Groups
from bagels.ui.panels.panel import SidePanel
from bagels.ui.style.proportions import SMALL_TEXT
from bagels.ui.text.coach.groups import codes_left_text, key_text, split_text
from bagels.ui.text.symbols import spoken, written
from bagels.ui.widgets.button_row import ButtonRow
from bagels.ui.widgets.label import SizedLabel, muted
from bagels.ui.widgets.part import Part


class Review(SidePanel):
    def __init__(self) -> None:
        super().__init__()
        self._title = SizedLabel(1.2, bold=True)
        self._key = SizedLabel(SMALL_TEXT, ink=muted, wraps=True)
        self._halves = (_Half(), _Half())
        self._both = self.spaced(QBoxLayout(QBoxLayout.Direction.TopToBottom))
        self._practise = ButtonRow(soft=True, height=2.4)
        self._chances = ButtonRow(soft=True, height=2.4)
        buttons = self.spaced(QHBoxLayout())
        buttons.addWidget(self._practise, 2)
        buttons.addWidget(self._chances, 1)
        for half in self._halves:
            self._both.addWidget(half, 1)
        self.column.addWidget(self._title)
        self.column.addWidget(self._key)
        self.column.addLayout(self._both, 1)
        self.column.addLayout(buttons)

    def show_view(self, view: ViewState, commands: Commands) -> None:
        comparison = view.comparison
        splits = comparison.splits if comparison else ()
        self._title.setText(codes_left_text(comparison.possible) if comparison else "")
        for order, half in enumerate(self._halves):
            half.setVisible(order < len(splits))
        rules = view.slot.rules
        several = comparison and comparison.possible > 1
        self._key.setText(key_text(comparison, rules, written) if comparison and several else "")
        for half, split, rival in zip(self._halves, splits, reversed(splits), strict=False):
            good = comparison is not None and split is comparison.better
            half.caption.setText(split_text(split, rules, written))
            half.caption.setAccessibleName(split_text(split, rules, spoken))
            half.picture.show_groups(rules, split, rival, good)
        self._practise.show_commands(available(view, commands.past.practise), view)
        self._chances.show_commands(available(view, commands.past.chances), view)

    def arrange(self, narrow: bool) -> None:
        super().arrange(narrow)
        directions = QBoxLayout.Direction
        self._both.setDirection(directions.LeftToRight if narrow else directions.TopToBottom)
        self._key.setVisible(not narrow)  # there the dots need all the room
        self._title.set_scale(1 if narrow else 1.2)
        for half in self._halves:
            half.arrange(narrow)

    def tab_stops(self) -> list[QWidget]:
        return [*self._practise.buttons, *self._chances.buttons]


class _Half(Part):
    """Its caption has two lines whatever it says, so that both pictures have the same room."""

    def __init__(self) -> None:
        super().__init__()
        self.caption = SizedLabel(1, wraps=True)
        self.picture = Groups()
        self._column = self.spaced(QVBoxLayout(self), gap=0.1)
        self._column.addWidget(self.caption)
        self._column.addWidget(self.picture)
        self.caption.ignore_size()

    def arrange(self, narrow: bool) -> None:
        self.caption.set_scale(SMALL_TEXT if narrow else 1)
        self._column.setStretchFactor(self.caption, 2 if narrow else 1)
        self._column.setStretchFactor(self.picture, 4 if narrow else 3)
