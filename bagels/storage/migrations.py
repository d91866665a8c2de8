"""Brings the sections of an older bagels.ini up to today's format, one format at a time.

What a migration does not recognise it leaves as it is, for the reader to report.
"""

from contextlib import suppress

from bagels.storage.files import Sections, Values
from bagels.storage.values import read_count


class NewerFormat(Exception):
    """A later release wrote the file."""


def _to_format_2(sections: Sections) -> Sections:
    migrated = dict(sections)
    for name, values in sections.items():
        if name.startswith("game.computer.") and "row" in values:
            migrated[name] = _leading_in_format_2(dict(values))
        elif name.startswith("game.") and {"ruled_out", "in_code"} <= values.keys():
            migrated[name] = _guessing_in_format_2(dict(values))
    return migrated


def _leading_in_format_2(values: Values) -> Values:
    """The half-given answer was kept after the guess, and no other row could be current."""
    row = len(values.get("guesses", "").split()) + 1
    asked, _, answer = values.pop("row").partition(" ")
    return values | {
        "asked": asked,
        "conflict": "",
        "current": str(row) if asked else "",
        "edits": f"{row}/{answer.strip()}" if answer else "",
    }


def _guessing_in_format_2(values: Values) -> Values:
    notes = [f"{digit}/out" for digit in values.pop("ruled_out")]
    notes += [f"{digit}/in" for digit in values.pop("in_code")]
    added = {"notes": " ".join(notes), "filled": "", "suggested": "false", "retried": "false"}
    return values | added


def _to_format_3(sections: Sections) -> Sections:
    """Saves were not counted. The games played stand in, so that a fuller record is a later one."""
    played = 0
    for name, values in sections.items():
        if name.startswith("tally."):
            with suppress(KeyError, ValueError):
                played += read_count(values["wins"]) + read_count(values["losses"])
    return sections | {"saves": {"earlier": f"{played} {played} 0"}}


def _to_format_4(sections: Sections) -> Sections:
    """What is one computer's own leaves the shared sections, and only changes are counted."""
    migrated = {name: dict(values) for name, values in sections.items()}
    saves = migrated.pop("saves", {})
    migrated["changes"] = {name: "".join(counts.split()[1:2]) for name, counts in saves.items()}
    player = migrated.get("player", {})
    own = {"visits": player.pop("visits", "0"), "geometry": player.pop("geometry", "")}
    migrated["computer"] = own | {"met": "", "unsynced": "false"}
    migrated.get("preferences", {}).pop("ask_before_giving_up", "")
    course = migrated.get("course", {})
    course |= {"begun": "", "answers": "", "proof": "", "declined": "false"}
    if "puzzle_grade" in course:
        course["difficulty"] = course.pop("puzzle_grade")
    if "stars" in course:
        course["stars"] = course["stars"].lower().replace("try-each-way/", "what-if/")
    for name, values in migrated.items():
        if name.startswith("game.") and "notes" in values:
            values.pop("filled", "")  # which of the notes the coach had made
            values["pretend"] = ""
    return migrated


_MIGRATIONS = [_to_format_2, _to_format_3, _to_format_4]
FORMAT = len(_MIGRATIONS) + 1


def _format_of(sections: Sections) -> int:
    """A file with no format raises ValueError, and one from a later release NewerFormat."""
    number = read_count(sections.get("version", {}).get("format", ""))
    if number > FORMAT:
        raise NewerFormat
    if number < 1:
        raise ValueError("no such format")
    return number


def migrate(sections: Sections) -> Sections:
    for migration in _MIGRATIONS[_format_of(sections) - 1 :]:
        sections = migration(sections)
    return sections
