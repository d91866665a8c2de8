"""What the game has to tell the player, as values that the window puts into words."""

from datetime import date
from pathlib import Path
from typing import NamedTuple

from bagels.core.clues import Clues, Turn
from bagels.core.rules import Rules
from bagels.core.sentences import PLURAL, Message, sentence


class Topic(Message):
    ROW_NOT_FULL = sentence("Fill every place first: the row still has a blank.")
    REPEATED = sentence("That is already in the row. Nothing may be used twice.")
    ALREADY_TRIED = sentence(
        "You already tried {guess} in row {row}. Type another guess.", "as in: 462; 2"
    )
    LEADING_ZERO = sentence("Under these rules, no code or guess starts with {symbol}.", "as in: 4")
    CONTRADICTS = sentence(
        "This cannot be the code: row {row} would earn {instead}, not {clues}. To play it anyway, "
        "press Go again.",
        "as in: 2; Pico; Fermi Pico",
    )
    MUST_FIT = sentence(
        "If this were the code, row {row} would earn {instead}, not {clues}. Try a guess that "
        "fits every clue.",
        "as in: 2; Pico; Fermi Pico",
    )
    WRONG_ANSWER = sentence(
        "If this were the code, row {row} would earn {instead}, not {clues}. Try again.",
        "as in: 2; Pico; Fermi Pico",
    )
    GAVE_UP = sentence(
        "You gave up the last game. Its code was {code}. This is a new game.", "as in: 462"
    )
    GAVE_UP_AND_RETURNED = sentence(
        "You gave up the last game. Its code was {code}. Back to solo play.", "as in: 462"
    )
    RETURNED = sentence("Back to solo play.")
    NO_ANSWER = sentence("Answer first: Fermi, Pico or Bagels.")
    CLUE_FOR_EACH_PLACE = sentence("Give one clue for each place first.")
    LONE_PICO = sentence(
        "That answer cannot occur: with every other place right, a Pico has nowhere else to go."
    )
    TOO_FEW_CLUES = sentence(
        "That answer cannot occur: with only ten symbols, the guess and your code must share at "
        "least {count:one|two|three|four|five|six}."
    )
    CORRECTED = sentence("Corrected.")
    TOO_LONG = sentence(
        "{guess} is too long: under these rules a code has %n place(s).", "as in: 462", PLURAL
    )
    REPEATS_OFF = sentence(
        "{guess} uses a symbol twice, and under these rules repeats are off.", "as in: 462"
    )
    UNDONE = sentence("Undone.")
    REDONE = sentence("Redone.")
    REALLY_MARKED = sentence(
        "Your real marks already settle that about {symbol}. Pretend something else.", "as in: 4"
    )
    MARKS_CLEARED = sentence("Your marks are cleared.")
    DAY_WON = sentence(
        "You won the daily of {day}. That game is not in the history.", "as in: 15 March 2027"
    )
    DAY_LOST = sentence(
        "You lost the daily of {day}. That game is not in the history.", "as in: 15 March 2027"
    )
    CHALLENGE_COPIED = sentence(
        "Copied {challenge}. Send it to a friend, who pastes it into Bagels.",
        "as in: BGL-1R09-27G6-TMQT",
    )
    CHALLENGE_MISSING = sentence("There is no challenge code in that text. A code begins with BGL.")
    CHALLENGE_SHORT = sentence(
        "That challenge code is cut short. Characters missing: {count}.", "as in: 2"
    )
    CHALLENGE_TYPO = sentence(
        "That challenge code has a typo. Compare it with the one you were sent."
    )
    CHALLENGE_NEWER = sentence("That challenge needs a newer version of Bagels.")
    CHALLENGE_TOO_LONG = sentence(
        "That text is over {limit} characters. Paste only the challenge code.", "as in: 200"
    )
    RESULT_COPIED = sentence("Result copied. It shows the clues, but not your guesses or the code.")
    SETTINGS_FOLDER = sentence("Your record is kept in {folder}", "as in: a path")
    TOO_MANY_CODES = sentence(
        "The coach is unavailable under these rules: they allow more than {limit} codes, too "
        "many to search.",
        "as in: 200",
    )
    COACH_FAILED = sentence("The coach stopped unexpectedly. Please try again.")
    CANNOT_SAVE = sentence(
        "Bagels cannot save in {folder}: {cause}. You can play on, and everything is saved as "
        "soon as that is possible.",
        "as in: a path; Permission denied",
    )
    TALLY_RESET = sentence("The count starts afresh.")
    HISTORY_DAMAGED = sentence(
        "The history was damaged, so a new one has begun. Your tallies are safe. The damaged "
        "file is kept as {path}",
        "as in: a path",
    )
    HISTORY_NEWER = sentence(
        "A newer version of Bagels wrote {path}, so it is left as it is. Your tallies are still "
        "saved.",
        "as in: a path",
    )
    HISTORY_UNAVAILABLE = sentence(
        "The history in {path} cannot be used just now: {cause}. Your tallies are still saved, "
        "and your games will be added later.",
        "as in: a path; Permission denied",
    )
    NAME_EMPTY = sentence("A name cannot be empty.")
    NAME_TOO_LONG = sentence(
        "“{name}…” is too long: a name can have at most {limit} characters.", "as in: Ana; 40"
    )
    NAME_TAKEN = sentence("There is already a player called {name}.", "as in: Ana")
    NAME_NOT_UTF_8 = sentence(
        "The name in {path} cannot be read, because the file is not saved as UTF-8. Rename that "
        "player, or save the file again as UTF-8.",
        "as in: a path",
    )
    PLAYER_REMOVED = sentence(
        "{name} has been removed. To bring them back, choose Players in the Game menu.",
        "as in: Ana",
    )
    RECORD_UNREADABLE = sentence("The record of {name} cannot be read.", "as in: Ana")
    PLAYER_ADDED = sentence("{name} has been added as a new player.", "as in: Ana")
    TOO_MANY_PLAYERS = sentence(
        "There can be at most {limit} players. Remove one first.", "as in: 200"
    )
    PLAYERS_UNCHANGED = sentence(
        "The players could not be changed: {cause}.", "as in: Permission denied"
    )
    FILE_SAVED = sentence("Saved as {path}", "as in: a path")
    FILE_NOT_SAVED = sentence(
        "{path} could not be written: {cause}. Choose another place.",
        "as in: a path; Permission denied",
    )
    UNEXPECTED_ERROR = sentence(
        "Something went wrong, but your record is safe. The details are in {path}", "as in: a path"
    )
    ERROR_NOT_LOGGED = sentence(
        "Something went wrong, but your record is safe. No log could be written."
    )


class Notice(NamedTuple):
    topic: Message
    text: str = ""  # a code, a name or a cause
    number: int = 0
    turns: tuple[tuple[int, Turn], ...] = ()  # each with its row
    rules: Rules | None = None  # of the code in `text`, if it is from another slot
    path: Path | None = None
    day: date | None = None
    instead: Clues = ()  # what the first of `turns` would earn, were `text` the code


class Refusal(ValueError):
    """A move or a pasted text that the game turns down. It costs nothing."""

    def __init__(self, notice: Notice) -> None:
        super().__init__(notice.topic.name)
        self.notice = notice
