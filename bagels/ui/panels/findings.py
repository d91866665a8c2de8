"""In Solve: what the clues show, and why."""

from PySide6.QtWidgets import QWidget

from bagels.app.view_state import ViewState
from bagels.ui.commands import Commands
from bagels.ui.panels.panel import SidePanel
from bagels.ui.text.coach.hints import findings_page
from bagels.ui.text.language import tr
from bagels.ui.text.symbols import spoken, written
from bagels.ui.widgets.page import Page


class FindingsPanel(SidePanel):
    def __init__(self) -> None:
        super().__init__()
        self._page = Page()
        self._shown: object = None
        self.column.addWidget(self._page)

    def show_view(self, view: ViewState, commands: Commands) -> None:
        shown = (view.coaching.findings, view.slot, view.preferences)
        if shown != self._shown:  # spares the wording of every step at each key press
            self._shown = shown
            title = tr("What is known, and why")
            self._page.show_texts(
                *([title, *findings_page(view, how)] for how in (written, spoken))
            )

    def tab_stops(self) -> list[QWidget]:
        return [self._page, *self._page.paragraphs]
