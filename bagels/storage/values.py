"""Single values as text. Each reader raises ValueError for text that it does not accept."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import TypeVar

from bagels.core.tally import Outcome

T = TypeVar("T")

_FLAGS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


def write_flag(flag: bool) -> str:
    return "true" if flag else "false"


def read_flag(text: str) -> bool:
    if text not in _FLAGS:
        raise ValueError(text)
    return _FLAGS[text]


def read_count(text: str) -> int:
    if not text.isdecimal() or len(text) > 15:
        raise ValueError(text)
    return int(text)


def read_days(text: str) -> dict[date, Outcome]:
    pairs = (entry.split("/") for entry in text.split())
    return {date.fromisoformat(day): Outcome(outcome) for day, outcome in pairs}


def write_days(days: Mapping[date, Outcome]) -> str:
    return " ".join(f"{day}/{outcome.value}" for day, outcome in days.items())


def one_of(choices: Sequence[T]) -> Callable[[str], T]:
    names = [str(choice) for choice in choices]
    return lambda text: choices[names.index(text)]


def list_of(read: Callable[[str], T]) -> Callable[[str], tuple[T, ...]]:
    return lambda text: tuple(map(read, text.split()))


def write_list(values: Sequence[object]) -> str:
    return " ".join(map(str, values))
