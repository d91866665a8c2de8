"""The bundle as a portable .tar.xz and as a .deb."""

import gzip
import platform
import re
import shutil
import subprocess
import sys
import tarfile
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path

import icons
from product import AUTHORS, BUNDLE, PACKAGING, REVERSED_DOMAIN, WORK, download_path, fill_template
from prune import ARCHIVE_LIBRARIES
from translated import DESCRIPTION, SUMMARY, desktop_lines, xml_elements

from bagels.assets import APP_ID

ICON_SIZES = (16, 24, 32, 48, 64, 128, 256)
# A .deb must name an address. The project has none: this one is reserved.
MAINTAINER = f"{AUTHORS} <nobody@bagels.invalid>"


def strip_python() -> None:
    """Python built from source is mostly debugging symbols. Qt comes without them."""
    files = [*BUNDLE.glob("_internal/libpython*"), *BUNDLE.rglob("lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-unneeded", *files], check=True)


def build_archive() -> Path:
    path = download_path(f"linux-{platform.machine()}.tar.xz")
    with tarfile.open(path, "w:xz") as archive:
        archive.add(BUNDLE, APP_ID, filter=_reset_owner_and_mode)
    return path


def _reset_owner_and_mode(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = 0
    entry.gid = 0
    entry.uname = "root"
    entry.gname = "root"
    entry.mode = 0o755 if entry.mode & 0o100 else 0o644
    return entry


def build_deb() -> Path:
    if not shutil.which("dpkg-shlibdeps"):
        sys.exit("The .deb needs the package dpkg-dev, on Debian or Ubuntu.")
    root = WORK / "debian" / APP_ID
    _fill_usr_folder(root / "usr")
    _add_debian_documents(root / "usr/share")
    architecture = _run("dpkg", "--print-architecture")
    control = fill_template(
        "linux/control",
        architecture=architecture,
        maintainer=MAINTAINER,
        depends=_dependencies(root / "usr/lib" / APP_ID),
        size=_run("du", "-sk", "--apparent-size", root).split()[0],
    )
    _write(root / "DEBIAN/control", control.encode())
    _set_modes(root)
    path = download_path(f"linux-{architecture}.deb")
    # Ubuntu's default is zstd, which is larger.
    _run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, path)
    return path


def _fill_usr_folder(usr: Path) -> None:
    from_apt = shutil.ignore_patterns(*(f"{name}*" for name in ARCHIVE_LIBRARIES))
    shutil.copytree(BUNDLE, usr / "lib" / APP_ID, symlinks=True, ignore=from_apt)
    _link(usr / "bin" / APP_ID, f"../lib/{APP_ID}/{APP_ID}")

    share = usr / "share"
    today = datetime.now(UTC).date()
    metadata = fill_template(
        "linux/metainfo.xml",
        id=REVERSED_DOMAIN,
        date=today,
        summaries=xml_elements("summary", SUMMARY),
        paragraphs=xml_elements("p", DESCRIPTION),
    )
    _write(share / f"metainfo/{REVERSED_DOMAIN}.metainfo.xml", metadata.encode())
    _write(
        share / f"applications/{APP_ID}.desktop",
        fill_template(f"linux/{APP_ID}.desktop", translated=desktop_lines()).encode(),
    )
    _write(share / f"icons/hicolor/scalable/apps/{APP_ID}.svg", icons.SVG.read_bytes())
    for size in ICON_SIZES:
        _write(share / f"icons/hicolor/{size}x{size}/apps/{APP_ID}.png", icons.png(size))


def _add_debian_documents(share: Path) -> None:
    licences = BUNDLE / "_internal/licences"
    notice = b"\n".join((licences / name).read_bytes() for name in ("README.txt", "Bagels.txt"))
    notice += b"\nDebian's copy of the LGPL is /usr/share/common-licenses/LGPL-3.\n"
    _write(share / f"doc/{APP_ID}/copyright", notice)
    _link(share / f"doc/{APP_ID}/licences", f"../../../lib/{APP_ID}/_internal/licences")

    date = format_datetime(datetime.now(UTC))
    changelog = fill_template("linux/changelog", maintainer=MAINTAINER, date=date)
    _write(share / f"doc/{APP_ID}/changelog.gz", gzip.compress(changelog.encode(), mtime=0))
    overrides = (PACKAGING / "linux/lintian-overrides").read_bytes()
    _write(share / f"lintian/overrides/{APP_ID}", overrides)


def _dependencies(bundle: Path) -> str:
    """The packages of the libraries that the bundle links to and does not carry.

    The game runs without those that only speech needs, so linux/control recommends them instead.
    """
    libraries = [file for file in bundle.rglob("*.so*") if not file.is_symlink()]
    files = [file for file in libraries if not re.search("(?i)texttospeech|multimedia", file.name)]
    # dpkg-shlibdeps works only in a source package's tree, and knows ours by its DEBIAN folder.
    _write(WORK / "debian/control", b"")
    (WORK / "debian" / APP_ID / "DEBIAN").mkdir()
    options = ["-O", "--warnings=0", "--ignore-missing-info", f"-l{bundle / '_internal'}"]
    return _run("dpkg-shlibdeps", *options, bundle / APP_ID, *files).partition("=")[2]


def _set_modes(root: Path) -> None:
    """Whatever the builder's umask, everyone may read, and only the program is executable."""
    program = root / "usr/lib" / APP_ID / APP_ID
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == program else 0o644)


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _link(path: Path, target: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(target)


def _run(*command: str | Path) -> str:
    return subprocess.check_output(command, cwd=WORK, text=True).strip()
