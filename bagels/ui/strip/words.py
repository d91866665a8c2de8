"""Text at one size, with its codes in bold. What does not fit goes on to further pages."""

from PySide6.QtCore import QPointF, QSize, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextLine,
)
from PySide6.QtWidgets import QSizePolicy

from bagels.ui.style.painting import sized_font, unit
from bagels.ui.style.theme import theme_of
from bagels.ui.text.symbols import STRESS
from bagels.ui.widgets.label import Label

_NEW_LINE = "\N{LINE SEPARATOR}"
_WIDE_SPACE = "\N{EN SPACE}"


class Words(Label):
    resized = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.page = 0
        self._title = ""
        self._text = ""
        self._narrow = False
        self.setWordWrap(False)  # it wraps them itself, and asks for no more room
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_words(self, title: str, text: str) -> None:
        """In `text`, whatever stands between two STRESS characters is bold."""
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
        return len(self._pages(self._document())) if self._text else 1

    def turn_to(self, page: int) -> None:
        self.page = page
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(1, 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._text:
            return
        document = self._document()
        pages = self._pages(document)
        lines = pages[min(self.page, len(pages) - 1)]
        middle = (lines[0].y() + lines[-1].rect().bottom()) / 2
        with QPainter(self) as painter:
            for line in lines:
                line.draw(painter, QPointF(0, round(self.height() / 2 - middle)))

    def _document(self) -> QTextDocument:
        theme = theme_of(self.palette())
        document = QTextDocument()
        document.setDefaultFont(self.shown_font())
        document.setDocumentMargin(0)
        document.setTextWidth(self.width())
        cursor = QTextCursor(document)
        if self._title:
            gap = _WIDE_SPACE if self._narrow else _NEW_LINE
            cursor.insertText(self._title + gap, _format(theme.coach, bold=True))
        for order, piece in enumerate(self._text.replace("\n", _NEW_LINE).split(STRESS)):
            cursor.insertText(piece, _format(theme.text, bold=order % 2 == 1))
        document.size()  # which lays it out
        return document

    def _pages(self, document: QTextDocument) -> list[list[QTextLine]]:
        """The lines last only as long as the document does."""
        layout = document.firstBlock().layout()
        pages: list[list[QTextLine]] = []
        for line in map(layout.lineAt, range(layout.lineCount())):
            if not pages or line.rect().bottom() - pages[-1][0].y() > self.height():
                pages.append([])
            pages[-1].append(line)
        return pages


def _format(ink: str, bold: bool) -> QTextCharFormat:
    look = QTextCharFormat()
    look.setForeground(QColor(ink))
    look.setFontWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
    return look
