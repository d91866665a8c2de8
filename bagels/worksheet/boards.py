"""A board on paper, as the screen would show it. It runs from left to right in any language."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from bagels.core.game import Game
from bagels.core.marks import Mark
from bagels.core.rows import Row
from bagels.play.emphasis import Emphasis
from bagels.play.own_board import Studying
from bagels.text.language import tr
from bagels.text.rows import counted_text, instead_written
from bagels.text.symbols import clues_written, written
from bagels.worksheet.paper import SPACE, TILE, Paper, Text, bold, take

_PITCH = TILE + 2
_NUMBER = 14  # the room for a row's number


class PaperBoard(NamedTuple):
    paper: Paper
    game: Game
    emphasis: Emphasis
    with_secret: bool = False  # its places stand above the rows

    @property
    def needs_secret(self) -> bool:
        emphasis = self.emphasis
        placed = any(fact.index is not None for fact in emphasis.marks.made)
        return placed or bool(emphasis.places or emphasis.ghosts or emphasis.fills)

    @property
    def rows(self) -> tuple[Row, ...]:
        return self.emphasis.rows_of(Studying(self.game))

    @property
    def width(self) -> float:
        clues = [Text(clues_written(self.game.rules, turn.clues)) for turn in self.game.turns]
        beside = max(map(self.paper.width_of, clues))
        return self._tiles_width + beside

    @property
    def height(self) -> float:
        lines = len(self.rows) + bool(self.emphasis.broken) + bool(self._untried)
        return _PITCH * lines + self.with_secret * (_PITCH * (1 + self._barred_lines) + SPACE)

    def draw(self, area: QRectF) -> None:
        free = QRectF(area)
        if self.with_secret:
            self._draw_secret(free)
        for row in self.rows:
            self._draw_row(take(free, _PITCH), row)
            if row.broken:
                instead = instead_written(row.rules, row.broken)
                self.paper.write_level(take(free, _PITCH).adjusted(_NUMBER, 0, 0, 0), bold(instead))
        if self._untried:
            line = take(free, _PITCH)
            for order, symbol in enumerate(self._untried):
                lit = symbol in self.emphasis.symbols
                self.paper.tile(_tile_in(line, order), symbol, self.emphasis.marks.on(symbol), lit)
            self._beside(line, tr("Not tried"), len(self._untried))

    @property
    def _tiles_width(self) -> float:
        return _NUMBER + self.game.rules.length * _PITCH + SPACE

    @property
    def _untried(self) -> str:
        """Return the digits that are in no row, if anything is said of one."""
        untried = self.game.not_tried
        told = any(
            s in self.emphasis.symbols or self.emphasis.marks.on(s) != Mark() for s in untried
        )
        return untried if told else ""

    @property
    def _barred_lines(self) -> int:
        return max(len(self._barred(place)) for place in range(self.game.rules.length))

    def _barred(self, place: int) -> str:
        marks = self.emphasis.marks
        return "" if marks.placed(place) else marks.barred(place)

    def _draw_secret(self, free: QRectF) -> None:
        emphasis = self.emphasis
        marks = emphasis.marks
        ghosts = {ghost.index: ghost.symbol for ghost in emphasis.ghosts}
        line = take(free, _PITCH)
        for place in range(self.game.rules.length):
            symbol = marks.placed(place)
            mark = marks.on(symbol, place) if symbol else Mark(pretend=place in ghosts)
            lit = place in emphasis.places
            self.paper.tile(_tile_in(line, place), symbol or ghosts.get(place, ""), mark, lit)
            for depth, barred in enumerate(self._barred(place), start=1):
                under = _tile_in(line, place).translated(0, depth * _PITCH)
                self.paper.tile(under, barred, marks.on(barred, place))
        self._beside(
            line, counted_text(emphasis.fills) if emphasis.fills else tr("The secret code")
        )
        take(free, self._barred_lines * _PITCH)
        self.paper.underline(take(free, SPACE / 2))
        take(free, SPACE / 2)

    def _draw_row(self, line: QRectF, row: Row) -> None:
        if row.number:
            self.paper.centred(QRectF(line.left(), line.top(), _NUMBER - 3, TILE), str(row.number))
        for place, symbol in enumerate(row.symbols):
            mark = row.marks[place] if row.marks else Mark(pretend=row.dashed)
            lit = place in row.lit_places
            self.paper.tile(_tile_in(line, place), written(row.rules, symbol), mark, lit)
        if row.clues:
            self._beside(line, clues_written(row.rules, row.clues))

    def _beside(self, line: QRectF, text: str, tiles: int = 0) -> None:
        left = _NUMBER + (tiles or self.game.rules.length) * _PITCH + SPACE
        room = QRectF(line.left() + left, line.top(), line.width() - left, TILE)
        room.setWidth(min(room.width(), self.paper.width_of(Text(text))))
        self.paper.write_level(room, Text(text))


def _tile_in(line: QRectF, place: int) -> QRectF:
    return QRectF(line.left() + _NUMBER + place * _PITCH, line.top(), TILE, TILE)
