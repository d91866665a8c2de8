"""Why a step of level 1 or 2 holds, as clauses for `reasoning` to put into sentences."""

from collections.abc import Sequence

from bagels.coach.deduction.steps import Step, Technique
from bagels.core.clues import Clue, Turn
from bagels.core.facts import Fact, with_obvious
from bagels.ui.text.coach.facts import FactWriter, either, joined
from bagels.ui.text.coach.totals import Totals, clue_count, so_many
from bagels.ui.text.language import tr
from bagels.ui.text.numbers import listed


class Argument:
    def __init__(self, step: Step, turns: Sequence[Turn], writer: FactWriter) -> None:
        self._step = step
        self._writer = writer
        self._technique = step.reason.technique
        self._full = step.reason.full
        self._rows = [turns[row] for row in step.turns]
        self._known = with_obvious(step.given, writer.rules)
        self._totals = Totals(step, self._rows, writer)

    def evidence(self) -> list[str]:
        """What the board or the rules show."""
        say = self._say
        match self._technique:
            case Technique.NO_LEADING_ZERO:
                return [say(tr("the code never starts with {symbols}"), "0")]
            case Technique.CODE_LENGTH:
                return [self._totals.code_length()]
            case Technique.CLUES:
                return [self._earned(Clue.FERMI, Clue.PICO)]
            case Technique.FERMIS:
                return [self._earned(Clue.FERMI)]
            case Technique.PICOS:
                return [self._earned(Clue.PICO)]
            case Technique.BY_POSITION:
                return [self._earned_by_position()]
            case Technique.COMPARE:
                return [self._totals.total([row]) for row in sorted(self._rows, key=clue_count)]
            case Technique.ADD_UP:
                return [self._totals.total(self._rows)]
        return []

    def inference(self) -> list[str]:
        """What leads from the evidence and the given facts to the conclusion, if not plain."""
        say = self._say
        learnt = self._step.learns[0]
        given = self._step.given
        match self._technique:
            case Technique.CODE_LENGTH if self._full:
                return [tr("there is no room for more")]
            case Technique.CODE_LENGTH:
                return [tr("nothing else is left to fill the code")]
            case Technique.FILL_PLACE:
                return [tr("nothing else can be {where}").format(where=self._place())]
            case Technique.FIND_PLACE if learnt.holds:
                return [say(tr("{symbols} has only one place left"), learnt.symbol)]
            case Technique.FIND_PLACE:
                return [say(tr("{symbols} has no place left"), learnt.symbol)]
            case Technique.PICOS if self._full:
                return [*([self._credit()] if self._sure() else []), self._cannot_move()]
            case Technique.CLUES | Technique.FERMIS | Technique.PICOS if given:
                return [self._credit()]
            case Technique.COMPARE:
                return [self._totals.swap()]
            case Technique.ADD_UP:
                return [*self._totals.counted_once(), self._totals.remainder()]
            case Technique.BY_POSITION if self._has_no_other_copy(learnt.symbol):
                return [tr("the Bagel shows that there is no other copy")]
        return []

    def in_brief(self) -> list[str]:
        """The least that makes it follow, where it is one link of a supposition."""
        match self._technique:
            case Technique.CODE_LENGTH | Technique.FILL_PLACE | Technique.FIND_PLACE:
                return self.inference()
            case Technique.ADD_UP:
                return [*self.evidence(), self._totals.remainder()]
            case Technique.FERMIS if not self._full:
                return [*self.evidence(), *self._no_fermi_from()]
            case _ if self._full and self._sure():
                return [self._earned_only()]
        return self.evidence()

    def contradiction(self) -> tuple[str, str]:
        """For the last link of a supposition: what would follow, and why it cannot be."""
        match self._technique:
            case Technique.FILL_PLACE:
                nothing = tr("nothing can be {where}").format(where=self._place())
                return nothing, tr("every place must be filled")
            case Technique.FIND_PLACE:
                symbol = next(iter(self._step.reason.counted)).symbol
                no_place = self._say(tr("{symbols} has no place left"), symbol)
                return no_place, joined(self._writer.clauses([Fact(symbol, None, True)]))
            case Technique.CODE_LENGTH | Technique.ADD_UP:
                return self._totals.too_many() if self._full else self._totals.too_few()
        symbols = self._sure() if self._full else self._possible()
        if self._full:
            text = tr("{symbols} earn(s) {clue} in {guess}", "", len(symbols))
        elif symbols:
            text = tr("only {symbols} can earn {clue} in {guess}", "", len(symbols))
        else:
            text = tr("nothing can earn {clue} in {guess}")
        one = {Technique.FERMIS: tr("a Fermi"), Technique.PICOS: tr("a Pico")}
        result = self._say(text, symbols, clue=one.get(self._technique, tr("a clue")))
        return result, self._earned_only() if self._full else self.evidence()[0]

    def _say(self, text: str, symbols: Sequence[str] = (), **others: str) -> str:
        return self._writer.say(text, symbols, self._rows[0].guess if self._rows else "", **others)

    def _place(self) -> str:
        return self._writer.where(next(iter(self._step.reason.counted)).index or 0)

    def _earned(self, *kinds: Clue) -> str:
        clues = self._rows[0].clues
        parts = [so_many(kind, clues.count(kind)) for kind in kinds if kind in clues]
        if parts or len(kinds) > 1:
            return self._say(tr("{guess} earned {clues}"), clues=listed(parts or ["Bagels"]))
        return self._say(tr("{guess} earned no {clue}"), clue=kinds[0].value)

    def _earned_only(self) -> str:
        row = self._rows[0]
        kind = {Technique.FERMIS: Clue.FERMI, Technique.PICOS: Clue.PICO}.get(self._technique)
        if not (n := row.clues.count(kind) if kind else clue_count(row)):
            return self.evidence()[0]
        return self._say(tr("{guess} earned only {clues}"), clues=so_many(kind, n))

    def _clues_of(self, symbol: str) -> list[Clue]:
        return [clue for each, clue in zip(*self._rows[0], strict=True) if each == symbol]

    def _has_no_other_copy(self, symbol: str) -> bool:
        return set(self._clues_of(symbol)) == {Clue.FERMI, Clue.BAGEL}

    def _earned_by_position(self) -> str:
        symbols = sorted({fact.symbol for fact in self._step.learns})
        clues = listed(clue.value for clue in self._clues_of(symbols[0]))
        text = tr("{symbols} earned {clues} in {guess}", "", len(symbols))
        return self._say(text, symbols, clues=clues)

    def _needs(self) -> list[tuple[str, list[Fact]]]:
        """Return each symbol of the row, with what must be true for it to earn what is counted."""
        guess = self._rows[0].guess
        if self._technique is Technique.FERMIS:
            return [(s, [Fact(s, i, True)]) for i, s in enumerate(guess)]
        if self._technique is Technique.PICOS:
            return [(s, [Fact(s, None, True), Fact(s, i, False)]) for i, s in enumerate(guess)]
        return [(s, [Fact(s, None, True)]) for s in dict.fromkeys(guess)]

    def _sure(self) -> list[str]:
        sure = [symbol for symbol, facts in self._needs() if self._known >= set(facts)]
        if self._technique is Technique.PICOS:  # A symbol guessed twice may earn a Fermi.
            return [symbol for symbol in sure if self._rows[0].guess.count(symbol) == 1]
        return sure

    def _possible(self) -> list[str]:
        return [
            s for s, facts in self._needs() if self._known.isdisjoint(f.opposite for f in facts)
        ]

    def _credit(self) -> str:
        """Which symbols earned the row's clues."""
        symbols = self._sure() if self._full else self._possible()
        clues = self._rows[0].clues
        if self._technique is Technique.FERMIS:
            text = tr("the Fermi(s) must come from {symbols}", "", clues.count(Clue.FERMI))
        elif self._technique is Technique.PICOS:
            text = tr("the Pico(s) must come from {symbols}", "", clues.count(Clue.PICO))
        else:
            text = tr("the clue(s) must come from {symbols}", "", clue_count(self._rows[0]))
        return self._say(text, symbols)

    def _no_fermi_from(self) -> list[str]:
        guess, clues = self._rows[0]
        possible = self._possible()
        others = [self._writer.format_code(s) for s in dict.fromkeys(guess) if s not in possible]
        text = tr("the Fermi(s) cannot come from {symbols}", "", clues.count(Clue.FERMI))
        return [text.format(symbols=either(others))] if others else []

    def _cannot_move(self) -> str:
        symbols = sorted({fact.symbol for fact in self._step.learns})
        text = tr("{symbols} would (each) earn a Pico in any other place", "", len(symbols))
        return self._say(text, symbols)
