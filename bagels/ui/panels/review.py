"""The review of a finished game, a row at a time, or a puzzle's solution, a step at a time."""

import math

from PySide6.QtWidgets import QHBoxLayout, QWidget

from bagels.app.view_state import ViewState
from bagels.core.phases.kinds import Can
from bagels.ui.commands import Commands
from bagels.ui.panels.panel import SidePanel
from bagels.ui.style.proportions import Scale
from bagels.ui.text.coach.review import page_text
from bagels.ui.text.language import tr
from bagels.ui.text.numbers import figure
from bagels.ui.text.speech import page_spoken
from bagels.ui.text.symbols import written
from bagels.ui.widgets.bar_chart import Bar, BarChart
from bagels.ui.widgets.button_row import ButtonRow
from bagels.ui.widgets.keys import ArrowButton
from bagels.ui.widgets.label import Label
from bagels.ui.widgets.page import Page


class Review(SidePanel):
    def __init__(self) -> None:
        super().__init__()
        self._title = Label(bold=True)
        self._chart = BarChart()
        self._page = Page()
        self._practise = ButtonRow(1, soft=True)
        self._foot = QWidget()
        self._up = ArrowButton(0, -1)
        self._down = ArrowButton(0, +1)
        self._up.clicked.connect(lambda: self._commands.up.run())
        self._down.clicked.connect(lambda: self._commands.down.run())
        self._row = QHBoxLayout(self._foot)
        self._row.setContentsMargins(0, 0, 0, 0)
        for widget, share in ((self._practise, 4), (self._up, 1), (self._down, 1)):
            self._row.addWidget(widget, share)
        for part, share in ((self._title, 0), (self._chart, 2), (self._page, 5), (self._foot, 0)):
            self.column.addWidget(part, share)

    def show_view(self, view: ViewState, commands: Commands) -> None:
        self._commands = commands
        review = view.coaching.review
        self._title.setText(tr("Codes left"))
        self._chart.show_bars(bars := _bars(view))
        heard = ", ".join(f"{bar.name}: {bar.figure}" for bar in bars)
        self._chart.setAccessibleName(f"{self._title.text()}. {heard}")
        for part in (self._title, self._chart):
            part.setVisible(bool(review))
        self._page.show_texts(page_text(view, written), page_spoken(view))
        self._practise.show_commands([commands.practise] if Can.PRACTISE in view.can else [], view)
        names = (commands.up.text, commands.down.text)
        if view.coaching.solution:
            names = (tr("Previous step"), tr("Next step"))
        for arrow, name in zip((self._up, self._down), names, strict=True):
            arrow.setAccessibleName(name)
            arrow.setToolTip(name)

    def scale_to(self, scale: Scale) -> None:
        super().scale_to(scale)
        self._foot.setFixedHeight(round(scale.unit * 2.5))
        self._row.setSpacing(round(scale.unit * 0.45))

    def tab_stops(self) -> list[QWidget]:
        return [self._page, *self._page.paragraphs, *self._practise.buttons, self._up, self._down]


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
