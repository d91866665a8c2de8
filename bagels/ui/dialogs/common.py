"""How every dialog is opened, and how a question is asked before something is given up."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QMessageBox, QPushButton, QWidget


def open_dialog(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for button in dialog.findChildren(QPushButton):
        button.setIcon(QIcon())  # Qt's stock icons suit neither theme
    dialog.open()


def confirm(parent: QWidget, text: str, verb: str, then: Callable[[], None]) -> None:
    """Cancel is the default, so that a key still held down does no harm."""
    box = QMessageBox(QMessageBox.Icon.Question, "Bagels", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.addButton(verb, QMessageBox.ButtonRole.DestructiveRole).clicked.connect(then)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    open_dialog(box)
