"""What the three clues mean, in sight until the player hides it."""

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from bagels.core.clues import Clue
from bagels.core.rules import Rules
from bagels.ui.style.painting import CHIP_HEIGHT, chip_width, draw_chip, smooth_painter, unit
from bagels.ui.style.proportions import SMALL_TEXT, Scale
from bagels.ui.style.theme import theme_of
from bagels.ui.text.language import tr
from bagels.ui.text.symbols import clue_explained, clue_meaning, clue_word
from bagels.ui.widgets.buttons import CloseButton
from bagels.ui.widgets.label import Label


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._scale: Scale | None = None
        self._entries = {clue: (_Chip(clue), Label(muted=True)) for clue in Clue}
        self.close_button = CloseButton()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)

    def show_rules(self, rules: Rules) -> None:
        self.close_button.set_name(tr("Hide the legend"))
        for clue, (chip, meaning) in self._entries.items():
            chip.setText(clue_word(rules, clue))
            meaning.setText(clue_meaning(rules, clue))
            meaning.setAccessibleName(clue_explained(rules, clue))

    def scale_to(self, scale: Scale) -> None:
        """Side by side, or when stacked a line for each clue."""
        if scale == self._scale:
            return
        self._scale = scale
        size, stacked = scale
        grid = self._grid
        for order, (chip, meaning) in enumerate(self._entries.values()):
            row, column = (order, 0) if stacked else (0, 2 * order)
            for offset, label in enumerate((chip, meaning)):
                label.set_size(size * SMALL_TEXT)
                grid.addWidget(label, row, column + offset)
            grid.setColumnStretch(2 * order + 1, not stacked or not order)
        side = max(24, size * 2)
        self.close_button.setFixedSize(side, side)
        grid.addWidget(
            self.close_button, 0, 6, 3 if stacked else 1, 1, Qt.AlignmentFlag.AlignVCenter
        )
        grid.setHorizontalSpacing(round(size * 0.5))
        grid.setVerticalSpacing(2 if stacked else 0)
        self.setFixedHeight(round(size * (4.9 if stacked else 2.6)))


class _Chip(Label):
    def __init__(self, clue: Clue) -> None:
        super().__init__()
        self._clue = clue
        self.setWordWrap(False)

    def minimumSizeHint(self) -> QSize:
        return QSize(round(chip_width(self.text(), unit(self))) + 1, 1)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = unit(self)
        theme = theme_of(self.palette())
        height = min(size * CHIP_HEIGHT, self.height())
        with smooth_painter(self) as painter:
            left = QPointF(0, self.height() / 2)
            draw_chip(painter, left, self._clue, self.text(), size, theme, height)
