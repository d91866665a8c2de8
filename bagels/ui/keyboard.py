"""Names a key press as the table of commands does."""

import unicodedata

from PySide6.QtGui import QKeyEvent, QKeySequence


def key_name(event: QKeyEvent) -> str:
    name = QKeySequence(event.keyCombination()).toString()
    name = name.replace("Shift+", "").replace("Num+", "")
    if name[-1:].isdecimal():  # a digit of any script
        return name[:-1] + str(unicodedata.decimal(name[-1]))
    return name
