"""Text at one size, with its codes in bold. What does not fit goes on to further pages."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import (
    QFont,
    QFontMetrics,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QSizePolicy

from bagels import deferred
from bagels.ui.style.painting import sized_font, unit
from bagels.ui.style.theme import theme_of
from bagels.ui.text.symbols import STRESS
from bagels.ui.widgets.label import Label

_NEW_LINE = "\N{LINE SEPARATOR}"
_IN_LINE = " · "


class Words(Label):
    resized = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.page = 0
        self._title = ""
        self._text = ""
        self._narrow = False
        self._laid_out: tuple[object, deferred.pages.Pages] | None = None
        self.setWordWrap(False)  # it wraps them itself, and asks for no more room
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_words(self, title: str, text: str) -> None:
        """In `text`, whatever stands between two STRESS characters is bold."""
        title = title.replace(STRESS, "")  # it is bold throughout
        if (title, text) != (self._title, self._text):
            self._title = title
            self._text = text
            self.page = 0
            self.setText("\n".join(filter(None, [title, text.replace(STRESS, "")])))

    def arrange(self, narrow: bool) -> None:
        self._narrow = narrow

    def line_height(self) -> int:
        return QFontMetrics(self.shown_font()).lineSpacing() + 1

    def shown_font(self) -> QFont:
        return sized_font(unit(self) * (1 if self._narrow else 1.1))

    def page_count(self) -> int:
        return len(self._pages()) if self._text else 1

    def turn_to(self, page: int) -> None:
        self.page = page
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(1, 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._text:
            with QPainter(self) as painter:
                self._pages().draw(painter, self.page)

    def _pages(self) -> "deferred.pages.Pages":
        gap = _IN_LINE if self._narrow else _NEW_LINE
        title = self._title + gap if self._title else ""
        theme = theme_of(self.palette())
        wanted = (title, self._text, self.shown_font(), self.size(), theme)
        if not self._laid_out or self._laid_out[0] != wanted:
            self._laid_out = wanted, deferred.pages.Pages(*wanted)
        return self._laid_out[1]
