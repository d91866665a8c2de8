import os
import shutil
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings
from PySide6.QtCore import QLocale
from PySide6.QtGui import QFont, QFontDatabase

from bagels.core.rules import CLASSIC
from bagels.shell.qt import QT_ARGUMENTS
from bagels.widgets import announcer
from tests.desktop import Desktop
from tests.player import Player, forget_announcement, index_of, note_announcement
from tests.voice import SpeechServer

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    """No test, nor any process that it starts, sees the player's screen, language or folders."""
    home = tempfile.mkdtemp(prefix="bagels-tests-")
    config.add_cleanup(lambda: shutil.rmtree(home, ignore_errors=True))
    for name in list(os.environ):
        if name.startswith(
            ("DISPLAY", "WAYLAND_", "DBUS_", "XDG_CURRENT_", "XDG_RUNTIME_", "QT_SCALE", "QT_QPA_")
        ):
            del os.environ[name]
    platform = ":".join(filter(None, ["offscreen", os.environ.get("BAGELS_TEST_SCREEN")]))
    os.environ.update(QT_QPA_PLATFORM=platform, LANGUAGE="en", SPEECHD_CMD="/bin/false")
    os.environ.update(XDG_CONFIG_HOME=f"{home}/config", XDG_STATE_HOME=f"{home}/state")
    if sys.platform == "linux":
        os.environ.update(LC_ALL="C.UTF-8", TMPDIR=home)
    if sys.platform == "win32":  # the offscreen platform looks for no fonts of its own
        os.environ["QT_QPA_FONTDIR"] = os.environ["WINDIR"] + "\\Fonts"


@pytest.fixture(scope="session")
def qapp_args():
    return QT_ARGUMENTS


@pytest.fixture(scope="session")
def qapp(qapp):
    """BAGELS_TEST_FONT names a font to use in place of the system's."""
    if family := os.environ.get("BAGELS_TEST_FONT"):
        assert QFontDatabase.hasFamily(family), f"{family} is not installed"
        qapp.setFont(QFont(family, qapp.font().pointSize()))
    return qapp


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "settings"


@pytest.fixture
def announcements(qapp, monkeypatch):
    """All that is announced, on the systems that use announcements. `Player.heard` needs this."""
    send = announcer._send_announcement
    texts = []

    def overhear(window, text):
        send(window, text)
        note_announcement(window, text)
        texts.append(text)

    monkeypatch.setattr(announcer, "_send_announcement", overhear)
    qapp.focusChanged.connect(forget_announcement)
    yield texts
    qapp.focusChanged.disconnect(forget_announcement)


@pytest.fixture
def launch(qtbot, qapp, folder, announcements):
    """Opens the window on `folder`. Every Classic code that it deals is 123."""
    font = qapp.font()
    players = []

    def launch(rand_below=lambda count: index_of("123", CLASSIC) % count):
        players.append(Player(qtbot, folder, rand_below))
        return players[-1]

    yield launch
    for player in players:
        player.close()
    qapp.setFont(font)
    QLocale.setDefault(QLocale.system())


@pytest.fixture
def player(launch):
    return launch()


@pytest.fixture(autouse=True)
def verdicts_wait(monkeypatch):
    """A verdict would change the history at any moment, so it waits for `judged`."""
    monkeypatch.setattr("bagels.shell.controller._BEFORE_VERDICT_MS", 3_600_000)


@pytest.fixture
def speech_server(monkeypatch, request):
    with tempfile.TemporaryDirectory() as short:  # a socket's path has a limit
        server = SpeechServer(Path(short), getattr(request, "param", 0))
        monkeypatch.setenv("SPEECHD_ADDRESS", server.address)
        yield server
        server.close()


@pytest.fixture
def desktop():
    desktop = Desktop()
    yield desktop
    desktop.close()
