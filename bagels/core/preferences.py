"""The player's preferences. Each is saved by being declared here, with its type and its default."""

from typing import Literal, NamedTuple, get_args

ThemeChoice = Literal["system", "light", "dark"]
Zoom = Literal[80, 90, 100, 110, 125, 150, 175, 200]
ZOOMS: tuple[Zoom, ...] = get_args(Zoom)


class Preferences(NamedTuple):
    theme: ThemeChoice = "system"
    language: str = "system"  # or a code such as "pt_BR", whether or not this release speaks it
    zoom: Zoom = 100
    animations: bool = True
    assist: bool = False
    legend: bool = True
    place_values: bool = False

    def zoomed_in(self) -> "Preferences":
        larger = [zoom for zoom in ZOOMS if zoom > self.zoom]
        return self._replace(zoom=min(larger, default=self.zoom))

    def zoomed_out(self) -> "Preferences":
        smaller = [zoom for zoom in ZOOMS if zoom < self.zoom]
        return self._replace(zoom=max(smaller, default=self.zoom))
