"""Reads the arguments, then builds and connects the parts."""

import gc
import os
import signal
import sys
from collections.abc import Sequence
from datetime import date
from pathlib import Path

import platformdirs

from bagels.assets import APP_ID
from bagels.core.notices import Notice, Topic
from bagels.core.slots import GameSlot
from bagels.startup.console import show_text
from bagels.startup.flags import read_flags
from bagels.startup.log import log_error
from bagels.startup.qt import start_qt
from bagels.startup.request import Wanted, read_wanted, write_wanted


def main(arguments: Sequence[str] | None = None) -> int:
    gc.disable()  # start-up makes many objects and no garbage
    arguments = sys.argv[1:] if arguments is None else arguments
    folder, wanted, worksheet = read_flags(arguments, date.today())
    if worksheet:
        from bagels.startup.worksheet import print_worksheet

        return print_worksheet(folder, worksheet)
    app = start_qt()
    app.setApplicationName(APP_ID)
    app.setDesktopFileName(APP_ID)
    sys.excepthook = lambda _kind, error, _trace: _log(error)  # until there is a window to tell
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # or Ctrl+C would wait for the next key press

    # These need Qt, which is only now known to work.
    from PySide6.QtCore import QTimer

    from bagels.app.controller import Controller
    from bagels.startup.instance import Instance
    from bagels.storage.store import Store
    from bagels.ui.window import Window

    instance = Instance(folder)
    try:
        if not instance.claim(write_wanted(wanted)):
            return 0
    except TimeoutError:
        show_text(
            f"{APP_ID}: the game is already open, but its window does not answer", is_error=True
        )
        return 1

    controller = Controller(Store(folder), _rand_below, date.today)

    def open_game(wanted: Wanted) -> None:
        if isinstance(wanted, GameSlot):
            controller.open(wanted)
        elif wanted:
            controller.choose_mode(wanted)

    open_game(wanted)
    window = Window(controller)

    def take_request(line: str) -> None:
        window.bring_forward()
        open_game(read_wanted(line))

    def finish_starting() -> None:
        """What the first screen does not need."""
        gc.freeze()
        gc.enable()
        instance.listen()
        controller.saver.save()

    def report(error: BaseException) -> None:
        controller.holder.alert(Notice(Topic.UNEXPECTED_ERROR, path=_log(error)))

    sys.excepthook = lambda _kind, error, _trace: report(error)
    instance.asked.connect(take_request)
    app.commitDataRequest.connect(window.save)  # logging out need not close the window
    window.show()
    QTimer.singleShot(100, finish_starting)
    status = app.exec()
    instance.release()
    return status


def _rand_below(count: int) -> int:
    """With this many bits, the bias of the remainder is far too small to measure."""
    return int.from_bytes(os.urandom(16)) % count


def _log(error: BaseException) -> Path | None:
    sys.__excepthook__(type(error), error, error.__traceback__)
    return log_error(error, Path(platformdirs.user_log_dir(APP_ID, appauthor=False)))


if __name__ == "__main__":
    sys.exit(main())
