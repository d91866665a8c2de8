"""The socket through which a second launch hands its request to the game that is open.

The message is one line of fields with | between them. A later release may only add fields.
"""

import ctypes
import os
import sys
from collections.abc import Callable
from functools import partial
from urllib.parse import quote, unquote

from PySide6.QtNetwork import QLocalServer, QLocalSocket

# Wayland lets a window come forward only with the token that the launcher gave the new process.
_TOKEN = "XDG_ACTIVATION_TOKEN"
_ANY_PROCESS = -1


def hand_over(name: str, request: str, player: str, seconds: int) -> bool:
    """Return whether a game took the request."""
    if sys.platform == "win32":
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    socket = QLocalSocket()
    socket.connectToServer(name)
    if not socket.waitForConnected(1000):
        return False
    socket.write(f"{request}|{os.environ.get(_TOKEN, '')}|{quote(player)}\n".encode())
    return socket.waitForReadyRead(seconds * 1000)


class Listener(QLocalServer):
    def __init__(self, name: str, take_request: Callable[[str, str], None]) -> None:
        super().__init__()
        self._take_request = take_request
        self.removeServer(name)  # a crash leaves it behind
        self.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self.newConnection.connect(self._accept)
        self.listen(name)

    def _accept(self) -> None:
        while socket := self.nextPendingConnection():
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(partial(self._read, socket))
            self._read(socket)

    def _read(self, socket: QLocalSocket) -> None:
        if not socket.canReadLine():
            return
        line = bytes(socket.readLine().data()).decode(errors="replace")
        request, token, player, *_ = [*line.strip().split("|"), "", ""]
        if token:
            os.environ[_TOKEN] = token
        socket.write(b"\n")
        socket.flush()
        self._take_request(request, unquote(player))
