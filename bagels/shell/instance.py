"""One running game for each settings folder. A second launch hands its request to the first."""

import os
import sys
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDir, QLockFile

from bagels.storage.computers import own_file

if TYPE_CHECKING:  # QtNetwork is not loaded until the window is up
    from bagels.shell.local_socket import Listener

_TIMEOUT_SECONDS = 10


def _socket_folder() -> Path:
    """Return the runtime folder, or else the temporary one, which cleaners may empty."""
    runtime = os.environ.get("XDG_RUNTIME_DIR", "")
    # A socket's whole name has to fit in about a hundred bytes.
    usable = runtime.isascii() and 0 < len(runtime) < 70 and os.access(runtime, os.W_OK)
    return Path(runtime if usable else os.environ.get("TMPDIR") or "/tmp")


class Instance:
    def __init__(self, folder: Path) -> None:
        self._folder = own_file(folder, ".lock").parent
        owner = os.fsencode(os.path.normcase(f"{Path.home()}|{os.path.realpath(folder)}"))
        # A game that is still open after an upgrade is found by this name, so it must not change.
        self._short_name = f"bagels-game-{zlib.crc32(owner):08x}"
        self._name = self._name_in(_socket_folder())
        self._lock = QLockFile(str(own_file(folder, ".lock")))
        self._lock.setStaleLockTime(0)  # a game may stay open for weeks
        self._listener: Listener | None = None

    def claim(self, request: str, player: str) -> bool:
        """Become the running game, or else pass `request` to it and return False.

        Raises TimeoutError if the running game does not answer.
        """
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        deadline = time.monotonic() + _TIMEOUT_SECONDS
        while not _hand_over(self._name, request, player):
            if self._take_lock():
                return True
            # A game that was started with no runtime folder listens here.
            if _hand_over(self._name_in(Path(QDir.tempPath())), request, player):
                return False
            if time.monotonic() > deadline:
                raise TimeoutError
            time.sleep(0.05)  # the other game is starting, or closing
        return False

    def listen(self, take_request: Callable[[str, str], None]) -> None:
        from bagels.shell.local_socket import Listener

        self._listener = Listener(self._name, take_request)

    def release(self) -> None:
        if self._listener:
            self._listener.close()
        self._lock.unlock()

    def _take_lock(self) -> bool:
        lock = self._lock
        # Removal succeeds only when no living process holds the lock, even if it is empty.
        if lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0)):
            return True
        # Where no lock can be written nothing can be saved either, so playing is safe.
        held = lock.error() == QLockFile.LockError.LockFailedError
        return not (held and os.access(self._folder, os.W_OK))

    def _name_in(self, folder: Path) -> str:
        return self._short_name if sys.platform == "win32" else str(folder / self._short_name)


def _hand_over(name: str, request: str, player: str) -> bool:
    if sys.platform != "win32" and not Path(name).exists():
        return False
    from bagels.shell.local_socket import hand_over

    return hand_over(name, request, player, _TIMEOUT_SECONDS)
