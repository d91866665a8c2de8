"""Set Bagels up in .venv, then run one command.

python3 run.py [flags]    play (try --help)
python3 run.py test       run the tests on every core (-n0 for one); no display is needed
python3 run.py check      lint, format and types
python3 run.py screens    check every screen, or draw them all (try --help)
python3 run.py bench      measure speed and memory
python3 run.py package    build this system's installers into dist/
"""

from __future__ import annotations

import ctypes
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

# For each command: the extras that it installs, and what Python then runs. Without -P, a
# bagels.py or random.py in the working folder would be imported in place of the real one.
COMMANDS = {
    "play": ("", ["-P -m bagels"]),
    "test": ("[test]", ["-P -m pytest -n auto --maxprocesses 8 --dist worksteal"]),
    "check": (
        "[check,package,test]",
        ["-P -m ruff check", "-P -m ruff format --check", "-P -m mypy"],
    ),
    "screens": ("[test]", ["-P -m tests.screens"]),
    "bench": ("[test]", ["-P -m tests.benchmarks"]),
    "package": ("[package]", ["packaging/build.py"]),
}

# What Qt needs from Linux, with Debian's and Ubuntu's package for each.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libxkbcommon.so.0": "libxkbcommon0",
}
WINDOW_LIBRARIES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - any Python may be asked to run this file
        sys.exit("Bagels needs Python 3.11 or later.")
    command = arguments.pop(0) if arguments and arguments[0] in COMMANDS else "play"
    extras, steps = COMMANDS[command]
    if sys.platform == "linux" and command != "check":
        install_missing(QT_LIBRARIES if command == "test" else QT_LIBRARIES | WINDOW_LIBRARIES)
    set_up_venv(extras)
    folder = None if command == "play" else ROOT  # a player's paths are relative to the player
    for step in steps:
        if status := subprocess.call([PYTHON, *step.split(), *arguments], cwd=folder):
            return status
    return 0


def install_missing(libraries: dict[str, str]) -> None:
    """Name what the system lacks; install it as root, or when the person agrees."""
    missing = {library: package for library, package in libraries.items() if not can_load(library)}
    if not importlib.util.find_spec("ensurepip"):
        missing["Python's venv"] = "python3-venv"
    if not missing:
        return
    if shutil.which("apt-get"):
        names = list(missing.values())
        steps = [["apt-get", "update"], ["apt-get", "install", "-y", *names]]
    else:
        names = list(missing)
        steps = [["dnf", "install", "-y", *(f"{name}()(64bit)" for name in names)]]
    print("Bagels needs these from your system:", *names, flush=True)
    root = os.geteuid() == 0
    if shutil.which(steps[0][0]) and (root or user_agrees("Install them with sudo? [y/N] ")):
        for step in steps:
            subprocess.call(step if root else ["sudo", *step])


def can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def user_agrees(question: str) -> bool:
    can_ask = sys.stdin.isatty() and shutil.which("sudo") is not None
    return can_ask and input(question).strip().lower() in ("y", "yes")


def set_up_venv(extras: str) -> None:
    """Install once, and again only when the project has changed or moved."""
    stamp = VENV / f"installed{extras}"
    wanted = bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up Bagels in", VENV, file=sys.stderr, flush=True)
    install = [str(PYTHON), "-P", "-m", "pip", "install", "--quiet", "--editable", f".{extras}"]
    # Compiled now, the game starts quickly even where Python may not write its cache.
    compile_all = [str(PYTHON), "-P", "-m", "compileall", "-q", "bagels"]
    for step in ([sys.executable, "-P", "-m", "venv", str(VENV)], install, compile_all):
        if subprocess.call(step, cwd=ROOT, env=os.environ | {"PIP_DISABLE_PIP_VERSION_CHECK": "1"}):
            sys.exit("Setting up failed, for the reason above. Run this again once it is fixed.")
    stamp.write_bytes(wanted)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
