"""The coach's public face, `advise` and `deduce`, which take turns as a person would write them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from bagels.coach.deduction import Step, find_steps
from bagels.coach.position import Position
from bagels.coach.strategy.plan import plan
from bagels.core.clues import Clue, Turn, counted
from bagels.core.rules import CLASSIC, Rules, is_code

WrittenTurn = tuple[str, int, int] | tuple[str, Sequence[Clue]]


@dataclass(frozen=True)
class Advice:
    guess: str
    possible: int  # how many codes fit
    winnable: int | None  # the most of them that can be found in the guesses left, if known exactly


def advise(turns: Iterable[WrittenTurn], rules: Rules = CLASSIC) -> Advice:
    """Return the best next guess, how many codes fit, and how many of them can still be found.

    A turn is `("012", fermis, picos)` with counted clues, and `(guess, score(secret, guess))` by
    position. After a win, `guess` is the code and both counts are 1. With no guesses left, `guess`
    is a code that fits and `winnable` is 0.

    In hard mode `guess` always fits the clues. Earlier guesses are accepted even if they did not.

    Malformed turns, clues that no code fits and rules with too many codes raise ValueError.
    """
    position = _read_position(turns, rules)
    won = any(turn.wins for turn in position.turns)
    if won or not position.left:
        return Advice(position.codebook.first(position.codes), position.possible, int(won))
    guess, chance = plan(position)
    winnable = round(chance.share * position.possible) if chance.exact else None
    return Advice(guess, position.possible, winnable)


def deduce(turns: Iterable[WrittenTurn], rules: Rules = CLASSIC) -> tuple[Step, ...]:
    """Return the steps by which a person could learn all that the clues settle about each digit.

    Turns are written as for `advise`, and the same mistakes raise ValueError.
    """
    return find_steps(rules, _read_position(turns, rules).turns)


def _read_position(turns: object, rules: object) -> Position:
    if not isinstance(rules, Rules):
        raise ValueError(f"rules must be a bagels.Rules, not {rules!r}")
    Position(rules)  # Rules that are too large are refused before any turn is read.
    position = Position(rules, _read_turns(turns, rules))
    if not position.possible:
        rows = position.essential_rows()
        named = " and ".join(f"turn {row + 1} ({position.turns[row].guess})" for row in rows)
        raise ValueError(f"no code fits the clues of {named}")
    return position


def _read_turns(turns: object, rules: Rules) -> tuple[Turn, ...]:
    if isinstance(turns, str) or not isinstance(turns, Iterable):
        raise ValueError(f"turns must be a list of turns, not {turns!r}")
    read = []
    for number, turn in enumerate(islice(turns, rules.guesses + 1), start=1):
        try:
            read.append(_read_turn(turn, rules))
        except ValueError as error:
            raise ValueError(f"turn {number}: {error}") from None
    if len(read) > rules.guesses:
        raise ValueError(f"too many turns: these rules allow {rules.guesses}")
    return tuple(read)


def _read_turn(turn: object, rules: Rules) -> Turn:
    match rules.clues, turn:
        case "counted", (str(guess), int(fermis), int(picos)):
            if min(fermis, picos) < 0 or fermis + picos > rules.length:
                raise ValueError(
                    f"{guess} cannot earn {fermis} Fermis and {picos} Picos "
                    f"in {rules.length} places"
                )
            clues = counted(fermis, picos, rules.length)
        case "by-position", (str(guess), [*given]) if all(isinstance(c, Clue) for c in given):
            clues = tuple(map(Clue, given))
            if len(clues) != rules.length:
                raise ValueError(f"{guess} needs {rules.length} clues, not {len(clues)}")
        case "counted", _:
            raise ValueError(f'expected (guess, fermis, picos), like ("012", 0, 1), not {turn!r}')
        case _:
            raise ValueError(f"expected (guess, score(secret, guess)), not {turn!r}")
    if not is_code(rules, guess):
        digits = "digits" if rules.repeats else "different digits"
        zero = "" if rules.leading_zero else " with no leading 0"
        raise ValueError(f"the guess must be {rules.length} {digits}{zero}, not {guess!r}")
    return Turn(guess, clues)
