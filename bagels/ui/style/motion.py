"""An animation that runs once, from 0 to 1. At rest it is done, and costs nothing."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QVariantAnimation


class Motion:
    def __init__(self, owner: QObject, repaint: Callable[[], None]) -> None:
        self.done = 1.0
        self._owner = owner
        self._repaint = repaint
        self._animation: QVariantAnimation | None = None

    def start(self, milliseconds: int) -> None:
        if not self._animation:
            self._animation = QVariantAnimation(self._owner)
            self._animation.setStartValue(0.0)
            self._animation.setEndValue(1.0)
            self._animation.valueChanged.connect(self._advance)
        self._animation.stop()
        self._animation.setDuration(milliseconds)
        self._animation.start()
        self.done = 0.0

    def finish(self) -> None:
        if self._animation and self.done < 1:
            self._animation.stop()
            self._advance(1.0)

    def _advance(self, done: float) -> None:
        self.done = done
        self._repaint()
