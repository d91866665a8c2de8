"""The sheets that have been made, each in a file of its own. docs/formats.md describes them."""

import os
import time
from datetime import date
from pathlib import Path
from typing import NamedTuple

from bagels.coach.sheets import Problem, ProblemKind, Sheet
from bagels.core.game import Game, in_order
from bagels.core.rules import Rules, is_code, read_rules, rules_name
from bagels.core.tricks import DIFFICULTIES, Trick, puzzle_rules
from bagels.storage.files import Values, read_file, read_ini
from bagels.storage.saved_games import read_turns, write_turns
from bagels.storage.sheets import keep_sheet, sheet_files
from bagels.storage.values import one_of, read_count, read_facts, require, write_facts

_FORMAT = "1"


class Shelved(NamedTuple):
    path: Path
    made: date
    sheet: Sheet  # not yet worked out


def shelve(folder: Path, sheet: Sheet, today: date) -> None:
    """May raise OSError. The name sorts by time, and two computers never choose the same."""
    about = {
        "made": str(today),
        "number": str(sheet.number),
        "rules": rules_name(sheet.rules),
        "trick": sheet.trick.value if sheet.trick else "",
    }
    sections = {"sheet": about, "version": {"format": _FORMAT}}
    problems = sheet.problems if sheet.trick else (*sheet.examples, *sheet.problems)
    sections |= {f"problem.{order:02}": _write_problem(each) for order, each in enumerate(problems)}
    keep_sheet(folder, f"{time.time_ns():016x}{os.urandom(6).hex()}", sections)


def shelved(folder: Path) -> tuple[list[Shelved], list[Path]]:
    """Return the sheets, the newest first, and the files that cannot be read."""
    sheets = []
    unreadable = []
    for path in sheet_files(folder):
        try:
            sheets.append(_read_sheet(path))
        except (OSError, KeyError, ValueError):
            unreadable.append(path)
    return sheets, unreadable


def _write_problem(problem: Problem) -> Values:
    game = problem.game
    return write_turns(game.turns) | {
        "kind": problem.kind.value,
        "secret": game.secret,
        "notes": write_facts(in_order(game.notes)),
        "pretend": write_facts(game.pretend or ()),
        "difficulty": str(problem.difficulty),
        "trick": problem.trick.value if problem.trick else "",
        "asked": write_facts(filter(None, [problem.asked])),
    }


def _read_sheet(path: Path) -> Shelved:
    sections = read_ini(read_file(path))
    require(sections["version"]["format"] == _FORMAT)
    about = sections["sheet"]
    rules = read_rules(about["rules"])
    require(rules == puzzle_rules(rules))
    names = sorted(name for name in sections if name.startswith("problem."))
    read = [_read_problem(sections[name], rules) for name in names]
    problems = tuple(each for each in read if each.kind is not ProblemKind.EXAMPLE)
    examples = tuple(each for each in read if each.kind is ProblemKind.EXAMPLE)
    require(bool(problems))
    trick = Trick(about["trick"]) if about["trick"] else None
    sheet = Sheet(read_count(about["number"]), rules, problems, examples, trick)
    return Shelved(path, date.fromisoformat(about["made"]), sheet)


def _read_problem(values: Values, rules: Rules) -> Problem:
    kind = ProblemKind(values["kind"])
    notes, pretend, asked = (
        read_facts(values[key], rules.length) for key in ("notes", "pretend", "asked")
    )
    game = Game(
        rules, values["secret"], read_turns(rules, values), frozenset(notes), pretend or None
    )
    require(bool(game.turns) and bool(asked) == (kind is ProblemKind.JUDGE))
    require(bool(asked) or (is_code(rules, game.secret) and not game.contradicted_by(game.secret)))
    trick = Trick(values["trick"]) if values["trick"] else None
    difficulty = one_of([0] if trick else DIFFICULTIES)(values["difficulty"])
    return Problem(kind, game, difficulty, trick, asked[0] if asked else None)
