"""What a screen reader is told."""

from typing import NamedTuple

from bagels.app.controller import Controller
from bagels.core.clues import Turn
from bagels.core.draft import BLANK
from bagels.core.leading import Answering, Checking
from bagels.core.phases import Guessing, Hiding, Phase, Typing
from bagels.core.rules import DIGITS, Rules
from bagels.core.slots import GameSlot
from bagels.ui.text.language import tr
from bagels.ui.text.names import slot_title
from bagels.ui.text.numbers import in_words, sentence_case
from bagels.ui.text.status import headline, message
from bagels.ui.text.symbols import clues_spoken, note_name, spoken


class Moment(NamedTuple):
    """What there is to hear after one change."""

    slot: GameSlot
    phase: Phase
    notice: object
    headline: str
    message: str

    @classmethod
    def of(cls, controller: Controller) -> "Moment":
        slot, phase = controller.record.slot, controller.phase
        title = headline(slot, phase, spoken)
        title += "." if title[-1].isalnum() else ""
        return cls(slot, phase, controller.notice, title, message(controller, spoken))


def turn_spoken(rules: Rules, turn: Turn) -> str:
    return f"{spoken(rules, turn.guess)}: {clues_spoken(rules, turn.clues)}."


def draft_spoken(phase: Typing) -> str:
    symbols, cursor = phase.draft
    if isinstance(phase, Hiding):  # even while peeking: the guesser has ears
        row = " ".join(tr("blank") if symbol == BLANK else tr("hidden") for symbol in symbols)
    else:
        row = spoken(phase.game.rules, symbols)
    return tr("{row}. Place {place}.").format(row=row, place=cursor + 1)


def news(before: Moment, now: Moment) -> str:
    """Say what has changed, and no more."""
    status = f"{now.headline} {now.message}"
    if before.slot != now.slot:
        return f"{slot_title(now.slot)}. {status}"
    old, new, game = before.phase, now.phase, now.phase.game
    if isinstance(old, Guessing) and len(game.turns) > len(old.game.turns):
        left = game.guesses_left
        if not game.finished:
            status = tr("{count} guess(es) left.", "", left).format(count=in_words(left))
        return f"{turn_spoken(game.rules, game.turns[-1])} {sentence_case(status)}"
    if type(old) is not type(new) or before.headline != now.headline:
        return status
    if now.notice and now.notice is not before.notice:
        return now.message
    edit = _edit(old, new)
    if edit and not isinstance(new, Checking):
        return edit
    return f"{edit} {now.message}".strip() if now.message != before.message else edit


def _edit(old: Phase, new: Phase) -> str:
    rules = new.game.rules
    if isinstance(old, Typing) and isinstance(new, Typing) and old.draft != new.draft:
        return draft_spoken(new)
    if isinstance(old, Hiding) and isinstance(new, Hiding) and old.peeking != new.peeking:
        return tr("The code is showing on screen.") if new.peeking else tr("The code is masked.")
    if isinstance(old, Answering) and isinstance(new, Answering) and old != new:
        answer = clues_spoken(rules, new.answer) or tr("blank")
        return f"{spoken(rules, new.guesses[new.row])}: {answer}."
    for digit in DIGITS:
        if old.game.note(digit) is not new.game.note(digit):
            return f"{spoken(rules, digit)}: {note_name(new.game.note(digit))}."
    return ""
