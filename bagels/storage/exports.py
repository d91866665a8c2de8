"""A file that carries players to another computer. docs/formats.md describes it.

It is read into memory. Of all that is in it, only a sheet's id ever names a file.
"""

import gzip
import json
import re
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from bagels.core.names import read_name, told_apart
from bagels.core.notices import Notice, Refusal
from bagels.core.record import PastGame
from bagels.core.sentences import Message, sentence
from bagels.storage.files import (
    Sections,
    is_plain,
    read_file,
    read_ini,
    write_sections,
    write_whole,
)
from bagels.storage.migrations import NewerFormat
from bagels.storage.pin import sound_hash
from bagels.storage.roster import MOST_PLAYERS
from bagels.storage.saved_games import read_past_game, write_past_game
from bagels.storage.schema import Reader, Stored, write_stored
from bagels.storage.values import require

ENDING = ".bagels"
LARGEST_MIB = 64  # unpacked

_ID = re.compile(r"[0-9a-f]{12,64}")  # of a sheet

_FORMAT = 2
_START = b'{"bagels-export": '
_GZIP = b"\x1f\x8b"


class ExportTopic(Message):
    NO_EXPORT = sentence("{name} is not a file that Bagels has exported.", "as in: Ana.bagels")
    DAMAGED = sentence("{name} is damaged or cut short. Export it again.", "as in: Ana.bagels")
    NEWER = sentence(
        "{name} is from a newer version of Bagels. Upgrade this one first.", "as in: Ana.bagels"
    )
    TOO_LARGE = sentence(
        "{name} is too large: an export can hold at most {limit} MB.", "as in: Ana.bagels; 64"
    )
    TOO_MANY = sentence(
        "{name} is too large: an export can hold at most {limit} players.", "as in: Ana.bagels; 200"
    )
    UNREADABLE = sentence("{path} cannot be read: {cause}.", "as in: a path; Permission denied")


class Exported(NamedTuple):
    name: str
    stored: Stored
    games: Sequence[PastGame]


def write_export(
    path: Path, players: Iterable[Exported], sheets: Mapping[str, Sections], pin: str = ""
) -> None:
    """Write players and sheets to a file. Raise OSError, or Refusal if it is too large."""
    entries = [
        {
            "name": player.name,
            "record": write_stored(player.stored),
            "history": {past.id: write_past_game(past) for past in player.games},
        }
        for player in players
    ]
    whole = {"bagels-export": _FORMAT, "players": entries, "sheets": sheets, "pin": pin}
    data = json.dumps(whole).encode()
    _require_small(data, path)
    write_whole(path, gzip.compress(data))


class Export:
    """An opened file. Its players take long to read, so they are read one at a time."""

    def __init__(self, path: Path) -> None:
        """Raise Refusal for a file that is no export, is damaged, or is past a limit."""
        self.path = path
        with self._refusing():
            whole = json.loads(_unpacked(path))
            if whole["bagels-export"] > _FORMAT:
                raise NewerFormat
            self._entries = whole["players"]
            if len(self._entries) > MOST_PLAYERS:
                raise Refusal(Notice(ExportTopic.TOO_MANY, path.name, MOST_PLAYERS))
            self.sheets: dict[str, Sections] = whole["sheets"]
            require(all(_ID.fullmatch(key) and _is_plain(it) for key, it in self.sheets.items()))
            self.pin = sound_hash(whole.get("pin", ""))
            self.names = list(told_apart(_read_name(each["name"]) for each in self._entries))

    def player(self, number: int) -> Exported:
        """Read the player with that place in `names`, or raise Refusal."""
        with self._refusing():
            entry = self._entries[number]
            reader = Reader(entry["record"], Stored())  # first: a later format may not be plain
            require(_is_plain(entry["record"]))
            stored = reader.read()
            require(not reader.wrong)
            games = [read_past_game(key, values) for key, values in entry["history"].items()]
            return Exported(self.names[number], stored, games)

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        path = self.path
        try:
            yield
        except Refusal:
            raise
        except NewerFormat:
            raise Refusal(Notice(ExportTopic.NEWER, path.name)) from None
        except _DAMAGE:
            raise Refusal(Notice(ExportTopic.DAMAGED, path.name)) from None
        except OSError as error:
            raise Refusal(Notice(ExportTopic.UNREADABLE, str(error.strerror), path=path)) from None


_DAMAGE = (
    *(gzip.BadGzipFile, zlib.error, EOFError),  # of the packing
    *(ValueError, KeyError, TypeError, AttributeError, RecursionError),  # of what is inside
)


def _unpacked(path: Path) -> bytes:
    no_export = Refusal(Notice(ExportTopic.NO_EXPORT, path.name))
    if not read_file(path).startswith(_GZIP):
        raise no_export
    with gzip.open(path) as file:
        if file.read(len(_START)) != _START:
            raise no_export
        data = _START + file.read(LARGEST_MIB * 2**20)
    _require_small(data, path)
    return data


def _require_small(data: bytes, path: Path) -> None:
    if len(data) > LARGEST_MIB * 2**20:
        raise Refusal(Notice(ExportTopic.TOO_LARGE, path.name, LARGEST_MIB))


def _is_plain(sections: Sections) -> bool:
    return all(is_plain(name, *pair) for name in sections for pair in sections[name].items())


def _read_name(text: str) -> str:
    try:
        return read_name(text)
    except Refusal:
        raise ValueError("not a name") from None


def sheets_in(folder: Path) -> dict[str, Sections]:
    found = {}
    for path in sheet_files(folder):
        with suppress(OSError, ValueError):  # Earlier Sheets names what cannot be read
            sections = read_ini(read_file(path))
            if _ID.fullmatch(path.stem) and _is_plain(sections):
                found[path.stem] = sections
    return found


def keep_sheet(folder: Path, name: str, sections: Sections) -> Path | None:
    """Write a sheet unless it is here, and return its new file. May raise OSError."""
    path = folder / "sheets" / f"{name}.ini"
    if path.exists():
        return None
    write_sections(sections, path, draft_name=f".{name}")
    return path


def sheet_files(folder: Path) -> list[Path]:
    """List the newest first."""
    return sorted(folder.glob("sheets/*.ini"), reverse=True)
