"""Facts about symbols in words.

Longer sentences are built from whole main clauses, such as "4 is first", so that no language has
to change their word order.
"""

from collections.abc import Callable, Iterable, Sequence

from bagels.core.facts import Fact, with_obvious
from bagels.core.rules import Rules
from bagels.ui.text.language import tr
from bagels.ui.text.numbers import listed, sentence_case


class FactWriter:
    def __init__(self, rules: Rules, format_code: Callable[[str], str], place_values: bool) -> None:
        self.rules = rules
        self.format_code = format_code
        self._place_values = place_values

    def listed(self, codes: Iterable[str]) -> str:
        """List single symbols, or whole guesses."""
        return listed(map(self.format_code, codes))

    def say(self, text: str, symbols: Sequence[str] = (), guess: str = "", **others: str) -> str:
        """Fill in a clause."""
        names = self.listed(symbols) if symbols else ""
        return text.format(symbols=names, guess=guess and self.format_code(guess), **others)

    def where(self, *indexes: int) -> str:
        """Such as "first or second", or "in the tens place"."""
        if self._place_values:
            values = tr(
                "ones,tens,hundreds,thousands,ten thousands,hundred thousands,millions,ten millions"
            ).split(",")
            names = either([values[self.rules.length - 1 - index] for index in indexes])
            return tr("in the {values} place").format(values=names)
        ordinals = tr(
            "first,second,third,fourth,fifth,sixth,seventh,eighth", "for: {ordinals}"
        ).split(",")
        names = either([ordinals[index] for index in indexes])
        return tr("{ordinals}", "where a symbol is, as in: 4 is first").format(ordinals=names)

    def clauses(self, facts: Iterable[Fact]) -> list[str]:
        return [clause for kind in self.clauses_by_kind(facts) for clause in kind]

    def clauses_by_kind(self, facts: Iterable[Fact]) -> list[list[str]]:
        """Say what is placed, in, out and not in a place, leaving out the obvious."""
        told = set(facts)
        for fact in tuple(told):
            told -= with_obvious([fact], self.rules) - {fact}
        placed = sorted((f.index, f.symbol) for f in told if f.holds and f.index is not None)
        inside = sorted(f.symbol for f in told if f.holds and f.index is None)
        out = sorted(f.symbol for f in told if not f.holds and f.index is None)
        kinds = [
            [self.say(tr("{symbols} is {where}"), s, where=self.where(i)) for i, s in placed],
            inside and [self.say(tr("{symbols} is/are in the code", "", len(inside)), inside)],
            out and [self.say(tr("{symbols} is/are out", "", len(out)), out)],
            self._not_in_place(told),
        ]
        return [kind for kind in kinds if kind]

    def _not_in_place(self, facts: set[Fact]) -> list[str]:
        barred: dict[str, list[int]] = {}
        for symbol, index in sorted((f.symbol, f.index or 0) for f in facts if f.minor):
            barred.setdefault(symbol, []).append(index)
        alike: dict[tuple[int, ...], list[str]] = {}
        for symbol, indexes in barred.items():
            alike.setdefault(tuple(indexes), []).append(symbol)
        clauses = []
        for places, symbols in alike.items():
            text = tr("{symbols} is/are not {where}", "", len(symbols))
            clauses.append(self.say(text, symbols, where=self.where(*places)))
        return clauses


def joined(clauses: Sequence[str]) -> str:
    *others, last = clauses
    if not others:
        return last
    return tr("{clauses}, and {clause}").format(clauses=", ".join(others), clause=last)


def sentence(clauses: Sequence[str]) -> str:
    return sentence_case(joined(clauses)) + "."


def either(words: Sequence[str]) -> str:
    *others, last = words
    if not others:
        return last
    text = tr("{others} or {last}", "after a not, as in: 4 is not first or second")
    return text.format(others=", ".join(others), last=last)
