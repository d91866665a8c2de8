"""Reads the arguments, then builds and connects the parts."""

import gc
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path

from bagels.assets import APP_ID
from bagels.core.notices import Notice, Topic
from bagels.core.slots import GameSlot
from bagels.startup.console import show_text
from bagels.startup.qt import start_qt
from bagels.startup.request import Request, Wanted, read_wanted, settings_folder, write_wanted


def main(arguments: Sequence[str] | None = None) -> int:
    gc.disable()  # start-up makes many objects and no garbage
    folder, wanted, worksheet = _read_request(sys.argv[1:] if arguments is None else arguments)
    if worksheet:
        from bagels.startup.worksheet import print_worksheet

        return print_worksheet(folder, worksheet)
    app = start_qt()
    app.setApplicationName(APP_ID)
    app.setDesktopFileName(APP_ID)
    sys.excepthook = lambda _kind, error, _trace: _log(error)  # until there is a window to tell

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
        import signal

        signal.signal(signal.SIGINT, signal.SIG_DFL)  # or Ctrl+C would wait for the next key press
        window.load_icon()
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


def _read_request(arguments: Sequence[str]) -> Request:
    if not arguments:  # as after a double click, which need not pay for argparse
        with suppress(ValueError):
            return Request(settings_folder(None))
    from bagels.startup.flags import read_flags

    return read_flags(arguments, date.today())


def _rand_below(count: int) -> int:
    """With this many bits, the bias of the remainder is far too small to measure."""
    return int.from_bytes(os.urandom(16)) % count


def _log(error: BaseException) -> Path | None:
    import platformdirs

    from bagels.startup.log import log_error

    sys.__excepthook__(type(error), error, error.__traceback__)
    return log_error(error, Path(platformdirs.user_log_dir(APP_ID, appauthor=False)))


if __name__ == "__main__":
    sys.exit(main())
