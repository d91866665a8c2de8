"""Every game that has ended, in a SQLite file of its own. docs/formats.md gives the schema."""

import sqlite3
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from bagels.core.modes import GameSlot, series
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.record import PastGame
from bagels.core.rows import Verdict
from bagels.core.rules import rules_name
from bagels.core.tally import Tally
from bagels.core.tricks import Trick
from bagels.storage.computers import computer_id
from bagels.storage.files import replace, unused_name
from bagels.storage.saved_games import read_past_game, write_past_game
from bagels.storage.values import write_list

_SCHEMA_VERSION = 2
_SCHEMA = f"""
CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    ended TEXT NOT NULL,
    slot TEXT NOT NULL,
    secret TEXT NOT NULL,
    guesses TEXT NOT NULL,
    answers TEXT NOT NULL,
    helped TEXT NOT NULL,
    retried TEXT NOT NULL,
    tallied TEXT NOT NULL,
    mode TEXT NOT NULL,
    rules TEXT NOT NULL,
    result TEXT NOT NULL,
    verdict TEXT
);
PRAGMA user_version = {_SCHEMA_VERSION};
"""
_FIELDS = "id, ended, slot, secret, guesses, answers, helped, retried, tallied, mode, rules, result"
_INSERT = f"""
INSERT OR IGNORE INTO games ({_FIELDS})
SELECT :{_FIELDS.replace(", ", ", :")} WHERE :id NOT IN (SELECT id FROM cleared)
"""
# Earlier releases could clear the history. The ids stay, so that no copy brings those games back.
_ADD_CLEARED = "CREATE TABLE IF NOT EXISTS cleared (id TEXT PRIMARY KEY) WITHOUT ROWID"
_PUT_IN_ORDER = (
    "UPDATE games SET number = -number",
    """UPDATE games SET number = ranks.place
    FROM (SELECT id, row_number() OVER (ORDER BY ended, id) AS place FROM games) AS ranks
    WHERE games.id = ranks.id""",
)
# An earlier release's file lacks `verdict`, and may have columns that are no longer used.
_COLUMNS = {"number", *_FIELDS.split(", ")}
_LOCK_WAIT_SECONDS = 0.05  # a game that cannot be filed now is filed later
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_NEWEST = 2**63 - 1
_LOOK_BACK = 1000  # games searched for unhelped ones


class Filed(NamedTuple):
    number: int  # rises with each game filed
    past: PastGame
    verdict: Verdict | None  # until the coach has judged the game


class _Damaged(Exception):
    """Damage that SQLite passes over."""


