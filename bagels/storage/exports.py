"""A file that carries players to another computer. docs/formats.md describes it.

It is read into memory. Of all that is in it, only a sheet's id ever names a file.
"""

import gzip
import json
import re
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from bagels.core.names import read_name
from bagels.core.notices import Notice, Refusal
from bagels.core.record import PastGame
from bagels.core.sentences import Message, sentence
from bagels.storage.files import Sections, is_plain, read_file, read_ini, write_whole
from bagels.storage.migrations import NewerFormat
from bagels.storage.saved_games import read_past_game, write_past_game
from bagels.storage.schema import Reader, Stored, write_stored
from bagels.storage.sheets import sheet_files
from bagels.storage.values import require

ENDING = ".bagels"
LARGEST_MIB = 64  # unpacked

_ID = re.compile(r"[0-9a-f]{12,64}")  # of a player or a sheet

_FORMAT = 1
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
    UNREADABLE = sentence("{path} cannot be read: {cause}.", "as in: a path; Permission denied")


class Exported(NamedTuple):
    id: str
    name: str
    first: bool  # they were the first player of their computer
    stored: Stored
    games: Sequence[PastGame]


class Export(NamedTuple):
    players: Sequence[Exported]
    sheets: Mapping[str, Sections] = {}  # the files of the worksheets, by name


def write_export(path: Path, export: Export) -> None:
    """May raise OSError, and Refusal for a file that would be too large to import."""
    entries = [
        {
            "id": player.id,
            "name": player.name,
            "first": player.first,
            "record": write_stored(player.stored),
            "history": {past.id: write_past_game(past) for past in player.games},
        }
        for player in export.players
    ]
    data = json.dumps(
        {"bagels-export": _FORMAT, "players": entries, "sheets": dict(export.sheets)}
    ).encode()
    _require_small(data, path)
    write_whole(path, gzip.compress(data))


def read_export(path: Path) -> Export:
    """Return all of it, or raise Refusal."""
    try:
        whole = json.loads(_unpacked(path))
        if whole["bagels-export"] > _FORMAT:
            raise NewerFormat
        for name, sections in whole["sheets"].items():
            require(bool(_ID.fullmatch(name)) and _is_plain(sections))
        return Export([_read_player(entry) for entry in whole["players"]], whole["sheets"])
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


def _read_player(entry: dict[str, Any]) -> Exported:
    sections = entry["record"]
    reader = Reader(sections, Stored())  # first, because a later format may not be plain
    require(_is_plain(sections))
    stored = reader.read()
    require(not reader.wrong and bool(_ID.fullmatch(entry["id"])))
    try:
        name = read_name(entry["name"])
    except Refusal:
        raise ValueError("not a name") from None
    games = [read_past_game(game_id, values) for game_id, values in entry["history"].items()]
    return Exported(entry["id"], name, bool(entry["first"]), stored, games)


def sheets_in(folder: Path) -> dict[str, Sections]:
    found = {}
    for path in sheet_files(folder):
        with suppress(OSError, ValueError):  # Earlier Sheets names what cannot be read
            sections = read_ini(read_file(path))
            if _ID.fullmatch(path.stem) and _is_plain(sections):
                found[path.stem] = sections
    return found
