"""The table of commands that the menus or several screens share. A screen may add its own.

Letters never arrive on some layouts, so each command of play has a function key too.
"""

import sys
from enum import Enum, auto
from functools import partial

from bagels.core.clues import Clue
from bagels.core.game import Tool
from bagels.core.rules import CLASSIC, DIGITS, LENGTHS
from bagels.text.language import tr
from bagels.text.symbols import clue_word
from bagels.widgets.actions import Command

# macOS keeps ⌘H and F11 for itself.
_MACOS = sys.platform == "darwin"


def _answer_label(clue: Clue) -> str:
    return tr("Answer {clue}", "as in: Answer Fermi").format(clue=clue_word(CLASSIC, clue))


# Typing
DIGIT = {digit: Command(lambda: tr("Type a digit"), (digit,)) for digit in DIGITS}
LEFT = Command(lambda: tr("Move left"), ("Left", "<"))
RIGHT = Command(lambda: tr("Move right"), ("Right", ">"))
ERASE = Command(lambda: tr("Erase"), ("Backspace",))
DELETE = Command(lambda: tr("Erase"), ("Del",))
CLUE = {
    clue: Command(partial(_answer_label, clue), keys)
    for clue, keys in zip(Clue, (("F", "F5"), ("P", "F6"), ("B", "F7")), strict=True)
}

# Playing
GO = Command(lambda: tr("Go"), ("Return", "Enter", "G"), confirms=True)
DEFAULT = Command(lambda: tr("Press the coloured button"), ("Return", "Enter"), confirms=True)
NEW_GAME = Command(lambda: tr("&New Game"), ("N", "Ctrl+N", "F2"), confirms=True)
UNDO = Command(lambda: tr("&Undo"), ("Ctrl+Z",))
REDO = Command(lambda: tr("Re&do"), ("Ctrl+Shift+Z",) if _MACOS else ("Ctrl+Shift+Z", "Ctrl+Y"))
UP = Command(lambda: tr("Previous row"), ("Up",))
DOWN = Command(lambda: tr("Next row"), ("Down",))

# Marking
TOOL = {
    Tool.OUT: Command(lambda: tr("&Out", "a tool: not in the code"), ("O",)),
    Tool.IN: Command(lambda: tr("&In", "a tool: in the code"), ("I",)),
    Tool.HERE: Command(lambda: tr("H&ere", "a tool: in this place"), ("E",)),
    Tool.NOT_HERE: Command(lambda: tr("&Not Here", "a tool: not in this place"), ("X",)),
}
NEXT_TOOL = Command(lambda: tr("Next tool"), ("F5",))
PREVIOUS_TILE = Command(lambda: tr("Previous tile, in an earlier row"), ("Left",))
NEXT_TILE = Command(lambda: tr("Next tile, in an earlier row"), ("Right",))
MARK = Command(lambda: tr("Mark the tile that the arrows have led to"), ("Space",))
MARK_DIGIT = {digit: Command(lambda: tr("Mark a digit"), (f"Ctrl+{digit}",)) for digit in DIGITS}
PLACE = [
    Command(lambda: tr("Put the brackets on a place of the secret"), (f"Alt+{number}",))
    for number in LENGTHS
]
TOOLS = Command(lambda: tr("Marking Tools"), ("M",))
CLEAR_MARKS = Command(lambda: tr("&Clear Marks"), ("C",), confirms=True)
WHAT_IF = Command(lambda: tr("&What If", "a tool: pretend"), ("Q", "F6"))
STOP_PRETENDING = Command(lambda: tr("Stop Pretending"))
KEEP_OPPOSITE = Command(lambda: tr("Keep the opposite of the first pretend mark"), ("Y", "F7"))

# Getting help
HINT = Command(lambda: tr("&Hint"), ("?", "H"))
JUST_A_GUESS = Command(lambda: tr("&Just a Guess"), ("J", "F12"))
PREVIOUS = Command(lambda: tr("Back", "to what the coach said before"), ("PgUp",))
NEXT = Command(lambda: tr("Next", "what the coach has to say"), ("PgDown",))
WHICH_TRICK = Command(lambda: tr("Which Trick?"), ("?", "H"))
SHOW_ME = Command(lambda: tr("Show Me"), ("?", "H"))
LEARN = Command(lambda: tr("&Learn"), ("L",))
TEACH_ME = Command(lambda: tr("Teach Me"))
READ_ALOUD = Command(lambda: tr("Read Aloud"), ("S", "F10"))
PRACTISE_TRICK = Command(lambda: tr("Practise This"), ("P",))

