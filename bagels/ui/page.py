"""What fills the middle of the window, between the header and the coach's strip."""

from PySide6.QtWidgets import QWidget

from bagels.app.view_state import ViewState
from bagels.ui.commands.table import Commands
from bagels.ui.style.proportions import Arrangement
from bagels.ui.widgets.part import Part


class Page(Part):
    header_widget: QWidget | None = None  # it stands at the right of the heading

    def show_view(self, view: ViewState, commands: Commands) -> None:
        raise NotImplementedError

    def arrange(self, arrangement: Arrangement) -> None:
        raise NotImplementedError

    def tab_stops(self) -> list[QWidget]:
        """In the order of reading."""
        raise NotImplementedError

    def place_for_focus(self, arriving: bool, busy: bool) -> QWidget | None:
        """Where the focus should go now, if it should move. It is `arriving` if it has no place."""
        return self.tab_stops()[0] if arriving else None
