"""Names a key press as the table of commands does, whatever the keyboard's layout."""

import sys
import time
import unicodedata

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

Modifier = Qt.KeyboardModifier

# What each physical key types on a US keyboard, by the system's own code for the key.
if sys.platform == "darwin":
    _PHYSICAL = dict(zip((18, 19, 20, 21, 23, 22, 26, 28, 25, 29), "1234567890", strict=True))
else:
    _OFFSET = 0 if sys.platform == "win32" else 8  # X11 and Wayland add 8 to the scan code
    _ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
    _PHYSICAL = {
        _OFFSET + start + column: name
        for start, row in _ROWS.items()
        for column, name in enumerate(row)
    }
_KEYPAD_WITHOUT_NUM_LOCK = (
    "Ins",
    "End",
    "Down",
    "PgDown",
    "Left",
    "Clear",
    "Right",
    "Home",
    "Up",
    "PgUp",
)


def key_names(event: QKeyEvent) -> list[str]:
    """Return what the key may mean, the likeliest first. The desktop's chords mean nothing."""
    modifiers = event.modifiers()
    control = Modifier.ControlModifier in modifiers
    alt = Modifier.AltModifier in modifiers
    meta = Modifier.MetaModifier in modifiers
    name = QKeySequence(event.key()).toString()
    if len(name) == 1 and name.isdecimal():  # a digit of any script
        name = str(unicodedata.decimal(name))
    if control and alt and not meta and _is_altgr(event.text()):
        return [name]
    if alt and not control and not meta:
        return [f"Alt+{each}" for each in (name, _PHYSICAL.get(_code(event), "")) if each.isdigit()]
    if alt or (meta and not control):
        return []
    # macOS has no Num Lock, and counts the ordinary arrows as part of the keypad.
    on_keypad = Modifier.KeypadModifier in modifiers and sys.platform != "darwin"
    if on_keypad and name in _KEYPAD_WITHOUT_NUM_LOCK:
        name = str(_KEYPAD_WITHOUT_NUM_LOCK.index(name))
    names = [name]
    physical = _PHYSICAL.get(_code(event), "")
    if physical.isdigit() and not name.isdecimal():
        # With Ctrl the digit comes first, or French would zoom out in place of noting the 6.
        names.insert(0 if control else 1, physical)
    elif physical and not name.isascii():  # a layout with no Latin letters
        names.append(physical)
    # On macOS, Qt calls the Command key Ctrl, and the Control key Meta.
    chord = "Ctrl+Meta+" if meta else "Ctrl+" if control else ""
    # Shift counts only in a chord with a letter: some layouts need it for digits and signs.
    shifted = control and Modifier.ShiftModifier in modifiers
    letters = [f"{chord}Shift+{name}" for name in names if shifted and name.isalpha()]
    return letters + [chord + name for name in names]


def _is_altgr(typed: str) -> bool:
    """Windows reports AltGr as Ctrl+Alt. Where that types nothing, Qt fills in the key's letter."""
    is_symbol = typed.isprintable() and bool(typed.strip()) and not typed.isalpha()
    return sys.platform == "win32" and is_symbol


def _code(event: QKeyEvent) -> int:
    return event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()


class HeldKeys:
    """Spots the repeats of a held key that X11 sends unflagged: a release and a press at once."""

    def __init__(self) -> None:
        self._code = 0
        self._stamp = 0
        self._arrival = 0.0

    def released(self, event: QKeyEvent) -> None:
        self._code = _code(event)
        self._stamp = event.timestamp()
        self._arrival = time.monotonic()

    def repeats(self, event: QKeyEvent) -> bool:
        if not self._code or _code(event) != self._code:
            return False
        if event.timestamp():
            return event.timestamp() - self._stamp <= 1
        # Passing through a screen reader, a key loses its time stamp.
        return time.monotonic() - self._arrival < 0.015
