"""The voice's own process, because loading and starting a speech engine can take seconds.

It is given the language's locale, and reads a text a line. An empty line stops the speech. It ends
with status 1 if it cannot speak that language.
"""

import sys
import threading
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLocale, QObject, Qt, Signal

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech, QVoice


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
    app = QCoreApplication()
    speech = QTextToSpeech()
    wanted = QLocale(locale_name)
    # The first voice of a language may be of any region, so try the likelier ones first.
    regions = [wanted, QLocale(wanted.language()), *speech.availableLocales()]
    spoken = [
        each
        for each in regions
        if each.language() == wanted.language() and each in speech.availableLocales()
    ]
    if speech.engine() == "mock":  # Qt's silent stand-in, when no engine loads
        return 1
    if spoken:
        speech.setLocale(spoken[0])
    elif wanted.language() is QLocale.Language.Chinese and (mandarin := _mandarin(speech)):
        speech.setVoice(mandarin)
    else:
        return 1
    lines = Lines()

    def say(text: str) -> None:
        speech.stop()
        if text:
            speech.say(text)

    lines.arrived.connect(say, Qt.ConnectionType.QueuedConnection)
    lines.ended.connect(app.quit)
    threading.Thread(target=lines.read, daemon=True).start()
    app.exec()
    speech.stop()
    return 0


def _mandarin(speech: "QTextToSpeech") -> "QVoice | None":
    """Find eSpeak's Chinese voice, whose language Qt does not recognise."""
    speech.setLocale(QLocale.c())
    return next((voice for voice in speech.availableVoices() if "Mandarin" in voice.name()), None)


if __name__ == "__main__":
    sys.exit(speak(sys.argv[1]))
