"""The player's preferences, each declared once with its default and its choices."""

from typing import NamedTuple

THEMES = ("system", "light", "dark")
LANGUAGES = ("system", "en", "de", "es", "fr")
ZOOMS = (80, 90, 100, 110, 125, 150, 175, 200)


class Preferences(NamedTuple):
    theme: str = "system"
    language: str = "system"
    zoom: int = 100
    animations: bool = True
    assist: bool = False
    ask_before_giving_up: bool = False
    legend: bool = True
    place_values: bool = False

    def zoomed(self, offset: int) -> int:
        return ZOOMS[min(max(ZOOMS.index(self.zoom) + offset, 0), len(ZOOMS) - 1)]
