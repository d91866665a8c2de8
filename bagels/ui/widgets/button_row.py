"""A button for each of some commands, in a row or a column."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QWidget

from bagels.app.view_state import ViewState
from bagels.ui.command import Command
from bagels.ui.style.proportions import Scale
from bagels.ui.widgets.buttons import Button


class ButtonRow(QWidget):
    def __init__(self, scale: float = 1.1, soft: bool = False) -> None:
        super().__init__()
        self.buttons: list[Button] = []
        self._look = (scale, soft)
        self._commands: Sequence[Command] = ()
        self._line = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._line.setContentsMargins(0, 0, 0, 0)

    def show_commands(
        self, commands: Sequence[Command], view: ViewState, primary: Command | None = None
    ) -> None:
        self._commands = commands
        for order in range(len(self.buttons), len(commands)):
            self._insert(order)
        for order, command in enumerate(commands):
            button = self.buttons[order]
            if button is self.window().focusWidget() and button.text() != command.text:
                self._replace(order)
        for order, button in enumerate(self.buttons):
            button.setVisible(order < len(commands))
        for button, command in zip(self.buttons, commands, strict=False):
            button.setText(command.text)
            button.setToolTip(command.tip(view))
            button.setEnabled(command.needs in view.can)
            button.setCheckable(bool(command.chosen or command.ticked))
            button.setChecked(command.is_on(view))
            button.set_primary(command is primary)

    def _insert(self, order: int) -> None:
        button = Button(*self._look)
        button.clicked.connect(partial(self.run, order))
        self.buttons.insert(order, button)
        self._line.insertWidget(order, button, 1)

    def _replace(self, order: int) -> None:
        """A screen reader would speak a new name for the button that has the focus."""
        button = self.buttons.pop(order)
        button.hide()
        button.deleteLater()
        self._line.removeWidget(button)
        self._insert(order)

    def scale_to(self, scale: Scale, down: bool = False) -> None:
        directions = QBoxLayout.Direction
        self._line.setDirection(directions.TopToBottom if down else directions.LeftToRight)
        self._line.setSpacing(round(scale.unit * 0.45))

    def run(self, order: int) -> None:
        self._commands[order].run()
