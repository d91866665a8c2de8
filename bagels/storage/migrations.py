"""Brings the sections of an older bagels.ini up to today's format, one format at a time.

What a migration does not recognise it leaves as it is, for the reader to report.
"""

import re
import zlib
from contextlib import suppress

from bagels.core.challenge import Challenge, read_challenge
from bagels.core.rules import rules_name
from bagels.storage.files import Sections, Values
from bagels.storage.values import read_count, read_stars, require, write_counts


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
    """Split format 1's row of You Lead into the guess and its half-given answer."""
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
    with suppress(KeyError, ValueError):
        _lessons_to_stages(migrated, stamp)
    return migrated


# Each stage, with the lessons that it has replaced and its prize.
_STAGES = {
    "clues": (["clues"], "topping", "sprinkles"),
    "cross-out": (["bagels", "only-ones-left", "last-place"], "hat", "party-hat"),
    "all-used-up": (["all-used-up"], "topping", "chocolate"),
    "stay-or-move": (["no-room", "stay-or-move"], "hat", "pirate-hat"),
    "same-spot": (["same-spot"], "topping", "cream-cheese"),
    "count-up": (["count-up"], "hat", "detective-hat"),
    "swap": (["swap"], "topping", "stardust"),
    "what-if": (["what-if"], "hat", "wizard-hat"),
    "prove-it": (["prove-it"], "hat", "crown"),
}


def _lessons_to_stages(sections: Sections, stamp: str) -> None:
    """Pass or begin the stages whose lessons were passed or begun, and keep every star."""
    course = sections.setdefault("course", {"difficulty": "1", "solved": "0", "given_up": "0"})
    begun, proof = course.pop("begun", ""), course.pop("proof", "")
    for key in "answers", "declined":
        course.pop(key, "")
    stars = read_stars(course.get("stars", ""))
    latest = begun.rpartition(" ")[2].partition("/")[0]
    for stage, (lessons, worn_as, prize) in _STAGES.items():
        if all(map(stars.get, lessons)):
            stars[stage] = stars.pop(lessons[-1])
            sections.get("preferences", {})[worn_as] = prize
        elif stars.keys() & lessons:
            sections[f"run.{stage}"] = {"number": "0"}
        if latest in lessons or (proof and stage == "prove-it"):
            sections[f"run.{stage}"] = {"number": "0", "changed": stamp}
    # The path had a star for each of the first three puzzles of a grade that were solved alone.
    for grade in ("puzzle-easy", "puzzle-medium", "puzzle-hard"):
        tallies = [it for name, it in sections.items() if name.startswith(f"ledger.{grade}.")]
        alone = sum(read_count(it["wins"]) - read_count(it["helped"]) for it in tallies)
        stars[grade] = min(alone, 3)
    course["stars"] = write_counts({name: count for name, count in stars.items() if count > 0})
    if proof:
        code, misses, *proved = proof.split()
        rules, secret, rows, _ = read_challenge(code)
        wrong = ["0"] * min(read_count(misses), 2)
        notes = [each.partition(":")[0] for each in proved]
        codes = [str(Challenge(rules, secret)), *rows]
        parts = (codes, ["alone"], wrong, notes, [""], proved, ["0"])
        sections["run.prove-it"]["safe.001"] = "+".join(map(" ".join, parts))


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
