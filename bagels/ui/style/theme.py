"""Colours. They reach the widgets as the application's palette."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QPalette

from bagels.core.clues import Clue

Role = QPalette.ColorRole


class Theme(NamedTuple):
    """A `soft` colour is a ground on which the colour of that name, and all text, can be read."""

    window: str
    card: str
    tile: str
    line: str
    text: str
    muted: str
    accent: str
    accent_soft: str
    coach: str
    coach_soft: str
    good: str
    good_soft: str
    bad: str
    secret: str
    on_colour: str  # text on accent, coach, good, bad or secret
    pico: str
    on_pico: str
    bagel: str


LIGHT = Theme(
    window="#fbf3e7",
    card="#ffffff",
    tile="#f3e9d9",
    line="#e4d5bd",
    text="#2a1d12",
    muted="#6b5b4b",
    accent="#a4450a",
    accent_soft="#fde9cc",
    coach="#1a5fa8",
    coach_soft="#e1edfb",
    good="#1a7341",
    good_soft="#e3f5e9",
    bad="#b3261e",
    secret="#3b2a1c",
    on_colour="#ffffff",
    pico="#ffc83d",
    on_pico="#3d2c00",
    bagel="#e6e2dc",
)
DARK = Theme(
    window="#1e1b18",
    card="#2b2622",
    tile="#3b342d",
    line="#4f473e",
    text="#f5efe4",
    muted="#bdb09f",
    accent="#f2a661",
    accent_soft="#3a2b1b",
    coach="#86bdff",
    coach_soft="#1f3147",
    good="#5fd08a",
    good_soft="#1f3527",
    bad="#ff9d8f",
    secret="#f0dfc6",
    on_colour="#1d140a",
    pico="#ffc83d",
    on_pico="#3d2c00",
    bagel="#4a433b",
)

UNAVAILABLE = "#8c857c"  # a menu item that cannot be chosen, on light or dark


def high_contrast(paper: str, ink: str) -> Theme:
    """Two colours, with nothing in between."""
    inks = ("line", "text", "muted", "accent", "coach", "good", "bad", "secret", "on_pico")
    return Theme(*[ink if name in inks else paper for name in Theme._fields])


def palette_of(theme: Theme) -> QPalette:
    palette = QPalette(QColor(theme.tile), QColor(theme.window))
    colours = {
        Role.Window: theme.window,
        Role.Base: theme.card,
        Role.AlternateBase: theme.tile,
        Role.Mid: theme.line,
        Role.Text: theme.text,
        Role.WindowText: theme.text,
        Role.ButtonText: theme.text,
        Role.PlaceholderText: theme.muted,
        Role.Highlight: theme.accent,
        Role.HighlightedText: theme.on_colour,
        Role.Accent: theme.accent,
        Role.ToolTipBase: theme.secret,
        Role.ToolTipText: theme.on_colour,
    }
    for role, colour in colours.items():
        palette.setColor(role, QColor(colour))
    for role in (Role.WindowText, Role.Text, Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(UNAVAILABLE))
    return palette


def theme_of(palette: QPalette) -> Theme:
    """So that a widget needs nothing but its own palette."""
    paper = palette.color(QPalette.ColorGroup.Active, Role.Window).name()
    for theme in (LIGHT, DARK):
        if theme.window == paper:
            return theme
    return high_contrast(paper, palette.color(QPalette.ColorGroup.Active, Role.Text).name())


def outline(theme: Theme) -> str | None:
    """In high contrast a filled shape has no fill to speak of, and needs an edge."""
    return theme.line if theme.tile == theme.card else None


def clue_colours(theme: Theme, clue: Clue) -> tuple[str, str]:
    """Fill and ink."""
    match clue:
        case Clue.FERMI:
            return theme.good, theme.on_colour
        case Clue.PICO:
            return theme.pico, theme.on_pico
        case Clue.BAGEL:
            return theme.bagel, theme.text
