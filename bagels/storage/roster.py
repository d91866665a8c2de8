"""Who plays here. The first player has the main settings folder, and each other one inside it.

A folder in use is never moved, because another computer may be saving in it.
"""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cmp_to_key
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QCollator, QLocale, QTranslator

from bagels.assets import languages, resource
from bagels.core.names import UNNAMED, name_key, read_name, same_name
from bagels.core.notices import Notice, Refusal, Topic
from bagels.storage.computers import latest_of_any_computer, own_file
from bagels.storage.files import as_text, read_file, write_whole

MOST_PLAYERS = 200
_NAME_FILE = "name.txt"
_REMOVED_FILE = "removed.txt"
_REMOVED_BY_1_2 = "removed-players"  # that release moved their folders here
_ID_FILE = "id.txt"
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

    @property
    def id(self) -> str:
        """It goes with their record to other computers. It is empty until the first export."""
        return _read(self.folder / _ID_FILE).strip()

    def give_id(self, text: str) -> None:
        with _refusing():
            self.folder.mkdir(parents=True, exist_ok=True)
            write_whole(self.folder / _ID_FILE, f"{text}\n".encode())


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
        """Return the first player, and then the others by name.

        Those who share a name are numbered.
        """
        first, *others = _numbered(map(self.as_written, (self.folder, *self._other_folders())))
        return [first, *_by_name(others)]

    def removed(self) -> list[Player]:
        folders = (*_folders_in(self._others), *_folders_in(self.folder / _REMOVED_BY_1_2))
        return _by_name(_numbered(each for each in map(self.as_written, folders) if each.removal))

    def player_in(self, folder: Path) -> Player:
        listed = self.everyone() if self.shared else []
        return next((each for each in listed if each.folder == folder), self.as_written(folder))

    def named(self, text: str) -> Player | None:
        """Of several with this name, it is the one who has played on this computer."""
        name = read_name(text)
        everyone = self.everyone()
        found = [each for each in everyone if self._is_called(each, name)]
        if not found and everyone[0].name == UNNAMED and _is_unnamed_in_any_language(name):
            return everyone[0]

        def rank(player: Player) -> tuple[bool, bool]:
            return name_key(player.name) == name_key(name), own_file(player.folder, ".ini").exists()

        return max(found, key=rank, default=None)

    def last_chosen(self) -> Player:
        """They may have been removed since, on another computer."""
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
        return self.player_in(self.create(name).folder)

    def create(self, name: str) -> Player:
        """Add a player, whether or not there is room, and the name is free."""
        return self._write_name(self._others / random_id(), name)

    def require_room(self, newcomers: int) -> None:
        if 1 + len(self._other_folders()) + newcomers > MOST_PLAYERS:
            raise Refusal(Notice(Topic.TOO_MANY_PLAYERS, number=MOST_PLAYERS))

    def rename(self, player: Player, name: str) -> Player:
        self._require_free(name, but_for=player.folder)
        return self.player_in(self._write_name(player.folder, name).folder)

    def remove(self, player: Player) -> None:
        assert player.folder != self.folder
        with _refusing():
            write_whole(player.folder / _REMOVED_FILE, b"")

    def restore(self, player: Player) -> None:
        with _refusing():
            (player.folder / _REMOVED_FILE).unlink(missing_ok=True)
            if player.folder.parent != self._others:
                self._others.mkdir(exist_ok=True)
                player.folder.rename(self._others / random_id())

    def delete(self, player: Player) -> None:
        """The empty marker stays, or a computer that still has them open would bring them back."""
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
        """Their name has no number to tell it from a namesake's."""
        try:
            return Player(read_name(_read(folder / _NAME_FILE)), folder)
        except Refusal:
            return Player(UNNAMED if folder == self.folder else folder.name, folder)

    def _is_called(self, player: Player, name: str) -> bool:
        """A name matches with the number that tells them from a namesake, or without it."""
        plain = self.as_written(player.folder).name if player.name.endswith(")") else player.name
        return same_name(player.name, name) or same_name(plain, name)

    def _other_folders(self) -> list[Path]:
        return [
            each for each in _folders_in(self._others) if not os.path.lexists(each / _REMOVED_FILE)
        ]

    def _require_free(self, name: str, but_for: Path | None = None) -> None:
        name = read_name(name)
        namesakes = [each for each in self.everyone() if self._is_called(each, name)]
        for namesake in namesakes or filter(None, [self.named(name)]):
            if namesake.folder != but_for:
                raise Refusal(Notice(Topic.NAME_TAKEN, namesake.name))

    def _write_name(self, folder: Path, name: str) -> Player:
        with _refusing():
            folder.mkdir(parents=True, exist_ok=True)
            write_whole(folder / _NAME_FILE, f"{read_name(name)}\n".encode())
        return self.as_written(folder)


def random_id() -> str:
    """Two computers never choose the same one."""
    return os.urandom(6).hex()


def _folders_in(parent: Path) -> list[Path]:
    """A folder with neither a name nor a record is a stray one, or was never finished."""
    try:
        return sorted(
            folder
            for folder in parent.iterdir()
            if any(os.path.isfile(folder / name) for name in (_NAME_FILE, "bagels.ini"))  # noqa: PTH113 - Path's raises
        )
    except OSError:
        return []


def _numbered(players: Iterable[Player]) -> list[Player]:
    listed = list(players)
    totals = Counter(name_key(player.name) for player in listed)
    so_far: Counter[str] = Counter()
    for order, (name, folder) in enumerate(listed):
        so_far[name_key(name)] += 1
        if totals[name_key(name)] > 1:
            listed[order] = Player(f"{name} ({so_far[name_key(name)]})", folder)
    return listed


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
