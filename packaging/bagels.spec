"""The bundle, for all three systems: one folder, and no console. build.py runs this."""

import plistlib
import sys
from pathlib import PurePath

from product import NAME, PACKAGING, REVERSED_DOMAIN, ROOT, WORK, fill_template
from prune import UNUSED_MODULES, is_needed
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_submodules
from translated import plist_languages

from bagels import __version__
from bagels.assets import APP_ID


def pruned(files):
    return [file for file in files if is_needed(PurePath(file[0]))]


found = Analysis(
    [str(PACKAGING / "entry.py")],
    runtime_hooks=[str(PACKAGING / "coach_entry.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "resources"), "bagels/resources"), (str(WORK / "licences"), "licences")],
    # PyInstaller finds every import statement, but no import by name.
    hiddenimports=collect_submodules("bagels"),
    excludes=UNUSED_MODULES,
)
windows = {"icon": str(WORK / "icon.ico"), "version": str(WORK / "version.txt")}
program = EXE(
    PYZ(found.pure),
    found.scripts,
    name=APP_ID,
    console=False,
    exclude_binaries=True,
    **(windows if sys.platform == "win32" else {}),
)
folder = COLLECT(program, pruned(found.binaries), pruned(found.datas), name=APP_ID)

if sys.platform == "darwin":
    details = fill_template("macos/Info.plist", languages=plist_languages())
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(WORK / "icon.icns"),
        bundle_identifier=REVERSED_DOMAIN,
        version=__version__,
        info_plist=plistlib.loads(details.encode()),
    )
