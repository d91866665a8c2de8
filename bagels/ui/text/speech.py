"""What a screen reader is told."""

from bagels.app.rows import Row
from bagels.app.view_state import ViewState
from bagels.core.clues import Turn
from bagels.core.draft import BLANK
from bagels.core.leading import Answering, Checking
from bagels.core.phases import Guessing, Hiding, Phase, Typing
from bagels.core.rules import DIGITS, Rules
from bagels.ui.text.file_problems import alerts_text
from bagels.ui.text.language import tr
from bagels.ui.text.names import slot_title
from bagels.ui.text.numbers import in_words, sentence_case
from bagels.ui.text.status import headline, message
from bagels.ui.text.symbols import clues_spoken, note_name, spoken


def _turn_spoken(rules: Rules, turn: Turn) -> str:
    return f"{spoken(rules, turn.guess)}: {clues_spoken(rules, turn.clues)}."


def _draft_spoken(row: Row) -> str:
    if row.secret:  # even while peeking: the guesser has ears
        text = " ".join(tr("blank") if symbol == BLANK else tr("hidden") for symbol in row.symbols)
    else:
        text = spoken(row.rules, row.symbols)
    return tr("{row}. Place {place}.").format(row=text, place=(row.cursor or 0) + 1)


def row_spoken(row: Row) -> str:
    if row.cursor is not None:
        text = _draft_spoken(row)
    elif row.clues:
        text = _turn_spoken(row.rules, Turn(row.symbols, row.clues))
    else:
        text = spoken(row.rules, row.symbols or BLANK) + "."
    if row.marked:
        text += " " + tr("This answer is in question.")
    return tr("Row {number}: {text}").format(number=row.number, text=text) if row.number else text


def describe_change(before: ViewState | None, now: ViewState) -> str:
    """Say what has changed, and no more."""
    title, said = headline(now, spoken), message(now, spoken)
    status = f"{title}{'.' * title[-1].isalnum()} {said}"
    if not before or set(now.alerts) - set(before.alerts):
        return f"{status} {alerts_text(now.alerts)}".strip()
    if before.slot != now.slot:
        return f"{slot_title(now.slot)}. {status}"
    old, new, game = before.phase, now.phase, now.phase.game
    if isinstance(old, Guessing) and len(game.turns) > len(old.game.turns):
        left = game.guesses_left
        if not game.finished:
            status = tr("{count} guess(es) left.", "", left).format(count=in_words(left))
        return f"{_turn_spoken(game.rules, game.turns[-1])} {sentence_case(status)}"
    if type(old) is not type(new) or headline(before, spoken) != title:
        return status
    if now.notice and now.notice is not before.notice:
        return said
    edit = _describe_edit(old, new, now.rows[now.current_row])
    if edit and not isinstance(new, Checking):
        return edit
    return f"{edit} {said}".strip() if said != message(before, spoken) else edit


def _describe_edit(old: Phase, new: Phase, row: Row) -> str:
    rules = new.game.rules
    if isinstance(old, Typing) and isinstance(new, Typing) and old.draft != new.draft:
        return _draft_spoken(row)
    if isinstance(old, Hiding) and isinstance(new, Hiding) and old.peeking != new.peeking:
        return tr("The code is showing on screen.") if new.peeking else tr("The code is masked.")
    if isinstance(old, Answering) and isinstance(new, Answering) and old != new:
        answer = clues_spoken(rules, new.answer) or tr("blank")
        return f"{spoken(rules, new.guesses[new.row])}: {answer}."
    for digit in DIGITS:
        if old.game.note(digit) is not new.game.note(digit):
            return f"{spoken(rules, digit)}: {note_name(new.game.note(digit))}."
    return ""
