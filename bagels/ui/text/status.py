"""The heading, which says where the game stands, and the secret's caption."""

from bagels import deferred
from bagels.app.view_state import ViewState
from bagels.core.game import Game
from bagels.core.modes import SOLO
from bagels.core.phases.guessing import Guessing, Hiding, SettingChallenge
from bagels.core.phases.kinds import Can, Screen
from bagels.core.phases.leading import Answering, Checking, LeadingOver, Thinking
from bagels.core.phases.puzzling import Dealing, PuzzleOver, Puzzling
from bagels.core.phases.solving import Solving
from bagels.ui.text.language import tr
from bagels.ui.text.names import code_kind, mode_name, rules_title, slot_title
from bagels.ui.text.numbers import day_text, figure, in_words, sentence_case
from bagels.ui.text.symbols import CodeFormatter, spoken


def headline(view: ViewState, format_code: CodeFormatter) -> str:
    phase = view.phase
    game = view.game
    match view.screen:
        case Screen.WAYS:
            return tr("What shall we play?")
        case Screen.PROGRESS:
            return tr("Your progress")
        case Screen.LEARN:
            return tr("Learn")
        case Screen.ALL_PLAYERS:
            return tr("All players")
    if view.lesson:
        return deferred.lesson_words.lesson_name(view.lesson.lesson)
    if view.stalled:
        return tr("The coach has stopped")
    match phase:
        case Guessing():
            text = tr("Guess {number} of {limit}")
            return text.format(number=len(game.turns) + 1, limit=game.rules.guesses)
        case Puzzling():
            return tr("Only one code fits")
        case SettingChallenge():
            return tr("Set a challenge")
        case Hiding():
            return tr("Leader, hide a code")
        case Thinking() | Dealing():
            return tr("Thinking…")
        case Checking():
            return tr("Type your code")
        case Answering() if phase.conflict:
            return _conflict(phase.conflict)
        case Answering() if phase.row < len(game.turns):
            return tr("Answer row {row} again").format(row=phase.row + 1)
        case Answering():
            return tr("Is it {guess}?").format(guess=format_code(game.rules, phase.asked))
        case Solving():
            return _solving(view)
        case PuzzleOver():
            return tr("You solved it") if game.won else tr("You gave up")
        case LeadingOver() if game.won:
            n = len(game.turns)
            return tr("I found it in {count}", "", n).format(count=in_words(n))
        case LeadingOver():
            return tr("You beat the computer")
    return _outcome(game)


def _conflict(rows: tuple[int, ...]) -> str:
    return tr("That answer cannot occur") if len(rows) == 1 else tr("These answers conflict")


def _solving(view: ViewState) -> str:
    findings = view.coaching.findings
    if not view.game.turns:
        return tr("Solve any game")
    if not findings:
        return tr("Thinking…")
    if findings.conflict:
        return _conflict(findings.conflict)
    return tr("{count} code(s) left", "", findings.possible).format(count=figure(findings.possible))


def _outcome(game: Game) -> str:
    n = len(game.turns)
    if game.won:
        return tr("You cracked it in {count}", "", n).format(count=in_words(n))
    return tr("Not this time") if game.finished else tr("You gave up")


def subheading(view: ViewState) -> str:
    """Which game this is, and how it will count. A plain game of solo has its goal instead."""
    slot = view.slot
    if view.screen is Screen.LEARN:
        return tr("Twelve short lessons, in any order.")
    if view.screen is Screen.ALL_PLAYERS:
        return tr("Stars in each lesson, puzzles solved, and games.")
    if view.lesson and not view.elsewhere:
        return deferred.lesson_words.stage_text(view.lesson)
    if view.elsewhere:
        return tr("Your game will wait for you.") if slot in view.under_way else ""
    standing = _standing(view)
    if view.past:
        day = day_text(slot.day or view.past.ended)
        return " · ".join([day, slot_title(slot.kind), *standing])
    if slot.mode is not SOLO:
        return " · ".join([slot_title(slot) if slot.day else mode_name(slot.mode), *standing])
    if standing or view.phase.over:
        return " · ".join([rules_title(slot.rules), *standing])
    return goal(view)


def _standing(view: ViewState) -> list[str]:
    left = view.coaching.codes_left
    parts = []
    if view.game.helped:
        parts.append(tr("helped"))
    if view.slot.counted and not view.game.tallied:
        parts.append(tr("not tallied"))
    if left is not None:
        parts.append(tr("{count} code(s) left", "", left).format(count=figure(left)))
    return parts


def goal(view: ViewState) -> str:
    text = tr("Find the secret code: {kind}.")
    return sentence_case(text.format(kind=code_kind(view.slot.rules)))


def zero_rule(view: ViewState) -> str:
    rules = view.slot.rules
    if rules.symbols != "digits":
        return ""
    if not rules.leading_zero:
        return tr("The code does not start with 0.")
    # Place values make a code look like a number.
    return tr("The code may start with 0.") if view.preferences.place_values else ""


def secret_caption(view: ViewState) -> str:
    rule = zero_rule(view) if Can.TYPE in view.can else ""
    return rule or tr("The secret code")


def secret_spoken(view: ViewState) -> str:
    if view.secret and not view.phase.over:
        return tr("The secret code is {code}.").format(code=spoken(view.slot.rules, view.secret))
    if view.secret:
        return tr("The code was {code}.").format(code=spoken(view.slot.rules, view.secret))
    return tr("The secret code is face down.")
