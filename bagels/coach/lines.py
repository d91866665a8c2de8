"""Which sentence the coach says. `ui/text/coach/` has the words."""

from enum import Enum, auto


class Line(Enum):
    CROSS_OUT_BAGELS = auto()


class Verdict(Enum):
    """How a dashed row fares against the real ones."""

    FITS = auto()
