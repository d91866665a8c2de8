"""What every installer says of the game, and where the build puts things."""

from pathlib import Path
from string import Template

from bagels import __version__
from bagels.assets import APP_ID

NAME = "Bagels"
SUMMARY = "A code-breaking game with safes to crack, logic puzzles, worksheets and a coach"
AUTHORS = "The Bagels authors"
COPYRIGHT = f"Copyright © 2026 {AUTHORS}"
# AppStream and macOS insist on a reversed domain name. The project has none: this one is reserved.
REVERSED_DOMAIN = "invalid.bagels.game"

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
WORK = ROOT / "build" / "work"
BUNDLES = ROOT / "build" / "bundle"
BUNDLE = BUNDLES / APP_ID
DIST = ROOT / "dist"


def fill_template(template: str, **more: object) -> str:
    """The text of a file under packaging/, with each `$name` replaced."""
    text = Template((PACKAGING / template).read_text(encoding="utf-8"))
    return text.substitute(version=__version__, authors=AUTHORS, copyright=COPYRIGHT, **more)


def download_path(ending: str) -> Path:
    DIST.mkdir(exist_ok=True)
    return DIST / f"{APP_ID}-{__version__}-{ending}"
