"""Tells screen readers what has changed. A label's new text would tell them nothing.

An old Orca ignores announcements, but speaks a new description of the widget that has the focus.
So for it, that description is borrowed until the focus moves on. A new Orca needs the
announcement, because it drops a description that is much like the last.
"""

import sys

from PySide6 import QtGui
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

_FIRST_NEW_ORCA = 46
_OWN = "own description"


def describe(widget: QWidget, text: str) -> None:
    """Set what is heard when the focus next comes to `widget`, without anything being said now."""
    if widget.hasFocus() and _borrows():
        widget.setProperty(_OWN, text)
    else:
        widget.setProperty(_OWN, None)
        widget.setAccessibleDescription(text)


def announce(window: QWidget, text: str, new_focus: QWidget | None = None) -> None:
    """Have `text` spoken, once. If the focus has to move as well, it moves to `new_focus`."""
    focus = new_focus or window.window().focusWidget()
    borrows = bool(text) and _borrows()
    if borrows and focus and window.isActiveWindow():
        if focus.property(_OWN) is None:
            focus.setProperty(_OWN, focus.accessibleDescription())
        # The same text twice running would be no change, and so would go unspoken.
        if text == focus.accessibleDescription():
            text += " "
        focus.setAccessibleDescription(text)
    if new_focus:
        new_focus.setFocus()
    # Last, because a reader stops speaking when the focus moves.
    if text and not borrows:
        _send_announcement(window, text)


def restore_description(widget: QWidget | None) -> None:
    """Give the widget that has just lost the focus its own description back."""
    if widget and widget.property(_OWN) is not None:
        # Not before the reader has heard that the focus has moved, or it would speak this too.
        QTimer.singleShot(0, widget, lambda: _restore(widget))


def _restore(widget: QWidget) -> None:
    if (own := widget.property(_OWN)) is not None:
        describe(widget, own)


def _send_announcement(window: QWidget, text: str) -> None:
    event = QtGui.QAccessibleAnnouncementEvent(window.window(), text)
    QtGui.QAccessible.updateAccessibility(event)


def _borrows() -> bool:
    """Say whether to announce through the focus's description, as an old Orca needs."""
    # Orca takes a moment to give its version. Until then, do what every version can hear.
    if sys.platform != "linux":
        return False
    if not QtGui.QAccessible.isActive():
        return True
    from bagels.widgets.orca import orca_version

    version = orca_version()
    return version is None or 0 < version < _FIRST_NEW_ORCA
