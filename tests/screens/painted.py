"""Finds every piece of text that a window really paints, whichever widget paints it."""

import unicodedata
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QFontMetricsF, QPaintDevice, QPaintEngine, QPainter, QTextItem

from bagels.widgets.painting import font_size


class Painted(NamedTuple):
    text: str
    ink: QRectF  # in the window
    clip: QRectF
    size: float  # in pixels


def painted_text(window):
    device = _Device(window)
    with QPainter(device) as painter:
        window.render(painter, QPoint())
    # Several cells may each paint their own part of one text.
    whole = {}
    for each in device.engine.found:
        key = each.text, each.ink.toRect().getRect()
        whole[key] = each._replace(clip=each.clip | whole.get(key, each).clip)
    return list(whole.values())


class _Engine(QPaintEngine):
    def __init__(self):
        super().__init__(QPaintEngine.PaintEngineFeature.AllFeatures)
        self.found = []

    def drawTextItem(self, point, item):
        painter = self.painter()
        if all(unicodedata.category(each) in ("Cf", "Zs", "Zl") for each in item.text()):
            return
        glyphs = QFontMetricsF(item.font()).tightBoundingRect(item.text().strip())
        spaces = QFontMetricsF(item.font()).horizontalAdvance(" ") * item.text().endswith(" ")
        ink = QRectF(point.x(), point.y() + glyphs.top(), item.width() - spaces, glyphs.height())
        if QTextItem.RenderFlag.RightToLeft in item.renderFlags():
            ink.translate(spaces, 0)
        moved = painter.deviceTransform()
        clip = QRectF(self.systemClip().boundingRect())
        if painter.hasClipping():
            clip &= moved.mapRect(painter.clipBoundingRect())
        self.found.append(
            Painted(
                item.text(), moved.mapRect(ink), clip, round(font_size(item.font()) * moved.m22())
            )
        )

    def begin(self, device):
        return True

    def end(self):
        return True

    def type(self):
        return QPaintEngine.Type.User

    def ignore(self, *arguments):
        """Only text matters."""

    updateState = drawPath = drawPolygon = drawPixmap = drawImage = ignore


class _Device(QPaintDevice):
    def __init__(self, window):
        super().__init__()
        self.engine = _Engine()
        self._window = window

    def paintEngine(self):
        return self.engine

    def metric(self, which):
        return self._window.metric(which)
