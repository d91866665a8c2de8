"""Colours and proportions. Sizes are in units: a unit is the height of ordinary text."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QGuiApplication, QPalette

from bagels.core.clues import Clue
from bagels.core.rules import Rules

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
    bad_soft: str
    pretend: str
    pretend_soft: str
    secret: str
    on_colour: str  # text on accent, coach, good, bad, pretend or secret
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
    bad_soft="#fde3e0",
    pretend="#6539b3",
    pretend_soft="#eee6fc",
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
    bad_soft="#47221f",
    pretend="#c7abff",
    pretend_soft="#342850",
    secret="#f0dfc6",
    on_colour="#1d140a",
    pico="#ffc83d",
    on_pico="#3d2c00",
    bagel="#4a433b",
)

GOLD = "#ffc83d"
GOLD_EDGE = "#a87400"
UNAVAILABLE = "#8c857c"  # a menu item that cannot be chosen, on light or dark


def high_contrast(paper: str, ink: str) -> Theme:
    """Make a theme of two colours, with nothing in between."""
    grounds = ("window", "card", "tile", "on_colour", "pico", "bagel")
    return Theme(*[paper if it in grounds or "_soft" in it else ink for it in Theme._fields])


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


def current_theme() -> Theme:
    """Return the theme that the application's palette was made from."""
    palette = QGuiApplication.palette()
    paper = palette.color(QPalette.ColorGroup.Active, Role.Window).name()
    for theme in (LIGHT, DARK):
        if theme.window == paper:
            return theme
    return high_contrast(paper, palette.color(QPalette.ColorGroup.Active, Role.Text).name())


def outline(theme: Theme) -> str | None:
    """Return the colour of a shape's edge in high contrast, where fills do not show, or None."""
    return theme.line if theme.tile == theme.card else None


def clue_colours(theme: Theme, clue: Clue) -> tuple[str, str]:
    """Return the fill and the ink."""
    match clue:
        case Clue.FERMI:
            return theme.good, theme.on_colour
        case Clue.PICO:
            return theme.pico, theme.on_pico
        case Clue.BAGEL:
            return theme.bagel, theme.text


# In pixels:
SMALLEST_WINDOW = QSize(360, 480)
SMALLEST_TARGET = 24  # for a finger

SMALL_TEXT = 0.9  # nothing is written smaller, unless a narrow window leaves no choice
GAP = 0.5
PROJECTED_COLUMN = 24  # the width of all that stands beside the board

_ROOMY = (56, 38)  # in a larger window, everything grows


class Arrangement(Enum):
    """Where the keypad goes."""

    BESIDE = auto()  # beside the board
    STACKED = auto()  # under the board
    PROJECTED = auto()  # beside the board, with the strip and the buttons


class Scale(NamedTuple):
    unit: int  # in pixels
    arrangement: Arrangement


def wanted_size(rules: Rules) -> QSize:
    """Return a size, in units, with room for a word on every chip and for the usual rows."""
    width = 30 + rules.length * (10.6 if rules.length <= 4 else 9)
    return QSize(max(62, round(width)), 48)


def widest(rules: Rules) -> int:
    """Return the game's greatest width in units. In a wider window it stands in the middle."""
    return wanted_size(rules).width() + 12


def board_width(rules: Rules) -> int:
    """Return what the board would like, beside the keypad."""
    return wanted_size(rules).width() - 23


def grown_unit(room: QSize) -> float:
    return min(room.width() / _ROOMY[0], room.height() / _ROOMY[1])


def projected_unit(room: QSize, rules: Rules) -> int:
    """Return the text size in full screen, where the board has the whole height."""
    width = 26 + rules.length * 4.2 + PROJECTED_COLUMN
    return int(min(room.width() / width, room.height() / _ROOMY[1]))


def scale_for(room: QSize, rules: Rules, plain_unit: int, zoom: float) -> Scale:
    """Choose the arrangement and the text size for a window of this size."""
    board = max(25, 12 + rules.length * 3.6)
    least = [
        (Arrangement.BESIDE, board + 25, 36),
        (Arrangement.BESIDE, board + 36, 30),
        (Arrangement.STACKED, 25, 46),
    ]
    # A longer code's window is wider for the sake of its rows, and not for larger text.
    grown = min(grown_unit(room), room.width() / (wanted_size(rules).width() - 6))
    liked = max(plain_unit, grown * zoom)
    scales = [
        Scale(int(min(liked, room.width() / width, room.height() / height)), arrangement)
        for arrangement, width, height in least
    ]
    return max(scales, key=lambda scale: scale.unit)
