"""The rules. The pictures are painted by the board's own code, so they always match it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from bagels.core.marks import Look, Shows
from bagels.core.record import Preferences
from bagels.core.rows import Row
from bagels.core.rules import CLASSIC, judge
from bagels.text.language import tr
from bagels.text.rows import row_spoken
from bagels.widgets.face import Mood, draw_face
from bagels.widgets.painting import draw_box, draw_text, sized_font, unit
from bagels.widgets.parts import Card
from bagels.widgets.reading import Paragraph, Reading
from bagels.widgets.row_painter import GUTTER, Sizes, paint_clues, paint_guess
from bagels.widgets.theme import Theme

_SECRET = "123"
# In units:
_ROW_WIDTH = 31  # of tiles and chips
_TALL_ROW = 3.3
_LOW_ROW = 2.2
_TILES_WIDTH = 8.6  # in a low row


class RulesPage(Reading):
    def __init__(self, size: int, wide: bool) -> None:
        """Lay the rules out, for a dialog whose text is `size` pixels high."""
        super().__init__()
        heading = Paragraph(tr("Crack the code"))
        heading.setFont(sized_font(size * (1.7 if wide else 1.2), bold=True))
        self.add(heading)
        self.add(Paragraph(tr("You have six guesses to find three different digits.")))
        self._add_game(wide)
        self._add_tips(wide)

    def _add_game(self, wide: bool) -> None:
        card = Card()
        rows = card.spaced(QVBoxLayout(card), gap=0.1, margin=0.6 if wide else 0.3)
        self.add_part(card, stretch=1)
        self.add(_Secret(tr("Suppose that the code is 123."), wide), rows)
        examples = {
            "456": tr("Bagels: no digit is in the code."),
            "361": tr("Pico: right digit, wrong place (3 and 1)."),
            "321": tr(
                "Fermi: right digit, right place. The order of the clues does not say which."
            ),
            "123": tr("Three Fermis win."),
        }
        for number, (guess, text) in enumerate(examples.items(), start=1):
            row = Row(CLASSIC, number, guess, judge(CLASSIC, _SECRET, guess))
            self.add(_Guess(row, text, wide), rows)

    def _add_tips(self, wide: bool) -> None:
        looks = (Look(Shows.OUT), Look(Shows.IN), Look(Shows.HERE))
        tips = (
            _Tip(
                tr("Type or click three digits, then press Go. The code may start with 0."),
                wide,
                Row(CLASSIC, None, "4XX", cursor=1),
            ),
            _Tip(
                tr("Choose a tool beside the board, then a tile, to mark what you know."),
                wide,
                Row(CLASSIC, None, "631", looks=looks),
            ),
            _Tip(tr("Stuck? Hint asks you a question, and then shows you a trick."), wide),
        )
        card = Card()
        layout = QHBoxLayout(card) if wide else QVBoxLayout(card)
        card.spaced(layout, gap=1 if wide else 0.1, margin=0.8 if wide else 0.3)
        self.add_part(card)
        for tip in tips:
            self.add(tip, layout)
            layout.setStretchFactor(tip, wide)


class _Secret(Paragraph):
    def __init__(self, text: str, wide: bool) -> None:
        super().__init__(text)
        self._height = _TALL_ROW if wide else _LOW_ROW
        self.leave_room(left=13.2 if wide else GUTTER + _TILES_WIDTH, height=self._height + 0.4)

    def paint_picture(self, painter: QPainter, theme: Theme) -> None:
        cell = QRectF(self.rect())
        sizes = _sizes(self, self._height)
        for place, digit in enumerate(_SECRET):
            tile = sizes.tile_rect(cell, place)
            draw_box(painter, tile, tile.height() * 0.2, theme.secret)
            font = sized_font(tile.height() * 0.58, bold=True)
            draw_text(painter, tile, digit, font, theme.on_colour)


class _Guess(Paragraph):
    """A row of the board, with its words beside it or under it."""

    def __init__(self, row: Row, text: str, wide: bool) -> None:
        super().__init__(text, f"{row_spoken(row)} {text}")
        self._row = row
        self._wide = wide
        if wide:
            self.leave_room(left=_ROW_WIDTH + 0.5, height=_TALL_ROW)
        else:
            self.leave_room(top=_LOW_ROW)
            self.setAlignment(Qt.AlignmentFlag.AlignTop)

    def paint_picture(self, painter: QPainter, theme: Theme) -> None:
        size = unit(self)
        sizes = _sizes(self, _TALL_ROW if self._wide else _LOW_ROW)
        height = self.height() if self._wide else size * _LOW_ROW
        cell = QRectF(0, 0, min(self.width(), size * _ROW_WIDTH), height)
        paint_guess(painter, cell, self._row, sizes, theme)
        paint_clues(painter, cell.adjusted(sizes.guess_width, 0, 0, 0), self._row, sizes, theme)


class _Tip(Paragraph):
    """A row's tiles, or else the coach's face, above the words or beside them."""

    def __init__(self, text: str, wide: bool, row: Row | None = None) -> None:
        super().__init__(text)
        self._row = row
        self._wide = wide
        if wide:
            self.leave_room(top=_TALL_ROW + 0.4)
            self.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignHCenter)
        else:
            self.leave_room(left=_TILES_WIDTH, height=_TALL_ROW)

    def paint_picture(self, painter: QPainter, theme: Theme) -> None:
        size = unit(self)
        if self._wide:
            room = QRectF(0, 0, self.width(), size * _TALL_ROW)
        else:
            room = QRectF(0, 0, size * _TILES_WIDTH, self.height())
        if self._row:
            sizes = _sizes(self, _TALL_ROW if self._wide else _LOW_ROW)
            shift = room.center().x() - sizes.tile_rect(room, 1).center().x()
            paint_guess(painter, room.translated(shift, 0), self._row, sizes, theme)
        else:
            face = QRectF(0, 0, size * _TALL_ROW, size * _TALL_ROW)
            face.moveCenter(room.center())
            draw_face(painter, face, Mood.ASKING, Preferences(), theme)


def _sizes(paragraph: Paragraph, height: float) -> Sizes:
    size = unit(paragraph)
    width = size * _ROW_WIDTH
    return Sizes.fitting(
        CLASSIC,
        size,
        width if height == _TALL_ROW else min(width, paragraph.width()),
        size * height,
    )
