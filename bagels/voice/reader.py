"""Hands the coach's words to the voice, on request or as they come."""

import sys

from PySide6.QtCore import QLocale, QObject, QProcess
from PySide6.QtGui import QAccessible

from bagels.core.notices import Notice
from bagels.core.sentences import Message, sentence
from bagels.shell.processes import end_process, start_module
from bagels.shell.screen import App
from bagels.text.language import sentences
from bagels.text.symbols import spoken
from bagels.widgets.face import Speech


class VoiceTopic(Message):
    NONE_ON_LINUX = sentence(
        "I have no voice for this language. Install speech-dispatcher, "
        "speech-dispatcher-espeak-ng, libva-drm2 and libpulse0."
    )
    NONE = sentence("I have no voice for this language. Add one in your system's speech settings.")


def read_aloud(app: App) -> None:
    _voice_of(app).say()


def follow_aloud(app: App) -> None:
    _voice_of(app).follow()


def _voice_of(app: App) -> "Voice":
    return app.window.findChild(Voice) or Voice(app)


class Voice(QObject):
    def __init__(self, app: App) -> None:
        super().__init__(app.window)
        self._app = app
        self._process: QProcess | None = None
        self._locale = ""
        self._failed = False
        self._shown: tuple[str, str] = ("", "")
        app.players.changed.connect(self.follow)

    def say(self) -> None:
        """Read all that the heading and the coach say now."""
        self._shown = self._words()
        self._failed = False
        self._send(sentences(*self._shown))

    def follow(self) -> None:
        """Read what is new if the player has asked for that, and otherwise fall silent."""
        state = self._app.controller.state
        before = self._shown
        self._shown = self._words()
        if self._shown == before or state.coaching.busy:
            self._shown = before
            return
        new = (part for part, old in zip(self._shown, before, strict=True) if part != old)
        if state.record.preferences.read_aloud and not self._failed and not QAccessible.isActive():
            self._send(sentences(*new))
        elif self._process:
            self._send("")

    def _words(self) -> tuple[str, str]:
        screen = self._app.showing()
        said = screen.speech(spoken) or Speech()
        return screen.heading(spoken), sentences(said.title, said.text)

    def _send(self, text: str) -> None:
        if QLocale().name() != self._locale:
            self._end()
        if not self._process:
            self._locale = QLocale().name()
            self._process = start_module(self, "bagels.voice", self._locale)
            self._process.finished.connect(self._give_up)
            self._app.controller.closing.connect(self._end)
        self._process.write(" ".join(text.split()).encode() + b"\n")

    def _give_up(self) -> None:
        self._end()
        self._failed = True
        self._app.tell(
            Notice(VoiceTopic.NONE_ON_LINUX if sys.platform == "linux" else VoiceTopic.NONE)
        )

    def _end(self) -> None:
        if self._process:
            end_process(self._process)
            self._process = None
