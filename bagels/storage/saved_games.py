"""A game as plain strings. It loads by being replayed through the same rules as live play."""

import re
from dataclasses import replace

from bagels.core.challenge import Challenge, read_challenge
from bagels.core.clues import Clue, Clues
from bagels.core.draft import BLANK, Draft
from bagels.core.game import Game
from bagels.core.leading import Answering, Thinking
from bagels.core.phases import Guessing, Hiding, Over, Phase
from bagels.core.rules import DIGITS, Rules, is_code
from bagels.core.slots import GameSlot
from bagels.storage.values import read_flag, write_flag

_CLUES = {clue.value[0].lower(): clue for clue in Clue}


def write_game(slot: GameSlot, phase: Phase) -> dict[str, str]:
    if isinstance(phase, Hiding):
        return {}  # a code half hidden is not written where the guesser could read it
    game = phase.game
    values = {
        "guesses": " ".join(turn.guess for turn in game.turns),
        "over": write_flag(isinstance(phase, Over)),
    }
    if slot.mode.saved_as == "answers":
        values["answers"] = " ".join(_letters(turn.clues) for turn in game.turns)
        values["row"] = ""
        if isinstance(phase, Answering) and phase.row == len(game.turns):
            values["row"] = f"{phase.asked} {_letters(phase.answer)}".strip()
        return values
    return values | {
        "code": str(Challenge(game.rules, game.secret)),
        "row": str(phase.draft) if isinstance(phase, Guessing) else "",
        "ruled_out": "".join(sorted(game.ruled_out)),
        "in_code": "".join(sorted(game.in_code)),
        "helped": write_flag(game.helped),
        "tallied": write_flag(game.tallied),
    }


def read_game(slot: GameSlot, values: dict[str, str]) -> Phase:
    """Raise ValueError for a game that breaks the rules, and KeyError for a missing part."""
    replay = _replay_answers if slot.mode.saved_as == "answers" else _replay_guesses
    phase = replay(slot, values)
    _require(values.keys() == write_game(slot, phase).keys())
    return phase


def _replay_guesses(slot: GameSlot, values: dict[str, str]) -> Phase:
    rules, secret = code = read_challenge(values["code"])
    _require(rules == slot.rules and slot.challenge in (None, code))
    ruled_out, in_code = frozenset(values["ruled_out"]), frozenset(values["in_code"])
    _require(ruled_out | in_code <= set(DIGITS) and not ruled_out & in_code)
    helped, tallied = read_flag(values["helped"]), read_flag(values["tallied"])
    game = Game(rules, secret, (), ruled_out, in_code, helped, tallied)
    for guess in values["guesses"].split():
        _require(is_code(rules, guess) and not game.finished)
        game = game.guessed(guess)
    if read_flag(values["over"]):
        return Over(game)
    _require(not game.finished)
    return Guessing(game, _read_draft(rules, values["row"]))


def _read_draft(rules: Rules, row: str) -> Draft:
    row = row.upper()
    _require(re.fullmatch(r"[0-9X]*\[[0-9X]\][0-9X]*", row) is not None)
    draft = Draft(row.replace("[", "").replace("]", ""), row.index("["))
    typed = draft.symbols.replace(BLANK, "")
    _require(len(draft.symbols) == rules.length)
    _require(rules.repeats or len(set(typed)) == len(typed))
    return draft


def _replay_answers(slot: GameSlot, values: dict[str, str]) -> Phase:
    game = Game(slot.rules)
    for guess, answer in zip(values["guesses"].split(), values["answers"].split(), strict=True):
        game = _answering(game, guess, answer).go().game
    if read_flag(values["over"]):
        _require(game.finished)
        return Thinking(game).confirmed()
    guess, _, answer = values["row"].partition(" ")
    return _answering(game, guess, answer.strip()) if guess else Thinking(game)


def _answering(game: Game, guess: str, answer: str) -> Answering:
    _require(is_code(game.rules, guess) and not game.finished and len(answer) <= len(guess))
    return replace(Thinking(game).guessed(guess), answer=tuple(_CLUES[c] for c in answer))


def _letters(clues: Clues) -> str:
    return "".join(clue.value[0] for clue in clues)


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError("the saved game breaks the rules")
