"""Who plays here. The first player has the main settings folder, and each other one inside it.

A folder in use is never moved, because another computer may be saving in it.
"""

import os
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cmp_to_key
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QCollator, QLocale, QTranslator

from bagels.assets import languages, resource
from bagels.core.names import UNNAMED, name_key, read_name, same_name, told_apart
from bagels.core.notices import Notice, Refusal, Topic
from bagels.storage.computers import latest_of_any_computer, own_file
from bagels.storage.files import as_text, read_file, write_whole

MOST_PLAYERS = 200
_NAME_FILE = "name.txt"
_REMOVED_FILE = "removed.txt"
_REMOVED_BY_1_2 = "removed-players"  # that release moved their folders here
_LAST_PLAYER = ".last-player"


class Player(NamedTuple):
    name: str
    folder: Path

    @property
    def name_trouble(self) -> Notice | None:
        unreadable = "\N{REPLACEMENT CHARACTER}" in self.name
        return Notice(Topic.NAME_NOT_UTF_8, path=self.folder / _NAME_FILE) if unreadable else None

    @property
    def removal(self) -> Notice | None:
        moved_aside = self.folder.parent.name == _REMOVED_BY_1_2
        removed = moved_aside or os.path.lexists(self.folder / _REMOVED_FILE)
        return Notice(Topic.PLAYER_REMOVED, self.name) if removed else None


