"""What every panel beside the board offers."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from bagels.app.view_state import ViewState
from bagels.ui.commands import Commands
from bagels.ui.style.proportions import Scale
from bagels.ui.widgets.card import Card


class SidePanel(Card):
    def __init__(self) -> None:
        super().__init__()
        self.column = QVBoxLayout(self)

    def show_view(self, view: ViewState, commands: Commands) -> None:
        raise NotImplementedError

    def tab_stops(self) -> list[QWidget]:
        raise NotImplementedError

    def scale_to(self, scale: Scale) -> None:
        self.column.setContentsMargins(*[round(scale.unit * (0.45 if scale.stacked else 0.8))] * 4)
        self.column.setSpacing(round(scale.unit * 0.4))
