"""Reads the arguments, then builds and connects the parts."""

import gc
import random
import signal
import sys
from collections.abc import Sequence
from datetime import date
from pathlib import Path

import platformdirs

from bagels.assets import APP_ID
from bagels.core.notices import Notice, Topic
from bagels.core.slots import read_slot
from bagels.startup.flags import read_arguments
from bagels.startup.log import log_error
from bagels.startup.qt import start_qt


def main(arguments: Sequence[str] | None = None) -> int:
    gc.disable()  # start-up makes many objects and no garbage
    folder, slot = read_arguments(arguments, date.today())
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
        if not instance.claim(str(slot or "")):
            return 0
    except TimeoutError:
        sys.exit(f"{APP_ID}: the game is already open, but its window does not answer")

    controller = Controller(Store(folder), random.SystemRandom().randrange, date.today)
    window = Window(controller)

    def take_request(slot_name: str) -> None:
        window.bring_forward()
        if slot_name:
            controller.open(read_slot(slot_name))

    def finish_starting() -> None:
        """What the first screen does not need."""
        gc.freeze()
        gc.enable()
        instance.listen()
        window.greet()
        controller.saver.save()

    def report(error: BaseException) -> None:
        holder = controller.holder
        holder.alert(*holder.state.alerts, Notice(Topic.UNEXPECTED_ERROR, path=_log(error)))

    sys.excepthook = lambda _kind, error, _trace: report(error)
    instance.asked.connect(take_request)
    app.commitDataRequest.connect(window.save)  # logging out need not close the window
    if slot:
        controller.open(slot)
    window.show()
    QTimer.singleShot(100, finish_starting)
    status = app.exec()
    instance.release()
    return status


def _log(error: BaseException) -> Path | None:
    sys.__excepthook__(type(error), error, error.__traceback__)
    return log_error(error, Path(platformdirs.user_log_dir(APP_ID, appauthor=False)))


if __name__ == "__main__":
    sys.exit(main())
