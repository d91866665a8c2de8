"""The ways to play."""

from PySide6.QtWidgets import QWidget

from bagels.app.view_state import ViewState
from bagels.ui.commands import Commands
from bagels.ui.page import Page
from bagels.ui.style.proportions import Arrangement


class Ways(Page):
    def show_view(self, view: ViewState, commands: Commands) -> None:
        pass

    def arrange(self, arrangement: Arrangement) -> None:
        pass

    def tab_stops(self) -> list[QWidget]:
        return [self]
