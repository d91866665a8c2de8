"""Unexpected exceptions go to a rotating log."""

import logging
from logging.handlers import RotatingFileHandler
from pathlib import Path

import platformdirs

from bagels import __version__
from bagels.assets import APP_ID


def log_error(error: BaseException) -> Path | None:
    """Return the log's path, or None if it could not be written."""
    folder = Path(platformdirs.user_log_dir(APP_ID, appauthor=False))
    path = folder / "bagels.log"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, maxBytes=200_000, backupCount=2, encoding="utf-8")
    except OSError:
        return None
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    log = logging.Logger("bagels")
    log.addHandler(handler)
    log.error("Unexpected error in Bagels %s", __version__, exc_info=error)
    handler.close()
    return path
