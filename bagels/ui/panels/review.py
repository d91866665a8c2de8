"""Beside the review of a finished game: how many codes each row left."""

import math

from PySide6.QtWidgets import QWidget

from bagels.app.view_state import ViewState
from bagels.ui.commands.command import available
from bagels.ui.commands.table import Commands
from bagels.ui.panels.panel import SidePanel
from bagels.ui.text.language import tr
from bagels.ui.text.numbers import figure
from bagels.ui.widgets.bar_chart import Bar, BarChart
from bagels.ui.widgets.button_row import ButtonRow
from bagels.ui.widgets.label import Label


class Review(SidePanel):
    def __init__(self) -> None:
        super().__init__()
        self._title = Label(bold=True)
        self._chart = BarChart()
        self._practise = ButtonRow(soft=True)
        self.column.addWidget(self._title)
        self.column.addWidget(self._chart, 1)
        self.column.addWidget(self._practise)

    def show_view(self, view: ViewState, commands: Commands) -> None:
        self._title.setText(tr("Codes left"))
        self._chart.show_bars(bars := _bars(view))
        heard = ", ".join(f"{bar.name}: {bar.figure}" for bar in bars)
        self._chart.setAccessibleName(f"{self._title.text()}. {heard}")
        self._practise.show_commands(available(view, commands.past.practise), view)

    def tab_stops(self) -> list[QWidget]:
        return [*self._practise.buttons]


def _bars(view: ViewState) -> list[Bar]:
    """Heights go by the logarithm, or all but the first two bars would be flat."""
    review = view.coaching.review
    page = view.review_page or 0
    if not review:
        return []
    counts = [review[0].rating.before, *(row.rating.after for row in review)]
    names = [tr("start"), *map(str, range(1, len(counts)))]
    return [
        Bar(math.log(count + 1) / math.log(counts[0] + 1), figure(count), name, row == page + 1)
        for row, (count, name) in enumerate(zip(counts, names, strict=True))
    ]
