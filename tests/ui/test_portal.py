"""A Linux desktop's dark and high-contrast settings, on desktops that Qt does not know."""

import signal
import sys
import time
from pathlib import Path

import pytest
from PySide6 import QtCore

from bagels.shell.qt import theme_arguments
from bagels.widgets.theme import DARK, LIGHT
from tests.desktop import GAME, SYSTEM_PYTHON, wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the portal")
needs_new_qt = pytest.mark.skipif(
    QtCore.__version_info__ < (6, 10), reason="Qt asks the portal without waiting from 6.10"
)

PIXEL = """
from PySide6.QtGui import QGuiApplication
app = QGuiApplication([])
image = app.primaryScreen().grabWindow({}).toImage()
print(image.pixelColor(2, image.height() // 2).name())
"""


@pytest.fixture
def portal(desktop, tmp_path):
    desktop.start_bus(tmp_path, needing="gi")
    portal = desktop.start(SYSTEM_PYTHON, Path(__file__).with_name("portal.py"))
    portal.stdout.readline()
    return portal


def wait_for_background(desktop, colour):
    look = PIXEL.format(desktop.run("xdotool", "getactivewindow"))
    wait_for(lambda: desktop.run(sys.executable, "-c", look) == colour)


@needs_new_qt
def test_dark_and_high_contrast_are_followed_as_they_change(desktop, portal, folder):
    game = desktop.launch(*GAME, "--config-dir", folder, XDG_CURRENT_DESKTOP="sway")
    wait_for_background(desktop, DARK.window)
    changes = {"color-scheme=2": LIGHT.window, "contrast=1": "#ffffff", "color-scheme=1": "#000000"}
    for setting, colour in changes.items():
        print(setting, file=portal.stdin, flush=True)
        wait_for_background(desktop, colour)
    assert "QtDBus.abi3" not in Path(f"/proc/{game.pid}/maps").read_text()  # it is slow to load


@needs_new_qt
def test_a_stuck_portal_does_not_delay_the_window(desktop, portal, folder):
    portal.send_signal(signal.SIGSTOP)
    start = time.monotonic()
    desktop.launch(*GAME, "--config-dir", folder, XDG_CURRENT_DESKTOP="Hyprland")
    assert time.monotonic() - start < 20  # D-Bus gives up after 25
    portal.send_signal(signal.SIGCONT)
    wait_for_background(desktop, DARK.window)


def test_a_desktop_with_no_portal_draws_no_complaint(desktop, folder):
    game = desktop.launch(*GAME, "--config-dir", folder, XDG_CURRENT_DESKTOP="COSMIC")
    desktop.press("ctrl+q")
    assert game.communicate(timeout=30) == ("", "")


@pytest.mark.parametrize(
    ("desktop_name", "chosen_theme", "steps_in"),
    [
        ("", "", True),
        ("LXQt", "lxqt", True),
        ("Hyprland", "qt6ct", True),
        ("sway", "gtk3", False),
        ("sway", "generic", False),
        ("ubuntu:GNOME", "", False),
        ("X-Cinnamon", "", False),
        ("KDE", "", False),
    ],
)
def test_a_theme_that_qt_can_load_is_left_alone(monkeypatch, desktop_name, chosen_theme, steps_in):
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", desktop_name)
    monkeypatch.setenv("QT_QPA_PLATFORMTHEME", chosen_theme)
    assert bool(theme_arguments()) == steps_in


# Wins a game once the portal has answered, and prints how many animations that starts.
ANIMATIONS = """
import sys
from datetime import date
from pathlib import Path
from PySide6.QtCore import QAbstractAnimation, Qt
from PySide6.QtTest import QTest
from bagels.shell.controller import Controller
from bagels.shell.players import Players
from bagels.shell.qt import start_qt
from bagels.storage.store import Store
from bagels.shell.window import Window

app = start_qt()
window = Window(
    Players(Path(sys.argv[1]), lambda folder: Controller(Store(folder), lambda _: 0, date.today))
)
window.show()
while app.styleHints().colorScheme() != Qt.ColorScheme.Dark:
    QTest.qWait(10)
QTest.keyClicks(window, "012g")
animations = window.findChildren(QAbstractAnimation)
print(sum(each.state() == each.State.Running for each in animations))
"""


@pytest.mark.skipif(QtCore.__version_info__ < (6, 12), reason="Qt reports it from 6.12")
@pytest.mark.parametrize(("reduced", "animations"), [(0, "3"), (1, "0")])
def test_reduced_motion_is_followed(desktop, portal, folder, reduced, animations):
    print(f"reduced-motion={reduced}", file=portal.stdin, flush=True)
    game = desktop.start(sys.executable, "-c", ANIMATIONS, folder, XDG_CURRENT_DESKTOP="sway")
    assert game.communicate(timeout=60)[0].strip() == animations
