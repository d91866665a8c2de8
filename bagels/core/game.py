"""One game: its secret, its turns, and the marks on it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from bagels.core.clues import Turn
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.rules import DIGITS, Rules, judge


class Tool(Enum):
    """A marking tool, which makes one kind of mark."""

    OUT = auto()
    IN = auto()
    HERE = auto()
    NOT_HERE = auto()

    @property
    def needs_place(self) -> bool:
        return self in (Tool.HERE, Tool.NOT_HERE)

    @property
    def affirms(self) -> bool:
        return self in (Tool.IN, Tool.HERE)


class Mark(NamedTuple):
    """("4", None, True) is "4 is in the code", and ("4", 0, False) is "4 is not first"."""

    symbol: str
    index: int | None  # type: ignore[assignment]  # hides tuple.index, which nothing needs here
    holds: bool

    @property
    def opposite(self) -> "Mark":
        return Mark(self.symbol, self.index, not self.holds)

    @property
    def minor(self) -> bool:
        """A minor mark only rules out one place. Others put a symbol in, out or in its place."""
        return self.index is not None and not self.holds

    @property
    def tool(self) -> "Tool":
        """Return the tool that makes this mark."""
        if self.index is None:
            return Tool.IN if self.holds else Tool.OUT
        return Tool.HERE if self.holds else Tool.NOT_HERE

    def true_of(self, code: str) -> bool:
        found = self.symbol in code if self.index is None else code[self.index] == self.symbol
        return found == self.holds


def with_obvious(marks: Iterable[Mark], rules: Rules) -> frozenset[Mark]:
    """Return the marks together with those that follow without anyone needing to be told."""
    known = set(marks)
    places = range(rules.length)
    for symbol, index, holds in tuple(known):
        if index is None and not holds:
            known.update(Mark(symbol, place, False) for place in places)
        elif index is not None and holds:
            known.add(Mark(symbol, None, True))
            known.update(Mark(other, index, False) for other in DIGITS if other != symbol)
            if not rules.repeats:
                known.update(Mark(symbol, place, False) for place in places if place != index)
    return frozenset(known)


def in_order(marks: Iterable[Mark]) -> tuple[Mark, ...]:
    """Sort by symbol and then by place, so that nothing depends on the order of a set."""
    return tuple(sorted(marks, key=lambda f: (f.symbol, -1 if f.index is None else f.index)))


MarksMade = tuple[frozenset[Mark], tuple[Mark, ...] | None]


@dataclass(frozen=True)
class Game:
    """One game, which never changes: a method that would change it returns a new one."""

    rules: Rules
    secret: str = ""  # empty while only the leader knows it
    turns: tuple[Turn, ...] = ()
    marks: frozenset[Mark] = frozenset()
    pretend: tuple[Mark, ...] | None = None  # marks in the order made; None unless pretending
    shown: frozenset[Mark] = frozenset()  # the marks that Hint has made
    helped: bool = False
    retried: bool = False  # whether a puzzle has had a wrong answer
    tallied: bool = True
    # The marks and the pretend marks before each of the latest changes, for Undo.
    earlier: tuple[MarksMade, ...] = field(default=(), compare=False, repr=False)

    @property
    def won(self) -> bool:
        return bool(self.turns) and self.turns[-1].wins

    @property
    def guesses_left(self) -> int:
        return self.rules.guesses - len(self.turns)

    @property
    def finished(self) -> bool:
        return self.won or self.guesses_left <= 0

    @property
    def not_tried(self) -> str:
        """Return the symbols that are in no row."""
        tried = "".join(turn.guess for turn in self.turns)
        return "".join(digit for digit in "1234567890" if digit not in tried)

    def guessed(self, guess: str) -> "Game":
        for row, turn in enumerate(self.turns):
            if turn.guess == guess:
                raise Refusal(Notice(Topic.ALREADY_TRIED, turns=((row, turn),)))
        if self.rules.hard and (notice := self.contradiction(guess, Topic.MUST_FIT)):
            raise Refusal(notice)
        return self.scored(guess)

    def scored(self, *guesses: str) -> "Game":
        turns = (Turn(guess, judge(self.rules, self.secret, guess)) for guess in guesses)
        return replace(self, turns=(*self.turns, *turns), pretend=None)

    def with_help(self) -> "Game":
        return replace(self, helped=True)

    def contradicted_by(self, code: str) -> tuple[int, ...]:
        """Return the rows whose clues would have been different, were `code` the secret."""
        return tuple(
            row
            for row, turn in enumerate(self.turns)
            if judge(self.rules, code, turn.guess) != turn.clues
        )

    def contradiction(self, code: str, topic: Topic) -> Notice | None:
        """Name the first row that rules out `code`, if one does."""
        for row in self.contradicted_by(code):
            instead = judge(self.rules, code, self.turns[row].guess)
            return Notice(topic, code, turns=((row, self.turns[row]),), instead=instead)
        return None

    @property
    def known(self) -> frozenset[Mark]:
        """The marks, and whatever plainly follows from them and contradicts none."""
        return with_obvious(self.marks, self.rules) - {mark.opposite for mark in self.marks}

    def marked(self, mark: Mark) -> "Game":
        """Make a mark by hand, or take it away if it is there. While pretending, a pretend one."""
        if self.pretend is None:
            return replace(self, marks=frozenset(_toggled(self.marks, mark, self.rules)))
        if mark in self.known or mark.opposite in self.known:
            raise Refusal(Notice(Topic.REALLY_MARKED, mark.symbol))
        return replace(self, pretend=_toggled(self.pretend, mark, self.rules))

    def with_marks(self, marks: Iterable[Mark]) -> "Game":
        """Make real marks, and rub out those that they contradict."""
        added = frozenset(marks)
        against = {mark.opposite for mark in with_obvious(added, self.rules)}
        return replace(self, marks=(self.marks - against) | added)

    def with_pretend(self, marks: Iterable[Mark]) -> "Game":
        return replace(self, pretend=tuple(dict.fromkeys((*(self.pretend or ()), *marks))))

    def without(self, marks: Collection[Mark]) -> "Game":
        """Rub out these marks, real or pretend."""
        pretend = self.pretend and tuple(mark for mark in self.pretend if mark not in marks)
        return replace(self, marks=self.marks.difference(marks), pretend=pretend)


def _toggled(made: Collection[Mark], mark: Mark, rules: Rules) -> tuple[Mark, ...]:
    if mark.tool is Tool.IN and mark in with_obvious(made, rules):  # a placed symbol is circled too
        return tuple(each for each in made if not (each.holds and each.symbol == mark.symbol))
    if mark in made:
        return tuple(each for each in made if each != mark)
    against = {each.opposite for each in with_obvious([mark], rules)}
    against.add(Mark(mark.symbol, None, False))  # a crossed-out tile can show no other mark
    return *(each for each in made if each not in against), mark
