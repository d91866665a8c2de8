"""The command line. It is read before Qt starts, and so speaks English only."""

import argparse
import os
import re
import sys
import unicodedata
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import platformdirs

from bagels import __version__
from bagels.assets import APP_ID
from bagels.core.challenge import read_challenge
from bagels.core.modes import DAILY_PUZZLE, MODES, PUZZLES, SOLO, SOLVE, GameSlot, Mode, read_slot
from bagels.core.names import read_name
from bagels.core.notices import Refusal
from bagels.core.rules import CLASSIC, RULES, SWITCH, Rules
from bagels.core.tricks import DIFFICULTY_NAMES, puzzle_lengths, puzzle_rules
from bagels.shell.console import show_text

# A mode alone is played under the rules in force. None brings back the last game.
Wanted = GameSlot | Mode | str | None
_LEARN = "learn"


class Worksheet(NamedTuple):
    name: str
    rules: Rules
    difficulty: int  # 0 for a mixture
    paper: str  # empty for the usual one here


class Request(NamedTuple):
    folder: Path
    wanted: Wanted = None
    worksheet: Worksheet | None = None
    player: str = ""


def settings_folder(named: str | None) -> Path:
    """Raise ValueError, with the reason, for a folder that could never be saved in."""
    name = named or platformdirs.user_config_dir(APP_ID, appauthor=False)
    try:
        folder = Path(name).expanduser().absolute()
    except RuntimeError:
        raise ValueError(f"argument --config-dir: {name!r} is in no known user's home") from None
    if sys.platform != "win32" and os.fsencode(folder) != str(folder).encode(errors="replace"):
        reason = "is not UTF-8, so Qt could not save there; choose another with --config-dir"
        raise ValueError(f"the name of the settings folder {os.fsencode(folder)!r} {reason}")
    return folder


def write_wanted(wanted: Wanted) -> str:
    """Write it as a line for the game that is already open."""
    return wanted.name if isinstance(wanted, Mode) else str(wanted or "")


def read_wanted(text: str) -> Wanted:
    """Return the game that another launch asked for, or None if this release does not know it."""
    try:
        return text if text == _LEARN else MODES.get(text) or read_slot(text)
    except ValueError:
        return None


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        show_text(f"{self.prog}: {message}", is_error=True)
        sys.exit(2)

    def _print_message(self, message: str, file: object = None) -> None:
        show_text(message)  # --help and --version, which a Windows program has no console for


def read_flags(arguments: Sequence[str], today: date) -> Request:
    given = vars(_parser(today).parse_args(arguments)) if arguments else {}
    try:
        return _request(given, today)._replace(player=given.get("player", ""))
    except ValueError as error:
        _parser(today).error(str(error))


def _request(given: dict[str, Any], today: date) -> Request:
    folder = settings_folder(given.get("config_dir"))
    chosen = {rule.name: given[rule.name] for rule in RULES if rule.name in given}
    rules = Rules(**chosen)
    if given.get("puzzle") == "daily":
        given["puzzle daily"] = given.pop("puzzle")
    difficulty = DIFFICULTY_NAMES.index(given["puzzle"]) + 1 if "puzzle" in given else 0
    others = [it for it in ("daily", "puzzle daily", "challenge", "solve", "learn") if it in given]
    if "worksheet" in given:
        if others or "player" in given:
            raise ValueError(f"--{[*others, 'player'][0]} cannot go with --worksheet")
        _check_puzzle_rules(chosen, difficulty)
        worksheet = Worksheet(given["worksheet"], rules, difficulty, given.get("paper", ""))
        return Request(folder, worksheet=worksheet)
    if "paper" in given:
        raise ValueError("--paper goes only with --worksheet")
    if chosen and others and others != ["solve"]:
        raise ValueError(
            f"--{others[0]} has its own rules, so {_flag(next(iter(chosen)))} cannot go with it"
        )
    if "learn" in given:
        return Request(folder, _LEARN)
    if "daily" in given:
        return Request(folder, GameSlot.of_day(given["daily"], late=given["daily"] != today))
    if "puzzle daily" in given:
        return Request(folder, GameSlot.of_day(today, mode=DAILY_PUZZLE))
    if "challenge" in given:
        return Request(folder, GameSlot.of_challenge(given["challenge"]))
    mode = SOLVE if "solve" in given else SOLO
    if difficulty:
        mode = PUZZLES[difficulty - 1]
        _check_puzzle_rules(chosen, difficulty)
    if not chosen:
        return Request(folder, None if mode is SOLO else mode)
    if not GameSlot(mode, rules).playable:
        raise ValueError("--solve cannot search these rules: they allow too many codes")
    return Request(folder, GameSlot(mode, rules))


