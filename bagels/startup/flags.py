"""The command line. It is read before Qt starts, and so speaks English only."""

import argparse
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import platformdirs

from bagels import __version__
from bagels.assets import APP_ID
from bagels.core.challenge import Challenge, read_challenge
from bagels.core.notices import Refusal
from bagels.core.rules import CLASSIC, RULES, SWITCH, Rules
from bagels.core.slots import GameSlot


class Request(NamedTuple):
    folder: Path
    slot: GameSlot | None  # None brings back the last game


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def read_arguments(arguments: Sequence[str] | None, today: date) -> Request:
    parser = _parser()
    given = vars(parser.parse_args(arguments))
    folder = given.pop("config_dir", None) or platformdirs.user_config_dir(APP_ID, appauthor=False)
    daily, challenge = given.pop("daily", False), given.pop("challenge", None)
    slot = None
    if daily or challenge:
        if given:
            mode = "--daily" if daily else "--challenge"
            parser.error(
                f"{mode} has its own rules, so {_flag(next(iter(given)))} cannot go with it"
            )
        slot = GameSlot.of_day(today) if daily else GameSlot.of_challenge(challenge)
    elif given:
        slot = GameSlot(rules=Rules(**given))
    try:
        return Request(Path(folder).expanduser().absolute(), slot)
    except RuntimeError:
        parser.error(f"argument --config-dir: {folder!r} is in no known user's home")


def _parser() -> _Parser:
    parser = _Parser(
        prog=APP_ID,
        description="Pico Fermi Bagels, the code-breaking game. With no rules or mode given, "
        "the last game played comes back.",
        argument_default=argparse.SUPPRESS,
        allow_abbrev=False,  # or a flag added later would break somebody's shortcut
    )
    parser.add_argument("--version", action="version", version=f"{APP_ID} {__version__}")
    parser.add_argument("--config-dir", metavar="DIR", help="keep tallies and games in DIR")
    rules = parser.add_argument_group("rules", "Those not named are as in Classic.")
    for rule in RULES:
        options: dict[str, Any] = {"choices": rule.values}
        if isinstance(rule.values, range):
            options = {"type": _number_in(rule.values), "metavar": "N"}
        elif rule.values == SWITCH:
            options = {"action": "store_const", "const": not getattr(CLASSIC, rule.name)}
        rules.add_argument(_flag(rule.name), dest=rule.name, help=rule.help, **options)
    mode = parser.add_argument_group("modes").add_mutually_exclusive_group().add_argument
    mode("--daily", action="store_true", help="play today's code")
    mode("--challenge", type=_challenge, metavar="CODE", help="play a friend's challenge")
    return parser


def _flag(rule_name: str) -> str:
    """A switch that is on in Classic gets a flag that turns it off."""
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


def _challenge(text: str) -> Challenge:
    try:
        return read_challenge(text)
    except Refusal as refusal:
        from bagels.ui.text.notices import notice_text

        raise argparse.ArgumentTypeError(notice_text(refusal.notice)) from None
