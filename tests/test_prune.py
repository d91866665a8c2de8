"""The bundle keeps what the game needs, on all three systems. No build is needed to check that."""

import ast
import runpy
import sys
from pathlib import PurePath

import pytest

from tests.desktop import ROOT

prune = runpy.run_path(str(ROOT / "packaging" / "prune.py"))


def imported_modules():
    for path in (ROOT / "bagels").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_no_module_that_the_game_imports_is_left_out():
    for name in imported_modules():
        package, _, rest = name.partition(".")
        assert package not in prune["UNUSED_MODULES"], name
        if package == "PySide6":
            assert prune["is_needed"](PurePath(package, rest.partition(".")[0])), name


@pytest.mark.parametrize(
    ("system", "path"),
    [
        ("linux", "libsqlite3.so.0"),
        ("linux", "python3.11/lib-dynload/_sqlite3.cpython-311-x86_64-linux-gnu.so"),
        ("linux", "PySide6/Qt/plugins/platforms/libqoffscreen.so"),
        ("win32", "sqlite3.dll"),
        ("win32", "_sqlite3.pyd"),
        ("win32", "PySide6/plugins/platforms/qwindows.dll"),
        ("darwin", "libsqlite3.0.dylib"),
        ("darwin", "python3.11/lib-dynload/_sqlite3.cpython-311-darwin.so"),
        ("darwin", "PySide6/Qt/plugins/platforms/libqoffscreen.dylib"),
    ],
)
def test_the_files_for_sqlite_and_for_pdfs_are_kept(system, path):
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr(sys, "platform", system)
        assert prune["is_needed"](PurePath(path))
