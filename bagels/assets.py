"""The one lookup of resources/."""

from pathlib import Path

APP_ID = "bagels-game"

_PACKAGE = Path(__file__).resolve().parent


def resource(name: str) -> Path:
    """Wheels and bundles carry resources/ inside the package; a checkout has it alongside."""
    packaged = _PACKAGE / "resources"
    return (packaged if packaged.is_dir() else _PACKAGE.parent / "resources") / name


def languages() -> list[str]:
    """Return the code of each translation, such as "de" or "pt_BR"."""
    files = resource("translations").glob("bagels_*.qm")
    return sorted(file.stem.removeprefix("bagels_") for file in files)
