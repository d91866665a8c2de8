"""The sheets that have been made, each in a file of its own. docs/formats.md describes them."""

import os
import time
from datetime import date
from pathlib import Path
from typing import NamedTuple

from bagels.core.game import Game
from bagels.core.rules import Rules, is_code, read_rules, rules_name
from bagels.core.tricks import DIFFICULTIES, PUZZLE_LENGTHS, Trick, puzzle_rules
from bagels.learn.stops import STOPS, Stop, stage_of
from bagels.storage.exports import keep_sheet, sheet_files
from bagels.storage.files import Values, read_file, read_ini
from bagels.storage.saved_games import read_turns, write_turns
from bagels.storage.values import one_of, read_count, read_marks, require
from bagels.worksheet.problems import Problem, Sheet

_FORMAT = "2"


class Shelved(NamedTuple):
    path: Path
    made: date
    sheet: Sheet  # not yet worked out


def shelve(folder: Path, sheet: Sheet, today: date) -> None:
    """Store a sheet, so that it can be printed or shown again."""
    # May raise OSError. The name sorts by time, and two computers never choose the same.
    about = {
        "made": str(today),
        "number": str(sheet.number),
        "rules": rules_name(sheet.rules),
        "stage": sheet.stage.name if sheet.stage else "",
    }
    sections = {"sheet": about, "version": {"format": _FORMAT}}
    written = [_write_problem(each, "example") for each in sheet.examples if not sheet.stage]
    written += [_write_problem(each, "puzzle") for each in sheet.problems]
    sections |= {f"problem.{order:02}": each for order, each in enumerate(written)}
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


def _write_problem(problem: Problem, kind: str) -> Values:
    about = {"kind": kind, "secret": problem.game.secret, "difficulty": str(problem.difficulty)}
    return write_turns(problem.game.turns) | about


def _read_sheet(path: Path) -> Shelved:
    sections = read_ini(read_file(path))
    about = sections["sheet"]
    if sections["version"]["format"] == "1":  # it names a lesson's trick, and not its stage
        about["stage"] = about["trick"] and stage_of(Trick(about["trick"])).name
    else:
        require(sections["version"]["format"] == _FORMAT)
    rules = read_rules(about["rules"])
    require(rules == puzzle_rules(rules))
    stage = STOPS[about["stage"]] if about["stage"] else None
    listed = [sections[name] for name in sorted(sections) if name.startswith("problem.")]
    problems = tuple(
        _read_problem(each, rules, stage) for each in listed if each["kind"] != "example"
    )
    examples = tuple(
        _read_problem(each, rules, stage) for each in listed if each["kind"] == "example"
    )
    require(bool(problems))
    sheet = Sheet(read_count(about["number"]), rules, problems, examples, stage)
    return Shelved(path, date.fromisoformat(about["made"]), sheet)


def _read_problem(values: Values, rules: Rules, stage: Stop | None) -> Problem:
    rules = Rules(len(values["guesses"].partition(" ")[0])) if stage else rules
    marks, asked = (read_marks(values.get(key, ""), rules.length) for key in ("notes", "asked"))
    game = Game(rules, values["secret"], read_turns(rules, values), frozenset(marks))
    require(bool(game.turns) and rules.length in PUZZLE_LENGTHS)
    require(bool(asked) or (is_code(rules, game.secret) and not game.contradicted_by(game.secret)))
    difficulty = one_of([0] if stage else DIFFICULTIES)(values["difficulty"])
    return Problem(game, difficulty, asked[0] if asked else None)
