"""What takes the keypad's place at the end of a game: how it went, and what comes next."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from bagels.app.view_state import ViewState
from bagels.ui.commands import Commands
from bagels.ui.panels.panel import SidePanel
from bagels.ui.style.proportions import Scale
from bagels.ui.text.figures import result_figures
from bagels.ui.widgets.button_row import ButtonRow
from bagels.ui.widgets.tallies import Tallies


class ResultPanel(SidePanel):
    def __init__(self) -> None:
        super().__init__()
        self._figures = Tallies(figure_size=2.2)
        self._next = ButtonRow(soft=True)
        self._count = 0
        self.column.addWidget(self._figures, 1, Qt.AlignmentFlag.AlignCenter)
        self.column.addWidget(self._next)

    def show_view(self, view: ViewState, commands: Commands) -> None:
        self._figures.show_figures(result_figures(view))
        buttons = commands.what_next(view)
        self._count = len(buttons)
        self._next.show_commands(buttons, view, primary=buttons[0])

    def scale_to(self, scale: Scale) -> None:
        super().scale_to(scale)
        self._figures.scale_to(scale.unit)
        self._next.scale_to(scale, down=not scale.stacked)
        self._next.setFixedHeight(round(scale.unit * (3 if scale.stacked else 3.4 * self._count)))

    def tab_stops(self) -> list[QWidget]:
        return [*self._next.buttons]
