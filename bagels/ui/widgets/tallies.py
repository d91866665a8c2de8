"""A row of figures, each above its caption."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from bagels.ui.style.proportions import SMALL_TEXT
from bagels.ui.text.rows import labelled
from bagels.ui.widgets.label import SizedLabel, muted
from bagels.ui.widgets.part import Part


class Tallies(Part):
    def __init__(self) -> None:
        super().__init__()
        self._entries: list[_Entry] = []
        self._narrow = False
        self._line = QHBoxLayout(self)
        self.arrange(narrow=False)

    def show_figures(self, figures: Mapping[str, object]) -> None:
        for _ in range(len(self._entries), len(figures)):
            self._entries.append(_Entry())
            self._line.addWidget(self._entries[-1])
            self._entries[-1].arrange(self._narrow)
        for order, entry in enumerate(self._entries):
            entry.setVisible(order < len(figures))
        for entry, (name, value) in zip(self._entries, figures.items(), strict=False):
            entry.show_figure(name, value)

    def arrange(self, narrow: bool) -> None:
        self._narrow = narrow
        self.spaced(self._line, gap=0.6 if narrow else 1.5)
        for entry in self._entries:
            entry.arrange(narrow)


class _Entry(Part):
    def __init__(self) -> None:
        super().__init__()
        self._figure = SizedLabel(1, bold=True)
        self._caption = SizedLabel(1, ink=muted)
        self._caption.setBuddy(self._figure)
        column = self.spaced(QVBoxLayout(self), gap=0)
        column.addStretch()
        for label in (self._figure, self._caption):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(label)
        column.addStretch()

    def show_figure(self, name: str, value: object) -> None:
        self._figure.setText(str(value))
        self._figure.setAccessibleName(labelled(name, value))
        self._caption.setText(name)

    def arrange(self, narrow: bool) -> None:
        self._figure.set_scale(1.3 if narrow else 1.6)
        self._caption.set_scale(0.8 if narrow else SMALL_TEXT)
