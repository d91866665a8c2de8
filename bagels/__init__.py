"""Pico Fermi Bagels. The names in `__all__` are public; everything else is internal."""

from bagels.core.clues import Clue, score
from bagels.core.digits import digit_at
from bagels.core.rules import Rules

__version__ = "1.0.0"
__all__ = ["Clue", "Rules", "digit_at", "score"]
