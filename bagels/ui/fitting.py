"""Sizing a window within its screen."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget


def fit_on_screen(window: QWidget, wanted: QSize, at_least: QSize) -> None:
    if window.isMaximized() or window.isFullScreen():
        return
    screen = window.screen().availableGeometry().adjusted(4, 32, -4, -4)  # less the frame
    window.resize(wanted.boundedTo(screen.size()).expandedTo(at_least))
    here = window.geometry()
    left, up = min(0, screen.right() - here.right()), min(0, screen.bottom() - here.bottom())
    if window.isVisible() and (left or up):
        window.setGeometry(here.translated(left, up))