# Looking back
REVIEW = Command(lambda: tr("&Review"), ("R",))
SOLUTION = Command(lambda: tr("S&olution"), ("R",))
SHARE = Command(lambda: tr("&Share"), ("Ctrl+C",))
COPY_CHALLENGE = Command(lambda: tr("&Copy This Code as a Challenge"))

# Going elsewhere
WAYS = Command(lambda: tr("&Ways to Play"), ("W", "F9"))
BACK = Command(lambda: tr("Back"), ("Esc", "W", "F9"))
PASTE_CHALLENGE = Command(lambda: tr("&Play a Challenge…"), ("Ctrl+V",))
CUSTOM_RULES = Command(lambda: tr("C&ustom…"))
PROGRESS = Command(lambda: tr("Pro&gress"), ("F4",))
HISTORY = Command(lambda: tr("Past games"), ("Ctrl+Y",) if _MACOS else ("Ctrl+H",))
PAST_DAILIES = Command(lambda: tr("Past Dailies"))
PLAYERS = Command(lambda: tr("Pl&ayers…"))
WHO_IS_PLAYING = Command(lambda: tr("Who is playing?"))
ALL_PLAYERS = Command(lambda: tr("All Players"))
HAND_IN = Command(lambda: tr("Hand In My Work…"))
PROJECT_STAGE = Command(lambda: tr("Show the Stage"))
PRINT_STAGE = Command(lambda: tr("Print the Stage…"))
WORKSHEETS = Command(lambda: tr("&Worksheets…"))
HOW_TO_PLAY = Command(lambda: tr("&How to Play"), ("F1",))
SETTINGS_FOLDER = Command(lambda: tr("&Show Settings Folder"))
ABOUT = Command(lambda: tr("&About Bagels"), role="AboutRole")
QUIT = Command(lambda: tr("&Quit"), ("Ctrl+Q",), role="QuitRole")

# The window
ZOOM_IN = Command(lambda: tr("Zoom &In"), ("Ctrl++", "Ctrl+="))
ZOOM_OUT = Command(lambda: tr("Zoom &Out"), ("Ctrl+-",))
ACTUAL_SIZE = Command(lambda: tr("&Actual Size"))
FULL_SCREEN = Command(lambda: tr("&Full Screen"), ("Ctrl+Meta+F",) if _MACOS else ("F11",))
SECOND_BUTTON = Command(lambda: tr("Press the button beside New Game"), ("F3",))
ESCAPE = Command(lambda: tr("Close what is open"), ("Esc",))


class KeyGroup(Enum):
    """How to Play lists the keys under these titles."""

    TYPING = auto()
    PLAYING = auto()
    MARKING = auto()
    HELP = auto()
    LOOKING_BACK = auto()
    ELSEWHERE = auto()
    WINDOW = auto()


WITH_KEYS = {
    KeyGroup.TYPING: [*DIGIT.values(), LEFT, RIGHT, ERASE, DELETE, *CLUE.values()],
    KeyGroup.PLAYING: [GO, DEFAULT, NEW_GAME, SECOND_BUTTON, UNDO, REDO, UP, DOWN],
    KeyGroup.MARKING: [
        TOOLS,
        *TOOL.values(),
        NEXT_TOOL,
        *MARK_DIGIT.values(),
        *PLACE,
        CLEAR_MARKS,
        WHAT_IF,
        KEEP_OPPOSITE,
    ],
    KeyGroup.HELP: [HINT, WHICH_TRICK, SHOW_ME, JUST_A_GUESS, PREVIOUS, NEXT],
    KeyGroup.LOOKING_BACK: [REVIEW, SOLUTION, SHARE],
    KeyGroup.ELSEWHERE: [
        WAYS,
        BACK,
        LEARN,
        PRACTISE_TRICK,
        PASTE_CHALLENGE,
        PROGRESS,
        HISTORY,
        HOW_TO_PLAY,
        QUIT,
    ],
    KeyGroup.WINDOW: [ZOOM_IN, ZOOM_OUT, FULL_SCREEN, READ_ALOUD, ESCAPE],
}
