"""The command: it reads the flags, and only then needs Qt."""

import sys
from collections.abc import Sequence
from datetime import date

from bagels import deferred
from bagels.assets import APP_ID
from bagels.startup.console import show_text
from bagels.startup.flags import read_flags


def main(arguments: Sequence[str] | None = None) -> int:
    request = read_flags(sys.argv[1:] if arguments is None else arguments, date.today())
    try:
        start = deferred.worksheet.print_worksheet if request.worksheet else deferred.launch.launch
    except ImportError as error:
        show_text(f"{APP_ID}: a library that Qt needs is missing: {error}", is_error=True)
        return 1
    return start(request)


if __name__ == "__main__":
    sys.exit(main())
