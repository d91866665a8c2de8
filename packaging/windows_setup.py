"""The bundle as a Windows setup program, made by NSIS."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from product import AUTHORS, BUNDLE, COPYRIGHT, PACKAGING, SUMMARY, WORK, download_path
from translated import nsis_lines

from bagels import __version__

# Windows wants four numbers: 1.2.0rc1 is 1.2.0.0.
VERSION_NUMBERS = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)


def build_setup(*options: str) -> Path:
    """`options` go to makensis."""
    usual_folder = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")  # not put on PATH
    makensis = shutil.which("makensis") or shutil.which("makensis", path=usual_folder)
    if not makensis:
        sys.exit("The setup program needs NSIS 3: makensis was not found.")
    path = download_path("windows-setup.exe")
    (WORK / "languages.nsh").write_text(nsis_lines() + "\n", encoding="utf-8")
    values = {
        "LANGUAGES": WORK / "languages.nsh",
        "VERSION": __version__,
        "VERSION_NUMBERS": ".".join(map(str, VERSION_NUMBERS)),
        "AUTHORS": AUTHORS,
        "COPYRIGHT": COPYRIGHT,
        "SUMMARY": SUMMARY,
        "BUNDLE": BUNDLE,
        "ICON": WORK / "icon.ico",
        "OUTPUT": path,
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    script = PACKAGING / "windows" / "setup.nsi"
    command = [makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *options, *defines, str(script)]
    subprocess.run(command, check=True)
    return path
