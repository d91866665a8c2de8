"""Pages to write on in black, measured in points."""

import os
import sys

from PySide6.QtCore import QIODevice, QLocale, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPageSize, QPainter, QPdfWriter, QPen, QTextLayout

from bagels.worksheet.words import TITLE, page_label

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
TITLE_HEIGHT = 26

# Dots to a point. Qt embeds each emoji as a picture at this resolution, so it trades blur for size.
_DOTS = 4
_MARGIN = 36  # half an inch, which any printer can keep
_FOOTER = 14
_LEADING = 1.17
# The territories that use Letter, according to Unicode's locale data.
_LETTER = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


def usual_size() -> str:
    letter = QLocale.territoryToCode(_paper_locale().territory()) in _LETTER
    return "letter" if letter else "a4"


def _paper_locale() -> QLocale:
    """Use the system's locale, not the game's. Qt does not read Unix's variable for paper."""
    named = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER") or os.environ.get("LANG")
    return QLocale(named) if named and sys.platform == "linux" else QLocale.system()


class Paper:
    def __init__(self, device: QIODevice, size: str, sheet_number: int) -> None:
        self._writer = QPdfWriter(device)
        self._writer.setTitle(TITLE)
        self._writer.setResolution(72 * _DOTS)
        self._writer.setPageSize(QPageSize(SIZES[size]))
        self._writer.setPageMargins(QMarginsF())
        self._painter = QPainter(self._writer)
        self._sheet_number = sheet_number
        self._pages = 0
        whole = QRectF(0, 0, self._writer.width() / _DOTS, self._writer.height() / _DOTS)
        self._area = whole.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN - _FOOTER)

    def start_page(self) -> QRectF:
        """Return the room that it has."""
        if self._pages:
            self._writer.newPage()
        self._pages += 1
        footer = QRectF(self._area.left(), self._area.bottom() + 4, self._area.width(), _FOOTER - 4)
        self.line_of_text(footer, page_label(self._sheet_number, self._pages), 9, CENTRE)
        return QRectF(self._area)

    def close(self) -> None:
        self._painter.end()

    def box(self, rect: QRectF, weight: float, radius: float = 0) -> None:
        self._painter.setPen(QPen(Qt.GlobalColor.black, weight * _DOTS))
        self._painter.drawRoundedRect(_in_dots(rect), radius * _DOTS, radius * _DOTS)

    def underline(self, rect: QRectF) -> None:
        self._painter.setPen(QPen(Qt.GlobalColor.black, 0.6 * _DOTS))
        self._painter.drawLine(_in_dots(rect).bottomLeft(), _in_dots(rect).bottomRight())

    def line_of_text(
        self, rect: QRectF, text: str, size: int, align: Qt.AlignmentFlag = LEFT, bold: bool = False
    ) -> None:
        """Write on one line, smaller if need be, since fonts and translations vary in width."""
        self._use_font(size, bold)
        rect = _in_dots(rect)
        width = self._painter.boundingRect(rect, align, text).width()
        scale = min(1, rect.width() / max(width, 1))
        self._painter.save()
        self._painter.translate(rect.topLeft())
        self._painter.scale(scale, scale)
        scaled = QRectF(0, 0, rect.width() / scale, rect.height() / scale)
        self._painter.drawText(scaled, align | Qt.TextFlag.TextDontClip, text)
        self._painter.restore()

    def paragraph_height(self, width: float, text: str, size: int) -> float:
        return self._laid_out(width, text, size).lineCount() * size * _LEADING

    def paragraph(self, rect: QRectF, text: str, size: int) -> None:
        self._laid_out(rect.width(), text, size).draw(self._painter, rect.topLeft() * _DOTS)

    def _laid_out(self, width: float, text: str, size: int) -> QTextLayout:
        """Fonts differ by a fifth in their own spacing of lines, so that is not used."""
        self._use_font(size)
        layout = QTextLayout(text, self._painter.font(), self._writer)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width * _DOTS)
            middle = (line.lineNumber() + 0.5) * size * _LEADING * _DOTS
            line.setPosition(QPointF(0, middle - line.height() / 2))
        layout.endLayout()
        return layout

    def _use_font(self, size: int, bold: bool = False) -> None:
        font = QFont(QFont().family())  # without the window's zoom
        font.setPixelSize(size * _DOTS)
        font.setBold(bold)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        # No ligatures, so that a search for "first" finds it. Spacing letters turns them off.
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 0.02)
        self._painter.setFont(font)
        self._painter.setPen(Qt.GlobalColor.black)


def take(area: QRectF, height: float) -> QRectF:
    """Cut a strip off the top of `area`, and return it."""
    strip = QRectF(area.left(), area.top(), area.width(), height)
    area.setTop(strip.bottom())
    return strip


def _in_dots(rect: QRectF) -> QRectF:
    return QRectF(rect.topLeft() * _DOTS, rect.size() * _DOTS)
