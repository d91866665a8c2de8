"""A game as plain strings. It loads by being replayed through the same rules as live play."""

import re
from dataclasses import replace
from datetime import date
from functools import partial

from bagels.core.challenge import Challenge, read_challenge
from bagels.core.clues import Clues, Turn
from bagels.core.course import ProvedMark, Run, Safe
from bagels.core.draft import Draft
from bagels.core.game import Game, in_order
from bagels.core.modes import PRACTICE, GameSlot, read_slot
from bagels.core.phases.base import Over, Phase
from bagels.core.phases.guessing import FindingCode, Guessing, PuzzleOver, Puzzling
from bagels.core.phases.leading import Answering, Checking, Thinking, whole_answer
from bagels.core.phases.solving import MOST_ROWS, Entry, Solving
from bagels.core.record import PastGame
from bagels.core.rules import Rules, is_code
from bagels.storage.files import Values
from bagels.storage.values import (
    one_of,
    read_clues,
    read_count,
    read_flag,
    read_marks,
    read_stamps,
    require,
    write_clues,
    write_flag,
    write_list,
    write_marks,
)


def write_game(slot: GameSlot, phase: Phase) -> Values:
    write, _ = _FORMS[slot.mode.saved_as]
    return write(slot, phase)


def read_game(slot: GameSlot, values: Values) -> Phase:
    """Raise ValueError for a game that breaks the rules, and KeyError for a missing part."""
    _, read = _FORMS[slot.mode.saved_as]
    return read(slot, values)


def write_turns(turns: tuple[Turn, ...]) -> Values:
    return {
        "guesses": " ".join(turn.guess for turn in turns),
        "answers": " ".join(write_clues(turn.clues) for turn in turns),
    }


def read_turns(rules: Rules, values: Values) -> tuple[Turn, ...]:
    pairs = list(zip(values["guesses"].split(), values["answers"].split(), strict=True))
    require(len(pairs) <= MOST_ROWS and all(is_code(rules, guess) for guess, _ in pairs))
    return tuple(Turn(guess, whole_answer(rules, _answer(rules, text))) for guess, text in pairs)


# The game knows the code


def _write_guesses(slot: GameSlot, phase: Phase) -> Values:
    game = phase.game
    if not game.secret:
        return {}  # a code half hidden is not written where the guesser could read it
    code = slot.challenge_for(game)
    return {
        "code": str(code),
        "guesses": " ".join(turn.guess for turn in game.turns[len(code.rows) :]),
        "over": write_flag(phase.over),
        "row": str(phase.draft) if isinstance(phase, FindingCode) else "",
        "suggested": write_flag(isinstance(phase, Guessing) and phase.suggested),
        "notes": write_marks(in_order(game.marks)),
        "shown": write_marks(in_order(game.shown)),
        "pretend": write_marks(game.pretend or ()),
        "undo": "" if phase.over else _write_earlier(game),
        "helped": write_flag(game.helped),
        "retried": write_flag(game.retried),
        "tallied": write_flag(game.tallied),
    }


def _read_guesses(slot: GameSlot, values: Values) -> Phase:
    code = read_challenge(values["code"])
    require(slot.challenge in (None, code))
    game = _game_as_dealt(slot, code, values)
    for guess in values["guesses"].split():
        require(is_code(game.rules, guess) and not game.finished)
        # Practice may start from a computer's guesses, which a corrected answer has made illegal.
        game = game.scored(guess) if slot.mode is PRACTICE else game.guessed(guess)
    if read_flag(values["over"]):
        return Over(game)
    require(not game.finished)
    return Guessing(
        _under_way(game, values), _draft(game.rules, values["row"]), read_flag(values["suggested"])
    )


