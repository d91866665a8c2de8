"""A run-time hook that imports Qt the game's quick way, before PyInstaller's hook imports it."""

import gc
import sys
from contextlib import suppress

from bagels.startup.quick_import import without_developer_tools

gc.disable()  # as main() does, until the window is up
# On other systems, PyInstaller's hook has to set the libraries' path first.
if sys.platform == "linux":
    with without_developer_tools(), suppress(ImportError):  # which main() explains
        import PySide6.QtCore  # noqa: F401