class History:
    """The file of finished games. Each method closes it, and raises Refusal if it is unusable."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "history.sqlite3"
        self._taken_in: set[tuple[Path, float]] = set()

    def add(self, games: Iterable[PastGame]) -> None:
        """File games that have just ended. One that is there already is not added again."""
        with self._open() as database:
            database.executemany(_INSERT, map(_columns, games))

    def take_in(self, games: Iterable[PastGame]) -> set[str]:
        """File another copy's games among ours, and return the ids of those that were new."""
        with self._open() as database:
            return _insert_in_order(database, map(_columns, games))

    def take_out(self, ids: Iterable[str]) -> None:
        with self._open() as database:
            database.executemany("DELETE FROM games WHERE id = ?", ((each,) for each in ids))

    def page(self, size: int, before: int = _NEWEST) -> list[Filed]:
        """Return games, newest first, from the one before number `before`."""
        return self._select("number < ?", (before,), size)

    def every_game(self) -> list[PastGame]:
        """Return them oldest first."""
        return [filed.past for filed in reversed(self.page(sys.maxsize))]

    def unhelped(self, kind: GameSlot, tally: Tally, size: int) -> list[Filed]:
        """Return the latest unhelped games among those that `tally` counts, newest first.

        Games from before a reset are still here, and are not among them.
        """
        counted = "SELECT number FROM games WHERE mode = ? AND rules = ? AND tallied = 'true'"
        chosen = f"helped = 'false' AND number IN ({counted} ORDER BY number DESC LIMIT ?)"
        values = (kind.mode.name, rules_name(kind.rules), min(tally.played, _LOOK_BACK))
        return self._select(chosen, values, min(size, tally.played - tally.helped))

    def of_day(self, daily: GameSlot) -> PastGame | None:
        """Return the game that counted for a daily, be it played on time or late."""
        slots = tuple(str(daily._replace(mode=mode)) for mode in series(daily.mode))
        found = self._select("slot IN (?, ?) AND tallied = 'true'", slots, 1)
        return found[0].past if found else None

    def keep_verdict(self, game_id: str, verdict: Verdict) -> None:
        text = write_list([*verdict[:2], *(trick.value for trick in verdict.tricks)])
        with self._open() as database:
            if "verdict" not in _column_names(database):
                database.execute("ALTER TABLE games ADD COLUMN verdict TEXT")
            database.execute("UPDATE games SET verdict = ? WHERE id = ?", (text, game_id))

    def _select(self, chosen: str, values: tuple[object, ...], size: int) -> list[Filed]:
        if size < 1 or not (self.path.exists() or self._conflict_copies()):
            return []
        query = f"SELECT * FROM games WHERE {chosen} ORDER BY number DESC"
        with self._open() as database, closing(database.execute(query, values)) as rows:
            readable = filter(None, map(_read_row, rows))
            return list(islice(readable, size))

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            if not self.path.exists():
                self._create()
            with closing(sqlite3.connect(self.path, timeout=_LOCK_WAIT_SECONDS)) as database:
                database.row_factory = sqlite3.Row
                database.text_factory = lambda data: data.decode(errors="replace")
                self._check(database)
                database.execute(_ADD_CLEARED)
                for copy in self._conflict_copies():
                    self._take_in_copy(database, copy)
                with database:
                    yield database
        except _Damaged as error:
            raise Refusal(self._keep_aside()) from error
        except sqlite3.Error as error:
            kind = getattr(error, "sqlite_errorcode", 0) & 0xFF  # the rest is detail
            notice = self._keep_aside() if kind in _DAMAGE else self._unavailable(str(error))
            raise Refusal(notice) from error
        except OSError as error:
            raise Refusal(self._unavailable(str(error.strerror))) from error

    def _conflict_copies(self) -> list[Path]:
        """List the copies of the history that a sync client has left, under any name."""
        found = sorted(self.path.parent.glob("history?*.sqlite3"))
        return [path for path in found if ".damaged-" not in path.name and path.is_file()]

    def _take_in_copy(self, database: sqlite3.Connection, copy: Path) -> None:
        version = (copy, copy.stat().st_mtime)
        if version in self._taken_in or not (content := _read_copy(copy)):
            return
        games, cleared = content
        with database:
            database.executemany("INSERT OR IGNORE INTO cleared VALUES (?)", cleared)
            database.execute("DELETE FROM games WHERE id IN (SELECT id FROM cleared)")
            _insert_in_order(database, games)
        self._taken_in.add(version)
        if "conflict" in copy.name.lower():  # any other may be the player's own backup
            with suppress(OSError):
                copy.unlink()

    def _create(self) -> None:
        """Create the file in one step, so that an empty one is always a damaged one."""
        target = self.path.resolve()
        draft = target.with_name(".history.creating")
        draft.unlink(missing_ok=True)
        with closing(sqlite3.connect(draft)) as database:
            database.executescript(_SCHEMA)
        replace(draft, target)

    def _check(self, database: sqlite3.Connection) -> None:
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > _SCHEMA_VERSION:
            raise Refusal(Notice(Topic.HISTORY_NEWER, path=self.path))
        (page_size,) = database.execute("PRAGMA page_size").fetchone()
        if self.path.stat().st_size % page_size or not _column_names(database) >= _COLUMNS:
            raise _Damaged

    def _keep_aside(self) -> Notice:
        stem = f"history.damaged-{computer_id(self.path.parent)}"
        aside = unused_name(self.path.parent, stem, self.path.suffix)
        try:
            self.path.rename(aside)
        except OSError as error:
            return self._unavailable(str(error.strerror))
        return Notice(Topic.HISTORY_DAMAGED, path=aside)

    def _unavailable(self, cause: str) -> Notice:
        return Notice(Topic.HISTORY_UNAVAILABLE, cause, path=self.path)


