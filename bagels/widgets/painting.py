"""The shapes that the board, the keys, the legend and the help all draw."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontInfo,
    QFontMetricsF,
    QPaintDevice,
    QPainter,
    QPainterPath,
    QPen,
    QTextLayout,
    QTextOption,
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
_DEPTH = 2  # of a raised shape, in pixels


def font_size(font: QFont) -> int:
    size = font.pixelSize() if font.pixelSize() > 0 else QFontInfo(font).pixelSize()
    return size if size > 0 else 12  # a system with no font at all


def unit(widget: QWidget) -> int:
    """Return the size of the widget's text. Every length is a multiple of it, so that all scale."""
    return font_size(widget.font())


def rightwards(widget: QWidget) -> int:
    """Return 1 where the language runs to the right, and -1 where it runs to the left."""
    return -1 if widget.isRightToLeft() else 1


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


def line_start(direction: Qt.LayoutDirection) -> Qt.AlignmentFlag:
    """QStyle can tell this too, but takes 7 ms of the start-up to load."""
    sides = Qt.AlignmentFlag
    backwards = direction is Qt.LayoutDirection.RightToLeft
    return sides.AlignAbsolute | (sides.AlignRight if backwards else sides.AlignLeft)


def draw_words(painter: QPainter, rect: QRectF, text: str, font: QFont, ink: str) -> QRectF:
    """Draw from the side where the language begins a line. Return the room that is taken."""
    painter.setFont(font)
    painter.setPen(QColor(ink))
    flags = line_start(QApplication.layoutDirection()) | Qt.AlignmentFlag.AlignVCenter | _WRAP
    painter.drawText(rect, flags, text)
    return painter.boundingRect(rect, flags, text)


def wrapping(direction: Qt.LayoutDirection) -> QTextOption:
    """A word that is longer than a line is broken too."""
    option = QTextOption(line_start(direction))
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setTextDirection(direction)
    return option


def wrapped(text: str, font: QFont, width: float) -> QTextLayout:
    layout = QTextLayout(text, font)
    layout.setTextOption(wrapping(QApplication.layoutDirection()))
    layout.beginLayout()
    top = 0.0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, top))
        top += line.height()
    layout.endLayout()
    return layout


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


def draw_raised(
    painter: QPainter, rect: QRectF, radius: float, fill: str, theme: Theme, pressed: bool = False
) -> QRectF:
    """Draw a box with a lower edge, as a key has. Return its top."""
    lower = rect.adjusted(0, _DEPTH, 0, 0)
    top = lower if pressed else rect.adjusted(0, 0, 0, -_DEPTH)
    coloured = fill in (theme.accent, theme.good, theme.coach, theme.pico)
    draw_box(painter, lower, radius, QColor(fill).darker(140).name() if coloured else theme.line)
    draw_box(painter, top, radius, fill, outline(theme))
    return top


def stroke(painter: QPainter, ink: str, width: float) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(ink), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))


def line_through(points: Sequence[QPointF]) -> QPainterPath:
    """PySide takes 20 ms over the first list that it turns into a QPolygonF."""
    path = QPainterPath(points[0])
    for point in points[1:]:
        path.lineTo(point)
    return path


def polygon(corners: Sequence[QPointF]) -> QPainterPath:
    path = line_through(corners)
    path.closeSubpath()
    return path


def draw_cross(painter: QPainter, centre: QPointF, reach: float) -> None:
    for side in (-reach, reach):
        painter.drawLine(centre - QPointF(side, reach), centre + QPointF(side, reach))


def draw_tick(painter: QPainter, centre: QPointF, reach: float) -> None:
    corners = ((-1, 0), (-0.3, 0.75), (1, -0.8))
    painter.drawPath(line_through([centre + QPointF(x, y) * reach for x, y in corners]))


def draw_stars(painter: QPainter, rect: QRectF, earned: int, theme: Theme) -> None:
    """Draw three stars in the middle of `rect`, of which those earned are gold."""
    radius = min(rect.height(), rect.width() / MOST_STARS) * 0.44
    for order in range(MOST_STARS):
        centre = rect.center() + QPointF((order - 1) * radius * 2.3, 0)
        ink, fill = (GOLD_EDGE, GOLD) if order < earned else (theme.muted, theme.card)
        draw_star(painter, centre, radius, ink, fill)


def draw_star(painter: QPainter, centre: QPointF, radius: float, ink: str, fill: str) -> None:
    tips = [QLineF.fromPolar(radius * (0.46 if n % 2 else 1), 90 + 36 * n).p2() for n in range(10)]
    stroke(painter, ink, radius / 6)
    painter.setBrush(QColor(fill))
    painter.drawPath(polygon([centre + tip for tip in tips]))


def draw_chevron(painter: QPainter, centre: QPointF, towards: QPointF) -> None:
    aside = QPointF(towards.y(), towards.x())
    back = centre - towards / 2
    painter.drawPath(line_through([back + aside, centre + towards / 2, back - aside]))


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
        self._owner = owner
        self._repaint = repaint
        self._animation: QVariantAnimation | None = None

    def start(self, milliseconds: int) -> None:
        if not self._animation:
            self._animation = QVariantAnimation(self._owner)
            self._animation.setStartValue(0.0)
            self._animation.setEndValue(1.0)
            self._animation.valueChanged.connect(self._advance)
        self._animation.stop()
        self._animation.setDuration(milliseconds)
        self._animation.start()
        self.done = 0.0

    def finish(self) -> None:
        if self._animation and self.done < 1:
            self._animation.stop()
            self._advance(1.0)

    def _advance(self, done: float) -> None:
        self.done = done
        self._repaint()
