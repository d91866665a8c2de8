"""The headline, which says where the game stands, and the message, which says what to do."""

from bagels.app.view_state import ViewState
from bagels.core.game import Game
from bagels.core.leading import Answering, Checking, Thinking
from bagels.core.modes import FRIEND
from bagels.core.phases import Guessing, Hiding, Over, Phase, SettingChallenge
from bagels.core.slots import GameSlot
from bagels.ui.text.language import tr
from bagels.ui.text.names import code_kind, mode_name
from bagels.ui.text.notices import corrections_text, notice_text
from bagels.ui.text.numbers import figure, in_words, listed, sentence_case
from bagels.ui.text.symbols import CodeFormatter


def headline(view: ViewState, format_code: CodeFormatter) -> str:
    slot, phase, game = view.slot, view.phase, view.phase.game
    match phase:
        case Guessing():
            text = tr("Guess {number} of {limit}").format(
                number=len(game.turns) + 1, limit=game.rules.guesses
            )
            return f"{mode_name(slot.mode)} · {text}" if slot.one_off else text
        case SettingChallenge():
            return tr("Set a challenge")
        case Hiding():
            return tr("Leader, hide a code")
        case Thinking():
            return tr("Thinking…")
        case Checking():
            return tr("Type your code")
        case Answering() if len(phase.conflict) == 1:
            return tr("That answer cannot occur")
        case Answering() if phase.conflict:
            return tr("These answers conflict")
        case Answering() if phase.row < len(game.turns):
            return tr("Answer row {row} again").format(row=phase.row + 1)
        case Answering():
            return tr("Is it {guess}?").format(guess=format_code(game.rules, phase.asked))
    return _outcome(game, by_computer=slot.mode.tally == "computer")


def _outcome(game: Game, by_computer: bool) -> str:
    n = len(game.turns)
    if game.won and by_computer:
        return tr("I found it in {count}", "", n).format(count=in_words(n))
    if game.won:
        return tr("You cracked it in {count}", "", n).format(count=in_words(n))
    if by_computer:
        return tr("You beat the computer")
    return tr("Out of guesses") if game.finished else tr("You gave up")


def message(view: ViewState, format_code: CodeFormatter) -> str:
    phase, notice, coaching = view.phase, view.notice, view.coaching
    rules = phase.game.rules
    if notice:
        return notice_text(notice, rules, format_code)
    if coaching.hint:
        from bagels.ui.text.coaching import hint_text

        return hint_text(coaching.hint, rules, format_code)
    if coaching.busy and not isinstance(phase, Thinking):
        return tr("The coach is thinking…")
    slot = view.slot
    parts = [_instruction(slot, phase, format_code)]
    if slot.mode is FRIEND and isinstance(phase, Guessing) and not phase.game.turns:
        parts.insert(0, tr("The code is hidden: over to the guesser."))
    if rules.clues == "by-position" and isinstance(phase, Guessing | Answering):
        parts.append(tr("Each place gets its own clue, in order."))
    if (left := coaching.codes_left) is not None:
        parts.append(tr("{count} code(s) left.", "", left).format(count=figure(left)))
    if not phase.game.tallied:
        parts.append(tr("You have just seen this code, so the game is not tallied."))
    return " ".join(parts)


def _instruction(slot: GameSlot, phase: Phase, format_code: CodeFormatter) -> str:
    game, kind = phase.game, code_kind(phase.game.rules)
    match phase:
        case Guessing():
            text = tr("{kind}. Type them, then press Go.", "", game.rules.length)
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
        case Over() if not game.secret:
            text = tr("I ran out of guesses. Press New Game to play again.")
        case Over():
            return _after_the_game(slot, game, format_code)
        case _:
            text = tr("Working out my next guess.")
    return sentence_case(text.format(kind=kind))


def _after_the_game(slot: GameSlot, game: Game, format_code: CodeFormatter) -> str:
    parts = [tr("The code was {code}.").format(code=format_code(game.rules, game.secret))]
    if game.won and game.helped:
        parts.append(tr("A helped win leaves your streak as it was."))
    if slot.day:
        parts.append(tr("There is a new daily code every day."))
    elif slot.mode.leads_to_solo:
        parts.append(tr("New Game returns to solo play."))
    else:
        parts.append(tr("Press New Game to play again."))
    return " ".join(parts)


def giving_up_cost(view: ViewState) -> str:
    return tr("It counts as a loss.") if view.phase.game.tallied else tr("It counts nothing.")


def new_game_cost(view: ViewState) -> str:
    slot, phase = view.slot, view.phase
    if phase.at_stake:
        return tr("Give up this game.") + " " + giving_up_cost(view)
    if isinstance(phase, Guessing):
        return tr("Clear the row. The code stays, and nothing is counted.")
    if slot.mode.leads_to_solo:
        return tr("Return to solo play. It costs nothing.")
    return tr("Start the next game. It costs nothing.")


def tally_figures(view: ViewState) -> dict[str, object]:
    wins, losses = tr("Wins"), tr("Losses")
    if view.slot.mode.tally == "computer":
        wins, losses = tr("Found"), tr("Missed")
    return {wins: view.tally.wins, losses: view.tally.losses, tr("Streak"): view.tally.streak}
