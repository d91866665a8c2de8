"""What is one computer's own. It is kept in files that no other computer writes."""

import os
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSysInfo


class Computer(NamedTuple):
    visits: int = 0
    geometry: bytes = b""  # of the window


def computer_id(folder: Path) -> str:
    """Name this computer's files, to spare them sync conflicts. Clones may share the name.

    The path counts too, because two settings folders on one machine may link to one record.
    """
    machine = bytes(QSysInfo.machineUniqueId().data())
    with suppress(OSError):  # on Linux, Qt reads only D-Bus's link to this file, which some lack
        machine = machine or Path("/etc/machine-id").read_bytes().strip()
    return f"{zlib.crc32(machine + os.fsencode(os.path.realpath(folder))):08x}"


def own_file(folder: Path, suffix: str) -> Path:
    return folder / "computers" / (computer_id(folder) + suffix)


def latest_of_any_computer(folder: Path, suffix: str) -> Path | None:
    """Return the newest such file of any computer, for a folder that has been moved or copied."""
    try:
        found = [path for path in folder.glob(f"computers/*{suffix}") if path.stem.isalnum()]
        return max(found, key=os.path.getmtime, default=None)
    except OSError:
        return None
