"""What all dialogs share: a size that fits any window, and how a question is asked."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPushButton, QVBoxLayout, QWidget

from bagels.ui.announcer import announce
from bagels.ui.style.painting import unit
from bagels.ui.widgets.label import Label

Standard = QDialogButtonBox.StandardButton


class Dialog(QDialog):
    """Its contents go in `column`, above a line for what has just happened, and the buttons."""

    def __init__(self, parent: QWidget, title: str, buttons: Standard) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._parent = parent
        self._outcome = Label()
        self._outcome.make_selectable()
        self.buttons = QDialogButtonBox(buttons)
        self.column = QVBoxLayout()
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self._whole = QVBoxLayout(self)
        self._whole.setContentsMargins(*[unit(self)] * 4)
        self._whole.setSpacing(round(unit(self) * 0.7))
        self._whole.addLayout(self.column, 1)
        self._whole.addWidget(self._outcome)
        self._whole.addWidget(self.buttons)
        self._outcome.hide()

    def add_button(self, text: str, then: Callable[[], object]) -> QPushButton:
        button = self.buttons.addButton(text, QDialogButtonBox.ButtonRole.ActionRole)
        button.clicked.connect(lambda: then())
        button.setAutoDefault(False)
        return button

    def tell(self, text: str) -> None:
        self._outcome.setText(text)
        self._outcome.setVisible(bool(text))
        if self.isVisible():  # the fields keep their room
            self.resize(self.width(), max(self.height(), self._height_for(self.width())))
        announce(self, text)

    def present(self, width: int, height: int = 0) -> None:
        """Open at this size in units, but no larger than the window that it belongs to."""
        for button in self.findChildren(QPushButton):
            button.setIcon(QIcon())  # Qt's stock icons suit neither theme
        room = self._parent.window().size().boundedTo(self.screen().availableSize())
        size = (QSize(width, height) * unit(self)).boundedTo(room)
        needed = self._height_for(size.width())
        self.resize(size.width(), size.height() if height else min(needed, room.height()))
        self.open()

    def _height_for(self, width: int) -> int:
        return max(self._whole.totalHeightForWidth(width), self._whole.minimumSize().height())


def confirm(parent: QWidget, text: str, verb: str, then: Callable[[], object]) -> None:
    """Cancel is the default, so that a key still held down does no harm."""
    dialog = Dialog(parent, "Bagels", Standard.Cancel)
    dialog.column.addWidget(Label(text))
    dialog.buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole).setAutoDefault(False)
    dialog.accepted.connect(then)
    cancel = dialog.buttons.button(Standard.Cancel)
    cancel.setDefault(True)
    cancel.setFocus()
    dialog.present(28)
