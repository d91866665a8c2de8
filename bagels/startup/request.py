"""What a launch asks for."""

import os
import sys
from pathlib import Path
from typing import NamedTuple

import platformdirs

from bagels.assets import APP_ID
from bagels.core.modes import MODES, Mode
from bagels.core.phases.kinds import Screen
from bagels.core.rules import Rules
from bagels.core.slots import GameSlot, read_slot

# A mode alone is played under the rules in force. None brings back the last game.
Wanted = GameSlot | Mode | Screen | None


class Worksheet(NamedTuple):
    name: str
    rules: Rules
    grade: int  # 0 for a mixture
    paper: str  # empty for the usual one here


class Request(NamedTuple):
    folder: Path
    wanted: Wanted = None
    worksheet: Worksheet | None = None
    player: str = ""


def settings_folder(named: str | None) -> Path:
    """Raise ValueError, with the reason, for a folder that could never be saved in."""
    name = named or platformdirs.user_config_dir(APP_ID, appauthor=False)
    try:
        folder = Path(name).expanduser().absolute()
    except RuntimeError:
        raise ValueError(f"argument --config-dir: {name!r} is in no known user's home") from None
    if sys.platform != "win32" and os.fsencode(folder) != str(folder).encode(errors="replace"):
        reason = "is not UTF-8, so Qt could not save there; choose another with --config-dir"
        raise ValueError(f"the name of the settings folder {os.fsencode(folder)!r} {reason}")
    return folder


def write_wanted(wanted: Wanted) -> str:
    """As a line for the game that is already open."""
    return wanted.name if isinstance(wanted, Mode | Screen) else str(wanted or "")


def read_wanted(text: str) -> Wanted:
    """A later release may ask for a game that this one does not know. That changes nothing."""
    try:
        return MODES.get(text) or Screen.__members__.get(text) or read_slot(text)
    except ValueError:
        return None
