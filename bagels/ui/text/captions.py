"""The few words that stand beside some rows of the board."""

from enum import Enum, auto
from typing import NamedTuple

from bagels import deferred
from bagels.app.view_state import ViewState
from bagels.core.phases.kinds import Can
from bagels.ui.text.language import tr


class Tone(Enum):
    PROMPT = auto()
    FITS = auto()
    FAILS = auto()


class Caption(NamedTuple):
    text: str
    tone: Tone


def captions(view: ViewState) -> dict[int, Caption]:
    """By row, counted from 0."""
    if view.newcomer and Can.NOTE in view.can and not view.game.turns:
        return {0: Caption(tr("Type a guess, then press Go."), Tone.PROMPT)}
    rows = [index for index, row in enumerate(view.rows) if row.dashed]
    found = {}
    for index, dashed in zip(rows, view.emphasis.dashed, strict=True):
        if dashed.verdict:
            tone = Tone.FAILS if dashed.verdict.fails else Tone.FITS
            found[index] = Caption(deferred.beat_words.verdict_text(dashed), tone)
    return found
