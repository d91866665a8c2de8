"""A real speech server for tests, whose one voice writes what it is given to a file."""

import shutil
import subprocess

from tests.desktop import end, python, require, wait_for

SERVER = """
AudioOutputMethod "libao"
AddModule "scribe" "sd_generic" "{module}"
DefaultModule scribe
"""
HAS_ENGINE = """
from PySide6.QtCore import QCoreApplication
from PySide6.QtTextToSpeech import QTextToSpeech
app = QCoreApplication()
assert "speechd" in QTextToSpeech.availableEngines()
"""
MODULE = r"""
GenericExecuteSynth "printf '%s: %s\\n' $LANGUAGE \'$DATA\' >> {heard}; {finish}"
GenericDelimiters "|"
GenericMaxChunkLength 1000
GenericLanguage "en" "en" "utf-8"
GenericLanguage "de" "de" "utf-8"
AddVoice "en" "MALE1" "english"
AddVoice "de" "MALE1" "german"
DefaultVoice "english"
"""


class SpeechServer:
    def __init__(self, folder, seconds=0):
        """Each text takes so many seconds, and is followed by END unless it is stopped."""
        require(shutil.which("speech-dispatcher"), "speech-dispatcher")
        require(not python("-c", HAS_ENGINE).returncode, "libspeechd2, libva-drm2 and libpulse0")
        self._heard = folder / "heard"
        socket = folder / "s"
        finish = f"sleep {seconds}; echo END >> {self._heard}"
        (folder / "scribe.conf").write_text(MODULE.format(heard=self._heard, finish=finish))
        (folder / "speechd.conf").write_text(SERVER.format(module=folder / "scribe.conf"))
        (folder / ".libao").write_text("default_driver=null\n")
        options = ["-s", "-t", "0", "-C", folder, "-S", socket, "-P", folder / "pid", "-L", folder]
        self._server = subprocess.Popen(
            ["speech-dispatcher", *options],
            env={"HOME": str(folder), "PATH": "/usr/bin:/bin"},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self.address = f"unix_socket:{socket}"
        wait_for(socket.exists)

    @property
    def heard(self):
        return self._heard.read_text(encoding="utf-8").splitlines() if self._heard.exists() else []

    def close(self):
        end(self._server)
