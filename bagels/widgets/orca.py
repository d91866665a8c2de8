"""Asks which version of Orca is installed, without ever waiting for the answer."""

import re
import subprocess
from functools import cache

from bagels.assets import system_environment


def orca_version() -> int | None:
    """Return its first number, 0 if there is no Orca, or None while the answer is on its way."""
    process = _asking()
    if not process:
        return 0
    return None if process.poll() is None else _answer(process)


@cache
def _asking() -> subprocess.Popen[bytes] | None:
    try:
        with system_environment():
            return subprocess.Popen(
                ["orca", "--version"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
            )
    except OSError:
        return None


@cache
def _answer(process: subprocess.Popen[bytes]) -> int:
    number = re.search(rb"\d+", process.communicate()[0])
    return int(number[0]) if number else 0
