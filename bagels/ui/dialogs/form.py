"""A dialog with a card of labelled fields."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QWidget

from bagels.ui.dialogs.common import Dialog, Standard
from bagels.ui.widgets.card import Card
from bagels.ui.widgets.chooser import Chooser
from bagels.ui.widgets.label import Label
from bagels.ui.widgets.switch import Switch


class Form(Dialog):
    def __init__(self, parent: QWidget, title: str, buttons: Standard) -> None:
        super().__init__(parent, title, buttons)
        card = Card()
        self._grid = card.spaced(QGridLayout(card), gap=0.4, margin=0.9)
        self._grid.setColumnStretch(1, 1)
        self.column.addWidget(card)

    def add_choice(self, label: str, choices: Sequence[object], index: int) -> Chooser:
        field = Chooser(soft=True)
        field.show_choices(label, list(map(str, choices)), index)
        row = self._grid.rowCount()
        self._grid.addWidget(Label(label), row, 0)
        self._grid.addWidget(field, row, 1)
        return field

    def add_switch(self, label: str, on: bool) -> Switch:
        field = Switch(label)
        field.setChecked(on)
        self._grid.addWidget(field, self._grid.rowCount(), 0, 1, 2)
        return field
