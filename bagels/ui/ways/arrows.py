"""Which button an arrow key points at."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QWidget

DIRECTIONS: dict[int, QPoint] = {
    Qt.Key.Key_Left: QPoint(-1, 0),
    Qt.Key.Key_Right: QPoint(1, 0),
    Qt.Key.Key_Up: QPoint(0, -1),
    Qt.Key.Key_Down: QPoint(0, 1),
}


def neighbour(start: QWidget, direction: QPoint, buttons: Sequence[QWidget]) -> QWidget | None:
    """The nearest that way, and of those the most in line. Of equals, the earliest wins."""
    across = QPoint(direction.y(), direction.x())

    def gap(button: QWidget) -> int:
        return _span(button, direction).start - _span(start, direction).stop

    def share_in_line(button: QWidget) -> float:
        ours = _span(start, across)
        its = _span(button, across)
        return (min(ours.stop, its.stop) - max(ours.start, its.start)) / len(its)

    ahead = [button for button in buttons if gap(button) >= 0 and share_in_line(button) > 0]
    return min(ahead, key=lambda button: (gap(button), -share_in_line(button)), default=None)


def _span(widget: QWidget, direction: QPoint) -> range:
    corners = (widget.rect().topLeft(), widget.rect().bottomRight())
    ends = [QPoint.dotProduct(widget.mapTo(widget.window(), each), direction) for each in corners]
    return range(min(ends), max(ends) + 1)
