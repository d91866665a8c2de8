"""Sizing a window within its screen."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QWidget


def fills_screen(window: QWidget) -> bool:
    return window.isMaximized() or window.isFullScreen()


def size_on_screen(window: QWidget, wanted: QSize) -> QSize:
    return wanted.boundedTo(_room(window).size())


def fit_on_screen(window: QWidget, wanted: QSize) -> None:
    if fills_screen(window):
        return
    room = _room(window)
    window.resize(size_on_screen(window, wanted))
    here = window.geometry()
    left = min(0, room.right() - here.right())
    up = min(0, room.bottom() - here.bottom())
    if window.isVisible() and (left or up):
        window.setGeometry(here.translated(left, up))


def _room(window: QWidget) -> QRect:
    room = window.screen().availableGeometry()
    # Room is left for the frame, except on a screen so narrow that every pixel counts.
    return room if room.width() < 480 else room.adjusted(4, 32, -4, -4)
