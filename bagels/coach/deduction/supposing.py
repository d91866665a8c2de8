"""Level 3: suppose the opposite of a fact, and follow it to a contradiction."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bagels.coach.deduction.counts import Constraint
from bagels.coach.deduction.knowledge import Knowledge, without_obvious
from bagels.coach.deduction.steps import Step, steps_towards
from bagels.core.game import Fact

MOST_LINKS = 5  # with the contradiction; a longer chain is too much to hold in the head
_FEW_LINKS = 3
# Constraints applied in one position. It bounds the time, yet gives the same steps on any machine.
_EFFORT = 100_000


class _Proof(NamedTuple):
    step: Step
    links: int


class Supposer:
    def __init__(self) -> None:
        self._effort = _EFFORT

    def step(
        self, targets: Sequence[Fact], constraints: Sequence[Constraint], known: Knowledge
    ) -> Step | None:
        """Return a short proof that a symbol is in, out or placed, or else the shortest of all."""
        telling = [target for target in targets if not target.minor]
        return self._shortest(telling, constraints, known, _FEW_LINKS) or self._shortest(
            targets, constraints, known, MOST_LINKS
        )

    def _shortest(
        self,
        targets: Sequence[Fact],
        constraints: Sequence[Constraint],
        known: Knowledge,
        most: int,
    ) -> Step | None:
        searches = [_follow(target, constraints, known) for target in targets]
        proofs: list[_Proof] = []
        # A chain found in a later round has at least that many links, so the search can stop.
        for links in range(1, most + 1):
            if self._effort <= 0 or any(proof.links < links for proof in proofs):
                break
            self._effort -= len(searches) * len(constraints)
            for search in searches:
                proofs += [proof for proof in next(search, []) if proof.links <= most]
        return min(proofs, key=_difficulty).step if proofs else None


def _difficulty(proof: _Proof) -> tuple[int, bool, int]:
    return proof.links, proof.step.minor, len(proof.step.given) + len(proof.step.turns)


def _follow(
    target: Fact, constraints: Sequence[Constraint], known: Knowledge
) -> Iterator[list[_Proof]]:
    """Draw one round of consequences at a time, and yield the proofs that each round finds."""
    supposed = known.copy()
    supposed.learn([target.opposite])
    links: list[Step] = []
    while steps := _consequences(constraints, supposed, supposed.facts - known.facts):
        if failures := [step for step in steps if not step.learns]:
            chains = [(*steps_towards(last.given, links), last) for last in failures]
            yield [_proof(target, chain, known) for chain in chains]
            return
        yield []
        for step in sorted(steps, key=lambda step: (step.level, len(step.given))):
            # A step that clashes with another waits, to be next round's contradiction.
            if not any(fact.opposite in supposed.facts for fact in step.learns):
                learns = tuple(fact for fact in step.learns if fact not in supposed.facts)
                links.append(step._replace(learns=learns))
                supposed.learn(learns)


def _consequences(
    constraints: Sequence[Constraint], supposed: Knowledge, new: set[Fact]
) -> list[Step]:
    # The other constraints had nothing to say before the supposition, and still have not.
    touched = (each for each in constraints if not each.watches.isdisjoint(new))
    return [step for each in touched if (step := each.apply(supposed))]


def _proof(target: Fact, chain: tuple[Step, ...], known: Knowledge) -> _Proof:
    turns = sorted({row for link in chain for row in link.turns})
    given = without_obvious(known.facts & {f for link in chain for f in link.given}, known.rules)
    return _Proof(Step((target,), tuple(turns), given, 3), len(chain))
