"""A class's names, as a school's system exports them, or as they are pasted or typed."""

import csv
import re
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from bagels.core.names import name_keys, read_name, told_apart
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.sentences import Message, sentence
from bagels.storage.roster import MOST_PLAYERS
from bagels.text.language import translated

# A bullet or a number that a list puts before a name. "3B Anna" has none.
_MARKER = re.compile(r"^\s*(?:[•◦▪‣·\uf0b7]|[-–*]\s|\(?\d+(?:[.)]\s|、))(?=\s*\S)")
_ROWS_ABOVE = 10  # of titles, before the heading
_MOST_COLUMNS = 60


class Heading(Message):
    GIVEN = sentence("first given forename firstname", "words that head a column of given names")
    FAMILY = sentence("last family surname lastname", "words that head a column of family names")
    WHOLE = sentence(
        "name names full fullname legal preferred pupil student child",
        "any other words in the heading of a column of names",
    )


class Caution(Message):
    SECOND = sentence(
        "{name}: this name is in the list twice. Add something that tells the two apart.",
        "as in: Sam 2",
    )
    HERE = sentence(
        "{name} is a player already, and is left out. If this is someone else, add an initial.",
        "as in: Sam",
    )
    REMOVED = sentence(
        "{name}: this player starts afresh. To get the removed one back instead, use Restore.",
        "as in: Sam",
    )
    NOT_UTF_8 = sentence(
        "Some letters of “{name}” are unreadable. Save the list as CSV UTF-8, or paste it.",
        "as in: Ana",
    )


class Table(NamedTuple):
    rows: list[list[str]]  # all of one length
    first: int  # the row after any title and heading
    columns: list[int]  # that hold the name, with the given name first


def read_table(text: str) -> Table:
    """Split a list into cells, and find its heading and the columns of the name."""
    lines = [line for line in text.lstrip("\ufeff").splitlines() if line.strip(" \t,;")]
    if len(lines) > MOST_PLAYERS + _ROWS_ABOVE or len(text) > csv.field_size_limit():
        raise Refusal(Notice(Topic.TOO_MANY_PLAYERS, number=MOST_PLAYERS))
    # A line's only comma is within a name if a space follows it, as in "Fox, Ida".
    signs = {"\t": "\t", ";": ";", ",": r',\S|,.*,|,$|"'}
    delimiter = max(signs, key=lambda it: sum(bool(re.search(signs[it], each)) for each in lines))
    reader = csv.reader((f"{it}\n" for it in lines), delimiter=delimiter, skipinitialspace=True)
    cells = [row[:_MOST_COLUMNS] for row in reader]
    width = max(map(len, cells), default=0)
    rows = [[cell.strip() for cell in row] + [""] * (width - len(row)) for row in cells]
    for number, row in enumerate(rows[:_ROWS_ABOVE] if width * len(rows) > 1 else ()):
        if columns := _headed_columns(row):
            return Table(rows, number + 1, columns)
    names = [n for n, column in enumerate(zip(*rows, strict=True)) if _holds_names(column)]
    return Table(rows, 0, names[:2] or [0])


def _headed_columns(row: Sequence[str]) -> list[int]:
    """Return the columns that this row heads as names, in English or the game's language."""
    known = {it: set(f"{it.value.text} {translated(it)}".casefold().split()) for it in Heading}
    found: dict[Heading, int] = {}
    for column, cell in enumerate(row):
        words = set(re.findall(r"[^\W_]{2,}|[^\W_a-z]", cell.casefold()))
        if words and words <= set().union(*known.values()):
            found.setdefault(next(it for it in Heading if words & known[it]), column)
    columns = [found[it] for it in Heading if it in found]
    return columns[:2] if Heading.GIVEN in found else columns[::-1]


def _holds_names(column: Sequence[str]) -> bool:
    filled = [_MARKER.sub("", cell) for cell in column if cell]
    plain = [it for it in filled if re.search(r"\w", it) and not re.search(r"[\d@]|^[FM]$", it)]
    return 2 * len(plain) > len(filled)


def name_in(row: Sequence[str], columns: Iterable[int]) -> str:
    """Return the name in these columns, or "". One that cannot be used raises Refusal."""
    parts = (_MARKER.sub("", row[column]).partition(",") for column in columns)
    text = " ".join(f"{given} {family}" for family, _, given in parts)
    if "\N{REPLACEMENT CHARACTER}" in text:
        raise Refusal(Notice(Caution.NOT_UTF_8, text.strip()))
    try:
        return read_name(text)
    except Refusal as refusal:
        if refusal.notice.topic is Topic.NAME_EMPTY:
            return ""
        raise


def newcomers(
    names: Sequence[str], here: Collection[str], removed: Collection[str]
) -> dict[str, Caution | None]:
    """Return each name as it would be added, with anything that the teacher should know of it."""
    taken = {key for name in here for key in name_keys(name)}
    gone = {key for name in removed for key in name_keys(name)}
    found = {}
    for name, free in zip(names, told_apart(names), strict=True):
        cautions = {
            Caution.HERE: not taken.isdisjoint(name_keys(free)),
            Caution.SECOND: free != name,
            Caution.REMOVED: not gone.isdisjoint(name_keys(free)),
        }
        found[free] = next((each for each in cautions if cautions[each]), None)
    return found
