"""Brings the sections of an older bagels.ini up to today's format, one format at a time."""

from collections.abc import Callable

from bagels.storage.ini import Sections
from bagels.storage.values import read_count


class NewerFormat(Exception):
    """A later release wrote the file."""


def _to_format_2(name: str, values: dict[str, str]) -> dict[str, str]:
    if name == "preferences":
        return {"legend": "true", "place_values": "false"} | values
    if name.startswith("game.computer."):
        # The half-given answer was kept after the guess, and no other row could be current.
        values, row = dict(values), str(len(values.get("guesses", "").split()) + 1)
        if "row" not in values:
            return values
        asked, _, answer = values.pop("row").partition(" ")
        edits = f"{row}/{answer.strip()}" if answer else ""
        return {
            "asked": asked,
            "conflict": "",
            "current": row * bool(asked),
            "edits": edits,
        } | values
    if name.startswith("game.") and {"ruled_out", "in_code"} <= values.keys():
        values = dict(values)
        notes = [f"{digit}/out" for digit in values.pop("ruled_out")]
        notes += [f"{digit}/in" for digit in values.pop("in_code")]
        added = {"notes": " ".join(notes), "filled": "", "suggested": "false", "retried": "false"}
        return added | values
    return values


# Each takes a section's name and values in one format, and returns its values in the next.
# What it does not recognise it leaves as it is, for the reader to report.
_MIGRATIONS: list[Callable[[str, dict[str, str]], dict[str, str]]] = [_to_format_2]
FORMAT = len(_MIGRATIONS) + 1


def format_of(sections: Sections) -> int:
    """A file with no format raises ValueError, and one from a later release NewerFormat."""
    number = read_count(sections.get("version", {}).get("format", ""))
    if number > FORMAT:
        raise NewerFormat
    if number < 1:
        raise ValueError("no such format")
    return number


def migrate(sections: Sections) -> Sections:
    for migration in _MIGRATIONS[format_of(sections) - 1 :]:
        sections = {name: migration(name, values) for name, values in sections.items()}
    return sections
