"""Every game that has ended, in a SQLite file of its own. docs/formats.md gives the schema."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from bagels.core.categories import Category
from bagels.core.modes import Mode
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.past_games import PastGame
from bagels.core.phases.kinds import Result
from bagels.core.rules import rules_name
from bagels.core.slots import GameSlot
from bagels.core.tally import Tally
from bagels.storage.files import replace, unused_name
from bagels.storage.past_games import read_past_game, write_past_game

_SCHEMA_VERSION = 1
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
    sound_guesses INTEGER,
    good_guesses INTEGER
);
PRAGMA user_version = {_SCHEMA_VERSION};
"""
_INSERT = """
INSERT OR IGNORE INTO games
    (id, ended, slot, secret, guesses, answers, helped, retried, tallied, mode, rules, result)
VALUES (:id, :ended, :slot, :secret, :guesses, :answers, :helped, :retried, :tallied, :mode,
    :rules, :result)
"""
# Release 1.1.0 needs `sound_guesses`, and its files lack `good_guesses`.
_COLUMNS = {
    *("number", "id", "ended", "slot", "secret", "guesses", "answers", "helped", "retried"),
    *("tallied", "mode", "rules", "result", "sound_guesses"),
}
_LOCK_WAIT_SECONDS = 0.05  # a game that cannot be filed now is filed later
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_NEWEST = 2**63 - 1
_LOOK_BACK = 1000  # games searched for unhelped ones


class Filed(NamedTuple):
    number: int  # rises with each game filed
    past: PastGame
    good_guesses: int | None  # until the coach has rated the game


class _Damaged(Exception):
    """Damage that SQLite passes over."""


class History:
    """Each method raises Refusal if the file cannot be used. None leaves it open."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "history.sqlite3"

    def add(self, games: Iterable[PastGame]) -> None:
        """A game that is there already is not added again."""
        with self._open() as database:
            database.executemany(_INSERT, map(_columns, games))

    def page(
        self, which: Category | Mode | None, result: Result | None, size: int, before: int = _NEWEST
    ) -> list[Filed]:
        """Return games, newest first, from the one before number `before`."""
        chosen = "number < ? AND result = coalesce(?, result)"
        values: tuple[object, ...] = (before, result and result.value)
        if isinstance(which, Category):
            chosen += f" AND mode IN ({', '.join('?' * len(which.modes))}) AND rules = ?"
            values += (*(mode.name for mode in which.modes), rules_name(which.rules))
        elif which:
            chosen += " AND mode = ?"
            values += (which.name,)
        return self._select(chosen, values, size)

    def unhelped(self, kind: GameSlot, tally: Tally, size: int) -> list[Filed]:
        """Return the latest unhelped games among those that `tally` counts, newest first.

        Games from before a reset are still here, and are not among them.
        """
        counted = "SELECT number FROM games WHERE mode = ? AND rules = ? AND tallied = 'true'"
        chosen = f"helped = 'false' AND number IN ({counted} ORDER BY number DESC LIMIT ?)"
        values = (kind.mode.name, rules_name(kind.rules), min(tally.played, _LOOK_BACK))
        return self._select(chosen, values, min(size, tally.played - tally.helped))

    def of_day(self, day: date) -> PastGame | None:
        """Return the game that counted for that day's code, be it played on time or late."""
        slots = (str(GameSlot.of_day(day)), str(GameSlot.of_day(day, late=True)))
        found = self._select("slot IN (?, ?) AND tallied = 'true'", slots, 1)
        return found[0].past if found else None

    def rate(self, game_id: str, good_guesses: int) -> None:
        with self._open() as database:
            if "good_guesses" not in _column_names(database):
                database.execute("ALTER TABLE games ADD COLUMN good_guesses INTEGER")
            update = "UPDATE games SET good_guesses = ? WHERE id = ?"
            database.execute(update, (good_guesses, game_id))

    def clear(self) -> None:
        with self._open() as database:
            database.execute("PRAGMA secure_delete = ON")  # or the games could still be read
            database.execute("DELETE FROM games")
            database.commit()
            with suppress(sqlite3.OperationalError):  # it only gives the room back
                database.execute("VACUUM")

    def _select(self, chosen: str, values: tuple[object, ...], size: int) -> list[Filed]:
        if size < 1:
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

    def _create(self) -> None:
        """The file appears whole, so an empty one is always one that has been cut."""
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
        aside = unused_name(self.path.parent, "history.damaged", self.path.suffix)
        try:
            self.path.rename(aside)
        except OSError as error:
            return self._unavailable(str(error.strerror))
        return Notice(Topic.HISTORY_DAMAGED, path=aside)

    def _unavailable(self, cause: str) -> Notice:
        return Notice(Topic.HISTORY_UNAVAILABLE, cause, path=self.path)


def _column_names(database: sqlite3.Connection) -> set[str]:
    return {column["name"] for column in database.execute("PRAGMA table_info(games)")}


def _columns(past: PastGame) -> dict[str, str]:
    slot = past.slot
    filters = {"mode": slot.mode.name, "rules": rules_name(slot.rules), "result": past.result.value}
    return write_past_game(past) | filters | {"id": past.id}


def _read_row(row: sqlite3.Row) -> Filed | None:
    """None for a row that is wrong, which must not hide the others."""
    values = {name: str(value) for name, value in dict(row).items()}
    try:
        past = read_past_game(values["id"], values)
    except ValueError:
        return None
    rating = dict(row).get("good_guesses")
    return Filed(row["number"], past, rating if rating in range(len(past.game.turns) + 1) else None)
