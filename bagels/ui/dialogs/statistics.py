"""Statistics for each mode and rule set."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from bagels.app.coaching.trend import Trend
from bagels.core.slots import GameSlot
from bagels.core.tally import Tally
from bagels.ui.announcer import announce
from bagels.ui.dialogs.common import Dialog, Standard, confirm
from bagels.ui.style.painting import unit
from bagels.ui.text.language import tr
from bagels.ui.text.names import slot_title
from bagels.ui.text.statistics import (
    chart_heard,
    chart_title,
    means_text,
    statistics_figures,
    trend_text,
)
from bagels.ui.widgets.bar_chart import Bar, BarChart
from bagels.ui.widgets.chooser import Chooser
from bagels.ui.widgets.reading import Paragraph, Reading
from bagels.ui.widgets.tallies import Tallies


class Statistics(Dialog):
    def __init__(
        self, parent: QWidget, tallies: dict[GameSlot, Tally], reset: Callable[[GameSlot], Path]
    ) -> None:
        super().__init__(parent, tr("Statistics"), Standard.Close)
        self._tallies = tallies
        self._reset_tally = reset
        self._kinds = list(tallies)
        self._trend: Trend | None = None
        narrow = parent.width() < unit(self) * 42
        self.narrow = narrow
        self._choice = Chooser()
        self._choice.show_choices(tr("Mode and rules"), list(map(slot_title, self._kinds)), 0)
        self._figures = Tallies()
        self._chart = BarChart()
        self._figures.arrange(narrow)
        self._figures_line = _holding(self._figures, 0, 4)
        self._chart_line = _holding(self._chart, unit(self) * 2, 11)
        self._chart_line.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignHCenter)
        self._means = Paragraph()
        self._trend_line = Paragraph()
        page = Reading()
        for paragraph in (self._figures_line, self._chart_line, self._means, self._trend_line):
            page.add(paragraph)
        self.column.addWidget(self._choice)
        self.column.addWidget(page, 1)
        self._reset = self.add_button(tr("Reset…"), self._ask_to_reset)
        self._choice.chosen.connect(self._refresh)
        self._refresh()
        page.setFocus()

    def show_trend(self, trend: Trend) -> None:
        self._trend = trend
        self._refresh()
        if self._trend_line.hasFocus():
            announce(self, self._trend_line.text())

    @property
    def _kind(self) -> GameSlot:
        return self._kinds[self._choice.index]

    def _refresh(self) -> None:
        kind = self._kind
        tally = self._tallies[self._kind]
        figures = statistics_figures(kind, tally)
        self._figures.show_figures(figures)
        heard = [f"{name}: {value}." for name, value in figures.items()]
        self._figures_line.setAccessibleName(" ".join([f"{slot_title(kind)}.", *heard]))
        wins = {guesses: tally.wins_in(guesses) for guesses in range(1, kind.rules.guesses + 1)}
        most = max(1, *wins.values())
        self._chart.show_bars(
            [Bar(n / most, str(n), str(guesses), n > 0) for guesses, n in wins.items()]
        )
        self._chart_line.setText(chart_title(kind))
        self._chart_line.setAccessibleName(chart_heard(kind, wins))
        self._chart_line.setVisible(bool(chart_title(kind)))
        for line, text in (
            (self._means, means_text(kind, tally)),
            (self._trend_line, trend_text(kind, self._trend)),
        ):
            line.setText(text)
            line.setAccessibleName(text)
            line.setVisible(bool(text))
        self._reset.setEnabled(tally != Tally())

    def _ask_to_reset(self) -> None:
        text = tr(
            "Reset the statistics of “{name}”? A backup is kept in the settings folder. "
            "The games stay in the history, which has its own Clear button."
        )
        confirm(self, text.format(name=slot_title(self._kind)), tr("Reset"), self._do_reset)

    def _do_reset(self) -> None:
        try:
            text = tr("Reset. The backup is {path}").format(path=self._reset_tally(self._kind))
            self._tallies[self._kind] = Tally()
        except OSError as error:
            text = tr("Nothing was reset, because no backup could be written: {cause}.")
            text = text.format(cause=error.strerror)
        self._refresh()
        self.tell(text)


def _holding(widget: QWidget, top: int, height: int) -> Paragraph:
    """A paragraph that shows a widget, so that a screen reader has a place to stop at it."""
    paragraph = Paragraph(bold=True)
    paragraph.leave_room(height=height)
    layout = QVBoxLayout(paragraph)
    layout.setContentsMargins(0, top, 0, 0)
    layout.addWidget(widget)
    return paragraph
