"""A category's tally, its wins and its trend, in words."""

from collections.abc import Mapping
from typing import NamedTuple

from bagels.app.coaching.trend import Trend
from bagels.core.categories import Category
from bagels.core.notices import Topic
from bagels.core.rules import CLASSIC
from bagels.core.slots import GameSlot
from bagels.core.tally import Tally
from bagels.ui.text.figures import Figures
from bagels.ui.text.language import tr
from bagels.ui.text.names import mode_name, mode_words, rules_title, slot_title
from bagels.ui.text.notices import notice_text
from bagels.ui.text.numbers import decimal, figure, percent
from bagels.ui.text.rows import labelled, with_full_stop

Tallies = Mapping[GameSlot, Tally]


class Spread(NamedTuple):
    title: str
    bars: dict[str, int]
    heard: list[str]  # the bars
    note: str


def category_title(category: Category) -> str:
    if not category.mode.grade:
        return slot_title(category.kinds[0])
    rules = [] if category.rules == CLASSIC else [rules_title(category.rules)]
    return " · ".join([tr("Puzzles"), *rules])


def tally_figures(category: Category, tally: Tally) -> Figures:
    figures: Figures = {tr("Played"): figure(tally.played)}
    if category.mode.grade:
        return figures | {
            tr("First try"): figure(tally.wins - tally.helped),
            tr("Helped", "puzzles solved with help or retries"): figure(tally.helped),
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
    if helped and not category.mode.grade:
        notes.append(tr("%n win(s) had help.", "", helped))
    if late:
        notes.append(tr("%n game(s) played late.", "", late))
    return " ".join(notes)


def spread_of(category: Category, tallies: Tallies) -> Spread:
    if category.mode.grade:
        return _by_grade(category, tallies)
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


def _by_grade(category: Category, tallies: Tallies) -> Spread:
    grades = dict(zip(category.modes, category.parts(tallies), strict=True))
    bars = {mode_words(mode).button: tally.wins for mode, tally in grades.items()}
    heard = [with_full_stop(labelled(name, count)) for name, count in bars.items()]
    streak = tr("streak {streak}, best {best}", "as in: Easy Puzzle: streak 2, best 5")
    streaks = [
        with_full_stop(labelled(mode_name(mode), streak.format(**tally._asdict())))
        for mode, tally in grades.items()
        if tally.played
    ]
    return Spread(tr("Solved, by grade"), bars, heard, "\n".join(streaks) or tr("No wins yet."))


def trend_badge(trend: Trend) -> str:
    ends = trend.shares[:1] + trend.shares[1:][-1:]
    return " → ".join(map(percent, ends))


def trend_heard(trend: Trend) -> str:
    if len(trend.shares) < 2:
        return f"{trend_badge(trend)}." if trend.shares else ""
    text = tr("From {earlier} to {latest}.", "as in: From 55% to 80%.")
    return text.format(earlier=percent(trend.shares[0]), latest=percent(trend.shares[-1]))


def trend_note(trend: Trend) -> str:
    if trend.trouble and trend.trouble.topic is Topic.COACH_FAILED:
        return tr("The coach could not work this out. Open Progress again to retry.")
    if trend.trouble:
        return notice_text(trend.trouble)
    if not trend.games:
        return tr("Finish a game without help to start this line.")
    if not trend.shares:
        return tr("Being worked out…")
    games = tr("Your last %n game(s) without help.", "", trend.games)
    return games + " " + tr("A winning guess counts as good.")


def reset_question(category: Category) -> str:
    if category.mode.dated:
        what = tr("Reset the tally of the dailies, late games included, and empty the calendar?")
    elif category.mode.grade:
        what = tr("Reset the tallies of “{name}”, in all three grades?")
    else:
        what = tr("Reset the tally of “{name}”?")
    kept = tr("A backup is kept in the settings folder. The games stay in the history.")
    return what.format(name=category_title(category)) + " " + kept
