"""Hands the coach's words to the voice, on request or as they come."""

import sys

from PySide6.QtCore import QEvent, QLocale, QObject, QProcess, Qt
from PySide6.QtGui import QKeyEvent

from bagels.core.notices import Notice
from bagels.core.sentences import Message, sentence
from bagels.shell.coach_service import end_process, start_module
from bagels.shell.screen import App
from bagels.text.language import sentences

_PATIENCE_MS = 500  # for the voice to fall silent, before its process is ended


class VoiceTopic(Message):
    NONE_ON_LINUX = sentence(
        "For a grown-up: this computer has no voice for this language. Install speech-dispatcher, "
        "speech-dispatcher-espeak-ng, libva-drm2 and libpulse0."
    )
    NONE = sentence(
        "For a grown-up: this computer has no voice for this language. Add one in its settings."
    )


def read_aloud(app: App) -> None:
    _voice_of(app).toggle()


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
        self._following = False
        self._shown: list[str] = []
        app.players.changed.connect(self.follow)
        app.window.installEventFilter(self)

    def toggle(self) -> None:
        """Stop speaking, or if silent read all that the screen says now."""
        self._shown = self._app.showing().aloud()
        self._failed = False
        self._send("?" + sentences(*self._shown))

    def follow(self) -> None:
        """Read what is new if the player has asked for that, and otherwise fall silent."""
        state = self._app.controller.state
        was_following, self._following = self._following, state.record.preferences.read_aloud
        shown = self._shown if state.coaching.busy else self._app.showing().aloud()
        new = sentences(*(part for part in shown if part not in self._shown))
        self._shown = shown
        if new and self._following and not self._failed:
            self._send("!" + new)
        elif self._process and (new or was_following != self._following):
            self._send("!")

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        pressed = event.type() == QEvent.Type.KeyPress and self._process
        if pressed and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            self._send("!")
        return False

    def _send(self, line: str) -> None:
        if QLocale().name() != self._locale:
            self._end()
        if not self._process:
            self._locale = QLocale().name()
            self._process = start_module(self, "bagels.voice", self._locale)
            self._process.finished.connect(self._give_up)
            self._app.controller.closing.connect(self._end)
        self._process.write(" ".join(line.split()).encode() + b"\n")

    def _give_up(self) -> None:
        self._end()
        self._failed = True
        topic = VoiceTopic.NONE_ON_LINUX if sys.platform == "linux" else VoiceTopic.NONE
        self._app.controller.alert(Notice(topic))

    def _end(self) -> None:
        if process := self._process:
            self._process = None
            process.blockSignals(True)
            process.closeWriteChannel()
            process.waitForFinished(_PATIENCE_MS)
            end_process(process)
