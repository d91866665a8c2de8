"""The shapes that the board, the keys, the legend and the help all draw."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontInfo,
    QFontMetricsF,
    QPaintDevice,
    QPainter,
    QPen,
    QPixmap,
    QTextLayout,
)
from PySide6.QtWidgets import QApplication, QWidget

from bagels.core.clues import Clue
from bagels.core.course import MOST_STARS
from bagels.text.language import isolated
from bagels.widgets.theme import GOLD, GOLD_EDGE, Theme, clue_colours, outline

CHIP_HEIGHT = 2.15  # in sizes of the chip's own text

_CENTRE = Qt.AlignmentFlag.AlignCenter
_WRAP = Qt.TextFlag.TextWordWrap
# On the board, which runs from left to right, words stand by their tiles in any language.
AT_LEFT = (
    Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter
)
SMALLEST_TEXT = 6  # pixels


def font_size(font: QFont) -> int:
    size = font.pixelSize() if font.pixelSize() > 0 else QFontInfo(font).pixelSize()
    return size if size > 0 else 12  # a system with no font at all


def unit(widget: QWidget) -> int:
    """Return the size of the widget's text. Every length is a multiple of it, so that all scale."""
    return font_size(widget.font())


def mirrored(rect: QRectF, widget: QWidget) -> QRectF:
    """Move a part of a widget to its other side, if the language runs to the left."""
    shift = widget.width() - rect.right() - rect.left()
    return rect.translated(shift if widget.isRightToLeft() else 0, 0)


def smooth_painter(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


def sized_font(size: float, bold: bool = False) -> QFont:
    font = QFont()
    font.setPixelSize(max(1, round(size)))
    font.setBold(bold)
    return font


def draw_text(
    painter: QPainter, rect: QRectF, text: str, font: QFont, ink: str, wrap: bool = False
) -> None:
    painter.setFont(font)
    painter.setPen(QColor(ink))
    painter.drawText(rect, _CENTRE | (_WRAP if wrap else Qt.TextFlag.TextDontClip), text)


def wrapped(text: str, font: QFont, width: float) -> str:
    """Return the text with a new line wherever it would pass this width."""
    layout = QTextLayout(text, font)
    layout.beginLayout()
    encoded = text.encode("utf-16-le")  # as Qt counts
    lines = []
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        lines.append(encoded[2 * line.textStart() :][: 2 * line.textLength()].decode("utf-16-le"))
    layout.endLayout()
    return "\n".join(map(str.strip, lines))


def picture(size: QSize, draw: Callable[[QPainter], object]) -> QPixmap:
    """Return what `draw` paints, as a picture for one of Qt's own controls."""
    ratio = max(screen.devicePixelRatio() for screen in QApplication.screens())
    pixmap = QPixmap(size * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with smooth_painter(pixmap) as painter:
        draw(painter)
    return pixmap


def fitted_font(rect: QRectF, text: str, wanted: QFont) -> QFont:
    """Return the largest font, up to `wanted`, in which the wrapped text fits."""
    font = QFont(wanted)
    while font.pixelSize() > SMALLEST_TEXT:
        needed = QFontMetricsF(font).boundingRect(rect, _WRAP, text)
        if needed.width() <= rect.width() and needed.height() <= rect.height():
            break
        font.setPixelSize(font.pixelSize() - 1)
    return font


def draw_box(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: str | None,
    edge: str | None = None,
    width: float = 1,
) -> None:
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(edge), width) if edge else Qt.PenStyle.NoPen)
    inset = width / 2 if edge else 0
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)


def draw_dashed_box(
    painter: QPainter, rect: QRectF, radius: float, edge: str, width: float = 1
) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(edge), width, Qt.PenStyle.DashLine, Qt.PenCapStyle.FlatCap))
    inset = width / 2
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)


def stroke(painter: QPainter, ink: str, width: float) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(ink), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))


def draw_cross(painter: QPainter, centre: QPointF, reach: float) -> None:
    for side in (-reach, reach):
        painter.drawLine(centre - QPointF(side, reach), centre + QPointF(side, reach))


def draw_tick(painter: QPainter, centre: QPointF, reach: float) -> None:
    corners = ((-1, 0), (-0.3, 0.75), (1, -0.8))
    painter.drawPolyline([centre + QPointF(x, y) * reach for x, y in corners])


def draw_stars(painter: QPainter, rect: QRectF, earned: int, theme: Theme) -> None:
    """Draw three stars in the middle of `rect`, of which those earned are gold."""
    radius = min(rect.height(), rect.width() / MOST_STARS) * 0.44
    for order in range(MOST_STARS):
        centre = rect.center() + QPointF((order - 1) * radius * 2.3, 0)
        ink, fill = (GOLD_EDGE, GOLD) if order < earned else (theme.muted, theme.card)
        tips = (QLineF.fromPolar(radius * (0.46 if n % 2 else 1), 90 + 36 * n) for n in range(10))
        stroke(painter, ink, radius / 6)
        painter.setBrush(QColor(fill))
        painter.drawPolygon([centre + tip.p2() for tip in tips])


def draw_clue_shape(
    painter: QPainter, centre: QPointF, radius: float, clue: Clue, ink: str
) -> None:
    """Draw a full disc, a half-full one, or a bagel: no clue depends on its colour."""
    stroke(painter, ink, radius / 4)
    if clue is Clue.FERMI:
        painter.setBrush(QColor(ink))
    painter.drawEllipse(centre, radius, radius)
    if clue is Clue.PICO:
        painter.setBrush(QColor(ink))
        disc = QRectF(-radius, -radius, 2 * radius, 2 * radius).translated(centre)
        painter.drawChord(disc, 90 * 16, 180 * 16)
    elif clue is Clue.BAGEL:
        painter.drawEllipse(centre, radius / 3, radius / 3)


def chip_width(word: str, size: float) -> float:
    if not word:
        return size * CHIP_HEIGHT
    return QFontMetricsF(sized_font(size, bold=True)).horizontalAdvance(word) + size * 2.6


def draw_chip(
    painter: QPainter,
    left: QPointF,
    clue: Clue,
    word: str,
    size: float,
    theme: Theme,
    height: float = 0,
    dimmed: bool = False,
) -> float:
    """Draw a chip from the middle of its left edge, and return its width."""
    fill, ink = (theme.card, theme.muted) if dimmed else clue_colours(theme, clue)
    width = chip_width(word, size)
    height = height or size * CHIP_HEIGHT
    rect = QRectF(left.x(), left.y() - height / 2, width, height)
    draw_box(painter, rect, height / 2, fill, theme.line if dimmed else outline(theme))
    draw_clue_shape(painter, left + QPointF(size * CHIP_HEIGHT / 2, 0), size * 0.46, clue, ink)
    words = rect.adjusted(size * 1.85, 0, -size * 0.75, 0)
    draw_text(painter, words, isolated(word), sized_font(size, bold=not dimmed), ink)
    return width


class Motion:
    def __init__(self, owner: QObject, repaint: Callable[[], None]) -> None:
        self.done = 1.0
        self._repaint = repaint
        self._animation = QVariantAnimation(owner, startValue=0.0, endValue=1.0)
        self._animation.valueChanged.connect(self._advance)

    def start(self, milliseconds: int) -> None:
        self._animation.stop()
        self._animation.setDuration(milliseconds)
        self._animation.start()
        self.done = 0.0

    def finish(self) -> None:
        if self.done < 1:
            self._animation.stop()
            self._advance(1.0)

    def _advance(self, done: float) -> None:
        self.done = done
        self._repaint()
