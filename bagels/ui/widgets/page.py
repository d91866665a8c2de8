"""Text to read, for the help and the review."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTextBrowser


class Page(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        # With a caret, a screen reader can walk through the text.
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByKeyboard
            | Qt.TextInteractionFlag.TextSelectableByMouse
        )
        self.setTabChangesFocus(True)
