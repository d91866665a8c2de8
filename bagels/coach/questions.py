"""The four questions that the game puts to the coach."""

from bagels.coach.answers import Chance, Hint, Luck, Reason, Step
from bagels.coach.codes import Codes, full_codebook
from bagels.core.clues import Turn
from bagels.core.rules import Rules


def _fitting(rules: Rules, turns: tuple[Turn, ...]) -> Codes:
    codebook = full_codebook(rules)
    codes = codebook.everything
    for turn in turns:
        codes &= codebook.fitting(turn)
    return codes


def count(rules: Rules, turns: tuple[Turn, ...]) -> int:
    return _fitting(rules, turns).bit_count()


def conflict(rules: Rules, turns: tuple[Turn, ...]) -> tuple[int, ...]:
    if count(rules, turns):
        return ()
    rows = list(range(len(turns)))
    for row in rows:
        if not count(rules, (turns[row],)):
            return (row,)
    for row in range(len(turns)):
        if not count(rules, tuple(turns[other] for other in rows if other != row)):
            rows.remove(row)
    return tuple(rows)


def hint(rules: Rules, turns: tuple[Turn, ...]) -> Hint:
    codebook, codes = full_codebook(rules), _fitting(rules, turns)
    guess = codebook.names(codes & -codes)[0]
    worst = max((part.bit_count() for part in codebook.split(codes, guess)), default=0)
    chance = Chance(0.5, False) if worst else Chance(1, True)
    return Hint(guess, codes.bit_count(), worst, chance, Reason.FITS)


def review(rules: Rules, turns: tuple[Turn, ...]) -> tuple[Step, ...]:
    hints = [hint(rules, turns[:row]) for row in range(len(turns))]
    return tuple(
        Step(
            h.possible, count(rules, turns[: i + 1]), h.chance, h.guess, h.chance, Luck.FAIR, False
        )
        for i, h in enumerate(hints)
    )
