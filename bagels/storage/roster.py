"""Who plays here. The first player has the main settings folder, and each other one inside it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cmp_to_key
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QCollator, QLocale

from bagels.core.names import UNNAMED, name_key, read_name
from bagels.core.notices import Notice, Refusal, Topic
from bagels.storage.files import write_whole
from bagels.storage.ini import as_text, read_file

MOST_PLAYERS = 200
_NAME_FILE = "name.txt"


class Player(NamedTuple):
    name: str
    folder: Path


class Roster:
    """A change that cannot be made raises Refusal."""

    def __init__(self, folder: Path) -> None:
        self._main = folder
        self._others = folder / "players"
        self._last = self._others / "last.txt"

    @property
    def first(self) -> Player:
        return self.player_in(self._main)

    @property
    def shared(self) -> bool:
        return bool(self._other_folders())

    def player_in(self, folder: Path) -> Player:
        try:
            return Player(read_name(_read(folder / _NAME_FILE)), folder)
        except Refusal:
            return Player(UNNAMED if folder == self._main else folder.name, folder)

    def everyone(self) -> list[Player]:
        """The first player, and then the others by name."""
        others = map(self.player_in, self._other_folders())
        collator = QCollator(QLocale())
        collator.setNumericMode(True)
        in_order = cmp_to_key(collator.compare)
        return [self.first, *sorted(others, key=lambda player: in_order(player.name))]

    def named(self, name: str) -> Player | None:
        key = name_key(read_name(name))
        return next((each for each in self.everyone() if name_key(each.name) == key), None)

    def last_chosen(self) -> Player:
        last = _read(self._last).strip()
        folders = (folder for folder in self._other_folders() if folder.name == last)
        return self.player_in(next(folders, self._main))

    def note_chosen(self, player: Player) -> None:
        with suppress(OSError):  # the next launch then opens another player, and says whom
            write_whole(self._last, os.fsencode(player.folder.name))

    def add(self, name: str) -> Player:
        self._require_free(name)
        if len(self._other_folders()) + 1 >= MOST_PLAYERS:
            raise Refusal(Notice(Topic.TOO_MANY_PLAYERS, number=MOST_PLAYERS))
        # Random, so that two computers that share the folder never choose the same one.
        folder = self._others / os.urandom(6).hex()
        try:
            return self._write_name(folder, name)
        except Refusal:
            with suppress(OSError):
                folder.rmdir()
            raise

    def rename(self, player: Player, name: str) -> Player:
        if name_key(read_name(name)) != name_key(player.name):
            self._require_free(name)
        return self._write_name(player.folder, name)

    def remove(self, player: Player) -> Path:
        """Return where the player's folder is kept."""
        assert player.folder != self._main
        aside = self._main / "removed-players" / player.folder.name
        with _refusing():
            aside.parent.mkdir(exist_ok=True)
            return player.folder.rename(aside)

    def _other_folders(self) -> list[Path]:
        try:
            with os.scandir(self._others) as entries:
                return [Path(each) for each in entries if each.is_dir() and each.name[0] != "."]
        except OSError:
            return []

    def _require_free(self, name: str) -> None:
        if namesake := self.named(name):
            raise Refusal(Notice(Topic.NAME_TAKEN, namesake.name))

    def _write_name(self, folder: Path, name: str) -> Player:
        with _refusing():
            folder.mkdir(parents=True, exist_ok=True)
            write_whole(folder / _NAME_FILE, f"{read_name(name)}\n".encode())
        return self.player_in(folder)


def _read(path: Path) -> str:
    try:
        return as_text(read_file(path))
    except OSError:
        return ""


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(Notice(Topic.PLAYERS_UNCHANGED, error.strerror or str(error))) from None
