"""One game: its secret, its turns, and the facts that have been noted on it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from bagels.core.clues import Turn
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.rules import DIGITS, Rules, judge


class Tool(Enum):
    """Each makes one kind of mark."""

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


class Fact(NamedTuple):
    """("4", None, True) is "4 is in the code", and ("4", 0, False) is "4 is not first"."""

    symbol: str
    index: int | None  # type: ignore[assignment]  # hides tuple.index, which nothing needs here
    holds: bool

    @property
    def opposite(self) -> "Fact":
        return Fact(self.symbol, self.index, not self.holds)

    @property
    def minor(self) -> bool:
        """A minor fact only rules out one place. Others put a symbol in, out or in its place."""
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


def with_obvious(facts: Iterable[Fact], rules: Rules) -> frozenset[Fact]:
    """Return the facts together with those that follow without anyone needing to be told."""
    known = set(facts)
    places = range(rules.length)
    for symbol, index, holds in tuple(known):
        if index is None and not holds:
            known.update(Fact(symbol, place, False) for place in places)
        elif index is not None and holds:
            known.add(Fact(symbol, None, True))
            known.update(Fact(other, index, False) for other in DIGITS if other != symbol)
            if not rules.repeats:
                known.update(Fact(symbol, place, False) for place in places if place != index)
    return frozenset(known)


def in_order(facts: Iterable[Fact]) -> tuple[Fact, ...]:
    """Sort by symbol and then by place, so that nothing depends on the order of a set."""
    return tuple(sorted(facts, key=lambda f: (f.symbol, -1 if f.index is None else f.index)))


MarksMade = tuple[frozenset[Fact], tuple[Fact, ...] | None]


@dataclass(frozen=True)
class Game:
    """Each method that changes something returns a new game."""

    rules: Rules
    secret: str = ""  # empty while only the leader knows it
    turns: tuple[Turn, ...] = ()
    notes: frozenset[Fact] = frozenset()
    pretend: tuple[Fact, ...] | None = None  # marks in the order made; None unless pretending
    helped: bool = False
    retried: bool = False  # whether a puzzle has had a wrong answer
    tallied: bool = True
    # The notes and the pretend marks before each of the latest changes, for Undo.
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
    def marks(self) -> frozenset[Fact]:
        """Return the notes, and what plainly follows from them.

        A note overrules what only follows.
        """
        return with_obvious(self.notes, self.rules) - {note.opposite for note in self.notes}

    def marked(self, fact: Fact) -> "Game":
        """Make a mark by hand, or take it away if it is there. While pretending, a pretend one."""
        if self.pretend is None:
            return replace(self, notes=frozenset(_toggled(self.notes, fact, self.rules)))
        if fact in self.marks or fact.opposite in self.marks:
            raise Refusal(Notice(Topic.REALLY_MARKED, fact.symbol))
        return replace(self, pretend=_toggled(self.pretend, fact, self.rules))

    def with_notes(self, facts: Iterable[Fact]) -> "Game":
        """Make real marks, and rub out those that they contradict."""
        added = frozenset(facts)
        against = {fact.opposite for fact in with_obvious(added, self.rules)}
        return replace(self, notes=(self.notes - against) | added)

    def with_pretend(self, facts: Iterable[Fact]) -> "Game":
        return replace(self, pretend=tuple(dict.fromkeys((*(self.pretend or ()), *facts))))

    def without(self, facts: Collection[Fact]) -> "Game":
        """Rub out these marks, real or pretend."""
        pretend = self.pretend and tuple(fact for fact in self.pretend if fact not in facts)
        return replace(self, notes=self.notes.difference(facts), pretend=pretend)


def _toggled(made: Collection[Fact], fact: Fact, rules: Rules) -> tuple[Fact, ...]:
    if fact.tool is Tool.IN and fact in with_obvious(made, rules):  # a placed symbol is circled too
        return tuple(each for each in made if not (each.holds and each.symbol == fact.symbol))
    if fact in made:
        return tuple(each for each in made if each != fact)
    against = {each.opposite for each in with_obvious([fact], rules)}
    against.add(Fact(fact.symbol, None, False))  # a crossed-out tile can show no other mark
    return *(each for each in made if each not in against), fact
