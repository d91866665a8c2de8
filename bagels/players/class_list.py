"""A class's names, as they are pasted from a spreadsheet or a document."""

import re
from collections.abc import Collection
from typing import NamedTuple

from bagels.core.names import name_keys, read_name, told_apart
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.sentences import Message, sentence
from bagels.text.language import tr

# A bullet or a number that a list puts before a name. "3B Anna" has none.
_MARKER = re.compile(r"\s*(?:[•◦▪‣·\uf0b7]|[-–*]\s|\(?\d+[.)、]\s)(?=\s*\S)")


class Caution(Message):
    SECOND = sentence(
        "{name}: this name is in the list twice. Add something that tells the two apart.",
        "as in: Sam 2",
    )
    HERE = sentence(
        "{name} is a player already, and is left out. If this is someone else, add an initial.",
        "as in: Sam",
    )
    HEADING = sentence("“{name}” looks like a heading, and is left out.", "as in: First name")
    REMOVED = sentence(
        "{name}: this player starts afresh. To get the removed one back instead, use Restore.",
        "as in: Sam",
    )


class Newcomer(NamedTuple):
    name: str
    caution: Caution | None = None

    @property
    def new(self) -> bool:
        return self.caution not in (Caution.HERE, Caution.HEADING)


def read_list(
    text: str, here: Collection[str], removed: Collection[str], most: int
) -> list[Newcomer]:
    """Sort a pasted list's names into new and known. A name that is too long raises Refusal."""
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) > most:
        raise Refusal(Notice(Topic.TOO_MANY_PLAYERS, number=most))
    taken = {key for name in here for key in name_keys(name)}
    gone = {key for name in removed for key in name_keys(name)}
    entries = []
    names = list(filter(None, map(_name_in, lines)))
    if len(names) > 1 and _is_heading(names[0]):
        entries.append(Newcomer(names.pop(0), Caution.HEADING))
    for name, free in zip(names, told_apart(names), strict=True):
        cautions = {
            Caution.HERE: not taken.isdisjoint(name_keys(free)),
            Caution.SECOND: free != name,
            Caution.REMOVED: not gone.isdisjoint(name_keys(free)),
        }
        entries.append(Newcomer(free, next((each for each in cautions if cautions[each]), None)))
    return entries


def _name_in(line: str) -> str:
    cells = line.split("\t")  # one with no letter is a number, a year or a date
    line = " ".join(cell for cell in cells if any(map(str.isalpha, cell))) or line
    marker = _MARKER.match(line)
    try:
        return read_name(line[marker.end() :] if marker else line)
    except Refusal as refusal:
        if refusal.notice.topic is Topic.NAME_EMPTY:
            return ""
        raise


def _is_heading(line: str) -> bool:
    words = tr(
        "name names first last full given family surname forename pupil student class no",
        "the words that may head a class list's columns, parted by spaces",
    )
    known = [each in words.casefold().split() for each in re.findall(r"\w+", line.casefold())]
    return sum(known) > len(known) / 2
