"""The licence notices that go with the bundle."""

import platform
import shutil
from importlib.metadata import distribution
from pathlib import Path

from product import PACKAGING, ROOT, fill_template
from PySide6.QtCore import qVersion


def collect(folder: Path) -> None:
    shutil.copytree(PACKAGING / "licences", folder)
    shutil.copyfile(ROOT / "LICENSE", folder / "Bagels.txt")
    # PySide6's wheels carry no licence text, which is why packaging/licences/ has copies.
    for name, file in (("platformdirs", "LICENSE"), ("PyInstaller", "COPYING.txt")):
        path = next(path for path in distribution(name).files or () if path.name == file)
        (folder / f"{name}.txt").write_bytes(path.read_binary())
    overview = fill_template(
        "licences/README.txt",
        qt=qVersion(),
        pyside=distribution("PySide6-Essentials").version,
        python=platform.python_version(),
    )
    (folder / "README.txt").write_text(overview, encoding="utf-8")
