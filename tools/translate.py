"""Update resources/translations: the .ts files from the source, and the .qm files from them."""

import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def update(folder: Path) -> None:
    sources = sorted(str(path) for path in (ROOT / "bagels").rglob("*.py"))
    for catalogue in map(str, folder.glob("bagels_*.ts")):
        # English is the source language, so it needs only its plural forms.
        only = ["-pluralonly"] if catalogue.endswith("_en.ts") else []
        _run("lupdate", *sources, "-no-obsolete", "-locations", "none", *only, "-ts", catalogue)
        _run("lrelease", "-nounfinished", catalogue)


def _run(tool: str, *arguments: str) -> None:
    program = Path(sysconfig.get_path("scripts")) / f"pyside6-{tool}"
    subprocess.run([program, "-silent", *arguments], check=True)


if __name__ == "__main__":
    update(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "resources" / "translations")
