"""Tells screen readers what has changed. A label's new text would tell them nothing.

Orca 43 ignores announcements, but old and new versions alike speak a new description of the
widget that has the focus. So on Linux that description is borrowed until the focus moves on.
"""

import sys

from PySide6 import QtGui
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

_BORROWS = sys.platform == "linux"
_OWN = "own description"


def describe(widget: QWidget, text: str) -> None:
    """Set what is heard when the focus next comes to `widget`, without anything being said now."""
    if _BORROWS and widget.hasFocus():
        widget.setProperty(_OWN, text)
    else:
        widget.setProperty(_OWN, None)
        widget.setAccessibleDescription(text)


def announce(window: QWidget, text: str, new_focus: QWidget | None = None) -> None:
    """Have `text` spoken, once. If the focus has to move as well, it moves to `new_focus`."""
    focus = new_focus or window.window().focusWidget()
    if text and _BORROWS and focus and window.isActiveWindow():
        if focus.property(_OWN) is None:
            focus.setProperty(_OWN, focus.accessibleDescription())
        # The same text twice running would be no change, and so would go unspoken.
        if text == focus.accessibleDescription():
            text += " "
        focus.setAccessibleDescription(text)
    if new_focus:
        new_focus.setFocus()
    # Last, because a reader stops speaking when the focus moves.
    if text and not _BORROWS:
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
