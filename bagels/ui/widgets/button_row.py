"""A button for each of some commands."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QHBoxLayout

from bagels.app.view_state import ViewState
from bagels.ui.commands.command import Command
from bagels.ui.widgets.buttons import HEIGHT, Button
from bagels.ui.widgets.part import Part


class ButtonRow(Part):
    def __init__(self, soft: bool = False, height: float = HEIGHT) -> None:
        super().__init__()
        self.buttons: list[Button] = []
        self._soft = soft
        self._height = height
        self._commands: Sequence[Command] = ()
        self._line = self.spaced(QHBoxLayout(self))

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
        self.setVisible(bool(commands))

    def _insert(self, order: int) -> None:
        button = Button(soft=self._soft, height=self._height)
        button.clicked.connect(partial(self._run, order))
        self.buttons.insert(order, button)
        self._line.insertWidget(order, button, 1)

    def _replace(self, order: int) -> None:
        """A screen reader would speak a new name for the button that has the focus."""
        button = self.buttons.pop(order)
        button.hide()
        button.deleteLater()
        self._line.removeWidget(button)
        self._insert(order)

    def _run(self, order: int) -> None:
        self._commands[order].run()
