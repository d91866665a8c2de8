"""How large a row's tiles and chips are, given the room."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from bagels.core.rules import Rules
from bagels.ui.style.painting import CHIP_HEIGHT, chip_width
from bagels.ui.style.proportions import SMALL_TEXT

# In units:
GUTTER = 2.3  # for the row number
LOWEST_ROW = 2.1  # past this the board scrolls
TALLEST_ROW = 4.4
_PLACE_NAME = 5.2  # room for "Thousands"
_TILE_HEIGHT = 0.88  # as a share of the row
_TILE_PITCH = 1.13  # from one tile to the next, in tiles
CHIP_GAP = 0.42  # in sizes of the chip's text


class Sizes(NamedTuple):
    unit: float
    tile: QSizeF
    pitch: int  # from one tile to the next
    chip: float  # the size of a chip's text
    roomy: bool  # whether every clue can have a chip with its word
    guess_width: int

    @classmethod
    def fitting(
        cls, rules: Rules, unit: float, width: float, row_height: float, spread: bool = False
    ) -> "Sizes":
        """`spread` sets the tiles far enough apart to be headed with words, if there is room."""
        gutter = unit * GUTTER
        places = rules.length
        widest = max((width - gutter) * 0.42 / (places * _TILE_PITCH), unit * 1.5)
        height = int(min(min(row_height, unit * TALLEST_ROW) * _TILE_HEIGHT, widest * 1.15))
        # Low rows get tiles wider than they are high, to leave room for the brackets.
        tile = QSizeF(int(min(max(height, unit * 2.4), widest)), height)
        pitch = round(tile.width() * _TILE_PITCH)
        if spread and places * unit * _PLACE_NAME < (width - gutter) * 0.68:
            pitch = round(unit * _PLACE_NAME)
        guess_width = round(gutter + max(places * pitch, unit * 4.5) + unit * 0.6)
        room = (width - guess_width) / places
        wanted = min(max(height * 0.33, unit * SMALL_TEXT), row_height * 0.92 / CHIP_HEIGHT)
        # Text is drawn in whole pixels, so step down through them.
        for chip in range(round(wanted), round(min(wanted, unit * SMALL_TEXT)) - 1, -1):
            if chip_pitch(chip) <= room:
                return cls(unit, tile, pitch, chip, True, guess_width)
        return cls(unit, tile, pitch, min(wanted, unit * SMALL_TEXT), False, guess_width)

    def tile_rect(self, cell: QRectF, place: int) -> QRectF:
        spare = max(0, self.pitch - self.tile.width() * _TILE_PITCH) // 2
        left = cell.left() + round(self.unit * GUTTER) + place * self.pitch + spare
        return QRectF(QPointF(left, round(cell.center().y() - self.tile.height() / 2)), self.tile)


def chip_pitch(size: float) -> float:
    """The room that the widest of a row's several chips takes."""
    return chip_width("Fermi", size) + size * CHIP_GAP
