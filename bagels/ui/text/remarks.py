"""What the coach says in its strip. It is silent unless there is something to know or to do."""

from bagels import deferred
from bagels.app.view_state import ViewState
from bagels.core.modes import FRIEND, LATE, PRACTICE, SOLO
from bagels.core.notices import Notice, Topic
from bagels.core.phases.guessing import Guessing, Hiding, SettingChallenge
from bagels.core.phases.kinds import Can, Screen
from bagels.core.phases.leading import Answering, Checking
from bagels.core.phases.puzzling import Dealing, Puzzling
from bagels.core.phases.solving import Solving
from bagels.ui.style.face import Mood
from bagels.ui.text.language import tr
from bagels.ui.text.names import code_kind, player_name
from bagels.ui.text.notices import corrections_text, notice_text
from bagels.ui.text.numbers import day_text, listed, sentence_case
from bagels.ui.text.status import goal, zero_rule
from bagels.ui.text.symbols import CodeFormatter, first_clue_text
from bagels.ui.text.utterance import Speech

_GOOD_NEWS = (
    Topic.RETURNED,
    Topic.CORRECTED,
    Topic.UNDONE,
    Topic.DAY_WON,
    Topic.CHALLENGE_COPIED,
    Topic.RESULT_COPIED,
    Topic.SETTINGS_FOLDER,
    Topic.FILE_SAVED,
)
_BAD_NEWS = (Topic.GAVE_UP, Topic.GAVE_UP_AND_RETURNED, Topic.WRONG_ANSWER, Topic.COACH_FAILED)


def speech(view: ViewState, format_code: CodeFormatter) -> Speech:
    coaching = view.coaching
    if view.stalled and not view.elsewhere:
        return Speech(tr("Press Go to start it again."), mood=Mood.SORRY)
    if view.screen is Screen.LEARN and (not view.notice or view.notice.topic is Topic.LESSON_DONE):
        return deferred.lesson_words.path_speech(view)
    if view.notice:
        return Speech(
            notice_text(view.notice, view.slot.rules, format_code), "", _mood(view.notice)
        )
    if view.elsewhere:
        return Speech()
    if view.lesson and (view.lesson.exercise or not coaching.speaking):
        return deferred.lesson_words.lesson_speech(view, view.lesson, format_code)
    if coaching.busy and not coaching.speaking and (Can.NOTE in view.can or view.phase.over):
        return Speech(tr("The coach is thinking…"), mood=Mood.THINKING)
    if coaching.speaking or (coaching.findings and view.game.turns):
        return deferred.hint_words.help_speech(view, format_code)
    if view.review_page is not None:
        return deferred.review_words.review_speech(view, format_code)
    if view.phase.over:
        return Speech(_after_the_game(view, format_code))
    mood = Mood.THINKING if coaching.busy else Mood.CALM
    if isinstance(view.phase, Guessing):
        begun = view.game.turns and view.slot.mode is not PRACTICE
        return Speech(first_clue(view) if begun else " ".join(_reminders(view)))
    return Speech(" ".join([_instruction(view, format_code), *_reminders(view)]).strip(), "", mood)


def first_clue(view: ViewState) -> str:
    """The explanation that goes with a new player's first clue, while that is the latest."""
    game = view.game
    due = view.newcomer and view.phase.at_stake and len(game.turns) == 1
    return first_clue_text(game.rules, game.turns[0].clues) if due else ""


def _mood(notice: Notice) -> Mood:
    if notice.topic in _GOOD_NEWS:
        return Mood.CALM
    return Mood.SORRY if notice.topic in _BAD_NEWS else Mood.ASKING


def _instruction(view: ViewState, format_code: CodeFormatter) -> str:
    phase = view.phase
    game = view.game
    match phase:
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
    """How this game differs from Classic."""
    slot = view.slot
    phase = view.phase
    rules = slot.rules
    guessing = isinstance(phase, Guessing)
    parts = []
    if slot.mode is FRIEND and guessing:
        parts.append(tr("The code is hidden: over to the guesser."))
    if slot.mode is FRIEND and view.player:
        parts.append(tr("This game counts for {name}.").format(name=player_name(view.player)))
    if rules.repeats and guessing and slot.mode is not SOLO:
        parts.append(goal(view))
    if rules.clues == "by-position" and isinstance(phase, Guessing | Answering):
        parts.append(tr("Each place gets its own clue, in order."))
    if rules.hard and guessing:
        parts.append(tr("Every guess must fit all the clues so far."))
    if (view.secret is None and Can.TYPE in view.can) or isinstance(phase, Answering):
        parts.append(zero_rule(view))
    if slot.mode is PRACTICE:
        parts.append(tr("This is practice with a fresh code. It changes no tally."))
    elif not phase.game.tallied and slot.counted:
        parts.append(tr("You have seen this code before, so the game is not tallied."))
    elif slot.mode is LATE and slot.day:
        text = tr("This is the code of {day}. A late game leaves your daily streak as it is.")
        parts.append(text.format(day=day_text(slot.day)))
    return parts


def _after_the_game(view: ViewState, format_code: CodeFormatter) -> str:
    game = view.game
    if not game.secret:
        return tr("I ran out of guesses.")
    parts = [tr("The code was {code}.").format(code=format_code(game.rules, game.secret))]
    if Can.PLAY_TODAYS_DAILY in view.can:
        parts.append(tr("Today's daily is still to play."))
    elif game.won and game.retried and game.tallied:
        parts.append(tr("It took more than one try, so it counts as helped."))
    elif game.won and game.helped and game.tallied and view.slot.mode.tally != "puzzles":
        parts.append(tr("A helped win leaves your streak as it was."))
    return " ".join(parts)
