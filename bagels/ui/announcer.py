"""Tells screen readers what has changed. A label's new text would tell them nothing."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from bagels.app.controller import Controller
from bagels.ui.text.speech import Moment, news


def announce(widget: QWidget, text: str) -> None:
    if not text:
        return
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget.window(), text))


class Announcer(QObject):
    def __init__(self, controller: Controller, window: QWidget) -> None:
        super().__init__(window)
        self._controller, self._window = controller, window
        self._before = Moment.of(controller)
        controller.changed.connect(self._speak)

    def greet(self) -> None:
        """Say where the game stands, once there is a window to say it."""
        announce(self._window, f"{self._before.headline} {self._before.message}")

    def _speak(self) -> None:
        before, self._before = self._before, Moment.of(self._controller)
        announce(self._window, news(before, self._before))
