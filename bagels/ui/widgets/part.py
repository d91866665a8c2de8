"""A widget whose gaps and margins are in units, and so follow its font."""

from typing import TypeVar

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QLayout, QWidget

from bagels.ui.style.painting import unit
from bagels.ui.style.proportions import GAP

AnyLayout = TypeVar("AnyLayout", bound=QLayout)


class Part(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._spacings: dict[QLayout, tuple[float, float]] = {}

    def spaced(self, layout: AnyLayout, gap: float = GAP, margin: float = 0) -> AnyLayout:
        """Keep one of this widget's layouts at these sizes. Return the layout."""
        self._spacings[layout] = (gap, margin)
        self._apply_spacings()
        return layout

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._apply_spacings()
        super().changeEvent(event)

    def _apply_spacings(self) -> None:
        size = unit(self)
        for layout, (gap, margin) in self._spacings.items():
            layout.setSpacing(round(gap * size))
            layout.setContentsMargins(*[round(margin * size)] * 4)
