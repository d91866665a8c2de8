"""What all dialogs share: buttons, keys, a size that fits any window, and how to ask."""

from collections.abc import Callable

from PySide6.QtCore import QChildEvent, QCoreApplication, QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLineEdit,
    QMainWindow,
    QVBoxLayout,
    QWidget,
)

from bagels.core.notices import Refusal
from bagels.text.notices import notice_text
from bagels.widgets.announcer import announce
from bagels.widgets.buttons import Button
from bagels.widgets.painting import sized_font, unit
from bagels.widgets.parts import Label, pass_font_on
from bagels.widgets.theme import GAP

Standard = QDialogButtonBox.StandardButton
Role = QDialogButtonBox.ButtonRole

# With the words that Qt has translations of.
_STANDARD = {
    Standard.Ok: ("OK", Role.AcceptRole),
    Standard.Cancel: ("Cancel", Role.RejectRole),
    Standard.Close: ("Close", Role.RejectRole),
}
_QTS_CONTEXT = "QPlatformTheme"
_TITLE_BARS = 64  # pixels: its own, and as much below, since it is centred


class Dialog(QDialog):
    """A dialog whose contents go in `column`, above a line for messages and the buttons."""

    def __init__(self, parent: QWidget, title: str, buttons: Standard) -> None:
        """Make a dialog. The first of `buttons` is the default, unless another is made so."""
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # Text is as large as the game's, and never smaller than the system's.
        game = parent.centralWidget() if isinstance(parent, QMainWindow) else None
        self.setFont(sized_font(max(unit(parent), unit(game or parent))))
        on_screen = self.screen().availableSize() - QSize(0, _TITLE_BARS)
        self.room = parent.window().size().boundedTo(on_screen)
        self._outcome = Label()
        self._outcome.make_selectable()
        self._buttons = QDialogButtonBox()
        self.column = QVBoxLayout()
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        narrow = self.room.width() < unit(self) * 32
        self.margin = round(unit(self) * (GAP if narrow else 1))
        self._whole = QVBoxLayout(self)
        self._whole.setContentsMargins(*[self.margin] * 4)
        self._whole.setSpacing(round(unit(self) * 0.7))
        self._whole.addLayout(self.column, 1)
        self._whole.addWidget(self._outcome)
        self._whole.addWidget(self._buttons)
        self._outcome.hide()
        made = [
            self.add_answer(QCoreApplication.translate(_QTS_CONTEXT, text).replace("&", ""), role)
            for standard, (text, role) in _STANDARD.items()
            if standard in buttons
        ]
        made[0].setDefault(True)
        self.first_button = made[0]

    def childEvent(self, event: QChildEvent) -> None:
        pass_font_on(event)

    def add_answer(self, text: str, role: Role = Role.AcceptRole) -> Button:
        """Add a button that closes the dialog."""
        button = Button()
        button.setText(text)
        button.setFont(self.font())
        button.setMinimumWidth(min(unit(self) * 7, self.room.width() // 5))
        self._buttons.addButton(button, role)
        return button

    def add_button(self, text: str, then: Callable[[], object]) -> Button:
        button = self.add_answer(text, Role.ActionRole)
        button.clicked.connect(lambda: then())
        return button

    def keep_room_to_tell(self) -> None:
        """Reserve the line of `tell`, so that a short message moves no button."""
        policy = self._outcome.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._outcome.setSizePolicy(policy)

    def tell(self, text: str) -> None:
        self._outcome.setText(text)
        self._outcome.setVisible(bool(text))
        if self.isVisible():  # the fields keep their room
            self.resize(self.width(), max(self.height(), self.height_for(self.width())))
        announce(self, text)

    def present(self, width: int, height: int = 0) -> None:
        """Open at this size in units, but no larger than the window that it belongs to."""
        size = (QSize(width, height) * unit(self)).boundedTo(self.room)
        needed = self.height_for(size.width())
        self.resize(size.width(), size.height() if height else min(needed, self.room.height()))
        self.open()

    def height_for(self, width: int) -> int:
        return max(self._whole.totalHeightForWidth(width), self._whole.minimumSize().height())


class LineDialog(Dialog):
    """Asks for one line of text. If `take` raises Refusal, it stays open and says why."""

    def __init__(
        self, parent: QWidget, title: str, prompt: str, take: Callable[[str], object]
    ) -> None:
        super().__init__(parent, title, Standard.Ok | Standard.Cancel)
        self._take = take
        self.line = QLineEdit()
        self.line.setAccessibleName(prompt)
        self.column.addWidget(Label(prompt))
        self.column.addWidget(self.line)
        self.line.setFocus()

    def accept(self) -> None:
        try:
            self._take(self.line.text())
        except Refusal as refusal:
            self.line.selectAll()
            self.tell(notice_text(refusal.notice))
        else:
            super().accept()


def confirm(
    parent: QWidget, text: str, verb: str, then: Callable[[], object], refusal: str = ""
) -> None:
    """Cancel, or else `refusal`, is the default, so that a key still held down does no harm."""
    dialog = Dialog(parent, "Bagels", Standard.Cancel)
    dialog.column.addWidget(Label(text))
    if refusal:
        dialog.first_button.setText(refusal)
    dialog.add_answer(verb)
    dialog.accepted.connect(then)
    dialog.first_button.setFocus()
    dialog.present(28)
