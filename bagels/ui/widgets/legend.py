"""What the three clues mean, in sight until the first win."""

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from bagels.core.clues import Clue
from bagels.core.rules import Rules
from bagels.ui.style.painting import CHIP_HEIGHT, chip_width, draw_chip, smooth_painter, unit
from bagels.ui.style.theme import theme_of
from bagels.ui.text.symbols import clue_meaning, clue_word
from bagels.ui.widgets.label import Label


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._entries = {clue: (_Chip(clue), Label(0.92, muted=True)) for clue in Clue}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        for column, (chip, meaning) in enumerate(self._entries.values()):
            meaning.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            grid.addWidget(chip, 0, column)
            grid.addWidget(meaning, 1, column)
            grid.setColumnStretch(column, 1)

    def show_rules(self, rules: Rules) -> None:
        for clue, (chip, meaning) in self._entries.items():
            word, text = clue_word(rules, clue), clue_meaning(rules, clue)
            chip.setText(word)
            meaning.setText(text)
            meaning.setAccessibleName(f"{word}: {text}")


class _Chip(Label):
    def __init__(self, clue: Clue) -> None:
        super().__init__(0.92)
        self._clue = clue
        self.setWordWrap(False)

    def minimumSizeHint(self) -> QSize:
        return QSize(1, round(unit(self) * CHIP_HEIGHT) + 1)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        size, word = unit(self), self.text()
        left = QPointF((self.width() - chip_width(word, size)) / 2, self.height() / 2)
        with smooth_painter(self) as painter:
            draw_chip(painter, left, self._clue, word, size, theme_of(self.palette()))
