"""A leader's answer to a guess, as it is put together clue by clue."""

from bagels.core.clues import Clue, Clues, counted
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.rules import DIGITS, Rules


def with_clue(rules: Rules, answer: Clues, clue: Clue) -> Clues:
    """An answer that is already full starts again."""
    return (clue,) if len(answer) == rules.length else (*answer, clue)


def without_last_clue(rules: Rules, answer: Clues) -> Clues:
    if rules.clues == "counted":
        # Bagels that only pad the answer are not shown, so they are not what is erased.
        answer = tuple(clue for clue in answer if clue is not Clue.BAGEL)
    return answer[:-1]


def whole_answer(rules: Rules, answer: Clues) -> Clues:
    """Return the answer with a clue for every place, or refuse one that cannot occur."""
    if rules.clues == "by-position" and len(answer) < rules.length:
        raise Refusal(Notice(Topic.CLUE_FOR_EACH_PLACE))
    if not answer:
        raise Refusal(Notice(Topic.NO_ANSWER))
    fermis = answer.count(Clue.FERMI)
    picos = answer.count(Clue.PICO)
    if picos == 1 and fermis == rules.length - 1:
        raise Refusal(Notice(Topic.LONE_PICO))
    shared = 0 if rules.repeats else 2 * rules.length - len(DIGITS)
    if fermis + picos < shared:
        raise Refusal(Notice(Topic.TOO_FEW_CLUES, number=shared))
    return counted(fermis, picos, rules.length) if rules.clues == "counted" else answer
