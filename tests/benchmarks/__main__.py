"""`run.py bench [name ...]`. docs/speed.md gives the methods and the figures."""

import os
import shutil
import subprocess
import sys

from tests.desktop import Desktop

USUAL = [
    "launch",
    "play",
    "scoring",
    "coach",
    "deduction",
    "puzzles",
    "path",
    "record",
    "history",
    "players",
]
ON_REQUEST = ["kills"]


def main(names):
    if unknown := set(names) - {*USUAL, *ON_REQUEST}:
        sys.exit(f"No benchmark {', '.join(unknown)}. There are: {' '.join(USUAL + ON_REQUEST)}")
    virtual = all(map(shutil.which, ("Xvfb", "openbox", "xdotool", "setxkbmap")))
    desktop = Desktop() if virtual else None
    env = dict(desktop.env if desktop else os.environ)
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & env.keys():
        env["QT_QPA_PLATFORM"] = "offscreen"
    try:
        for name in names or USUAL:
            print(f"== {name} ({env.get('QT_QPA_PLATFORM', 'this screen')})", flush=True)
            subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"], env=env, check=True)
    finally:
        if desktop:
            desktop.close()


main(sys.argv[1:])
