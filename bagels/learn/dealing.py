"""Chooses the next safe of a run, from those that tools/make_safes.py has found."""

from collections import defaultdict
from functools import cache
from random import Random

from bagels.assets import resource
from bagels.core.course import Run, Safe
from bagels.core.game import Game
from bagels.core.rules import DIGITS, Rules, code_count, nth_code
from bagels.learn.stops import TO_PASS, Stop, results
from bagels.storage.values import read_marks

SAFES = "safes.tsv"


def next_safe(stop: Stop, run: Run, random: Random) -> Safe:
    """Deal a safe of the player's level, which goes up with each one that they open alone."""
    if stop.rules:
        return Safe(
            Game(stop.rules, nth_code(stop.rules, random.randrange(code_count(stop.rules))))
        )
    so_far = results(stop, run)
    level = min(sum(so_far), TO_PASS - 1)
    shown = [each for each in range(level + 1) if boards(stop, each, together=True)]
    lately_alone = [not safe.together for safe in run.safes[-2:]]
    if not shown or lately_alone[-1:] == [False]:
        return safe_at(stop, level, run, random)
    new_form = not so_far or (level < len(stop.forms) and so_far[-1] and sum(so_far) == level)
    missed_twice = lately_alone == [True, True] and not any(so_far[-2:])
    if new_form or missed_twice:
        return safe_at(stop, shown[-1], run, random, together=True)
    return safe_at(stop, level, run, random)


def safe_at(stop: Stop, level: int, run: Run, random: Random, together: bool = False) -> Safe:
    """Return a safe with fresh digits, and a code that the run has not had lately."""
    game = random.choice(boards(stop, level, together))
    recent = {safe.game.secret for safe in run.safes[-20:]}
    while True:
        digits = str.maketrans(DIGITS, "".join(random.sample(DIGITS, len(DIGITS))))
        secret = game.secret.translate(digits)
        marks = frozenset(
            mark._replace(symbol=mark.symbol.translate(digits)) for mark in game.marks
        )
        if secret not in recent:
            dealt = Game(game.rules, secret, marks=marks, helped=together)
            return Safe(
                dealt.scored(*(turn.guess.translate(digits) for turn in game.turns)), together
            )


def boards(stop: Stop, level: int, together: bool) -> list[Game]:
    return _table().get((stop.name, level, together), [])


@cache
def _table() -> dict[tuple[str, int, bool], list[Game]]:
    table = defaultdict(list)
    for line in resource(SAFES).read_text(encoding="ascii").splitlines():
        stop, levels, kind, codes, *made = line.split("\t")
        secret, *rows = codes.split()
        marks = frozenset(read_marks("".join(made), len(secret)))
        game = Game(Rules(len(secret)), secret, marks=marks).scored(*rows)
        table[stop, int(levels), kind == "together"].append(game)
    return table
