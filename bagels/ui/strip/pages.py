"""Breaks the coach's words into lines, and the lines into pages."""

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import (
    QColor,
    QFont,
    QPainter,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextLine,
)

from bagels.ui.style.theme import Theme
from bagels.ui.text.symbols import STRESS


class Pages:
    def __init__(self, title: str, text: str, font: QFont, room: QSize, theme: Theme) -> None:
        self._room = room
        self._document = QTextDocument()  # its lines last only as long as it does
        self._document.setDefaultFont(font)
        self._document.setDocumentMargin(0)
        self._document.setTextWidth(room.width())
        cursor = QTextCursor(self._document)
        cursor.insertText(title, _format(theme.coach, bold=True))
        for order, piece in enumerate(text.replace("\n", " ").split(STRESS)):
            cursor.insertText(piece, _format(theme.text, bold=order % 2 == 1))
        self._document.size()  # which lays it out
        layout = self._document.firstBlock().layout()
        self._pages: list[list[QTextLine]] = []
        for line in map(layout.lineAt, range(layout.lineCount())):
            if not self._pages or line.rect().bottom() - self._pages[-1][0].y() > room.height():
                self._pages.append([])
            self._pages[-1].append(line)

    def __len__(self) -> int:
        return len(self._pages)

    def draw(self, painter: QPainter, page: int) -> None:
        lines = self._pages[min(page, len(self) - 1)]
        middle = (lines[0].y() + lines[-1].rect().bottom()) / 2
        for line in lines:
            line.draw(painter, QPointF(0, round(self._room.height() / 2 - middle)))


def _format(ink: str, bold: bool) -> QTextCharFormat:
    look = QTextCharFormat()
    look.setForeground(QColor(ink))
    look.setFontWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
    return look
