"""The command: it reads the flags, and only then needs Qt."""

import gc
import sys
from collections.abc import Sequence
from datetime import date

from bagels.assets import APP_ID
from bagels.shell.console import show_text
from bagels.shell.flags import read_flags


def main(arguments: Sequence[str] | None = None) -> int:
    request = read_flags(sys.argv[1:] if arguments is None else arguments, date.today())
    gc.disable()  # loading makes many objects and no garbage
    try:
        if request.worksheet:
            from bagels.worksheet.pdf import print_worksheet as start
        else:
            from bagels.shell.launch import launch as start
    except ImportError as error:
        problem = f"a library that Qt needs is missing: {error}"
        show_text(f"{APP_ID}: {problem}", is_error=True)
        return 1
    finally:
        gc.freeze()  # they all stay, so no later collection need look through them
        gc.enable()
    return start(request)


if __name__ == "__main__":
    sys.exit(main())