class Roster:
    """A change that cannot be made raises Refusal."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._others = folder / "players"

    @property
    def first(self) -> Player:
        return self.player_in(self.folder)

    @property
    def shared(self) -> bool:
        return bool(self._other_folders())

    def everyone(self) -> list[Player]:
        """Return the first player, and then the others by name."""
        first, *others = self._players_in([self.folder, *self._other_folders()])
        return [first, *_by_name(others)]

    def removed(self) -> list[Player]:
        folders = (*_folders_in(self._others), *_folders_in(self.folder / _REMOVED_BY_1_2))
        return _by_name(self._players_in([each for each in folders if Player("", each).removal]))

    def player_in(self, folder: Path) -> Player:
        listed = self.everyone() if self.shared else []
        return next((each for each in listed if each.folder == folder), self.as_written(folder))

    def named(self, text: str) -> Player | None:
        name = read_name(text)
        everyone = self.everyone()
        found = [each for each in everyone if same_name(each.name, name)]
        if not found and everyone[0].name == UNNAMED and _is_unnamed_in_any_language(name):
            return everyone[0]
        return max(found, key=lambda each: name_key(each.name) == name_key(name), default=None)

    def last_chosen(self) -> Player:
        """Return who played last on this computer. They may have been removed since."""
        path = own_file(self.folder, _LAST_PLAYER)
        if not path.exists():  # the folder has been moved here, or an earlier release wrote it
            path = latest_of_any_computer(self.folder, _LAST_PLAYER) or self._others / "last.txt"
        last = _read(path).strip()
        folders = (folder for folder in _folders_in(self._others) if folder.name == last)
        return self.player_in(next(folders, self.folder))

    def note_chosen(self, player: Player) -> None:
        path = own_file(self.folder, _LAST_PLAYER)
        with suppress(OSError):  # the next launch then opens another player, and says whom
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, os.fsencode(player.folder.name))

    def add(self, name: str) -> Player:
        self._require_free(name)
        self.require_room(1)
        return self.create(name)

    def create(self, name: str) -> Player:
        """Add a player, whether or not there is room, and the name is free."""
        return self._write_name(self._folder_for(name), name)

    def require_room(self, newcomers: int) -> None:
        if 1 + len(self._other_folders()) + newcomers > MOST_PLAYERS:
            raise Refusal(Notice(Topic.TOO_MANY_PLAYERS, number=MOST_PLAYERS))

    def rename(self, player: Player, name: str) -> Player:
        self._require_free(name, but_for=player.folder)
        return self._write_name(player.folder, name)

    def remove(self, player: Player) -> None:
        assert player.folder != self.folder
        with _refusing():
            write_whole(player.folder / _REMOVED_FILE, b"")

    def restore(self, player: Player) -> None:
        self._require_free(self.as_written(player.folder).name)
        with _refusing():
            (player.folder / _REMOVED_FILE).unlink(missing_ok=True)
            if player.folder.parent != self._others:
                self._others.mkdir(exist_ok=True)
                player.folder.rename(self._folder_for(player.name))

    def delete(self, player: Player) -> None:
        """Delete a removed player's files for good."""
        # The empty marker stays, or a computer that still has them open would bring them back.
        import shutil

        assert player.removal
        with _refusing():
            # The name goes last, so that what a failure leaves can still be seen and deleted.
            for path in sorted(player.folder.iterdir(), key=lambda path: path.name == _NAME_FILE):
                if path.is_dir() and not path.is_symlink():
                    shutil.rmtree(path)
                elif path.name != _REMOVED_FILE:
                    path.unlink()

    def as_written(self, folder: Path) -> Player:
        """Read a folder's player, without the number that tells namesakes apart."""
        try:
            return Player(read_name(_read(folder / _NAME_FILE)), folder)
        except Refusal:
            return Player(UNNAMED if folder == self.folder else folder.name, folder)

    def _players_in(self, folders: list[Path]) -> list[Player]:
        names = told_apart(self.as_written(folder).name for folder in folders)
        return list(map(Player, names, folders))

    def _folder_for(self, name: str) -> Path:
        """Name a new folder after the player, so that two computers that add them choose one."""
        stem = f"{zlib.crc32(name_key(read_name(name)).encode()):08x}"
        folders = (self._others / f"{stem}-{number}" for number in count(1))
        marks = (_NAME_FILE, _REMOVED_FILE)  # with neither, it is theirs, and only partly synced
        return next(it for it in folders if not any(os.path.lexists(it / mark) for mark in marks))

    def _other_folders(self) -> list[Path]:
        return [
            each for each in _folders_in(self._others) if not os.path.lexists(each / _REMOVED_FILE)
        ]

    def _require_free(self, name: str, but_for: Path | None = None) -> None:
        namesake = self.named(name)
        if namesake and namesake.folder != but_for:
            raise Refusal(Notice(Topic.NAME_TAKEN, namesake.name))

    def _write_name(self, folder: Path, name: str) -> Player:
        with _refusing():
            folder.mkdir(parents=True, exist_ok=True)
            write_whole(folder / _NAME_FILE, f"{read_name(name)}\n".encode())
        return self.as_written(folder)


def _folders_in(parent: Path) -> list[Path]:
    """List the players' folders, leaving out any with neither a name nor a record."""
    try:
        return sorted(
            folder
            for folder in parent.iterdir()
            if any(os.path.isfile(folder / name) for name in (_NAME_FILE, "bagels.ini"))  # noqa: PTH113 - Path's raises
        )
    except OSError:
        return []


def _by_name(players: Iterable[Player]) -> list[Player]:
    in_order = name_order()
    return sorted(players, key=lambda player: in_order(player.name))


def name_order() -> Callable[[str], Any]:
    """Return the key that sorts names as the player's language does, with Sam 2 before Sam 10."""
    collator = QCollator(QLocale())
    collator.setNumericMode(True)
    return cmp_to_key(collator.compare)


def _is_unnamed_in_any_language(name: str) -> bool:
    translator = QTranslator()
    for language in languages():
        translator.load(f"bagels_{language}", str(resource("translations")))
        if same_name(translator.translate("", UNNAMED) or UNNAMED, name):
            return True
    return False


def _read(path: Path) -> str:
    try:
        # Without the line end, Qt would drop a last letter that is not UTF-8 in silence.
        return as_text(read_file(path) + b"\n")
    except OSError:
        return ""


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(Notice(Topic.PLAYERS_UNCHANGED, error.strerror or str(error))) from None
