"""Colours. They reach the widgets as the application's palette."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QPalette

from bagels.core.clues import Clue

Role = QPalette.ColorRole


class Theme(NamedTuple):
    window: str
    card: str
    tile: str
    line: str
    text: str
    muted: str
    accent: str
    on_accent: str


LIGHT = Theme(
    "#faf5ee", "#ffffff", "#f1e8da", "#ddd2c0", "#2a1f16", "#695c4e", "#a04810", "#ffffff"
)
DARK = Theme("#1e1b18", "#292521", "#39332d", "#4a433b", "#f5efe4", "#b8ab9a", "#f2a661", "#26160a")

_ACTIVE = QPalette.ColorGroup.Active
# Where each of a theme's colours is kept, in order.
_ROLES = (
    *(Role.Window, Role.Base, Role.AlternateBase, Role.Mid),
    *(Role.Text, Role.PlaceholderText, Role.Highlight, Role.HighlightedText),
)
_UNAVAILABLE = "#8c857c"  # a menu item that cannot be chosen, on light or dark

# Fill and ink.
_LIGHT_CLUES = {
    Clue.FERMI: ("#d3f0dc", "#135c31"),
    Clue.PICO: ("#fdecbe", "#745000"),
    Clue.BAGEL: ("#ebe8e3", "#58524a"),
}
_DARK_CLUES = {
    Clue.FERMI: ("#1d3f2b", "#8fe3ad"),
    Clue.PICO: ("#493810", "#ffd470"),
    Clue.BAGEL: ("#3c3833", "#d2cbc0"),
}


def high_contrast(paper: str, ink: str) -> Theme:
    """Two colours, with nothing in between."""
    return Theme(paper, paper, paper, ink, ink, ink, ink, paper)


def palette_of(theme: Theme) -> QPalette:
    palette = QPalette(QColor(theme.tile), QColor(theme.window))
    for role, colour in zip(_ROLES, theme, strict=True):
        palette.setColor(role, QColor(colour))
    # Qt's own widgets take these too.
    for role in (Role.WindowText, Role.ButtonText, Role.ToolTipText):
        palette.setColor(role, QColor(theme.text))
    palette.setColor(Role.ToolTipBase, QColor(theme.card))
    palette.setColor(Role.Accent, QColor(theme.accent))
    for role in (Role.WindowText, Role.Text, Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(_UNAVAILABLE))
    return palette


_read_back: dict[int, Theme] = {}  # every repaint asks, many times


def theme_of(palette: QPalette) -> Theme:
    """Read the colours back, so that a widget needs nothing but its own palette."""
    if (key := palette.cacheKey()) not in _read_back:
        _read_back[key] = Theme(*[palette.color(_ACTIVE, role).name() for role in _ROLES])
    return _read_back[key]


def outline(theme: Theme) -> str | None:
    """In high contrast a filled shape has no fill to speak of, and needs an edge."""
    return theme.line if theme.tile == theme.card else None


def lit_colour(theme: Theme) -> str:
    """The ground of a row to look at. In high contrast it has an outline instead."""
    return {LIGHT: "#fde6d0", DARK: "#47301b"}.get(theme, theme.card)


def clue_colours(theme: Theme, clue: Clue) -> tuple[str, str]:
    if theme == LIGHT:
        return _LIGHT_CLUES[clue]
    return _DARK_CLUES[clue] if theme == DARK else (theme.card, theme.text)
