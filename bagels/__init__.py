"""Pico Fermi Bagels. The names in `__all__` are public; everything else is internal."""

from typing import TYPE_CHECKING

from bagels.core.clues import Clue, digit_at, score
from bagels.core.rules import Rules

__version__ = "1.4.0"
__all__ = ["Clue", "Rules", "advise", "deduce", "digit_at", "score"]

if TYPE_CHECKING:
    from bagels.coach.advice import advise, deduce
else:

    def __getattr__(name: str) -> object:
        """Load the coach on first use, so that a game without hints never pays for it."""
        if name in ("advise", "deduce"):
            from bagels.coach import advice

            return getattr(advice, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
