"""Sizing a window within its screen, and bringing it back from full screen."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QApplication, QWidget


def fills_screen(window: QWidget) -> bool:
    return window.isMaximized() or window.isFullScreen()


def can_resize_itself(window: QWidget) -> bool:
    """Say whether the game may change its window's size.

    So there a window chooses only its first size: any other might leave the screen or the tile.
    """
    return not fills_screen(window) and not (_on_wayland() and window.windowHandle())


def _on_wayland() -> bool:
    return QApplication.platformName().startswith("wayland")


def size_on_screen(window: QWidget, wanted: QSize) -> QSize:
    return wanted.boundedTo(_room(window).size())


def fit_on_screen(window: QWidget, wanted: QSize) -> None:
    if not can_resize_itself(window):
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


class Placement:
    """What a window was before full screen, which Qt forgets."""

    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._was_maximised = False
        self._on_entering: bytes | None = None

    def follow(self) -> None:
        """Call this whenever the window's state may have changed."""
        window = self._window
        if window.isFullScreen() and not self._on_entering:
            self._on_entering = self.saved()
            self._was_maximised = window.isMaximized()
        elif self._on_entering and not window.isFullScreen():
            self._on_entering = None
            if self._was_maximised:
                window.showMaximized()

    def saved(self) -> bytes:
        """Return what `restoreGeometry` takes."""
        return self._on_entering or bytes(self._window.saveGeometry().data())
