"""What If: pretend one mark, and follow it with one-row tricks until something breaks."""

from collections.abc import Iterable, Iterator
from itertools import islice

from bagels.coach.beats import Beat, Explanation
from bagels.coach.lines import Line
from bagels.coach.position import Position
from bagels.coach.tricks import one_row
from bagels.coach.tricks.board import Beats, Board, explanation, lighting, without
from bagels.coach.tricks.breaking import broken
from bagels.core.game import Fact, Tool
from bagels.core.tricks import Trick

LONGEST_CHAIN = 3  # tricks

_PRETEND = {
    Tool.OUT: Line.PRETEND_OUT,
    Tool.IN: Line.PRETEND_IN,
    Tool.HERE: Line.PRETEND_HERE,
    Tool.NOT_HERE: Line.PRETEND_NOT_HERE,
}
_REALLY = {
    Tool.OUT: Line.REALLY_OUT,
    Tool.IN: Line.REALLY_IN,
    Tool.HERE: Line.REALLY_HERE,
    Tool.NOT_HERE: Line.REALLY_NOT_HERE,
}

Chain = tuple[tuple[Board, Trick, Beats], ...]  # each trick, with the board that it is used on


def what_if(board: Board, longest: int = LONGEST_CHAIN) -> Iterator[Explanation]:
    """Yield one use for each mark that can be proved, those with the shortest chains first."""
    return proving(board, _worth_proving(board), longest)


def proving(
    board: Board, marks: Iterable[Fact], longest: int = LONGEST_CHAIN
) -> Iterator[Explanation]:
    if board.rules.repeats or not board.counted:
        return
    searches = {mark: _search(board.marked([mark.opposite])) for mark in marks}
    for _ in range(longest + 1):
        for mark, search in list(searches.items()):
            if found := next(search, None):
                del searches[mark]
                yield _explained(board, mark, *found)


def shortest_chain(board: Board) -> tuple[Explanation, ...] | None:
    """Return the fewest one-row tricks that lead from these marks to a break, if a few do."""
    found = next(filter(None, islice(_search(board), LONGEST_CHAIN + 1)), None)
    return tuple(explanation(*link) for link in found[0]) if found else None


def _worth_proving(board: Board) -> list[Fact]:
    """Pretending the opposite of a mark can only go wrong if every code that fits has the mark."""
    position = Position(board.rules, board.turns)
    marks = [Fact(symbol, None, holds) for holds in (False, True) for symbol in board.open]
    for holds in True, False:
        for symbol in without(board.inside, board.code):
            here = (Fact(symbol, place, holds) for place in board.places_for(symbol))
            marks += filter(board.on_a_tile, here)
    return [mark for mark in marks if position.proves(mark)]


def _search(board: Board) -> Iterator[tuple[Chain, Beats] | None]:
    """For no trick, one, two and so on, yield the plainest such chain that ends in a break."""
    chains: dict[frozenset[Fact], Chain] = {board.notes: ()}
    while chains:
        boards = {board.marked(notes): chain for notes, chain in chains.items()}
        ends = [(chain, beats) for each, chain in boards.items() if (beats := broken(each))]
        yield min(ends, key=_length, default=None)
        chains = {}
        for each, chain in boards.items():
            for trick, find in one_row.FINDERS.items():
                for beats in find(each):
                    notes = each.notes.union(*(beat.marks for beat in beats))
                    chains.setdefault(notes, (*chain, (each, trick, beats)))


def _length(end: tuple[Chain, Beats]) -> tuple[bool, int]:
    """A broken row is plainer to see than any other ending."""
    chain, breaking = end
    return not breaking[-1].broken, sum(len(beats) for _, _, beats in chain) + len(breaking)


def _explained(board: Board, mark: Fact, chain: Chain, breaking: Beats) -> Explanation:
    links = tuple(explanation(*link) for link in chain)
    middle = [beat for link in links for beat in link.beats] + list(breaking)
    rows = tuple(sorted({row for beat in middle for row in beat.rows}))
    pretend: tuple[Fact, ...] = (mark.opposite,)
    beats = [lighting(_PRETEND[mark.opposite.tool], board.turns, mark)._replace(pretend=pretend)]
    for beat in middle:
        pretend += beat.marks
        beats.append(beat._replace(marks=(), pretend=pretend))
    beats.append(conclusion(board, mark))
    return explanation(board, Trick.WHAT_IF, tuple(beats))._replace(rows=rows, chain=links)


def conclusion(board: Board, mark: Fact) -> Beat:
    return lighting(_REALLY[mark.tool], board.turns, mark)._replace(marks=(mark,))
