"""resources/icon.svg in the formats that the three systems ask for."""

import struct

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from bagels.assets import resource

SVG = resource("icon.svg")

_ICO_SIZES = (16, 20, 24, 32, 40, 48, 64, 256)
_ICNS_SIZES = {
    b"ic11": 32,
    b"ic12": 64,
    b"ic07": 128,
    b"ic08": 256,
    b"ic13": 256,
    b"ic09": 512,
    b"ic14": 512,
    b"ic10": 1024,
}


def png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def ico() -> bytes:
    """For Windows: a directory, then a PNG of each size. Qt's own writer takes only one size."""
    directory = struct.pack("<3H", 0, 1, len(_ICO_SIZES))
    images = b""
    start = len(directory) + 16 * len(_ICO_SIZES)
    for size in _ICO_SIZES:
        image = png(size)
        side = size % 256  # 0 stands for 256
        directory += struct.pack("<2B2x2H2I", side, side, 1, 32, len(image), start + len(images))
        images += image
    return directory + images


def icns() -> bytes:
    """For macOS: a chunk that holds a chunk for each size."""
    return _chunk(b"icns", b"".join(_chunk(kind, png(size)) for kind, size in _ICNS_SIZES.items()))


def _chunk(kind: bytes, content: bytes) -> bytes:
    return struct.pack(">4sI", kind, 8 + len(content)) + content
