"""What a screen reader is told."""

from bagels import deferred
from bagels.app.state import Suggestion
from bagels.app.view_state import ViewState
from bagels.core.draft import BLANK
from bagels.core.game import Note
from bagels.core.notices import Topic
from bagels.core.phases.kinds import Can, Panel, Screen
from bagels.ui.text.captions import captions
from bagels.ui.text.file_problems import alerts_text
from bagels.ui.text.language import tr
from bagels.ui.text.names import player_name, slot_title
from bagels.ui.text.numbers import in_words, sentence_case
from bagels.ui.text.pointing import pointing_spoken
from bagels.ui.text.remarks import first_clue, speech
from bagels.ui.text.rows import (
    grade_name,
    labelled,
    mark_name,
    mark_state,
    row_spoken,
    row_without_number,
    turn_spoken,
    with_full_stop,
)
from bagels.ui.text.status import goal, headline, secret_spoken, subheading, zero_rule
from bagels.ui.text.symbols import spoken


def describe_all(view: ViewState) -> str:
    """For a listener who has just arrived: the goal, the row in play, and how to play it."""
    if view.lesson and view.lesson.exercise and not view.elsewhere:
        return deferred.lesson_speech.describe_exercise(view, view.lesson)
    parts = [_status(view)]
    if not view.game.turns:
        parts += [caption.text for caption in captions(view).values()]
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
    coaching = view.coaching
    lit = pointing_spoken(view) if coaching.speaking and coaching.remark is None else ""
    parts = [with_full_stop(said.title), lit, said.text]
    if view.comparison and not view.notice and not coaching.talk:
        row = view.rows[view.current_row]
        if row.grade:  # the eye finds the row's clues on the board
            title = "" if said.title == grade_name(row.grade) else said.title
            parts = [with_full_stop(title), row_spoken(row), said.text]
        parts.append(deferred.group_words.comparison_spoken(view.comparison, view.slot.rules))
    return " ".join(filter(None, parts))


def _status(view: ViewState) -> str:
    parts = [with_full_stop(headline(view, spoken))]
    if view.elsewhere or view.past or not view.phase.over:  # at the end, the code comes first
        parts.append(with_full_stop(subheading(view)))
    if Can.GET_GUESS in view.can and goal(view) not in parts:
        parts.append(goal(view))
    if Can.NOTE in view.can:
        parts.append(zero_rule(view))
    if view.secret and (view.notice or view.review_page is not None):
        parts.append(secret_spoken(view))
    parts.append(_said(view))
    if view.panel is Panel.RESULT and view.review_page is None and not view.elsewhere:
        result = deferred.result_words.result_speech(view)
        parts += [with_full_stop(result.title), result.text]
    if Can.GIVE_CLUES in view.can and not view.game.turns:
        parts.append(tr("The keys F, P and B give Fermi, Pico and Bagels."))
    if view.rows[0].secret and Can.TYPE in view.can:
        parts.append(
            tr("Your screen reader may speak each key: use headphones, or turn key echo off.")
        )
    return " ".join(filter(None, parts))


def _describe_arrival(view: ViewState) -> str:
    title = "" if view.past else with_full_stop(slot_title(view.slot))
    if view.coaching.busy and not view.notice:
        return title  # the rest comes with the coach's answer
    return f"{title} {describe_all(view)}".strip()


def _describe_play(before: ViewState, now: ViewState) -> str:
    old = before.phase
    new = now.phase
    game = now.phase.game
    if now.player not in (before.player, ""):
        name = with_full_stop(labelled(tr("Player"), player_name(now.player)))
        return f"{name} {_describe_arrival(now)}"
    if now.screen in (Screen.PROGRESS, Screen.ALL_PLAYERS):  # their parts speak for themselves
        if before.screen is not now.screen:
            return with_full_stop(headline(now, spoken))
        return _said(now) if now.notice and now.notice is not before.notice else ""
    if now.screen is Screen.LEARN:
        return _status(now) if before.screen is not now.screen or now.notice else ""
    if now.lesson and now.lesson.exercise and not now.elsewhere:
        return deferred.lesson_speech.describe_change(before, now, now.lesson)
    if not now.same_game_as(before):
        return _describe_arrival(now)
    if (
        before.phase.shows_unused_rows
        and Can.NOTE in before.can
        and now.row_scored_since(before) is not None
    ):
        left = tr("{count} guess(es) left.", "", game.guesses_left)
        left = _status(now) if game.finished else left.format(count=in_words(game.guesses_left))
        return f"{turn_spoken(game.rules, game.turns[-1])} {sentence_case(left)} {first_clue(now)}"
    if now.coaching.busy and not now.notice:
        return ""  # the answer is a moment away, and would cut off whatever was said now
    if now.review_page is not None and not now.notice:
        if before.coaching.busy or before.review_page is None or before.elsewhere:
            return _status(now)
        return _said(now) if _said(before) != _said(now) else ""
    if before.screen is not now.screen or before.review_page != now.review_page:
        return describe_all(now)
    if type(old) is not type(new):
        return describe_all(now) if Can.NOTE in now.can and game.turns else _status(now)
    if now.notice and now.notice is not before.notice:
        if now.notice.topic is Topic.REPEATED:
            return f"{_describe_edit(before, now)} {_said(now)}"
        return _said(now) if game.turns == old.game.turns else _status(now)
    if now.coaching.speaking and _help(now) != _help(before):
        suggested = isinstance(now.coaching.remark, Suggestion)
        filled = tr("The coach's guess is in the row.") if suggested else ""
        helped = tr("This game counts as helped.") if game.helped > old.game.helped else ""
        return " ".join(filter(None, [_said(now), filled, helped]))
    if before.coaching.asked and not now.coaching.asked:
        return row_spoken(now.rows[now.current_row])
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
        return with_full_stop(labelled(mark_name(now, symbol, index), mark_state(note, index)))
    if Can.PEEK in before.can and Can.MASK in now.can:
        return tr("The code is showing on screen.")
    if Can.MASK in before.can and Can.PEEK in now.can:
        return tr("The code is masked.")
    if old != new and (now.current_row == before.current_row or before.reading is not None):
        return row_without_number(row)
    return row_spoken(row) if now.current_row != before.current_row else ""


def _help(view: ViewState) -> object:
    coaching = view.coaching
    return coaching.asked, coaching.talk, type(coaching.remark), coaching.remark
