"""The voice's own process, because loading and starting a speech engine can take seconds.

It is given the language's locale, and reads a text a line. After "!" the text replaces any speech.
After "?" it only stops that speech, if there is any. Status 1 means that there is no such voice.
"""

import os
import sys
import threading
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLocale, QObject, Qt, Signal

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech


class Lines(QObject):
    arrived = Signal(str)
    ended = Signal()

    def read(self) -> None:
        for line in sys.stdin.buffer:
            self.arrived.emit(line.decode().strip())
        self.ended.emit()


def speak(locale_name: str) -> int:
    try:
        from PySide6.QtTextToSpeech import QTextToSpeech
    except ImportError:  # a library of the system's is missing
        return 1
    os.environ["QT_EVENT_DISPATCHER_CORE_FOUNDATION"] = "1"  # macOS reports on speech through it
    app = QCoreApplication()
    speech = QTextToSpeech()
    # "mock" is Qt's silent stand-in, when no engine loads.
    if speech.engine() == "mock" or not _choose_voice(speech, QLocale(locale_name)):
        return 1
    lines = Lines()

    def say(line: str) -> None:
        speaking = speech.state() is QTextToSpeech.State.Speaking
        if speaking:  # on Linux, stopping would also silence every other program
            speech.stop()
        if line[1:] and not (speaking and line[0] == "?"):
            speech.say(line[1:])

    lines.arrived.connect(say, Qt.ConnectionType.QueuedConnection)
    lines.ended.connect(app.quit)
    threading.Thread(target=lines.read, daemon=True).start()
    app.exec()
    say("!")
    return 0


def _choose_voice(speech: "QTextToSpeech", wanted: QLocale) -> bool:
    """Choose a voice of the language, and if possible of the region. Say whether there is one."""
    nearest = [wanted, QLocale("es_419"), QLocale(wanted.language()), *speech.availableLocales()]
    spoken = [it for it in nearest if it.language() == wanted.language()]
    locale = next((it for it in spoken if it in speech.availableLocales()), None)
    # Qt lumps eSpeak's regions together, and files its Chinese under no language.
    speech.setLocale(locale or QLocale.c())
    names = [QLocale.territoryToString(wanted.territory()), "(America)"] if locale else []
    names += ["Pinyin", "Mandarin"] * (wanted.language() is QLocale.Language.Chinese)
    voices = [voice for name in names for voice in speech.availableVoices() if name in voice.name()]
    if voices:
        speech.setVoice(voices[0])
    return bool(locale or voices)


if __name__ == "__main__":
    sys.exit(speak(sys.argv[1]))
