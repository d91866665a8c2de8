"""Where the program finds its own files, in a checkout and in a bundle."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

APP_ID = "bagels-game"

_PACKAGE = Path(__file__).resolve().parent


def resource(name: str) -> Path:
    """Return the path of a file or folder in resources/."""
    # Wheels and bundles carry resources/ inside the package; a checkout has it alongside.
    packaged = _PACKAGE / "resources"
    return (packaged if packaged.is_dir() else _PACKAGE.parent / "resources") / name


def languages() -> list[str]:
    """Return the code of each translation, such as "de" or "pt_BR"."""
    files = resource("translations").glob("bagels_*.qm")
    return sorted(file.stem.removeprefix("bagels_") for file in files)


# A bundle points these at its own libraries, which another program must not inherit.
_BUNDLE_VARIABLES = ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH")


@contextmanager
def system_environment() -> Iterator[None]:
    """Start one of the system's programs within this."""
    bundled = getattr(sys, "frozen", False)
    ours = {
        name: os.environ.pop(name) for name in _BUNDLE_VARIABLES if bundled and name in os.environ
    }
    for name in ours:
        if original := os.environ.get(f"{name}_ORIG"):
            os.environ[name] = original
    try:
        yield
    finally:
        os.environ.update(ours)
