"""What every panel beside the board offers."""

from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from bagels.app.view_state import ViewState
from bagels.ui.commands.table import Commands
from bagels.ui.widgets.card import Card


class SidePanel(Card):
    def __init__(self) -> None:
        super().__init__()
        self.column = QBoxLayout(QBoxLayout.Direction.TopToBottom, self)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_view(self, view: ViewState, commands: Commands) -> None:
        raise NotImplementedError

    def tab_stops(self) -> list[QWidget]:
        return []

    def arrange(self, narrow: bool) -> None:
        self.spaced(self.column, gap=0.4, margin=0.5 if narrow else 0.8)
