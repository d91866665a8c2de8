"""Pages to write on in black, measured in points. Words wrap, and are never made smaller."""

import os
import sys
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QIODevice, QLocale, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPageSize, QPainter, QPdfWriter, QPen, QTextLayout, QTextOption
from PySide6.QtWidgets import QStyle

from bagels.widgets.painting import draw_cross, draw_tick
from bagels.worksheet.words import TITLE, page_label

SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
PUPILS_TEXT = 12  # nothing that a pupil reads is smaller
TILE = 24
SPACE = 6

# Dots to a point. Qt embeds each emoji as a picture at this resolution, so it trades blur for size.
_DOTS = 4
_MARGIN = 36  # half an inch, which any printer can keep
_FOOTER = 20
_LEADING = 1.3
# The territories that use Letter, according to Unicode's locale data.
_LETTER = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


def usual_size() -> str:
    letter = QLocale.territoryToCode(_paper_locale().territory()) in _LETTER
    return "letter" if letter else "a4"


def _paper_locale() -> QLocale:
    """Use the system's locale, not the game's. Qt does not read Unix's variable for paper."""
    named = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER") or os.environ.get("LANG")
    return QLocale(named) if named and sys.platform == "linux" else QLocale.system()


class Text(NamedTuple):
    text: str
    size: int = PUPILS_TEXT
    lead: str = ""  # in bold, before the text


def bold(text: str, size: int = PUPILS_TEXT) -> Text:
    return Text("", size, text)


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
        self._direction = QLocale().textDirection()
        whole = QRectF(0, 0, self._writer.width() / _DOTS, self._writer.height() / _DOTS)
        self._area = whole.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN - _FOOTER)
        self._free = QRectF()
        self.width = self._area.width()

    def begin_part(self, heading: Callable[[], None]) -> None:
        """Start a page. `heading` writes the top of it, and of those that follow."""
        self._heading = heading
        self._start_page()

    def reserve(self, height: float) -> QRectF:
        """Return the next strip of the page, or the first of a new page."""
        if height > self._free.height():
            self._start_page()
        return take(self._free, height)

    def _start_page(self) -> None:
        if self._pages:
            self._writer.newPage()
        self._pages += 1
        footer = QRectF(self._area.left(), self._area.bottom() + SPACE, self.width, _FOOTER - SPACE)
        self.centred(footer, page_label(self._sheet_number, self._pages))
        self._free = QRectF(self._area)
        self._heading()

    def close(self) -> None:
        self._painter.end()

    def column(self, area: QRectF, width: float, gap: float = SPACE) -> QRectF:
        """Cut a column off the side of `area` where the language begins a line, and return it."""
        if self._direction is Qt.LayoutDirection.RightToLeft:
            area.setRight(area.right() - width - gap)
            return QRectF(area.right() + gap, area.top(), width, area.height())
        area.setLeft(area.left() + width + gap)
        return QRectF(area.left() - width - gap, area.top(), width, area.height())

    # Shapes

    def box(self, rect: QRectF, weight: float, radius: float = 0) -> None:
        self._use_pen(weight)
        self._painter.drawRoundedRect(_in_dots(rect), radius * _DOTS, radius * _DOTS)

    def underline(self, rect: QRectF) -> None:
        self._use_pen(0.6)
        self._painter.drawLine(_in_dots(rect).bottomLeft(), _in_dots(rect).bottomRight())

    def tick(self, rect: QRectF, holds: bool) -> None:
        """Draw a tick, or else a cross."""
        self._use_pen(1.6 if holds else 0.7)
        (draw_tick if holds else draw_cross)(
            self._painter, _in_dots(rect).center(), (5 if holds else 3.5) * _DOTS
        )

    def _use_pen(self, weight: float) -> None:
        self._painter.setPen(QPen(Qt.GlobalColor.black, weight * _DOTS))
        self._painter.setBrush(Qt.BrushStyle.NoBrush)

    # Words

    def width_of(self, words: Text) -> float:
        """Return what they take on one line."""
        layout = self._laid_out(words, self.width)  # named, because its line does not keep it alive
        return layout.lineAt(0).naturalTextWidth() / _DOTS + 1

    def height_of(self, width: float, *paragraphs: Text) -> float:
        return sum(
            self._laid_out(each, width).lineCount() * each.size * _LEADING for each in paragraphs
        )

    def write(self, area: QRectF, *paragraphs: Text) -> None:
        """Write at the top of `area`, and cut that much off it."""
        self._use_pen(1)
        for words in paragraphs:
            strip = take(area, self.height_of(area.width(), words))
            self._laid_out(words, strip.width()).draw(self._painter, strip.topLeft() * _DOTS)

    def write_across(self, *paragraphs: Text) -> None:
        self.write(self.reserve(self.height_of(self.width, *paragraphs)), *paragraphs)

    def write_level(self, rect: QRectF, words: Text) -> None:
        """Write half way down."""
        spare = rect.height() - self.height_of(rect.width(), words)
        self.write(rect.translated(0, spare / 2), words)

    def centred(self, rect: QRectF, text: str, in_bold: bool = False) -> None:
        words = bold(text) if in_bold else Text(text)
        width = self.width_of(words)
        self.write_level(
            QRectF(rect.center().x() - width / 2, rect.top(), width, rect.height()), words
        )

    def _laid_out(self, words: Text, width: float) -> QTextLayout:
        """Break text into lines of this width, at a fixed spacing."""
        # Fonts differ by a fifth in their own spacing of lines, so that is not used.
        font = QFont(QFont().family())  # without the window's zoom
        if QLocale().language() is QLocale.Language.Chinese:  # or Qt may take the Japanese face
            font.setFamilies([font.family(), "Noto Sans CJK SC"])
        font.setPixelSize(words.size * _DOTS)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        # No ligatures, so that a search for "first" finds it. Arabic's joins do not depend on them.
        font.setFeature(QFont.Tag("liga"), 0)
        layout = QTextLayout(f"{words.lead}  {words.text}".strip(), font, self._writer)
        lead = QTextLayout.FormatRange()
        lead.start = 0
        lead.length = len(words.lead.encode("utf-16-le")) // 2
        lead.format.setFontWeight(QFont.Weight.Bold)
        layout.setFormats([lead])
        option = QTextOption(QStyle.visualAlignment(self._direction, Qt.AlignmentFlag.AlignLeft))
        option.setTextDirection(self._direction)
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width * _DOTS)
            middle = (line.lineNumber() + 0.5) * words.size * _LEADING * _DOTS
            line.setPosition(QPointF(0, middle - line.height() / 2))
        layout.endLayout()
        return layout


def take(area: QRectF, height: float) -> QRectF:
    """Cut a strip off the top of `area`, and return it."""
    strip = QRectF(area.left(), area.top(), area.width(), height)
    area.setTop(strip.bottom())
    return strip


def _in_dots(rect: QRectF) -> QRectF:
    return QRectF(rect.topLeft() * _DOTS, rect.size() * _DOTS)
