"""Update resources/translations: the .ts files from the source, and the .qm files from them."""

import ast
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def update(folder: Path, source: Path) -> None:
    # lupdate would take a call's trailing comma for the count of a plural, so it gets none.
    modules = [*sorted((ROOT / "bagels").rglob("*.py")), ROOT / "packaging" / "translated.py"]
    code = (ast.unparse(ast.parse(path.read_text(encoding="utf-8"))) for path in modules)
    source.write_text("\n".join(code), encoding="utf-8")
    options = ["-no-obsolete", "-locations", "none", "-tr-function-alias", "tr+=sentence"]
    for catalogue in map(str, folder.glob("bagels_*.ts")):
        # English is the source language, so it needs only its plural forms.
        only = ["-pluralonly"] if catalogue.endswith("_en.ts") else []
        _run("lupdate", str(source), *options, *only, "-ts", catalogue)
        _run("lrelease", "-nounfinished", catalogue)


def _run(tool: str, *arguments: str) -> None:
    program = Path(sysconfig.get_path("scripts")) / f"pyside6-{tool}"
    subprocess.run([program, "-silent", *arguments], check=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        chosen = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "resources" / "translations"
        update(chosen, Path(scratch, "bagels.py"))