def _read_puzzle(slot: GameSlot, values: Values) -> Phase:
    code = read_challenge(values["code"])
    if slot.challenge:  # a made-up puzzle may have been won with another code that fits
        require(code == slot.challenge._replace(secret=code.secret))
    require(values["guesses"] in ("", code.secret))
    game = _game_as_dealt(slot, code, values).scored(*code.rows, *values["guesses"].split())
    if read_flag(values["over"]):
        return PuzzleOver(game)
    require(not game.won)
    return Puzzling(_under_way(game, values), _draft(game.rules, values["row"]))


def _under_way(game: Game, values: Values) -> Game:
    """Add what only an unfinished game has: its pretend marks, and what Undo goes back to."""
    read = partial(read_marks, length=game.rules.length)
    pairs = (each.split(":") for each in values.get("undo", "").split("+") if each)
    earlier = tuple((frozenset(read(marks)), read(pretend) or None) for marks, pretend in pairs)
    return replace(game, pretend=read(values["pretend"]) or None, earlier=earlier)


def _write_earlier(game: Game) -> str:
    return "+".join(f"{write_marks(in_order(n))}:{write_marks(p or ())}" for n, p in game.earlier)


def _game_as_dealt(slot: GameSlot, code: Challenge, values: Values) -> Game:
    require(code.rules == slot.rules and code.difficulty == slot.difficulty)
    return Game(
        code.rules,
        code.secret,
        marks=frozenset(read_marks(values["notes"], code.rules.length)),
        shown=frozenset(read_marks(values.get("shown", ""), code.rules.length)),
        helped=read_flag(values["helped"]),
        retried=read_flag(values["retried"]),
        tallied=read_flag(values["tallied"]),
    )


# The player leads


def _write_answers(slot: GameSlot, phase: Phase) -> Values:
    phase = phase.came_from if isinstance(phase, Checking) else phase
    values = write_turns(phase.game.turns) | {"over": write_flag(phase.over)}
    if not isinstance(phase, Answering):
        return values | {"asked": "", "conflict": "", "current": "", "edits": ""}
    return values | {
        "asked": phase.asked,
        "conflict": write_list([row + 1 for row in phase.conflict]),
        "current": str(phase.row + 1),
        "edits": write_list([f"{row + 1}/{write_clues(a)}" for row, a in phase.edits.items()]),
    }


def _read_answers(slot: GameSlot, values: Values) -> Phase:
    rules = slot.rules
    asked = values["asked"]
    game = Game(rules, turns=read_turns(rules, values))
    require(game.guesses_left >= 0 and not any(turn.wins for turn in game.turns[:-1]))
    if read_flag(values["over"]):
        require(game.finished)
        return Thinking(game).confirmed()
    conflict = tuple(_row(text, len(game.turns)) for text in values["conflict"].split())
    if not asked and not conflict:
        return Thinking(game)
    require(not asked or (is_code(rules, asked) and not game.finished and not conflict))
    rows = len(game.turns) + 1 if asked else len(game.turns)
    pairs = (edit.split("/") for edit in values["edits"].split())
    edits = {_row(row, rows): _answer(rules, answer) for row, answer in pairs}
    return Answering(game, asked, conflict, _row(values["current"], rows), edits)


# Solve


def _write_entries(slot: GameSlot, phase: Phase) -> Values:
    assert isinstance(phase, Solving)
    edits = [
        f"{row + 1}/{entry.draft}/{write_clues(entry.answer)}"
        for row, entry in phase.edits.items()
        if not entry.unfit  # or what is left of it would pass for a guess
    ]
    return write_turns(phase.game.turns) | {"current": str(phase.row + 1), "edits": " ".join(edits)}


def _read_entries(slot: GameSlot, values: Values) -> Phase:
    rules = slot.rules
    phase = Solving(Game(rules, turns=read_turns(rules, values), tallied=False))
    edits = {
        _row(row, phase.row_count): Entry(_draft(rules, draft), _answer(rules, answer))
        for row, draft, answer in (edit.split("/") for edit in values["edits"].split())
    }
    return replace(phase, row=_row(values["current"], phase.row_count), edits=edits)


