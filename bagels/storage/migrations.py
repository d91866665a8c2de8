"""Brings the sections of an older bagels.ini up to today's format, one format at a time.

What a migration does not recognise it leaves as it is, for the reader to report.
"""

import re
import zlib
from contextlib import suppress

from bagels.core.challenge import read_challenge
from bagels.core.rules import rules_name
from bagels.storage.files import Sections, Values
from bagels.storage.values import read_count, require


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


def _to_format_4(sections: Sections) -> Sections:
    """Move what is one computer's own out of the shared sections."""
    migrated = {name: dict(values) for name, values in sections.items() if name != "saves"}
    player = migrated.get("player", {})
    own = {"visits": player.pop("visits", "0"), "geometry": player.pop("geometry", "")}
    migrated["computer"] = own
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


def _to_format_5(sections: Sections) -> Sections:
    """Begin each ledger with its tally, and let the count of changes stand in for every stamp."""
    migrated = {re.sub(r"^tally\.", "ledger.", name): dict(each) for name, each in sections.items()}
    changes = migrated.pop("changes", {}).values()
    stamp = f"{sum(read_count(count) for count in changes if count.isdecimal()):024x}"
    for key in ("met", "unsynced"):
        migrated.get("computer", {}).pop(key, "")
    played = any(name.startswith("ledger.") for name in migrated)
    if "preferences" in migrated and (played or migrated.get("course", {}).get("stars")):
        migrated["preferences"]["tools"] = "true"  # they have always had them
    migrated["stamps"] = dict.fromkeys(("preferences", "seen", "puzzles"), stamp)
    # A game's id comes from its code, so a copy that has seen a solo game's code closes that game.
    closed = set()
    for code in migrated.get("player", {}).get("seen", "").split():
        with suppress(ValueError):
            closed.add(_id_of(f"game.solo.{rules_name(read_challenge(code).rules)}", code))
    for name, values in migrated.items():
        if name.startswith("game.") and values.get("over", "").lower() != "true":
            values |= {"id": _id_of(name, values.get("code", "")), "changed": stamp}
            closed.discard(values["id"])
    migrated["closed"] = {"ids": " ".join(sorted(closed))}
    return migrated


def _id_of(section: str, code: str) -> str:
    return f"{zlib.crc32(f'{section} {code}'.lower().encode(errors='replace')):024x}"


# Format 3 only added counts of saves, which are no longer used.
_MIGRATIONS = {2: _to_format_2, 4: _to_format_4, 5: _to_format_5}
FORMAT = max(_MIGRATIONS)


def migrate(sections: Sections) -> Sections:
    """Raise ValueError for a file with no format, and NewerFormat for a later release's."""
    number = read_count(sections.get("version", {}).get("format", ""))
    if number > FORMAT:
        raise NewerFormat
    require(number > 0)
    for format_made, migration in _MIGRATIONS.items():
        sections = migration(sections) if number < format_made else sections
    return sections
