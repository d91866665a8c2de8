"""The headline, which says where the game stands, and the message, which says what to do."""

from bagels import deferred
from bagels.app.view_state import ViewState
from bagels.core.game import Game
from bagels.core.modes import FRIEND, LATE, PRACTICE
from bagels.core.phases.guessing import Guessing, Hiding, SettingChallenge
from bagels.core.phases.kinds import Can
from bagels.core.phases.leading import Answering, Checking, LeadingOver, Thinking
from bagels.core.phases.puzzling import Dealing, PuzzleOver, Puzzling
from bagels.core.phases.solving import Solving
from bagels.ui.text.language import tr
from bagels.ui.text.names import code_kind, mode_name, slot_title
from bagels.ui.text.notices import corrections_text, notice_text
from bagels.ui.text.numbers import day_text, figure, in_words, listed, sentence_case
from bagels.ui.text.symbols import CodeFormatter, first_clue_text


def headline(view: ViewState, format_code: CodeFormatter) -> str:
    slot = view.slot
    phase = view.phase
    game = view.game
    if view.choosing:
        return tr("What shall we play?")
    remark = None if view.notice else view.coaching.remark
    if remark and (text := deferred.hint_words.remark_headline(view, remark, format_code)):
        return text
    if _stalled(view):
        return tr("The coach has stopped")
    match phase:
        case Guessing():
            text = tr("Guess {number} of {limit}").format(
                number=len(game.turns) + 1, limit=game.rules.guesses
            )
            return f"{mode_name(slot.mode)} · {text}" if slot.mode.leads_to_solo else text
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


def _stalled(view: ViewState) -> bool:
    """Whether the game cannot go on without a coach that has failed."""
    return view.coaching.failed and bool(view.phase.coach_task) and Can.NOTE not in view.can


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
    return tr("Out of guesses") if game.finished else tr("You gave up")


def message(view: ViewState, format_code: CodeFormatter) -> str:
    phase = view.phase
    notice = view.notice
    coaching = view.coaching
    told = notice_text(notice, view.slot.rules, format_code) if notice else ""
    if view.choosing:
        waits = view.slot in view.under_way
        return told or (tr("Your game will wait for you.") if waits else tr("Pick a way to play."))
    if phase.over:
        return _after_the_game(view, told, format_code)
    if _stalled(view):
        return tr("Press Go to start it again.")
    if told:
        return told
    if coaching.busy and Can.NOTE in view.can:
        return tr("The coach is thinking…")
    if coaching.remark:
        return deferred.hint_words.remark_text(view, coaching.remark, format_code)
    if coaching.findings and phase.game.turns:
        return deferred.hint_words.findings_text(view, format_code)
    return " ".join(filter(None, [_instruction(view, format_code), *_reminders(view)]))


def _instruction(view: ViewState, format_code: CodeFormatter) -> str:
    phase = view.phase
    game = view.game
    match phase:
        case Guessing() if view.newcomer and not game.turns:
            text = tr("Find the secret code: {kind}.") + " " + tr("Type a guess, then press Go.")
        case Guessing():
            text = tr("Find the secret code: {kind}.")
        case Puzzling():
            text = tr("Find the secret code: {kind}.") + " "
            text += tr("No luck is needed: the clues are enough.")
        case Dealing():
            text = tr("Making up a puzzle.")
        case SettingChallenge():
            text = tr("Type {kind}, then press Go to copy the challenge.")
        case Hiding():
            text = tr("While the guesser looks away, type {kind}, then press Go.")
        case Checking() if phase.corrections:
            wrong = corrections_text(phase.corrections, game.rules, format_code)
            text = wrong + " " + tr("Press Go to put that right and carry on.")
        case Checking():
            text = tr("I will show you which answer was wrong.")
        case Answering() if phase.conflict:
            rows = [row + 1 for row in phase.conflict]
            text = tr(
                "No code fits row(s) {rows}. Pick a row and correct it, or type your code.",
                "",
                len(rows),
            ).format(rows=listed(rows))
        case Answering() if game.turns:
            text = tr("Give the clues that this guess earns, then press Go.")
        case Answering():
            text = tr("Think of {kind}. Give the clues that my guess earns, then press Go.")
        case Solving() if not game.turns:
            text = tr("Type a guess of {kind}, give the clues that it earned, then press Go.")
        case Solving():
            text = ""
        case _:
            text = tr("Working out my next guess.")
    return sentence_case(text.format(kind=code_kind(game.rules)))


def _reminders(view: ViewState) -> list[str]:
    slot = view.slot
    phase = view.phase
    rules = view.slot.rules
    guessing = isinstance(phase, Guessing)
    left = view.coaching.codes_left
    parts = []
    if slot.mode is FRIEND and guessing and not phase.game.turns:
        parts.append(tr("The code is hidden: over to the guesser."))
    if rules.clues == "by-position" and isinstance(phase, Guessing | Answering):
        parts.append(tr("Each place gets its own clue, in order."))
    if rules.hard and guessing:
        parts.append(tr("Every guess must fit all the clues so far."))
    if rules.symbols == "digits" and not isinstance(phase, Thinking):
        if not rules.leading_zero:
            parts.append(tr("The code does not start with 0."))
        elif view.preferences.place_values:  # which make a code look like a number
            parts.append(tr("The code may start with 0."))
    if left is not None:
        parts.append(tr("{count} code(s) left.", "", left).format(count=figure(left)))
    if phase.game.helped:
        parts.append(tr("This game counts as helped."))
    if slot.mode is PRACTICE:
        parts.append(tr("This is practice with a fresh code. It changes no tally."))
    elif not phase.game.tallied and slot.counted:
        parts.append(tr("You have seen this code before, so the game is not tallied."))
    elif slot.mode is LATE and slot.day:
        text = tr("This is the code of {day}. A late game leaves your daily streak as it is.")
        parts.append(text.format(day=day_text(slot.day)))
    return parts


def _after_the_game(view: ViewState, told: str, format_code: CodeFormatter) -> str:
    slot = view.slot
    game = view.game
    coaching = view.coaching
    parts = [f"{day_text(view.past.ended)} · {slot_title(slot.kind)}."] if view.past else []
    if game.secret:  # whatever else there is to say, the code stays in view
        parts.append(tr("The code was {code}.").format(code=format_code(game.rules, game.secret)))
    else:
        parts.append(tr("I ran out of guesses."))
    if told:
        parts.append(told)
    elif coaching.busy:
        parts.append(tr("The coach is thinking…"))
    elif view.review_page is not None and coaching.review:
        parts.append(deferred.review_words.verdict_text(view, format_code))
    elif view.review_page is not None:
        parts.append(tr("Here is the solution, step by step."))
    elif Can.PLAY_TODAYS_DAILY in view.can:
        parts.append(tr("Today's daily is still to play."))
    elif game.won and game.retried and game.tallied:
        parts.append(tr("It took more than one try, so it counts as helped."))
    elif game.won and game.helped and game.tallied and slot.mode.tally != "puzzles":
        parts.append(tr("A helped win leaves your streak as it was."))
    elif slot.day:
        parts.append(tr("There is a new daily code every day."))
    return " ".join(parts)


def first_clue(view: ViewState) -> str:
    """The explanation that goes with a new player's first clue, while that is the latest."""
    game = view.game
    due = view.newcomer and view.phase.at_stake and len(game.turns) == 1
    return first_clue_text(game.rules, game.turns[0].clues) if due else ""
