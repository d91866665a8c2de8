"""Check the Qt files that packaging/prune.py keeps against the real wheels of all three systems.

It downloads about 900 MB with pip, so it is not part of CI. Run it before a release.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

PACKAGING = Path(__file__).parents[1] / "packaging"
sys.path.insert(0, str(PACKAGING))
import prune  # noqa: E402 - it is in no package

PLATFORMS = {
    "Linux": [f"manylinux_2_{minor}_x86_64" for minor in range(28, 40)],
    "Windows": ["win_amd64"],
    "macOS": ["macosx_26_0_universal2"],
}
NEEDED = ("platforms", "imageformats", "texttospeech")  # folders of plug-ins, on every system
OF_OLDER_QT = {"qwayland-generic"}


def files_for(platforms: list[str]) -> list[PurePosixPath]:
    with tempfile.TemporaryDirectory() as folder:
        options = ["--quiet", "--no-deps", "--only-binary=:all:", f"--dest={folder}"]
        options += [f"--constraint={PACKAGING / 'constraints.txt'}"]
        options += [f"--platform={each}" for each in platforms]
        wanted = ["PySide6-Essentials", "PySide6-Addons"]
        subprocess.run([sys.executable, "-m", "pip", "download", *options, *wanted], check=True)
        names: list[str] = []
        for path in Path(folder).glob("*.whl"):
            with ZipFile(path) as wheel:
                names += wheel.namelist()
    return list(map(PurePosixPath, names))


def main() -> int:
    faults = []
    found: set[str] = set()
    for system, platforms in PLATFORMS.items():
        files = files_for(platforms)
        plugins = [it for it in files if "plugins" in it.parts and prune.is_needed(it)]
        print(system, "keeps", *sorted(it.name for it in plugins))
        folders = {it.parent.name for it in plugins}
        faults += [f"{system} would have no {it} plug-in" for it in NEEDED if it not in folders]
        found |= {it.stem.removeprefix("lib") for it in plugins}
        found |= {name for it in files for name in re.findall(r"Qt6?([A-Z]\w+)", str(it))}
        found |= {it.stem for it in files if "translations" in it.parts}
    kept = prune.QT_PLUGINS | prune.QT_MODULES | prune.SPEECH_MODULES
    faults += [f"No wheel has {name}" for name in sorted(kept - found - OF_OLDER_QT)]
    print(*faults or ["Every name that is kept is in a wheel."], sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
