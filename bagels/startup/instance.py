"""One running game for each settings folder. A second launch hands its request to the first."""

import os
import sys
import time
import zlib
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, Signal

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer, QLocalSocket

_TIMEOUT_SECONDS = 10
# Wayland lets a window come forward only with the token that the launcher gave the new process.
_TOKEN = "XDG_ACTIVATION_TOKEN"


def _socket_folder() -> Path:
    """The runtime folder if there is one, because cleaners empty the temporary folder."""
    runtime = os.environ.get("XDG_RUNTIME_DIR", "")
    # A socket's whole name has to fit in about a hundred bytes.
    usable = runtime.isascii() and 0 < len(runtime) < 70 and os.access(runtime, os.W_OK)
    return Path(runtime if usable else os.environ.get("TMPDIR") or "/tmp")


class Instance(QObject):
    """QtNetwork serves only for the local socket, and is not loaded before the first screen."""

    asked = Signal(str)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        owner = os.fsencode(os.path.normcase(f"{Path.home()}|{os.path.realpath(folder)}"))
        name = f"bagels-game-{zlib.crc32(owner):08x}"
        self._name = name if sys.platform == "win32" else str(_socket_folder() / name)
        self._lock = QLockFile(str(folder / "running.lock"))
        self._lock.setStaleLockTime(0)  # a game may stay open for weeks
        self._server: QLocalServer | None = None

    def claim(self, request: str) -> bool:
        """Become the running game, or else pass `request` to it and return False.

        Raises TimeoutError if the running game does not answer.
        """
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        deadline = time.monotonic() + _TIMEOUT_SECONDS
        while not self._hand_over(request):
            if self._take_lock():
                return True
            if time.monotonic() > deadline:
                raise TimeoutError
            time.sleep(0.05)  # the other game is starting, or closing
        return False

    def listen(self) -> None:
        from PySide6.QtNetwork import QLocalServer

        QLocalServer.removeServer(self._name)  # a crash leaves it behind
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)
        self._server.listen(self._name)

    def release(self) -> None:
        if self._server:
            self._server.close()
        self._lock.unlock()

    def _take_lock(self) -> bool:
        lock = self._lock
        # Removal succeeds only when no living process holds the lock, even if it is empty.
        if lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0)):
            return True
        # Where no lock can be written nothing can be saved either, so playing is safe.
        held = lock.error() == QLockFile.LockError.LockFailedError
        return not (held and os.access(self._folder, os.W_OK))

    def _hand_over(self, request: str) -> bool:
        if sys.platform == "win32":
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(-1)
        elif not Path(self._name).exists():
            return False

        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(1000):
            return False
        socket.write(f"{request}|{os.environ.get(_TOKEN, '')}\n".encode())
        return socket.waitForReadyRead(_TIMEOUT_SECONDS * 1000)

    def _accept(self) -> None:
        while self._server and (socket := self._server.nextPendingConnection()):
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(lambda socket=socket: self._read(socket))
            self._read(socket)

    def _read(self, socket: "QLocalSocket") -> None:
        if socket.canReadLine():
            line = bytes(socket.readLine().data()).decode(errors="replace")
            request, _, token = line.strip().partition("|")
            if token:
                os.environ[_TOKEN] = token
            socket.write(b"\n")
            socket.flush()
            self.asked.emit(request)
