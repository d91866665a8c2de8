"""One game: its secret, its turns, and the facts that have been noted on it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from bagels.core.clues import Turn
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.rules import DIGITS, Rules, judge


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


class Note(Enum):
    """This is a mark on a symbol, or on a symbol in one place."""

    UNMARKED = 0
    RULED_OUT = 1
    IN_CODE = 2

    @classmethod
    def among(cls, facts: frozenset[Fact], symbol: str, index: int | None = None) -> "Note":
        holds = Fact(symbol, index, True) in facts
        fails = Fact(symbol, index, False) in facts
        if holds == fails:
            return cls.UNMARKED
        return cls.IN_CODE if holds else cls.RULED_OUT


@dataclass(frozen=True)
class Game:
    """Each method that changes something returns a new game."""

    rules: Rules
    secret: str = ""  # empty while only the leader knows it
    turns: tuple[Turn, ...] = ()
    notes: frozenset[Fact] = frozenset()
    filled: frozenset[Fact] = frozenset()  # those of the notes that the coach made
    helped: bool = False
    retried: bool = False  # whether a puzzle has had a wrong answer
    tallied: bool = True

    @property
    def won(self) -> bool:
        return bool(self.turns) and self.turns[-1].wins

    @property
    def guesses_left(self) -> int:
        return self.rules.guesses - len(self.turns)

    @property
    def finished(self) -> bool:
        return self.won or self.guesses_left <= 0

    def guessed(self, guess: str) -> "Game":
        for row, turn in enumerate(self.turns):
            if turn.guess == guess:
                raise Refusal(Notice(Topic.ALREADY_TRIED, turns=((row, turn),)))
        if self.rules.hard and (notice := self.contradiction(guess, Topic.MUST_FIT)):
            raise Refusal(notice)
        return self.scored(guess)

    def scored(self, *guesses: str) -> "Game":
        turns = (Turn(guess, judge(self.rules, self.secret, guess)) for guess in guesses)
        return replace(self, turns=(*self.turns, *turns))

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
            return Notice(topic, code, turns=((row, self.turns[row]),))
        return None

    @property
    def marks(self) -> frozenset[Fact]:
        """Return the notes, and what plainly follows from them.

        A note overrules what only follows.
        """
        return with_obvious(self.notes, self.rules) - {note.opposite for note in self.notes}

    def noted(self, symbol: str, index: int | None = None) -> "Game":
        """Move a note on: ruled out, in the code, unmarked."""
        out = Fact(symbol, index, False)
        present = Fact(symbol, index, True)
        both = {out, present}
        notes = self.notes - both
        if out in self.notes:
            notes |= {present}
        elif present not in self.notes:
            notes |= {out}
        return replace(self, notes=notes, filled=self.filled - both)

    def with_note(self, fact: Fact) -> "Game":
        """Note a fact that the player has proved."""
        game = self.filled_with([fact])
        return replace(game, filled=game.filled - {fact})

    def without_notes(self, facts: Iterable[Fact]) -> "Game":
        gone = frozenset(facts)
        return replace(self, notes=self.notes - gone, filled=self.filled - gone)

    def filled_with(self, facts: Iterable[Fact]) -> "Game":
        """Note facts that the coach has proved, and rub out the notes that they show wrong."""
        proved = frozenset(facts)
        notes = self.notes - {fact.opposite for fact in with_obvious(proved, self.rules)}
        filled = (self.filled & notes) | (proved - notes)
        return replace(self, notes=notes | proved, filled=filled)
