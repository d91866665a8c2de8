"""Builds the game's parts, connects them, and runs until the window closes."""

import random
import signal
import sys
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer

from bagels.assets import APP_ID
from bagels.core.modes import GameSlot, Mode
from bagels.core.notices import Notice, Refusal, Topic
from bagels.model import games
from bagels.shell import commands as cmd
from bagels.shell.console import show_text
from bagels.shell.controller import Controller
from bagels.shell.flags import Request, Wanted, read_wanted, write_wanted
from bagels.shell.instance import Instance
from bagels.shell.players import Players
from bagels.shell.qt import start_qt
from bagels.shell.screen import App
from bagels.shell.screens import ASK_WHO, load
from bagels.shell.window import Window
from bagels.storage.store import Store
from bagels.text.notices import notice_text

_AFTER_FIRST_FRAME_MS = 100


def launch(request: Request) -> int:
    """Return the exit status."""
    app = start_qt()
    app.setApplicationName(APP_ID)
    app.setDesktopFileName(APP_ID)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # or Ctrl+C would wait for the next key press
    sys.excepthook = lambda _kind, error, _trace: _log(error)  # until there is a window to tell

    instance = Instance(request.folder)
    try:
        if not instance.claim(write_wanted(request.wanted), request.player):
            return 0
    except TimeoutError:
        problem = "the game is already open, but its window does not answer"
        show_text(f"{APP_ID}: {problem}", is_error=True)
        return 1

    try:
        players = Players(request.folder, _open_game, request.player)
    except Refusal as refusal:
        instance.release()
        problem = notice_text(refusal.notice)
        show_text(f"{APP_ID}: {problem}", is_error=True)
        return 1
    window = Window(players)
    open_wanted(window.app, request.wanted, request.player)

    def take_request(line: str, name: str) -> None:
        window.bring_forward()
        try:
            if name:
                window.close_dialogs()  # they belong to the player who is leaving
                players.choose_named(name)
        except Refusal as refusal:
            players.controller.alert(refusal.notice)
        else:
            open_wanted(window.app, read_wanted(line), name)

    def finish_starting() -> None:
        window.load_icon()
        instance.listen(take_request)
        players.save()

    def report(error: BaseException) -> None:
        log = _log(error)
        topic = Topic.UNEXPECTED_ERROR if log else Topic.ERROR_NOT_LOGGED
        notice = Notice(topic, path=log)
        if notice not in players.controller.state.alerts:  # showing it may be what fails
            players.controller.alert(notice)

    sys.excepthook = lambda _kind, error, _trace: report(error)
    app.commitDataRequest.connect(window.save)  # logging out need not close the window
    window.show()
    QTimer.singleShot(_AFTER_FIRST_FRAME_MS, finish_starting)
    status = app.exec()
    instance.release()
    return status


def _open_game(folder: Path) -> Controller:
    return Controller(Store(folder), random.randrange, date.today)


def open_wanted(app: App, wanted: Wanted, name: str) -> None:
    """Open the game that a launch asked for. If in doubt, first ask who is playing."""
    if not name and app.players.has_others():
        load(ASK_WHO)(app, partial(_open, app, wanted))
        return
    if not app.controller.state.player_known:
        app.players.choose(app.players.current)
    _open(app, wanted)


def _open(app: App, wanted: Wanted) -> None:
    if isinstance(wanted, GameSlot):
        app.open_slot(wanted)
    elif isinstance(wanted, Mode):
        app.controller.run(partial(games.choose_mode, mode=wanted))
    elif wanted:
        app.links[cmd.LEARN]()


def _log(error: BaseException) -> Path | None:
    from bagels.shell.log import log_error

    sys.__excepthook__(type(error), error, error.__traceback__)
    return log_error(error)
