"""The words of Progress: its tallies, its days and its games."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QLocale

from bagels.core.modes import GameSlot
from bagels.core.notices import Notice
from bagels.core.phases.base import Result
from bagels.core.record import PastGame
from bagels.core.rules import CLASSIC
from bagels.core.tally import Outcome, Tally
from bagels.progress.categories import Category
from bagels.text.language import (
    day_text,
    decimal,
    figure,
    isolated,
    labelled,
    percent,
    sentence_case,
    sentences,
    tr,
    with_full_stop,
)
from bagels.text.names import mode_name, mode_words, rules_title, slot_title
from bagels.text.notices import notice_text
from bagels.text.symbols import in_series, spoken

Tallies = Mapping[GameSlot, Tally]


class Days(NamedTuple):
    today: date
    played: Mapping[date, Outcome]
    under_way: frozenset[date]
    puzzles: bool = False


class Trend(NamedTuple):
    games: int = 0
    costs: tuple[float, ...] = ()  # the oldest first; none until every game has been judged
    trouble: Notice | None = None


class Spread(NamedTuple):
    title: str
    bars: dict[str, int]
    heard: list[str]  # the bars
    note: str


def category_title(category: Category) -> str:
    if not category.mode.difficulty:
        return slot_title(category.kinds[0])
    rules = [] if category.rules == CLASSIC else [rules_title(category.rules)]
    return " · ".join([tr("Puzzles"), *rules])


def category_figures(category: Category, tally: Tally) -> dict[str, object]:
    figures: dict[str, object] = {tr("Played"): figure(tally.played)}
    if category.mode.difficulty:
        return figures | {
            tr("First try"): figure(tally.wins - tally.helped),
            tr("Help or retry", "puzzles solved with either"): figure(tally.helped),
            tr("Gave up"): figure(tally.losses),
        }
    won = tr("Found") if category.mode.tally == "computer" else tr("Won", "share of games")
    return figures | {
        won: percent(tally.wins / tally.played) if tally.played else "–",
        tr("Streak"): figure(tally.streak),
        tr("Best", "the longest streak"): figure(tally.best),
    }


def tally_note(category: Category, tallies: Tallies) -> str:
    helped = category.total(tallies).helped
    late = category.parts(tallies)[-1].played if category.mode.dated else 0
    notes = []
    if helped and not category.mode.difficulty:
        notes.append(tr("%n win(s) had help.", "", helped))
    if late:
        notes.append(tr("%n game(s) played late.", "", late))
    return " ".join(notes)


def spread_of(category: Category, tallies: Tallies) -> Spread:
    if category.mode.difficulty:
        return _by_difficulty(category, tallies)
    if category.mode.tally == "puzzles":
        return _by_weekday(category, tallies)
    tally = category.total(tallies)
    wins = {number: tally.wins_in(number) for number in range(1, category.rules.guesses + 1)}
    heard = [
        tr("%n win(s) on guess {number}.", "", count).format(number=number)
        for number, count in wins.items()
        if count
    ]
    title = tr("Wins by guesses")
    note = tr("Your wins took {mean} guesses on average.")
    if category.mode.tally == "computer":
        title = tr("The computer's wins by guesses")
        note = tr("The computer's wins took {mean} guesses on average.")
    mean = tally.mean_guesses
    note = note.format(mean=decimal(mean)) if mean else tr("No wins yet.")
    return Spread(title, {str(number): count for number, count in wins.items()}, heard, note)


def _by_weekday(category: Category, tallies: Tallies) -> Spread:
    days = (each for tally in category.parts(tallies) for each in tally.days.items())
    solved = [day.isoweekday() for day, outcome in days if outcome is not Outcome.LOST]
    bars = {QLocale().standaloneDayName(day): solved.count(day) for day in range(1, 8)}
    heard = [with_full_stop(labelled(name, count)) for name, count in bars.items()]
    return Spread(tr("Solved, by day"), bars, heard, "")


def _by_difficulty(category: Category, tallies: Tallies) -> Spread:
    difficulties = dict(zip(category.modes, category.parts(tallies), strict=True))
    bars = {mode_words(mode).button: tally.wins for mode, tally in difficulties.items()}
    heard = [with_full_stop(labelled(name, count)) for name, count in bars.items()]
    streak = tr("streak {streak}, best {best}", "as in: Easy Puzzle: streak 2, best 5")
    streaks = [
        with_full_stop(labelled(mode_name(mode), streak.format(**tally._asdict())))
        for mode, tally in difficulties.items()
        if tally.played
    ]
    return Spread(
        tr("Solved, by difficulty"), bars, heard, "\n".join(streaks) or tr("No wins yet.")
    )


def trend_badge(trend: Trend) -> str:
    ends = trend.costs[:1] + trend.costs[1:][-1:]
    return isolated(" → ".join(map(decimal, ends)))


def trend_heard(trend: Trend) -> str:
    if len(trend.costs) < 2:
        return f"{trend_badge(trend)}." if trend.costs else ""
    text = tr("From {earlier} to {latest}.", "as in: From 0.80 to 0.35.")
    return text.format(earlier=decimal(trend.costs[0]), latest=decimal(trend.costs[-1]))


def trend_note(trend: Trend) -> str:
    if trend.trouble:
        return notice_text(trend.trouble)
    if not trend.games:
        return tr("Finish a game without help to start this line.")
    if not trend.costs:
        return tr("Being worked out…")
    games = tr("Your last %n game(s) without help.", "", trend.games)
    return sentences(games, tr("Lower is better."))


def reset_question(category: Category) -> str:
    if category.mode.dated:
        what = tr("Reset the tally of the dailies, late games included?")
    elif category.mode.difficulty:
        what = tr("Reset the tallies of “{name}”, in every difficulty?")
    else:
        what = tr("Reset the tally of “{name}”?")
    kept = tr("The games stay in the history, and you can undo this.")
    return sentences(what.format(name=category_title(category)), kept)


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
    return tr("Solved") if past.slot.difficulty else tr("Won in %n guess(es)", "", n)


def game_details(past: PastGame, today: date) -> list[str]:
    """Say when a game ended, how it counted, and what it was."""
    game = past.game
    recent = {0: tr("Today"), 1: tr("Yesterday")}
    details = [recent.get((today - past.ended).days) or day_text(past.ended)]
    if game.helped:
        details.append(tr("helped"))
    if game.retried:
        details.append(tr("second try"))
    if past.slot.counted and not game.tallied:
        details.append(tr("not tallied"))
    details.append(slot_title(past.slot.kind if past.slot.day == past.ended else past.slot))
    return details


def game_heard(past: PastGame, today: date) -> str:
    parts = [game_outcome(past), in_series(game_details(past, today))]
    if past.game.secret:
        code = spoken(past.game.rules, past.game.secret)
        parts.append(tr("The code was {code}.").format(code=code))
    return " ".join(map(with_full_stop, parts))


def month_title(day: date, days: Days) -> str:
    month = QLocale().standaloneMonthName(day.month)
    text = tr("Dailies · {month} {year}", "as in: Dailies · March 2027")
    if days.puzzles:
        text = tr("Daily Puzzles · {month} {year}", "as in: Daily Puzzles · March 2027")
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
