"""What the three clues mean. The strip holds it while the coach is silent."""

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from bagels.core.clues import Clue
from bagels.core.rules import Rules
from bagels.ui.style.painting import CHIP_HEIGHT, chip_width, draw_chip, smooth_painter, unit
from bagels.ui.style.proportions import SMALL_TEXT
from bagels.ui.style.theme import theme_of
from bagels.ui.text.language import tr
from bagels.ui.text.symbols import clue_explained, clue_meaning, clue_word
from bagels.ui.widgets.buttons import CloseButton
from bagels.ui.widgets.label import Label, SizedLabel
from bagels.ui.widgets.part import Part


class Legend(Part):
    def __init__(self) -> None:
        super().__init__()
        self._entries = {clue: (_Chip(clue), SizedLabel(SMALL_TEXT)) for clue in Clue}
        self.close_button = CloseButton()
        self._grid = QGridLayout(self)
        for _, meaning in self._entries.values():
            meaning.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_rules(self, rules: Rules) -> None:
        self.close_button.set_name(tr("Hide the legend"))
        for clue, (chip, meaning) in self._entries.items():
            chip.setText(clue_word(rules, clue))
            meaning.setText(clue_meaning(rules, clue))
            meaning.setAccessibleName(clue_explained(rules, clue))

    def arrange(self, stacked: bool) -> None:
        """Side by side, or else a line for each clue."""
        grid = self.spaced(self._grid, gap=0.25 if stacked else 0.5)
        for order, (chip, meaning) in enumerate(self._entries.values()):
            row, column = (order, 0) if stacked else (0, 2 * order)
            grid.addWidget(chip, row, column)
            grid.addWidget(meaning, row, column + 1)
            grid.setColumnStretch(2 * order + 1, not stacked or not order)
            grid.setRowStretch(order, stacked or not order)
        grid.addWidget(self.close_button, 0, 6, 3 if stacked else 1, 1)


class _Chip(Label):
    def __init__(self, clue: Clue) -> None:
        super().__init__()
        self._clue = clue
        self.setWordWrap(False)

    def sizeHint(self) -> QSize:
        return QSize(round(chip_width(self.text(), unit(self) * SMALL_TEXT)) + 1, unit(self))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = unit(self) * SMALL_TEXT
        theme = theme_of(self.palette())
        height = min(size * CHIP_HEIGHT, self.height())
        with smooth_painter(self) as painter:
            left = QPointF(0, self.height() / 2)
            draw_chip(painter, left, self._clue, self.text(), size, theme, height)
