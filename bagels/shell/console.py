"""Showing text to whoever started the game, even where it has no console."""

import sys

from bagels.assets import APP_ID

_ERROR_ICON = 0x10  # MB_ICONERROR
_INFORMATION_ICON = 0x40  # MB_ICONINFORMATION


def show_text(text: str, is_error: bool = False) -> None:
    """Print `text` with one newline at its end, or show it in a message box."""
    text = text.rstrip("\n")
    stream = sys.stderr if is_error else sys.stdout
    if stream is not None:
        print(text, file=stream, flush=True)
    elif sys.platform == "win32":  # which gives a windowed program no streams
        import ctypes

        # Windows's own box, because the text may be that Qt cannot start.
        icon = _ERROR_ICON if is_error else _INFORMATION_ICON
        ctypes.windll.user32.MessageBoxW(None, text, APP_ID, icon)
