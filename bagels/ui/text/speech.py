"""What a screen reader is told."""

from bagels import deferred
from bagels.app.state import RemarkKind
from bagels.app.view_state import ViewState
from bagels.core.clues import Turn
from bagels.core.draft import BLANK
from bagels.core.game import Note
from bagels.core.marks import Mark, Shows
from bagels.core.notices import Topic
from bagels.core.phases.kinds import Can, Panel
from bagels.core.rows import Row
from bagels.core.rules import Rules
from bagels.ui.text.file_problems import alerts_text
from bagels.ui.text.language import tr
from bagels.ui.text.names import slot_title
from bagels.ui.text.numbers import in_words, sentence_case
from bagels.ui.text.places import place_name
from bagels.ui.text.remarks import first_clue, speech
from bagels.ui.text.status import headline, secret_spoken, subheading, zero_rule
from bagels.ui.text.symbols import clues_spoken, in_series, note_name, spoken


def labelled(name: str, value: object) -> str:
    return tr("{name}: {value}", "as in: Wins: 3").format(name=name, value=value)


def _with_full_stop(text: str) -> str:
    """So that the reader pauses after it."""
    if not text[-1:].isalnum():
        return text
    return tr("{text}.", "a heading or a row, spoken as a sentence").format(text=text)


def _turn_spoken(rules: Rules, turn: Turn) -> str:
    text = tr("{guess}: {clues}.", "as in: 1 3 2: one Fermi, two Picos.")
    return text.format(guess=spoken(rules, turn.guess), clues=clues_spoken(rules, turn.clues))


def _draft_spoken(row: Row) -> str:
    if row.secret:  # even while peeking: the guesser has ears
        text = " ".join(tr("blank") if symbol == BLANK else tr("hidden") for symbol in row.symbols)
    else:
        text = spoken(row.rules, row.symbols)
    if row.clues:
        return _turn_spoken(row.rules, Turn(row.symbols, row.clues))
    return tr("{row}. Place {place}.").format(row=text, place=(row.cursor or 0) + 1)


def _row_without_number(row: Row) -> str:
    if row.cursor is not None:
        return _draft_spoken(row)
    if row.clues:
        return _turn_spoken(row.rules, Turn(row.symbols, row.clues))
    guess = spoken(row.rules, row.symbols or BLANK)
    if row.answering:
        return tr("{guess}: blank.", "a guess with no clues yet: 1 3 2: blank.").format(guess=guess)
    return _with_full_stop(guess)


def row_spoken(row: Row) -> str:
    text = _row_without_number(row)
    marks = zip(row.symbols, row.marks, strict=False)
    for symbol, mark in marks:
        if mark.shows is not Shows.NOTHING:
            text += " " + _with_full_stop(labelled(spoken(row.rules, symbol), mark_spoken(mark)))
    if row.in_question:
        text += " " + tr("This answer is in question.")
    return tr("Row {number}: {text}").format(number=row.number, text=text) if row.number else text


def mark_spoken(mark: Mark) -> str:
    names = {
        Shows.NOTHING: tr("unmarked"),
        Shows.OUT: tr("ruled out"),
        Shows.IN: tr("in the code"),
        Shows.HERE: tr("right here", "a digit's place"),
        Shows.IN_ELSEWHERE: tr("in the code, but not here"),
        Shows.NOT_HERE: tr("not here", "a digit's place"),
    }
    return in_series([names[mark.shows], *([tr("marked by the coach")] if mark.by_coach else [])])


def mark_name(view: ViewState, symbol: str, index: int | None) -> str:
    """Such as "4" or "4, Second"."""
    rules = view.slot.rules
    if index is None:
        return spoken(rules, symbol)
    place = place_name(index, rules, view.preferences.place_values)
    return in_series([spoken(rules, symbol), place])


def mark_state(note: Note, index: int | None) -> str:
    return tr("in this place") if note is Note.IN_CODE and index is not None else note_name(note)


def describe_all(view: ViewState) -> str:
    """For a listener who has just arrived: the goal, the row in play, and how to play it."""
    parts = [_status(view)]
    if view.rows[0].prompt:
        parts.append(tr("Type a guess, then press Go."))
    row = view.rows[view.current_row]
    if Can.GO in view.can:
        if row.cursor is not None and (view.game.turns or set(row.symbols) != {BLANK}):
            parts.append(row_spoken(row))
        parts.append(tr("Go is the Return key."))
    if Can.SEE_BOARD in view.can and view.game.turns:
        parts.append(tr("Up and Down read the rows."))
    return " ".join(filter(None, [*parts, alerts_text(view.alerts)]))


def describe_change(before: ViewState, now: ViewState) -> str:
    """Say what has changed, and no more."""
    if new_alerts := [alert for alert in now.alerts if alert not in before.alerts]:
        return f"{_describe_play(before, now)} {alerts_text(new_alerts)}".strip()
    return _describe_play(before, now)