def _check_puzzle_rules(chosen: dict[str, Any], difficulty: int) -> None:
    rules = Rules(**chosen)
    lengths = puzzle_lengths(difficulty)
    if rules.length not in lengths:
        raise ValueError(f"this puzzle's --length is {lengths[0]} to {lengths[-1]}")
    for name, value in chosen.items():
        if getattr(puzzle_rules(rules), name) != value:
            raise ValueError(f"{_flag(name)} cannot go with a puzzle")


def _parser(today: date) -> _Parser:
    parser = _Parser(
        prog=APP_ID,
        description="Pico Fermi Bagels, the code-breaking game. With no rules or mode given, "
        "the last game played comes back.",
        argument_default=argparse.SUPPRESS,
        allow_abbrev=False,  # or a flag added later would break somebody's shortcut
    )
    parser.add_argument("--version", action="version", version=f"{APP_ID} {__version__}")
    parser.add_argument("--config-dir", metavar="DIR", help="keep tallies and games in DIR")
    parser.add_argument(
        "--player",
        type=partial(_read_with, read_name),
        metavar="NAME",
        help="open this player's game, and add them if they are new",
    )
    parser.add_argument(
        "--worksheet",
        metavar="FILE.pdf",
        help="write four puzzles and their answers, then exit; takes --puzzle and --length",
    )
    parser.add_argument(
        "--paper", type=str.lower, choices=("a4", "letter"), help="the size of a worksheet"
    )
    rules = parser.add_argument_group("rules", "Those not named are as in Classic.")
    for rule in RULES:
        options: dict[str, Any] = {"choices": rule.values}
        if isinstance(rule.values, range):
            options = {"type": _number_in(rule.values), "metavar": "N"}
        elif rule.values == SWITCH:
            options = {"action": "store_const", "const": not getattr(CLASSIC, rule.name)}
        rules.add_argument(_flag(rule.name), dest=rule.name, help=rule.help, **options)
    mode = parser.add_argument_group("modes").add_mutually_exclusive_group().add_argument
    mode(
        "--daily",
        nargs="?",
        const=today,
        type=partial(_day, today),
        metavar="DATE",
        help="play today's code, or that of a missed day such as 2026-12-01",
    )
    mode(
        "--challenge",
        type=partial(_read_with, read_challenge),
        metavar="CODE",
        help="play a friend's challenge",
    )
    mode("--puzzle", type=str.lower, choices=(*DIFFICULTY_NAMES, "daily"), help="solve a puzzle")
    mode("--solve", action="store_true", help="enter the clues of a game played elsewhere")
    mode("--learn", action="store_true", help="open the path of safes")
    return parser


def _flag(rule_name: str) -> str:
    """Return a rule's flag, which begins with "--no-" if the rule is on in Classic."""
    prefix = "--no-" if getattr(CLASSIC, rule_name) is True else "--"
    return prefix + rule_name.replace("_", "-")


def _number_in(allowed: range) -> Callable[[str], int]:
    def number(text: str) -> int:
        try:
            return allowed[allowed.index(int(text))]
        except ValueError:
            limits = f"{allowed[0]} to {allowed[-1]}"
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from {limits}") from None

    return number


def _day(today: date, text: str) -> date:
    parts = re.fullmatch(r"(\d{4})\W(\d\d?)\W(\d\d?)", unicodedata.normalize("NFKC", text).strip())
    if not parts:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date written like {today}")
    try:
        day = date(*map(int, parts.groups()))
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date: {error}") from None
    if day > today:
        raise argparse.ArgumentTypeError(f"{day} is in the future; today is {today}")
    return day


def _read_with(read: Callable[[str], object], text: str) -> object:
    try:
        return read(text)
    except Refusal as refusal:
        from bagels.text.notices import notice_text  # which loads Qt

        reason = notice_text(refusal.notice)
        raise argparse.ArgumentTypeError(reason) from None
