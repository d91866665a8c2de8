"""What a screen reader is told during an exercise."""

from bagels.app.lesson import Learning, Stage
from bagels.app.view_state import ViewState
from bagels.core.draft import BLANK
from bagels.core.phases.kinds import Can, Panel
from bagels.ui.text.coach.groups import comparison_spoken
from bagels.ui.text.language import tr
from bagels.ui.text.lessons import lesson_name, stage_text
from bagels.ui.text.pointing import pointing_spoken
from bagels.ui.text.remarks import speech
from bagels.ui.text.rows import row_spoken, row_without_number, with_full_stop
from bagels.ui.text.status import secret_spoken
from bagels.ui.text.symbols import spoken


def describe_exercise(view: ViewState, learning: Learning) -> str:
    """All that the eye would see: the whole board, and then the coach."""
    parts = [with_full_stop(lesson_name(learning.lesson)), with_full_stop(stage_text(learning))]
    if view.secret:
        parts.append(secret_spoken(view))
    if not view.secret or learning.awaits_answer:  # the first example reads each row in turn
        parts += map(row_spoken, view.rows)
    placed = "".join(view.marks.placed(place) or BLANK for place in range(view.slot.rules.length))
    if set(placed) != {BLANK}:
        text = tr("Now you have {code}.", "as in: Now you have 0_2.")
        parts.append(text.format(code=spoken(view.slot.rules, placed)))
    return " ".join(filter(None, [*parts, _said(view), _keys(view, learning)]))


def describe_change(before: ViewState, now: ViewState, learning: Learning) -> str:
    earlier = before.lesson
    if now.coaching.busy:
        return ""
    if not earlier or before.elsewhere or earlier.exercise is not learning.exercise:
        return describe_exercise(now, learning)
    if learning.reading not in (None, earlier.reading):
        return row_spoken(now.rows[now.current_row])
    if now.coaching.talk is not before.coaching.talk or now.notice is not before.notice:
        return _said(now)
    if learning.stage is not earlier.stage or learning.mark != earlier.mark:
        return _said(now)
    return row_without_number(now.rows[0]) if now.rows[0] != before.rows[0] else ""


def _said(view: ViewState) -> str:
    said = speech(view, spoken)
    parts = [with_full_stop(said.title), "" if view.notice else pointing_spoken(view), said.text]
    if view.panel is Panel.REVIEW and view.comparison:
        parts.append(comparison_spoken(view.comparison, view.slot.rules))
    return " ".join(filter(None, parts))


def _keys(view: ViewState, learning: Learning) -> str:
    if learning.stage is Stage.EXAMPLE:
        return tr("Return goes on.")
    if learning.results:
        return ""
    if Can.GIVE_CLUES in view.can:
        return tr("The keys F, P and B give Fermi, Pico and Bagels.")
    if view.panel is Panel.CHOICE:
        return tr("Tab leads to the two guesses.")
    return tr("Up and Down read the rows.")
