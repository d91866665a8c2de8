"""Wins, losses and the streak, always in view."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from bagels.ui.widgets.label import Label


class Tallies(QWidget):
    """A row of figures, each above its caption."""

    def __init__(self, count: int) -> None:
        super().__init__()
        self._labels = [(Label(1.7, bold=True), Label(0.92, muted=True)) for _ in range(count)]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        grid.setRowStretch(2, 1)
        for column, labels in enumerate(self._labels):
            grid.setColumnStretch(column, 1)
            for row, label in enumerate(labels):
                label.setWordWrap(False)
                label.setAlignment(Qt.AlignmentFlag.AlignCenter)
                grid.addWidget(label, row, column)

    def show_figures(self, figures: dict[str, object]) -> None:
        for (figure, caption), (name, value) in zip(self._labels, figures.items(), strict=True):
            figure.setText(str(value))
            figure.setAccessibleName(f"{name}: {value}")
            caption.setText(name)
