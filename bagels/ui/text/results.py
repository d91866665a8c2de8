"""How a game went, for the card that takes the keypad's place."""

from bagels import deferred
from bagels.app.view_state import ViewState
from bagels.core.modes import LATE
from bagels.core.tally import Outcome
from bagels.ui.style.face import Mood
from bagels.ui.text.language import tr
from bagels.ui.text.numbers import figure
from bagels.ui.text.utterance import Speech


def result_speech(view: ViewState) -> Speech:
    if view.lesson:
        return deferred.lesson_words.lesson_result(view.lesson)
    match view.slot.mode.tally:
        case "computer":
            return _after_leading(view)
        case "puzzles":
            return _after_a_puzzle(view)
    said = _after_a_win(view) if view.game.won else _after_a_loss(view)
    if view.slot.day == view.today:
        return said._replace(text=tr("The next daily comes at midnight."))
    return said


def _after_leading(view: ViewState) -> Speech:
    if view.game.won:
        return Speech(tr("Think of another code, and I will try again."), tr("Good game!"))
    return Speech(tr("Not many codes get past me."), tr("Well hidden!"), Mood.CHEERING)


def _after_a_puzzle(view: ViewState) -> Speech:
    if not view.game.won:
        text = tr("The solution shows how to get there, one step at a time.")
        return Speech(text, tr("A tough one"), Mood.SORRY)
    text = tr("You have solved %n puzzle(s) like this.", "", view.tally.wins)
    title = tr("First try!") if Outcome.of(view.game) is Outcome.WON else tr("Well done!")
    return Speech(text if view.game.tallied else "", title, Mood.CHEERING)


def _after_a_win(view: ViewState) -> Speech:
    game = view.game
    tally = view.tally
    title = tr("What luck!") if len(game.turns) == 1 else tr("Well done!")
    text = tr("You had %n guess(es) to spare.", "", game.guesses_left)
    if not game.guesses_left:
        text = tr("That was your very last guess.")
    extends = game.tallied and not game.helped and view.slot.mode is not LATE
    if extends and tally.streak > 1:
        title = tr("{count} in a row!", "wins", tally.streak).format(count=figure(tally.streak))
    return Speech(text, title, Mood.CHEERING)


def _after_a_loss(view: ViewState) -> Speech:
    title = tr("Out of guesses") if view.game.finished else tr("A tough one")
    return Speech(
        tr("It happens to every code breaker. Review shows what to try."), title, Mood.SORRY
    )
