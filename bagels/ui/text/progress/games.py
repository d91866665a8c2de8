"""Past games and the days of the calendar, in words."""

from datetime import date

from PySide6.QtCore import QLocale

from bagels.app.progress_view import Days
from bagels.core.past_games import PastGame
from bagels.core.phases.kinds import Result
from bagels.core.tally import Outcome
from bagels.ui.text.language import tr
from bagels.ui.text.names import slot_title
from bagels.ui.text.numbers import day_text, sentence_case
from bagels.ui.text.rows import with_full_stop
from bagels.ui.text.symbols import in_series, spoken


def result_name(result: Result) -> str:
    return {Result.WON: tr("Won"), Result.LOST: tr("Lost"), Result.GAVE_UP: tr("Gave up")}[result]


def game_outcome(past: PastGame) -> str:
    game = past.game
    n = len(game.turns)
    if past.slot.mode.tally == "computer":
        found = tr("The computer found it in %n guess(es)", "", n)
        return found if game.won else tr("The computer missed it")
    if not game.won:
        return result_name(past.result)
    return tr("Solved") if past.slot.mode.grade else tr("Won in %n guess(es)", "", n)


def game_details(past: PastGame, today: date, named: bool) -> list[str]:
    """When it ended, how it counted and, if it is to be `named`, what it was."""
    game = past.game
    recent = {0: tr("Today"), 1: tr("Yesterday")}
    details = [recent.get((today - past.ended).days) or day_text(past.ended)]
    if game.helped:
        details.append(tr("helped"))
    if game.retried:
        details.append(tr("retried"))
    if past.slot.counted and not game.tallied:
        details.append(tr("not tallied"))
    if named:
        details.append(slot_title(past.slot.kind if past.slot.day == past.ended else past.slot))
    return details


def game_heard(past: PastGame, today: date, named: bool) -> str:
    parts = [game_outcome(past), in_series(game_details(past, today, named))]
    if past.game.secret:
        code = spoken(past.game.rules, past.game.secret)
        parts.append(tr("The code was {code}.").format(code=code))
    return " ".join(map(with_full_stop, parts))


def month_title(day: date) -> str:
    month = QLocale().standaloneMonthName(day.month)
    text = tr("Dailies · {month} {year}", "as in: Dailies · March 2027")
    return text.format(month=sentence_case(month), year=day.year)


def day_standing(day: date, days: Days) -> str:
    finished = {
        Outcome.WON: tr("{day}: won."),
        Outcome.HELPED: tr("{day}: won with help."),
        Outcome.LOST: tr("{day}: lost."),
    }
    if day in days.played:
        text = finished[days.played[day]]
    elif day in days.under_way:
        text = tr("{day}: under way.")
    elif day == days.today:
        text = tr("{day}: today, still to play.")
    else:
        text = tr("{day}: missed. You can still play it.")
    return text.format(day=day_text(day))
