"""What the board shows on top of the game itself: the marks, and what the coach points at."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from bagels.coach.beats import Beat, Dashed, Explanation
from bagels.core.game import Game, Mark
from bagels.core.marks import Marks, Shows
from bagels.core.notices import Notice
from bagels.core.phases.base import Phase
from bagels.core.rows import Broken, Comment, Fill, Instead, Row
from bagels.model.state import Talk
from bagels.text.language import listed, sentences, tr, translated
from bagels.text.rows import row_spoken
from bagels.text.symbols import place_name, spoken
from bagels.widgets.row_painter import Caption


class Emphasis(NamedTuple):
    marks: Marks
    rows: Collection[int] = ()
    tiles: Collection[tuple[int, int]] = ()  # with none, the whole of `rows` is lit
    symbols: str = ""  # lit wherever they stand
    places: Collection[int] = ()  # of the secret
    dashed: tuple[Dashed, ...] = ()
    fills: tuple[Fill | None, ...] = ()
    ghosts: tuple[Mark, ...] = ()
    broken: Broken | None = None
    dims: bool = True  # whatever is not lit
    conflict: Collection[int] = ()
    comments: Mapping[int, Comment] = {}  # by row, in a review

    @classmethod
    def of_beat(cls, beat: Beat, marks: Marks) -> "Emphasis":
        lit = (beat.rows, beat.tiles, beat.everywhere, beat.places)
        return cls(marks, *lit, beat.dashed, beat.fills, beat.ghosts, beat.broken)

    @classmethod
    def of_question(cls, asked: Explanation, marks: Marks) -> "Emphasis":
        return cls(
            marks, asked.rows_asked, places=[] if asked.place_asked is None else [asked.place_asked]
        )

    @classmethod
    def of_notice(cls, notice: Notice, marks: Marks) -> "Emphasis":
        row = notice.turns[0][0]
        broken = Broken(row, Instead.EXACTLY, notice.instead) if notice.instead else None
        return cls(marks, rows=dict(notice.turns), broken=broken)

    @classmethod
    def of_talk(cls, talk: Talk, game: Game) -> "Emphasis":
        step = talk.step
        beat = talk.beat
        if talk.replay:
            game = replace(game, marks=step.before | talk.marks_so_far, pretend=None)
        else:  # after Back, the marks of the later beats wait again
            game = game.without(set(step.marks) - step.before - talk.marks_so_far)
        if not beat:
            return cls.of_question(step, Marks(game))
        return cls.of_beat(beat, Marks(game.with_pretend(beat.pretend)))

    def rows_of(self, phase: Phase) -> tuple[Row, ...]:
        rules = phase.game.rules
        rows = [self._applied_to(index, row) for index, row in enumerate(phase.rows())]
        in_play = phase.row_in_play
        if not phase.shows_secret and self.places:  # the row being entered stands in for it
            rows[in_play] = rows[in_play]._replace(lit_places=frozenset(self.places))
        rows += [Row(rules, None, each.symbols, lit=each.lit, dashed=True) for each in self.dashed]
        if phase.shows_unused_rows:
            rows += [Row(rules, number) for number in range(len(rows) + 1, rules.guesses + 1)]
        return tuple(rows)

    def _applied_to(self, index: int, row: Row) -> Row:
        if row.clues and row.cursor is None and not row.won:
            marks = (self.marks.on(symbol, place) for place, symbol in enumerate(row.symbols))
            row = row._replace(looks=tuple(marks))
        row = row._replace(comment=self.comments.get(index, Comment()))
        if self.broken and index == self.broken.row:
            row = row._replace(broken=self.broken)
        if index in self.conflict:
            row = row._replace(in_question=True)
        places = frozenset(place for number, place in self.tiles if number == index)
        if index in self.rows and not (self.tiles or self.symbols):
            out = {place for place, mark in enumerate(row.looks) if mark.shows is Shows.OUT}
            places = frozenset(range(row.rules.length)) - out
        named = {place for place, s in enumerate(row.symbols) if row.looks and s in self.symbols}
        if places or index in self.rows:
            return row._replace(lit=True, lit_places=places | named)
        if named:
            row = row._replace(lit_places=frozenset(named))
        pointing = bool(self.rows or self.tiles) and self.dims
        return row._replace(dimmed=pointing and row.cursor is None)

    def captions(self, rows: Sequence[Row]) -> dict[int, Caption]:
        numbers = [index for index, row in enumerate(rows) if row.dashed]
        return {
            index: Caption(translated(dashed.verdict))
            for index, dashed in zip(numbers, self.dashed, strict=True)
            if dashed.verdict
        }

    def spoken(self, rows: Sequence[Row], place_values: bool) -> str:
        """Tell a player who cannot see it what is lit."""
        rules = rows[0].rules
        beside = self.captions(rows)
        parts = []
        for index, row in enumerate(rows):
            if row.lit:
                parts += [row_spoken(row), *self._tiles_spoken(row, place_values)]
            if row.lit and index in beside:
                parts.append(beside[index].text)
        if self.symbols:
            lit = listed(spoken(rules, symbol) for symbol in self.symbols)
            parts.append(tr("Lit: {symbols}.", "as in: 1, 2 and 3").format(symbols=lit))
        for place in self.places:
            text = tr("Lit in the secret code: {place}.", "as in: Second")
            parts.append(text.format(place=place_name(place, rules, place_values)))
        return sentences(*parts)

    def _tiles_spoken(self, row: Row, place_values: bool) -> list[str]:
        if not self.tiles or len(row.lit_places) == row.rules.length:
            return []
        text = tr("Lit: {symbol}, {place}.", "as in: Lit: 4, Second.")
        return [
            text.format(
                symbol=spoken(row.rules, row.symbols[place]),
                place=place_name(place, row.rules, place_values),
            )
            for place in sorted(row.lit_places)
        ]
