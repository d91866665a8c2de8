"""Statistics for each mode and rule set."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from bagels.core.rules import CLASSIC, EMOJI
from bagels.core.slots import GameSlot
from bagels.core.tally import PERFECT_MEAN, Tally
from bagels.ui.announcer import announce
from bagels.ui.dialogs.common import confirm
from bagels.ui.style.painting import unit
from bagels.ui.text.language import tr
from bagels.ui.text.names import slot_title
from bagels.ui.text.numbers import decimal, percent
from bagels.ui.widgets.bar_chart import Bar, BarChart
from bagels.ui.widgets.label import Label
from bagels.ui.widgets.tallies import Tallies

Button = QDialogButtonBox.StandardButton


class Statistics(QDialog):
    def __init__(
        self, parent: QWidget, tallies: dict[GameSlot, Tally], reset: Callable[[GameSlot], Path]
    ) -> None:
        super().__init__(parent)
        self._tallies, self._reset_tally = tallies, reset
        self.setWindowTitle(tr("Statistics"))
        size = unit(self)
        self._kinds = list(tallies)
        self._choice, self._figures, self._chart = QComboBox(), Tallies(5), BarChart(13)
        self._choice.addItems([slot_title(kind) for kind in self._kinds])
        self._choice.setAccessibleName(tr("Mode and rules"))
        title, self._means, self._outcome = Label(bold=True), Label(), Label(muted=True)
        title.setText(tr("Wins by number of guesses"))
        buttons = QDialogButtonBox(Button.Reset | Button.Close)
        self._reset = buttons.button(Button.Reset)
        buttons.button(Button.Close).setDefault(True)

        column = QVBoxLayout(self)
        column.setContentsMargins(size * 2, size * 2, size * 2, size)
        column.setSpacing(size)
        column.addWidget(self._choice)
        column.addWidget(self._figures)
        column.addWidget(title)
        column.addWidget(self._chart, 1)
        for widget in (self._means, self._outcome, buttons):
            column.addWidget(widget)
        for label in self.findChildren(Label):
            label.scale_to(size * 1.08)
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._outcome.hide()
        self._choice.setMinimumWidth(size * 38)

        self._choice.currentIndexChanged.connect(self._refresh)
        self._reset.clicked.connect(self._ask_to_reset)
        buttons.rejected.connect(self.reject)
        self._refresh()

    @property
    def _kind(self) -> GameSlot:
        return self._kinds[self._choice.currentIndex()]

    def _refresh(self) -> None:
        kind = self._kind
        tally = self._tallies[kind]
        figures: dict[str, object] = {
            tr("Played"): tally.played,
            tr("Win rate"): percent(tally.wins / tally.played) if tally.played else "–",
            tr("Streak"): tally.streak,
            tr("Best streak"): tally.best,
            tr("Helped wins"): tally.helped,
        }
        self._figures.show_figures(figures)
        wins = {guesses: tally.wins_in(guesses) for guesses in range(1, kind.rules.guesses + 1)}
        most = max(1, *wins.values())
        self._chart.show_bars([Bar(count / most, str(count)) for count in wins.values()])
        bars = [
            tr("%n win(s) on guess {number}.", "", count).format(number=guesses)
            for guesses, count in wins.items()
            if count
        ]
        self._chart.setAccessibleName(" ".join([tr("Wins by number of guesses") + ".", *bars]))
        self._means.setText(_means(kind, tally))
        self._reset.setEnabled(tally != Tally())
        # Labels take no focus, so the one control that does speaks for them.
        spoken = [f"{name}: {value}." for name, value in figures.items()]
        self._choice.setAccessibleDescription(" ".join([*spoken, *bars, self._means.text()]))
        announce(self, self._choice.accessibleDescription())

    def _ask_to_reset(self) -> None:
        text = tr("Reset the statistics of “{name}”? A backup is kept in the settings folder.")
        text = text.format(name=slot_title(self._kind))
        confirm(self, text, tr("Reset"), self._do_reset)

    def _do_reset(self) -> None:
        try:
            text = tr("Reset. The backup is {path}").format(path=self._reset_tally(self._kind))
            self._tallies[self._kind] = Tally()
        except OSError as error:
            text = tr("Nothing was reset, because no backup could be written: {cause}.").format(
                cause=error.strerror
            )
        self._refresh()
        self._outcome.setText(text)
        self._outcome.show()
        announce(self, text)


def _means(kind: GameSlot, tally: Tally) -> str:
    parts = []
    if tally.mean_guesses:
        parts.append(
            tr("Your wins took {mean} guesses on average.").format(mean=decimal(tally.mean_guesses))
        )
    if kind.rules in (CLASSIC, EMOJI):
        parts.append(
            tr("Perfect play takes {mean} guesses on average.").format(mean=decimal(PERFECT_MEAN))
        )
    return "\n".join(parts)
