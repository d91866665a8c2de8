"""Judges the reasons that are given in Prove It."""

from collections.abc import Collection, Iterable, Iterator
from itertools import combinations

from bagels.coach.beats import Beat, Explanation
from bagels.coach.helping import follows
from bagels.coach.position import Position
from bagels.coach.tricks.breaking import broken
from bagels.coach.tricks.finding import uses
from bagels.coach.tricks.knowledge import Knowledge, at, lighting
from bagels.coach.tricks.what_if import proving
from bagels.core.clues import Clue
from bagels.core.course import ProvedMark
from bagels.core.game import Game, Mark, Tool, with_obvious
from bagels.core.tricks import COMPARING, ONE_ROW
from bagels.learn.lines import PathLine

_MUST = {
    Tool.OUT: PathLine.MUST_BE_OUT,
    Tool.IN: PathLine.MUST_BE_IN,
    Tool.HERE: PathLine.MUST_BE_HERE,
    Tool.NOT_HERE: PathLine.MUST_NOT_BE_HERE,
}


def proves(game: Game, rows: Iterable[int], mark: Mark) -> bool:
    """Say whether these rows and the game's marks prove `mark`."""
    position = Position(game.rules, tuple(game.turns[row] for row in rows))
    return not position.codes & position.codebook.where([*game.marks, mark.opposite])


def plain_reason(game: Game, mark: Mark) -> tuple[int, ...] | None:
    """Return a reason that goes without saying: the marks alone, or a row of Bagels."""
    bagels = [(row,) for row, turn in enumerate(game.turns) if set(turn.clues) == {Clue.BAGEL}]
    return next((rows for rows in [(), *bagels] if proves(game, rows, mark)), None)


def fault_in(game: Game, mark: Mark, rows: Collection[int]) -> Beat | None:
    """Return what is wrong with a reason, or None. One spare row is forgiven."""
    if not mark.true_of(game.secret):
        return lighting(PathLine.FALSE_MARK, game.turns, mark)
    two_fewer = combinations(rows, len(rows) - 2) if len(rows) > 1 else ()
    if proves(game, rows, mark):
        if not any(proves(game, fewer, mark) for fewer in two_fewer):
            return None
        # A trick may read more rows than a search through the codes would need.
        if any(len(set(rows) - set(use.rows)) <= 1 for use in _uses_making(game, mark)):
            return None
    # Show the right rows. For a leap that no trick makes, that would reward a lucky guess.
    if use := next((use for use in _uses_making(game, mark) if not use.chain), None):
        return Beat(PathLine.OTHER_ROWS, mark.symbol, rows=use.rows)
    easier = next(uses(Knowledge(game.rules, game.turns, game.marks), ONE_ROW + COMPARING), None)
    return Beat(PathLine.BIG_LEAP, mark.symbol, rows=easier.rows if easier else ())


def rows_broken_by(game: Game, pretend: tuple[Mark, ...]) -> tuple[int, ...] | None:
    """Return the rows that the first pretend mark breaks, with those that truly follow from it."""
    position = Position(game.rules, game.turns)
    board = Knowledge(game.rules, game.turns, game.marks.union(pretend[:1]))
    for _ in pretend:  # a mark may have been made before the one that it follows from
        board = board.marked([mark for mark in pretend if follows(position, board, mark)])
    beats = broken(board)
    return beats[-1].rows if beats else None


def played_back(game: Game, proof: Iterable[ProvedMark]) -> Iterator[Explanation]:
    """Yield each mark of a proof as the trick that makes it, with the player's own rows lit."""
    so_far = Game(game.rules, game.secret, tuple(turn for turn in game.turns if not turn.wins))
    for mark, rows in proof:
        if mark in so_far.known:
            continue
        fitting = (
            use
            for use in _uses_making(so_far, mark)
            if set(use.rows) <= set(rows) or use.chain or not rows
        )
        step = next(fitting, None) or Explanation(
            (Beat(_MUST[mark.tool], mark.symbol, places=at(mark)),)
        )
        marks = step.marks or (mark,)
        beat = step.beats[-1]._replace(rows=rows, tiles=frozenset(), everywhere="", marks=marks)
        yield Explanation((beat,), step.trick, before=so_far.marks)
        so_far = so_far.with_marks(marks)


def _uses_making(game: Game, mark: Mark) -> Iterator[Explanation]:
    board = Knowledge(game.rules, game.turns, game.marks)
    plain = uses(board, ONE_ROW + COMPARING)
    yield from (use for use in plain if mark in with_obvious(use.marks, game.rules))
    yield from proving(board, [mark])
