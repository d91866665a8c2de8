"""The sizes at which every screen is checked."""

from typing import NamedTuple


class View(NamedTuple):
    screen: tuple[int, int] = (1920, 1080)
    window: tuple[int, int] | None = None  # the game chooses, unless this is given
    full: bool = False
    zoom: int = 100
    points: int = 9  # of the system's font
    across: int = 3  # pictures on a contact sheet


VIEWS = {
    "phone": View(window=(360, 640), across=5),
    "default": View(),
    "projector": View(full=True),
    "zoomed-projector": View(full=True, zoom=125),
    "zoomed": View(screen=(1366, 768), zoom=200),
    "large-font": View(screen=(1366, 768), points=16),
    "low": View(window=(679, 520)),
}
