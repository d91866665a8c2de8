"""Builds the bundle into build/bundle/, and from it this system's installers into dist/."""

import argparse
import shutil
import subprocess
import sys

import icons
import linux_packages
import macos_image
import notices
import windows_setup
from product import BUNDLE, BUNDLES, PACKAGING, WORK, fill_template

INSTALLERS = {
    "linux": (linux_packages.build_archive, linux_packages.build_deb),
    "win32": (windows_setup.build_setup,),
    "darwin": (macos_image.build_image,),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py package", description=__doc__)
    parts = {"bundle": (), "deb": (linux_packages.build_deb,)}
    parser.add_argument("--only", choices=parts, help="build this, and no other download")
    installers = parts.get(parser.parse_args().only, INSTALLERS[sys.platform])
    prepare_work_folder()
    build_bundle()
    print("Built", BUNDLE, flush=True)
    for build in installers:
        path = build()
        print(f"Built {path} ({path.stat().st_size / 2**20:.1f} MiB)", flush=True)


def prepare_work_folder() -> None:
    """Start afresh, and write the files that the spec takes from build/work/."""
    for folder in (WORK, BUNDLES):
        if folder.exists():
            shutil.rmtree(folder)
        folder.mkdir(parents=True)
    notices.collect(WORK / "licences")
    (WORK / "icon.ico").write_bytes(icons.ico())
    (WORK / "icon.icns").write_bytes(icons.icns())
    details = fill_template("windows/version.txt", numbers=windows_setup.VERSION_NUMBERS)
    (WORK / "version.txt").write_text(details, encoding="utf-8")


def build_bundle() -> None:
    options = ["--log-level=WARN", f"--workpath={WORK}", f"--distpath={BUNDLES}"]
    # In this folder, so that the spec can import its neighbours.
    command = [sys.executable, "-m", "PyInstaller", *options, "bagels.spec"]
    subprocess.run(command, cwd=PACKAGING, check=True)
    if sys.platform == "linux":
        linux_packages.strip_python()


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"Packaging failed, for the reason above: {error}")
