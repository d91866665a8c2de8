"""How many times each settings folder has saved a record.

The counts travel in the file. If none of them is lower in one version than in another, the first
descends from the second.
"""

import os
import zlib
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSysInfo

from bagels.storage.values import read_count

_NONE: Counter[str] = Counter()


class Saves(NamedTuple):
    written: Counter[str] = _NONE
    changed: Counter[str] = _NONE  # those that held more than a visit or the window's place
    set_aside: Counter[str] = _NONE  # times that another folder has not used this one's changes

    def after_saving(self, folder: str, changed: bool) -> "Saves":
        saves = self._replace(written=self.written + Counter([folder]))
        return saves.after_changing(folder) if changed else saves

    def after_changing(self, folder: str) -> "Saves":
        return self._replace(changed=self.changed + Counter([folder]))

    def has_changes_of(self, other: "Saves") -> bool:
        return self.changed >= other.changed

    def descends_from(self, other: "Saves") -> bool:
        return self.written >= other.written

    def joined(self, other: "Saves") -> "Saves":
        return Saves(
            self.written | other.written,
            self.changed | other.changed,
            self.set_aside | other.set_aside,
        )

    def overruling(self, other: "Saves") -> "Saves":
        """The counts of a record that is used in place of `other`."""
        joined = self.joined(other)
        losers = Counter(list(other.changed - self.changed))
        return joined._replace(set_aside=joined.set_aside + losers)


def folder_id(folder: Path) -> str:
    """Two computers may have the same path, or share one synced folder."""
    machine = f"{QSysInfo.machineUniqueId().data()!r} {QSysInfo.machineHostName()}"
    return f"{zlib.crc32(os.fsencode(f'{machine} {os.path.realpath(folder)}')):08x}"


def write_saves(saves: Saves) -> dict[str, str]:
    return {folder: " ".join(str(counts[folder]) for counts in saves) for folder in saves.written}


def read_saves(values: dict[str, str]) -> Saves:
    saves = Saves(Counter(), Counter(), Counter())
    for folder, text in values.items():
        for counts, word in zip(saves, text.split(), strict=True):
            counts[folder] = read_count(word)
    return saves