def _said(view: ViewState) -> str:
    said = speech(view, spoken)
    title = said.title
    if view.coaching.review and view.review_page is not None and not view.notice:
        title = row_spoken(view.rows[view.current_row])  # the eye finds its clues on the board
    return f"{_with_full_stop(title)} {said.text}".strip()


def _status(view: ViewState) -> str:
    parts = [_with_full_stop(headline(view, spoken))]
    if view.choosing or view.past or not view.phase.over:  # at the end, the code comes first
        parts.append(_with_full_stop(subheading(view)))
    if view.secret == "" and not view.choosing:
        parts.append(zero_rule(view))
    if view.secret and (view.notice or view.review_page is not None):
        parts.append(secret_spoken(view))
    parts.append(_said(view))
    if view.panel is Panel.RESULT and view.review_page is None and not view.choosing:
        result = deferred.result_words.result_speech(view)
        parts += [_with_full_stop(result.title), result.text]
    if Can.GIVE_CLUES in view.can and not view.game.turns:
        parts.append(tr("The keys F, P and B give Fermi, Pico and Bagels."))
    if view.rows[0].secret and Can.TYPE in view.can:
        parts.append(
            tr("Your screen reader may speak each key: use headphones, or turn key echo off.")
        )
    return " ".join(filter(None, parts))


def _describe_arrival(view: ViewState) -> str:
    title = "" if view.past else _with_full_stop(slot_title(view.slot))
    if view.coaching.busy and not view.notice:
        return title  # the rest comes with the coach's answer
    return f"{title} {describe_all(view)}".strip()


def _describe_play(before: ViewState, now: ViewState) -> str:
    old = before.phase
    new = now.phase
    game = now.phase.game
    if (before.slot, before.past) != (now.slot, now.past):
        return _describe_arrival(now)
    if (
        before.phase.shows_unused_rows
        and Can.NOTE in before.can
        and now.row_scored_since(before) is not None
    ):
        left = tr("{count} guess(es) left.", "", game.guesses_left)
        left = _status(now) if game.finished else left.format(count=in_words(game.guesses_left))
        return f"{_turn_spoken(game.rules, game.turns[-1])} {sentence_case(left)} {first_clue(now)}"
    if now.coaching.busy and not now.notice:
        return ""  # the answer is a moment away, and would cut off whatever was said now
    if now.review_page is not None and not now.notice:
        if before.coaching.busy or before.review_page is None or before.choosing:
            return _status(now)
        return _said(now) if before.review_page != now.review_page else ""
    if before.choosing != now.choosing or before.review_page != now.review_page:
        return describe_all(now)
    if type(old) is not type(new):
        return describe_all(now) if Can.NOTE in now.can and game.turns else _status(now)
    if now.notice and now.notice is not before.notice:
        if now.notice.topic is Topic.REPEATED:
            return f"{_describe_edit(before, now)} {_said(now)}"
        return _said(now) if game.turns == old.game.turns else _status(now)
    if (remark := now.coaching.remark) and remark is not before.coaching.remark:
        filled = (
            tr("The coach's guess is in the row.") + " " if remark.kind is RemarkKind.GUESS else ""
        )
        helped = tr("This game counts as helped.") if game.helped > old.game.helped else ""
        return f"{filled}{_said(now)} {helped}".strip()
    edit = _describe_edit(before, now)
    if edit and Can.RETURN_TO_ANSWERS not in now.can:
        return edit
    if before.coaching.busy or headline(before, spoken) != headline(now, spoken):
        return _status(now)
    said = _said(now)
    return f"{edit} {said}".strip() if said != _said(before) else edit


def _describe_edit(before: ViewState, now: ViewState) -> str:
    old = before.phase
    new = now.phase
    row = now.rows[now.current_row]
    if (before.panel is Panel.NOTEBOOK) != (now.panel is Panel.NOTEBOOK):
        opened = tr("The notebook is open. Tab leads to it; arrows move, and Space marks.")
        return opened if now.panel is Panel.NOTEBOOK else tr("The notebook is closed.")
    if old.game.turns != new.game.turns:
        return ""
    for symbol, index, _ in before.game.notes ^ now.game.notes:
        note = Note.among(now.game.notes, symbol, index)
        return _with_full_stop(labelled(mark_name(now, symbol, index), mark_state(note, index)))
    if Can.PEEK in before.can and Can.MASK in now.can:
        return tr("The code is showing on screen.")
    if Can.MASK in before.can and Can.PEEK in now.can:
        return tr("The code is masked.")
    if old != new and (now.current_row == before.current_row or before.reading is not None):
        return _row_without_number(row)
    return row_spoken(row) if now.current_row != before.current_row else ""