def _read_copy(path: Path) -> tuple[list[dict[str, str]], list[tuple[str]]] | None:
    """Return its games and its cleared ids, or None if it is damaged, half copied or newer."""
    try:
        with _reading(path) as copy:
            copy.row_factory = sqlite3.Row
            if copy.execute("PRAGMA user_version").fetchone()[0] > _SCHEMA_VERSION:
                return None
            games = [dict(row) for row in copy.execute(f"SELECT {_FIELDS} FROM games")]
            has_cleared = copy.execute("PRAGMA table_info(cleared)").fetchall()
            cleared = copy.execute("SELECT id FROM cleared").fetchall() if has_cleared else []
    except sqlite3.Error:
        return None
    return games, [(row["id"],) for row in cleared]


def _insert_in_order(database: sqlite3.Connection, games: Iterable[dict[str, str]]) -> set[str]:
    known = {each for (each,) in database.execute("SELECT id FROM games")}
    added = set()
    for game in games:  # of one game that ended on two computers, the tally counts the win
        database.execute(
            "DELETE FROM games WHERE id = :id AND result != 'won' AND :result = 'won'", game
        )
        if database.execute(_INSERT, game).rowcount:
            added.add(game["id"])
    for step in _PUT_IN_ORDER if added else ():
        database.execute(step)
    return added - known


def _column_names(database: sqlite3.Connection) -> set[str]:
    return {column["name"] for column in database.execute("PRAGMA table_info(games)")}


def _columns(past: PastGame) -> dict[str, str]:
    slot = past.slot
    filters = {"mode": slot.mode.name, "rules": rules_name(slot.rules), "result": past.result.value}
    return write_past_game(past) | filters | {"id": past.id}


def _read_row(row: sqlite3.Row) -> Filed | None:
    """Return None for a row that is wrong, which must not hide the others."""
    values = {name: str(value) for name, value in dict(row).items()}
    try:
        past = read_past_game(values["id"], values)
    except ValueError:
        return None
    with suppress(ValueError, KeyError):  # it has not been judged
        given_away, luck, *tricks = values["verdict"].split()
        verdict = Verdict(float(given_away), float(luck), tuple(map(Trick, tricks)))
        return Filed(row["number"], past, verdict)
    return Filed(row["number"], past, None)


def latest_day(folder: Path) -> date | None:
    """Return when the last game ended. A damaged history is left as it is."""
    with suppress(sqlite3.Error, ValueError), _reading(History(folder).path) as database:
        return date.fromisoformat(
            str(database.execute("SELECT max(ended) FROM games").fetchone()[0])
        )
    return None


def _reading(path: Path) -> closing[sqlite3.Connection]:
    """Open a file that is there. SQLite's read-only URIs cannot name a folder on a network."""
    if not path.is_file():
        raise sqlite3.OperationalError("no such file")
    return closing(sqlite3.connect(path, timeout=_LOCK_WAIT_SECONDS))


def known_ids(folder: Path) -> set[str]:
    """Return the ids of the games that the history has, or has cleared."""
    ids: set[str] = set()
    with suppress(sqlite3.Error), _reading(History(folder).path) as database:
        for table in ("games", "cleared"):
            ids.update(each for (each,) in database.execute(f"SELECT id FROM {table}"))
    return ids