def _draft(rules: Rules, text: str) -> Draft:
    text = text.upper()
    require(re.fullmatch(r"[0-9X]*\[[0-9X]\][0-9X]*", text) is not None)
    draft = Draft(text.replace("[", "").replace("]", ""), text.index("["))
    require(draft.follows(rules))
    return draft


def _answer(rules: Rules, text: str) -> Clues:
    require(len(text) <= rules.length)
    return read_clues(text)


def _row(text: str, count: int) -> int:
    return range(1, count + 1).index(read_count(text))


_FORMS = {
    "guesses": (_write_guesses, _read_guesses),
    "puzzle": (_write_guesses, _read_puzzle),
    "answers": (_write_answers, _read_answers),
    "entries": (_write_entries, _read_entries),
}


_FLAGS = ("helped", "retried", "tallied")


def write_past_game(past: PastGame) -> Values:
    values = {"ended": str(past.ended), "slot": str(past.slot), "secret": past.game.secret}
    flags = {name: write_flag(getattr(past.game, name)) for name in _FLAGS}
    return values | write_turns(past.game.turns) | flags


def read_past_game(game_id: str, values: Values) -> PastGame:
    """Raise ValueError for a game that breaks the rules, and KeyError for a missing part."""
    slot = read_slot(values["slot"].lower())
    secret = values["secret"]
    helped, retried, tallied = (read_flag(values[name]) for name in _FLAGS)
    turns = read_turns(slot.rules, values)
    game = Game(slot.rules, secret, turns, helped=helped, retried=retried, tallied=tallied)
    require(game_id.isascii() and game_id.isalnum() and bool(turns))
    require(not secret or (is_code(slot.rules, secret) and not game.contradicted_by(secret)))
    return PastGame(slot, game, game_id, date.fromisoformat(values["ended"]))


# The path


def write_run(run: Run) -> Values:
    safes = {f"safe.{order:03}": _write_safe(safe) for order, safe in enumerate(run.safes, 1)}
    return {"number": str(run.number), "changed": run.changed, **safes}


def read_run(values: Values) -> Run:
    """Raise ValueError for a safe that breaks the rules, and KeyError for a missing part."""
    safes = [_read_safe(values[key]) for key in sorted(values) if key.startswith("safe.")]
    changed = "".join(read_stamps(values.get("changed", ""))[:1])
    return Run(read_count(values["number"]), tuple(safes), changed)


def _write_safe(safe: Safe) -> str:
    game = safe.game
    parts = (
        write_list([Challenge(game.rules, game.secret), *(turn.guess for turn in game.turns)]),
        "together" if safe.together else "helped" if game.helped else "alone",
        write_list(safe.wrong),
        write_marks(in_order(game.marks)),
        write_marks(game.pretend or ()),
        write_list(
            [f"{write_marks([m])}:{''.join(str(r + 1) for r in rows)}" for m, rows in safe.proved]
        ),
        str(safe.answered),
    )
    return "+".join(parts)


def _read_safe(text: str) -> Safe:
    codes, how, wrong, marks, pretend, proved, answered = text.lower().split("+")
    code, *guesses = codes.split()
    rules, secret, *_ = read_challenge(code)
    require(how in ("together", "helped", "alone") and all(is_code(rules, g) for g in guesses))
    read = partial(read_marks, length=rules.length)
    game = Game(rules, secret, marks=frozenset(read(marks)), helped=how != "alone").scored(*guesses)
    row = one_of(range(1, len(guesses) + 1))
    proof = [
        ProvedMark(mark, tuple(row(each) - 1 for each in rows))
        for word, rows in (each.split(":") for each in proved.split())
        for mark in read(word)
    ]
    return Safe(
        replace(game, pretend=read(pretend) or None, retried=bool(wrong)),
        how == "together",
        tuple(wrong.split()),
        one_of(range(len(guesses) + 1))(answered),
        tuple(proof),
    )
