"""Bagels.app in a disk image, beside a link to drag it to."""

import platform
import subprocess
import time
from pathlib import Path

from product import BUNDLES, NAME, WORK, download_path


def build_image() -> Path:
    volume = WORK / "volume"
    app = f"{NAME}.app"
    volume.mkdir()
    # ditto keeps the links and attributes that the app's ad hoc signature covers.
    subprocess.run(["ditto", BUNDLES / app, volume / app], check=True)
    subprocess.run(["ditto", WORK / "licences", volume / "Licences"], check=True)
    (volume / "Applications").symlink_to("/Applications")
    path = download_path(f"macos-{platform.machine()}.dmg")
    options = ["-ov", "-volname", NAME, "-fs", "HFS+", "-format", "UDZO"]
    create = ["hdiutil", "create", *options, "-srcfolder", str(volume), str(path)]
    for tries_left in reversed(range(5)):  # on a busy machine it fails with "Resource busy"
        if not subprocess.run(create, check=not tries_left).returncode:
            break
        time.sleep(10)
    return path
