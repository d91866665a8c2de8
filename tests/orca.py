"""The Orca screen reader on a test desktop, with its speech read from its log."""

import re
import shutil
import time

import pytest

from tests.desktop import GAME, require, wait_for

UNBUFFERED = "from orca import debug; debug.debugFile.reconfigure(line_buffering=True)\n"


class Orca:
    def __init__(self, desktop, home):
        require(shutil.which("orca"), "Orca")
        self.desktop = desktop
        self._log = home / "orca.log"
        self._heard = 0
        desktop.env.update(HOME=str(home), XDG_DATA_HOME=str(home), GSETTINGS_BACKEND="memory")
        desktop.start_bus(home, needing="pyatspi")
        (home / "orca").mkdir()
        (home / "orca" / "orca-customizations.py").write_text(UNBUFFERED)
        # Orca runs once for each user, so another run of the tests may have to finish first.
        deadline = time.monotonic() + 180
        while refusal := self._start():
            assert time.monotonic() < deadline, refusal
            time.sleep(2)

    def _start(self):
        """Return what Orca said if it would not start."""
        # With no speech server to start, Orca makes no sound and leaves no process behind.
        orca = self.desktop.start("orca", "--debug-file", self._log, SPEECHD_CMD="/bin/false")
        wait_for(lambda: orca.poll() is not None or "Screen reader on" in str(self.speech()), 60)
        return "" if orca.poll() is None else f"Orca ended: {orca.stdout.readline()}"

    def launch(self, *flags):
        # Qt remarks on each question about a closed dialog, which would fill the unread pipe.
        env = {"QT_LOGGING_RULES": "qt.accessibility.*=false"}
        self.desktop.launch(*GAME, *flags, QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1", **env)

    def speech(self):
        log = self._log.read_text(errors="replace") if self._log.exists() else ""
        return re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?\{", log)

    def says(self, keys, pattern):
        """Press the keys, wait for the pattern, and return all that was said but echoed keys."""

        def since():
            return " | ".join(self.speech()[self._heard :])

        for key in keys.split():
            self.desktop.press(key)
            self._wait_until_idle(0.1)
        try:
            wait_for(lambda: re.search(pattern, since()), 60)
        except AssertionError:
            pytest.fail(f"never heard {pattern!r} in {since()!r}")
        self._wait_until_idle(0.3)  # for anything that follows
        said = self.speech()[self._heard :]
        self._heard += len(said)
        return [line.strip() for line in said if len(line.split()) > 1]

    def _wait_until_idle(self, seconds):
        """Orca logs every step, and drops an event that a later one overtakes in its queue."""

        def idle():
            size = self._log.stat().st_size
            time.sleep(seconds)
            return self._log.stat().st_size == size

        wait_for(idle, 60)
