"""Tells screen readers what has changed. A label's new text would tell them nothing."""

from PySide6.QtWidgets import QWidget


def announce(widget: QWidget, text: str) -> None:
    if not text:
        return
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget.window(), text))
