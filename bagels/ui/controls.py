"""The column beside the board: a pad of keys, Go, and the buttons of two commands."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QHBoxLayout, QLayout, QVBoxLayout, QWidget

from bagels.app.view_state import Can, ViewState
from bagels.ui.command import Command
from bagels.ui.text.language import tr
from bagels.ui.widgets.buttons import Button
from bagels.ui.widgets.pads import CluePad, Keypad

if TYPE_CHECKING:
    from bagels.ui.panels.review import Review


class Controls(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.keypad, self.clue_pad, self.go = Keypad(), CluePad(), Button(scale=1.55, soft=True)
        self._buttons = [Button(), Button()]
        self._commands: Sequence[Command] = ()
        self._review: Review | None = None

        row = QHBoxLayout()
        for order, button in enumerate(self._buttons):
            row.addWidget(button, 4 - order)
            button.clicked.connect(partial(self._run, order))
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addWidget(self.keypad, 250)
        self._column.addWidget(self.clue_pad, 250)
        self._column.addWidget(self.go, 56)
        self._column.addLayout(row, 48)

    def show_view(self, view: ViewState, commands: Sequence[Command]) -> None:
        leading, reviewing, self._commands = Can.LEAD in view.can, view.coaching.reviewing, commands
        self.keypad.show_notes(view.slot.rules, view.notes)
        self.keypad.setEnabled(Can.TYPE in view.can)
        self.keypad.setVisible(not leading and not reviewing)
        self.clue_pad.show_rules(view.slot.rules)
        self.clue_pad.setVisible(leading)
        self.go.setText(tr("Go"))
        self.go.setEnabled(Can.GO in view.can)
        self.go.set_primary(Can.GO in view.can)
        self.go.setVisible(not reviewing)
        self._buttons[0].set_primary(Can.GO not in view.can)
        for button, command in zip(self._buttons, commands, strict=True):
            button.setText(command.label)
            button.setToolTip(command.tip(view))
            button.setEnabled(command.needs in view.can)
        if reviewing and not self._review:
            from bagels.ui.panels.review import Review

            self._review = Review()
            self._column.insertWidget(0, self._review, 318)
            self.setTabOrder(self.go, self._review)
        if self._review:
            self._review.setVisible(reviewing)
            self._review.show_view(view)

    def scale_to(self, unit: int) -> None:
        self._column.setSpacing(unit)
        self._buttons[0].setMinimumHeight(round(unit * 2.6))
        for layout in self.findChildren(QLayout):
            if layout is not self._column:
                layout.setSpacing(round(unit * 0.45))

    def _run(self, order: int) -> None:
        self._commands[order].run()
