"""Who plays here. The first player has the main settings folder, and each other one inside it.

A folder is never moved, because another computer may be saving in it.
"""

import os
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cmp_to_key
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QCollator, QLocale, QTranslator

from bagels.assets import languages, resource
from bagels.core.names import UNNAMED, name_key, read_name, same_name
from bagels.core.notices import Notice, Refusal, Topic
from bagels.storage.computers import latest_of_any_computer, own_file
from bagels.storage.files import as_text, read_file, write_whole

MOST_PLAYERS = 200
_NAME_FILE = "name.txt"
_REMOVED_FILE = "removed.txt"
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
        marker = self.folder / _REMOVED_FILE
        return Notice(Topic.PLAYER_REMOVED, self.name, path=marker) if marker.exists() else None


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
        players = [self._as_written(folder) for folder in (self.folder, *self._other_folders())]
        totals = Counter(name_key(player.name) for player in players)
        so_far: Counter[str] = Counter()
        for order, (name, folder) in enumerate(players):
            so_far[name_key(name)] += 1
            if totals[name_key(name)] > 1:
                players[order] = Player(f"{name} ({so_far[name_key(name)]})", folder)
        collator = QCollator(QLocale())
        collator.setNumericMode(True)
        in_order = cmp_to_key(collator.compare)
        return [players[0], *sorted(players[1:], key=lambda player: in_order(player.name))]

    def player_in(self, folder: Path) -> Player:
        listed = self.everyone() if self.shared else []
        return next((each for each in listed if each.folder == folder), self._as_written(folder))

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
        folders = (folder for folder in self._folders() if folder.name == last)
        return self.player_in(next(folders, self.folder))

    def note_chosen(self, player: Player) -> None:
        path = own_file(self.folder, _LAST_PLAYER)
        with suppress(OSError):  # the next launch then opens another player, and says whom
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, os.fsencode(player.folder.name))

    def add(self, name: str) -> Player:
        self._require_free(name)
        if len(self._other_folders()) + 1 >= MOST_PLAYERS:
            raise Refusal(Notice(Topic.TOO_MANY_PLAYERS, number=MOST_PLAYERS))
        # Random, so that two computers that share the folder never choose the same one.
        return self._write_name(self._others / os.urandom(6).hex(), name)

    def rename(self, player: Player, name: str) -> Player:
        self._require_free(name, but_for=player.folder)
        return self._write_name(player.folder, name)

    def remove(self, player: Player) -> None:
        assert player.folder != self.folder
        with _refusing():
            write_whole(player.folder / _REMOVED_FILE, b"")

    def _as_written(self, folder: Path) -> Player:
        try:
            return Player(read_name(_read(folder / _NAME_FILE)), folder)
        except Refusal:
            return Player(UNNAMED if folder == self.folder else folder.name, folder)

    def _is_called(self, player: Player, name: str) -> bool:
        """A name matches with the number that tells them from a namesake, or without it."""
        plain = self._as_written(player.folder).name if player.name.endswith(")") else player.name
        return same_name(player.name, name) or same_name(plain, name)

    def _folders(self) -> list[Path]:
        """A folder with neither a name nor a record is a stray one, or was never finished."""
        try:
            return sorted(
                folder
                for folder in self._others.iterdir()
                if any(os.path.isfile(folder / name) for name in (_NAME_FILE, "bagels.ini"))  # noqa: PTH113 - Path's raises
            )
        except OSError:
            return []

    def _other_folders(self) -> list[Path]:
        return [each for each in self._folders() if not os.path.lexists(each / _REMOVED_FILE)]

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
        return self.player_in(folder)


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
