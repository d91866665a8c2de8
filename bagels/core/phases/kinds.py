"""The terms in which a phase says what it allows, what stands beside it and what it asks."""

from enum import Enum, Flag, auto


class Can(Flag):
    """What the player can do now. Each command names the one that it needs."""

    ALWAYS = 0
    # What a phase allows:
    TYPE = auto()
    CHOOSE_DIGIT = auto()  # as an answer
    GIVE_CLUES = auto()
    GO = auto()
    HINT = auto()
    GET_GUESS = auto()
    NOTE = auto()
    PEEK = auto()
    MASK = auto()
    TYPE_OWN_CODE = auto()
    RETURN_TO_ANSWERS = auto()
    REMOVE_ROW = auto()
    CHANGE_LENGTH = auto()
    ALLOW_REPEATS = auto()
    REVIEW = auto()
    SEE_SOLUTION = auto()
    SHARE = auto()
    COPY_CHALLENGE = auto()
    # What depends on the screen too:
    SEE_BOARD = auto()
    NEW_GAME = auto()
    UNDO = auto()
    USE_NOTEBOOK = auto()
    REVIEW_LAST_GAME = auto()
    CLOSE_REVIEW = auto()
    PRACTISE = auto()
    SEE_CHANCES = auto()
    SEE_MISSED_TRICK = auto()
    PLAY_TODAYS_DAILY = auto()
    CLOSE_PAGE = auto()
    BE_TAUGHT = auto()
    BE_SHOWN = auto()
    PREVIOUS_BEAT = auto()
    NEXT_BEAT = auto()


class Screen(Enum):
    """What fills the middle of the window."""

    BOARD = auto()
    WAYS = auto()
    PROGRESS = auto()
    LEARN = auto()
    ALL_PLAYERS = auto()


class Spot(Enum):
    """The part of Progress that the player has asked for."""

    TALLY = auto()
    CALENDAR = auto()
    GAMES = auto()


class Panel(Enum):
    """What is shown beside the board."""

    NONE = auto()
    NOTEBOOK = auto()
    RESULT = auto()
    CHOICE = auto()
    REVIEW = auto()


class CoachTask(Enum):
    """What the coach works out for a phase without being asked by the player."""

    COUNT_CODES = auto()  # for the assist
    GUESS = auto()
    DEAL_PUZZLE = auto()
    SOLVE = auto()
    # Once the player looks back on a game:
    REVIEW = auto()
    FIND_SOLUTION = auto()


class Result(Enum):
    WON = "won"
    LOST = "lost"
    GAVE_UP = "gave-up"
