"""A row of figures, each above its caption."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from bagels.ui.style.proportions import SMALL_TEXT
from bagels.ui.text.speech import labelled
from bagels.ui.widgets.label import Label


class Tallies(QWidget):
    def __init__(self, figure_size: float = 1.6, most_across: int = 3) -> None:
        super().__init__()
        self._figure_size = figure_size
        self._across = most_across
        self._unit = 0
        self._labels: list[tuple[Label, Label]] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(2)

    def show_figures(self, figures: Mapping[str, object]) -> None:
        for order in range(len(self._labels), len(figures)):
            figure = Label(bold=True)
            caption = Label(muted=True)
            caption.setBuddy(figure)
            self._labels.append((figure, caption))
            line, column = divmod(order, self._across)
            for row, label in enumerate(self._labels[order]):
                label.setWordWrap(False)
                label.setAlignment(Qt.AlignmentFlag.AlignCenter)
                self._grid.addWidget(label, 2 * line + row, column)
            self.scale_to(self._unit)
        for order, labels in enumerate(self._labels):
            for label in labels:
                label.setVisible(order < len(figures))
        for (figure, caption), (name, value) in zip(self._labels, figures.items(), strict=False):
            figure.setText(str(value))
            figure.setAccessibleName(labelled(name, value))
            caption.setText(name)

    def scale_to(self, unit: int) -> None:
        self._unit = unit
        self._grid.setHorizontalSpacing(round(unit * 1.5))
        for figure, caption in self._labels if unit else ():
            figure.set_size(unit * self._figure_size)
            caption.set_size(unit * SMALL_TEXT)
