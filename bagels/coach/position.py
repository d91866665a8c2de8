"""All that the coach knows of a game: the rules, the turns, and the codes that fit them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import and_

from bagels.coach.codes import Codebook, Codes, full_codebook
from bagels.coach.strategy.candidates import distinct_guesses, interchangeable, without
from bagels.core.clues import Turn
from bagels.core.game import Mark
from bagels.core.rules import DIGITS, MOST_CODES, Rules, can_coach, code_count, judge


@dataclass(frozen=True)
class Position:
    rules: Rules
    turns: tuple[Turn, ...] = ()

    def __post_init__(self) -> None:
        if not can_coach(self.rules):
            raise ValueError(
                f"these rules have {code_count(self.rules):,} codes, "
                f"and the coach can work with at most {MOST_CODES:,}"
            )

    @property
    def codebook(self) -> Codebook:
        return full_codebook(self.rules)

    @cached_property
    def codes(self) -> Codes:
        return self._common([self.codebook.fitting(turn) for turn in self.turns])

    @cached_property
    def possible(self) -> int:
        return self.codes.bit_count()

    @property
    def left(self) -> int:
        """Return the guesses left."""
        return self.rules.guesses - len(self.turns)

    @property
    def fresh(self) -> str:
        """The digits that no row has told apart, so that any can stand in for another."""
        guessed = "".join(turn.guess for turn in self.turns)
        return interchangeable(self.rules, without(DIGITS, guessed))

    def distinct_guesses(self) -> list[str]:
        """Return the legal guesses, leaving out those that only swap digits which are alike."""
        if self.rules.hard:
            return self.codebook.names(self.codes & self.codebook.in_order(self.fresh))
        return distinct_guesses(self.rules, self.fresh, self.codebook.absent(self.codes))

    def proves(self, mark: Mark) -> bool:
        """Say whether the mark is true of every code that fits."""
        return self.codebook.all_have(self.codes, mark)

    def fits(self, guess: str) -> bool:
        return all(judge(self.rules, guess, turn.guess) == turn.clues for turn in self.turns)

    def sizes(self, guess: str) -> list[int]:
        """Return how many codes each clue to this guess would leave, short of winning."""
        return [part.bit_count() for part in self.codebook.split(self.codes, guess)]

    def outcomes(self, guess: str) -> list["Position"]:
        """Return the position after each clue to this guess, short of winning."""
        secrets = [self.codebook.first(part) for part in self.codebook.split(self.codes, guess)]
        turns = [Turn(guess, judge(self.rules, secret, guess)) for secret in secrets]
        return [Position(self.rules, (*self.turns, turn)) for turn in turns]

    def essential_rows(self) -> tuple[int, ...]:
        """Return rows that say as much as all the turns do, and of which none can be dropped."""
        fitting = {row: self.codebook.fitting(turn) for row, turn in enumerate(self.turns)}
        for row, codes in fitting.items():
            if codes == self.codes:
                return (row,)
        for row in range(len(self.turns)):
            if self._common([fitting[other] for other in fitting if other != row]) == self.codes:
                del fitting[row]
        return tuple(fitting)

    def _common(self, sets: Sequence[Codes]) -> Codes:
        return reduce(and_, sets, self.codebook.everything)
