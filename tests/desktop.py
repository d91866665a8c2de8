"""A real X11 desktop for tests: Xvfb, a window manager, and key presses from xdotool."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
GAME = (sys.executable, "-m", "bagels")
SYSTEM_PYTHON = "/usr/bin/python3"  # D-Bus bindings come from the system, not from PyPI


def require(found, what):
    """Skip for want of `what`, except in CI, which installs everything."""
    if not found:
        give_up = pytest.fail if os.environ.get("BAGELS_SKIP_NOTHING") else pytest.skip
        give_up(f"needs {what}")


def wait_for(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def python(*arguments, **env):
    """Run Python in a process of its own, to the end. An empty variable is removed."""
    env = {name: value for name, value in (os.environ | env).items() if value}
    command = [sys.executable, "-X", "utf8", *map(str, arguments)]
    return subprocess.run(
        command, env=env, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=120, check=False
    )


def end(process):
    process.kill()
    with process:  # closes its pipes without reading them: a child of its own may hold them open
        pass


def xdotool_name(key):
    """Name a key of the table of commands as xdotool does."""
    *held, last = key.replace("Meta", "super").split("+")
    return "+".join([*map(str.lower, held), last.lower() if len(last) == 1 else last])


class Desktop:
    def __init__(self, size="1366x768"):
        for tool in ("Xvfb", "openbox", "xdotool", "setxkbmap"):
            require(shutil.which(tool), tool)
        server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self._servers = [server]
        self._processes = []
        display = f":{int(server.stdout.readline())}"
        self.env = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        self.env["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"  # or Qt starts a bus that outlives it
        self.start("openbox")
        wait_for(lambda: self.run("xdotool", "get_num_desktops"))

    def close(self):
        for process in reversed(self._processes):
            end(process)
        for server in reversed(self._servers):
            server.terminate()  # lets it tidy up
            server.wait()
            server.stdout.close()

    def start_bus(self, folder, needing):
        """Give the desktop a session bus of its own, for a system Python that has `needing`."""
        require(shutil.which("dbus-daemon") and Path(SYSTEM_PYTHON).exists(), "D-Bus")
        require(self.run(SYSTEM_PYTHON, "-c", f"import {needing}; print(1)"), f"python3-{needing}")
        self.env["XDG_RUNTIME_DIR"] = str(folder)
        command = ["dbus-daemon", "--session", "--print-address"]
        bus = subprocess.Popen(
            command, env=self.env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        self._servers.append(bus)
        self.env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()

    def start(self, *command, **env):
        process = subprocess.Popen(
            [str(part) for part in command],
            env=self.env | env,
            cwd=ROOT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self._processes.append(process)
        return process

    def launch(self, *command, **env):
        """Start a program, and wait until its window has the keyboard and is the active one."""
        process = self.start(*command, **env)

        def is_active():
            # The window manager names the active window a moment after it gives it the keyboard.
            return self.run("xdotool", "getactivewindow") == self.run("xdotool", "getwindowfocus")

        def is_ready():
            if (self.title().endswith("Bagels") and is_active()) or process.poll() is not None:
                return True
            # A window manager that has only just started may overlook a window until nudged.
            self.run("xdotool", "set_desktop", "0")
            self.run("xdotool", "search", "--onlyvisible", "--name", "Bagels$", "windowactivate")
            return False

        wait_for(is_ready)
        assert process.poll() is None, process.communicate()[1]
        return process

    def run(self, *command):
        done = subprocess.run(command, env=self.env, capture_output=True, text=True, check=False)
        return done.stdout.strip()

    def title(self):
        # Not the active window: its number outlives a closed game, and the next game reuses it.
        return self.run("xdotool", "getwindowfocus", "getwindowname")

    def press(self, *keys):
        """Keys are xdotool's names, or key codes, which go through the keyboard layout."""
        self.run("xdotool", "key", "--delay", "30", *map(str, keys))
