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
        # With no speech server to start, Orca makes no sound and leaves no process behind.
        desktop.start("orca", "--debug-file", self._log, SPEECHD_CMD="/bin/false")
        wait_for(lambda: "Screen reader on" in " ".join(self.speech()), 60)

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
            time.sleep(0.05)
        try:
            wait_for(lambda: re.search(pattern, since()), 20)
        except AssertionError:
            pytest.fail(f"never heard {pattern!r} in {since()!r}")
        time.sleep(0.3)  # for anything that follows
        said = self.speech()[self._heard :]
        self._heard = len(self.speech())
        return [line.strip() for line in said if len(line.split()) > 1]
