"""Notices in words."""

from bagels.core.clues import Turn
from bagels.core.notices import Notice, Topic
from bagels.core.rules import CLASSIC, Rules
from bagels.ui.text.language import tr
from bagels.ui.text.numbers import day_text, figure, in_words
from bagels.ui.text.symbols import CodeFormatter, clues_written, written


def notice_text(
    notice: Notice, rules: Rules = CLASSIC, format_code: CodeFormatter = written
) -> str:
    number = notice.number
    match notice.topic:
        case Topic.ROW_NOT_FULL:
            return tr("Fill every place first: the row still has a blank.")
        case Topic.REPEATED:
            return tr(
                "That was already in the row, so it has been taken out. Nothing may be used twice."
            )
        case Topic.ALREADY_TRIED:
            text = tr("You already tried {guess} in row {row}. Type another guess.")
            return _about_turn(text, *notice.turns[0], rules, format_code)
        case Topic.CONTRADICTS:
            text = tr(
                "This cannot be the code: {guess} in row {row} would not have earned {clues}. "
                "It may still be a good test: press Go again to play it."
            )
            return _about_turn(text, *notice.turns[0], rules, format_code)
        case Topic.MUST_FIT:
            text = tr(
                "In Strict, a guess must fit every clue. If this were the code, {guess} in row "
                "{row} would not have earned {clues}. No turn is used."
            )
            return _about_turn(text, *notice.turns[0], rules, format_code)
        case Topic.WRONG_ANSWER:
            text = tr(
                "Not quite. If this were the code, {guess} in row {row} would not have earned "
                "{clues}. Try again."
            )
            return _about_turn(text, *notice.turns[0], rules, format_code)
        case Topic.LEADING_ZERO:
            text = tr("Under these rules, no code or guess starts with {symbol}.")
            return text.format(symbol=format_code(rules, "0"))
        case Topic.GAVE_UP | Topic.GAVE_UP_AND_RETURNED:
            code = format_code(notice.rules or rules, notice.text)
            text = tr("You gave up the last game. Its code was {code}.").format(code=code)
            new = notice.topic is Topic.GAVE_UP
            return text + " " + (tr("This is a new game.") if new else tr("Back to solo play."))
        case Topic.NO_SUCH_ROW:
            return tr("Now choose the row that shows it. Its number is from 1 to {last}.").format(
                last=number
            )
        case Topic.LESSON_DONE:
            return stars_text(number)
        case Topic.RETURNED:
            return tr("Back to solo play.")
        case Topic.NO_ANSWER if rules.clues == "counted":
            return tr("Answer first: Fermi, Pico or Bagels.")
        case Topic.NO_ANSWER:
            return tr("Give one clue for each place first.")
        case Topic.LONE_PICO:
            return tr(
                "That answer cannot occur: with every other place right, a Pico has nowhere "
                "else to go."
            )
        case Topic.TOO_FEW_CLUES:
            return tr(
                "That answer cannot occur: with only ten symbols, the guess and your code must "
                "share at least {count}."
            ).format(count=in_words(number))
        case Topic.CORRECTED:
            return tr("Corrected.") + " " + corrections_text(notice.turns, rules, format_code)
        case Topic.TOO_LONG:
            text = tr("{guess} is too long: under these rules a code has %n place(s).", "", number)
            return text.format(guess=format_code(rules, notice.text))
        case Topic.REPEATS_OFF:
            text = tr("{guess} uses a symbol twice, and under these rules repeats are off.")
            return text.format(guess=format_code(rules, notice.text))
        case Topic.ALREADY_MARKED:
            text = tr("{symbol} has that mark already. Can you find another?", "as in: 4")
            return text.format(symbol=format_code(rules, notice.text))
        case Topic.NO_TRICK:
            return tr("The clues do prove this mark, but none of my tricks shows how.")
        case Topic.UNDONE:
            return tr("Undone.")
        case Topic.DAY_WON | Topic.DAY_LOST:
            assert notice.day
            won = tr("You won the daily of {day}. That game is not in the history.")
            lost = tr("You lost the daily of {day}. That game is not in the history.")
            text = won if notice.topic is Topic.DAY_WON else lost
            return text.format(day=day_text(notice.day))
        case Topic.CHALLENGE_COPIED:
            return tr("Copied {challenge}. Send it to a friend, who pastes it into Bagels.").format(
                challenge=notice.text
            )
        case Topic.CHALLENGE_MISSING:
            return tr("There is no challenge code in that text. A code begins with BGL.")
        case Topic.CHALLENGE_SHORT:
            return tr("That challenge code is cut short. Characters missing: {count}.").format(
                count=number
            )
        case Topic.CHALLENGE_TYPO:
            return tr("That challenge code has a typo. Compare it with the one you were sent.")
        case Topic.CHALLENGE_NEWER:
            return tr("That challenge needs a newer version of Bagels.")
        case Topic.CHALLENGE_TOO_LONG:
            return tr(
                "That text is over {limit} characters. Paste only the challenge code."
            ).format(limit=figure(number))
        case Topic.RESULT_COPIED:
            return tr("Result copied. It shows the clues, but not your guesses or the code.")
        case Topic.SETTINGS_FOLDER:
            return tr("Your record is kept in {folder}").format(folder=notice.path)
        case Topic.TOO_MANY_CODES:
            return tr(
                "The coach is unavailable under these rules: they allow more than {limit} codes, "
                "too many to search."
            ).format(limit=figure(number))
        case Topic.COACH_FAILED:
            return tr("The coach stopped unexpectedly. Please try again.")
        case Topic.CANNOT_SAVE:
            return tr(
                "Bagels cannot save in {folder}: {cause}. "
                "You can play on, and everything is saved as soon as that is possible."
            ).format(folder=notice.path, cause=notice.text)
        case Topic.TALLY_RESET:
            return tr("Reset. The backup is {path}").format(path=notice.path)
        case Topic.NO_BACKUP:
            text = tr("Nothing was reset, because no backup could be written: {cause}.")
            return text.format(cause=notice.text)
        case Topic.HISTORY_NOT_CLEARED:
            return tr("The history could not be cleared.")
        case Topic.HISTORY_DAMAGED:
            return tr(
                "The history was damaged, so a new one has begun. Your tallies are safe. "
                "The damaged file is kept as {path}"
            ).format(path=notice.path)
        case Topic.HISTORY_NEWER:
            return tr(
                "A newer version of Bagels wrote {path}, so it is left as it is. "
                "Your tallies are still saved."
            ).format(path=notice.path)
        case Topic.HISTORY_UNAVAILABLE:
            return tr(
                "The history in {path} cannot be used just now: {cause}. "
                "Your tallies are still saved, and your games will be added later."
            ).format(path=notice.path, cause=notice.text)
        case Topic.NAME_EMPTY:
            return tr("A name cannot be empty.")
        case Topic.NAME_TOO_LONG:
            return tr("A name can have at most {limit} characters.").format(limit=number)
        case Topic.NAME_TAKEN:
            return tr("There is already a player called {name}.").format(name=notice.text)
        case Topic.NAME_NOT_UTF_8:
            return tr(
                "The name in {path} cannot be read, because the file is not saved as UTF-8. "
                "Rename that player, or save the file again as UTF-8."
            ).format(path=notice.path)
        case Topic.PLAYER_REMOVED:
            return tr(
                "{name} is removed, but their games and stars are kept. To bring them back, "
                "delete {path}"
            ).format(name=notice.text, path=notice.path)
        case Topic.PLAYER_ADDED:
            return tr("{name} has been added as a new player.").format(name=notice.text)
        case Topic.TOO_MANY_PLAYERS:
            return tr("There can be at most {limit} players. Remove one first.").format(
                limit=number
            )
        case Topic.PLAYERS_UNCHANGED:
            return tr("The players could not be changed: {cause}.").format(cause=notice.text)
        case Topic.FILE_SAVED:
            return tr("Saved as {path}").format(path=notice.path)
        case Topic.FILE_NOT_SAVED:
            text = tr("{path} could not be written: {cause}. Choose another place.")
            return text.format(path=notice.path, cause=notice.text)
        case Topic.UNEXPECTED_ERROR if notice.path:
            text = tr("Something went wrong, but your record is safe. The details are in {path}")
            return text.format(path=notice.path)
        case Topic.UNEXPECTED_ERROR:
            return tr("Something went wrong, but your record is safe. No log could be written.")


def corrections_text(
    turns: tuple[tuple[int, Turn], ...], rules: Rules, format_code: CodeFormatter
) -> str:
    text = tr("Row {row}: {guess} earns {clues}.")
    return " ".join(_about_turn(text, row, turn, rules, format_code) for row, turn in turns)


def _about_turn(text: str, row: int, turn: Turn, rules: Rules, format_code: CodeFormatter) -> str:
    guess = format_code(rules, turn.guess)
    clues = clues_written(rules, turn.clues)
    return text.format(row=row + 1, guess=guess, clues=clues)


def stars_text(stars: int) -> str:
    return tr("You earned {count} star(s).", "as in: two", stars).format(count=in_words(stars))
