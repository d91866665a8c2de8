"""What If: pretend one mark, and follow it with one-row tricks until something breaks."""

from collections.abc import Iterable, Iterator
from itertools import islice

from bagels.coach.beats import Beat, Explanation
from bagels.coach.lines import Line
from bagels.coach.position import Position
from bagels.coach.tricks import one_row
from bagels.coach.tricks.breaking import broken
from bagels.coach.tricks.knowledge import Beats, Knowledge, explanation, lighting, without
from bagels.core.game import Mark, Tool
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

Chain = tuple[tuple[Knowledge, Trick, Beats], ...]  # each trick, with the board that it is used on


def what_if(known: Knowledge, longest: int = LONGEST_CHAIN) -> Iterator[Explanation]:
    """Yield one use for each mark that can be proved, those with the shortest chains first."""
    return proving(known, _worth_proving(known), longest)


def proving(
    known: Knowledge, marks: Iterable[Mark], longest: int = LONGEST_CHAIN
) -> Iterator[Explanation]:
    if known.rules.repeats or not known.counted:
        return
    searches = {mark: _search(known.marked([mark.opposite])) for mark in marks}
    for _ in range(longest + 1):
        for mark, search in list(searches.items()):
            if found := next(search, None):
                del searches[mark]
                yield _explained(known, mark, *found)


def shortest_chain(known: Knowledge) -> tuple[Explanation, ...] | None:
    """Return the fewest one-row tricks that lead from these marks to a break, if a few do."""
    found = next(filter(None, islice(_search(known), LONGEST_CHAIN + 1)), None)
    return tuple(explanation(*link) for link in found[0]) if found else None


def _worth_proving(known: Knowledge) -> list[Mark]:
    """List the unmade marks that are true of every code that fits, which What If could prove."""
    position = Position(known.rules, known.turns)
    marks = [Mark(symbol, None, holds) for holds in (False, True) for symbol in known.open]
    for holds in True, False:
        for symbol in without(known.inside, known.code):
            here = (Mark(symbol, place, holds) for place in known.places_for(symbol))
            marks += filter(known.on_a_tile, here)
    return [mark for mark in marks if position.proves(mark)]


def _search(known: Knowledge) -> Iterator[tuple[Chain, Beats] | None]:
    """Yield, for chains of no trick, one, two and so on, the plainest that ends in a break."""
    chains: dict[frozenset[Mark], Chain] = {known.marks: ()}
    while chains:
        boards = {known.marked(marks): chain for marks, chain in chains.items()}
        ends = [(chain, beats) for each, chain in boards.items() if (beats := broken(each))]
        yield min(ends, key=_length, default=None)
        chains = {}
        for each, chain in boards.items():
            for trick, find in one_row.FINDERS.items():
                for beats in find(each):
                    marks = each.marks.union(*(beat.marks for beat in beats))
                    chains.setdefault(marks, (*chain, (each, trick, beats)))


def _length(end: tuple[Chain, Beats]) -> tuple[bool, int]:
    """Return a sort key for a chain: those that break a row come first, and then the shortest."""
    chain, breaking = end
    return not breaking[-1].broken, sum(len(beats) for _, _, beats in chain) + len(breaking)


def _explained(known: Knowledge, mark: Mark, chain: Chain, breaking: Beats) -> Explanation:
    links = tuple(explanation(*link) for link in chain)
    middle = [beat for link in links for beat in link.beats] + list(breaking)
    rows = tuple(sorted({row for beat in middle for row in beat.rows}))
    pretend: tuple[Mark, ...] = (mark.opposite,)
    beats = [lighting(_PRETEND[mark.opposite.tool], known.turns, mark)._replace(pretend=pretend)]
    for beat in middle:
        pretend += beat.marks
        beats.append(beat._replace(marks=(), pretend=pretend))
    beats.append(conclusion(known, mark))
    return explanation(known, Trick.WHAT_IF, tuple(beats))._replace(rows=rows, chain=links)


def conclusion(known: Knowledge, mark: Mark) -> Beat:
    return lighting(_REALLY[mark.tool], known.turns, mark)._replace(marks=(mark,))
