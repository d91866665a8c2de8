"""In the last lesson: a button for each of two guesses."""

from functools import partial

from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from bagels.app.view_state import ViewState
from bagels.ui.commands.table import Commands
from bagels.ui.panels.panel import SidePanel
from bagels.ui.text.symbols import spoken
from bagels.ui.widgets.buttons import Button


class Choice(SidePanel):
    def __init__(self) -> None:
        super().__init__()
        self._buttons = [Button(scale=3, soft=True), Button(scale=3, soft=True)]
        for index, button in enumerate(self._buttons):
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            button.clicked.connect(partial(self._choose, index))
            self.column.addWidget(button, 1)

    def show_view(self, view: ViewState, commands: Commands) -> None:
        self._commands = commands
        for button, dashed in zip(self._buttons, view.emphasis.dashed, strict=True):
            button.setText(dashed.symbols)
            button.setAccessibleName(spoken(view.slot.rules, dashed.symbols))

    def arrange(self, narrow: bool) -> None:
        self.spaced(self.column, gap=0.8, margin=0.8)
        directions = QBoxLayout.Direction
        self.column.setDirection(directions.LeftToRight if narrow else directions.TopToBottom)

    def tab_stops(self) -> list[QWidget]:
        return [*self._buttons]

    def _choose(self, index: int) -> None:
        self._commands.learn.guess(index).run()
