"""Which of the modules and files that PyInstaller finds are worth a player's download."""

import re
import sys
from pathlib import PurePath

from bagels.assets import languages

# The standard library does without these, and each would bring a large library with it.
UNUSED_MODULES = ["_hashlib", "ssl", "bz2", "lzma", "_decimal", "readline", "xml"]

QT_MODULES = {"Core", "Gui", "Widgets", "Network", "Svg", "DBus", "XcbQpa", "WaylandClient"}
SPEECH_MODULES = {"TextToSpeech", "Multimedia", "Concurrent"}
QT_PLUGINS = {
    *("qwindows", "qcocoa", "qxcb", "qwayland", "qwayland-generic", "qoffscreen"),
    *("qsvg", "qsvgicon"),
    *("xdg-shell", "adwaita", "bradient"),  # on Wayland: a window, and its title bar
    *(f"qtexttospeech_{engine}" for engine in ("speechd", "sapi", "winrt", "speechdarwin")),
    "qxdgdesktopportal",  # Qt loads it in a sandbox, or when the player names it
    *("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),
}
# Qt has a file for some regions, and for others only that of the language.
QT_TRANSLATIONS = {f"qtbase_{name}" for code in languages() for name in (code, code.split("_")[0])}

# Software OpenGL, TLS, and any ICU that Windows has on its PATH: Qt must get the system's own.
UNUSED_LIBRARIES = ("opengl32sw", "libssl", "libcrypto", "icu")
# Qt Multimedia brings FFmpeg, which speech does without.
FFMPEG = ("avcodec", "avformat", "avutil", "swresample", "swscale")
# A fresh Xfce has none of these. libxkbcommon-x11 works only with a libxkbcommon of its version.
X11_LIBRARIES = (
    *("libxcb-cursor", "libxcb-icccm", "libxcb-image", "libxcb-keysyms", "libxcb-render-util"),
    *("libxcb-util", "libxcb-xkb", "libxkbcommon"),
)
# The portable archive carries these. The .deb depends on the system's own.
ARCHIVE_LIBRARIES = ("libsqlite3", *X11_LIBRARIES)
# Any other Linux library is the player's own, to match their drivers and fonts.
LINUX_LIBRARIES = ("libpython", "libpyside", "libshiboken", "libicu", *ARCHIVE_LIBRARIES)


def is_needed(path: PurePath) -> bool:
    """`path` is a file's place in the bundle."""
    if path.parts[0] == "bagels":
        return path.suffix != ".ts"
    if "plugins" in path.parts:
        return path.stem.removeprefix("lib") in QT_PLUGINS
    if "translations" in path.parts:
        return path.stem in QT_TRANSLATIONS
    # libQt6Gui.so.6, Qt6Gui.dll, QtGui.framework/..., and PySide6's QtGui module
    if module := re.search(r"Qt6?([A-Z]\w+)", str(path)):
        return module[1] in QT_MODULES | SPEECH_MODULES
    if sys.platform == "linux" and path.name.startswith("lib"):
        return path.name.startswith(LINUX_LIBRARIES)
    is_ffmpeg = path.name.removeprefix("lib").startswith(FFMPEG)
    return not is_ffmpeg and not path.name.startswith(UNUSED_LIBRARIES)
