"""Where a player stands, in words."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QLocale

from bagels.core.course import PROVE_IT
from bagels.core.lessons import Lesson, next_stop, passed
from bagels.core.modes import PUZZLES, Mode
from bagels.core.record import Record
from bagels.core.tally import Tally
from bagels.players.standings import Snag, Standing, games_of, puzzles_of
from bagels.text.language import day_text, figure, labelled, sentence_case, sentences, tr
from bagels.text.tricks import stop_name

_DAYS_BY_NAME = 6


def now_text(standing: Standing) -> str:
    record = standing.record
    if not record:
        return tr("This record cannot be read")
    if standing.snag:
        return _snag_text(standing.snag)
    if record.blank:
        return tr("Has not begun")
    if not record.course.stars:
        return _without_lessons(record)
    if passed(PROVE_IT, record):
        return tr("Proved a Hard puzzle")
    stop = next_stop(record) or PROVE_IT
    if isinstance(stop, Lesson) and stop.name in record.course.begun:
        return tr("Learning “{lesson}”", "as in: Swap").format(lesson=stop_name(stop))
    return labelled(tr("Next up"), stop_name(stop))


def _snag_text(snag: Snag) -> str:
    if snag.stop is None:
        return tr("Lost all %n game(s)", "", snag.misses)
    if isinstance(snag.stop, Mode):
        text = tr("Stuck on “{name}”: gave up %n time(s)", "as in: Easy Puzzle", snag.misses)
    else:
        text = tr("Stuck on “{name}”: {right} of {count} right", "as in: Swap; 3 of 10")
    return text.format(name=stop_name(snag.stop), right=snag.right, count=snag.right + snag.misses)


def _without_lessons(record: Record) -> str:
    games = games_of(record)
    solved = sum(puzzles_of(record, mode).wins for mode in PUZZLES)
    if solved:
        return tr("No lessons yet, but %n puzzle(s) solved", "", solved)
    if games.played:
        text = tr("No lessons yet. Games won: {wins} of {count}", "as in: 3 of 5")
        return text.format(wins=figure(games.wins), count=figure(games.played))
    return tr("No lessons yet")


def when_text(day: date | None, today: date) -> str:
    if not day:
        return ""
    days_ago = (today - day).days
    if days_ago in (0, 1):
        return tr("Yesterday") if days_ago else tr("Today")
    if 0 < days_ago <= _DAYS_BY_NAME:
        return sentence_case(QLocale().standaloneDayName(day.isoweekday()))
    return tr("%n day(s) ago", "", days_ago) if days_ago > 0 else day_text(day)


def answers_text(answers: Sequence[bool]) -> str:
    text = tr("Latest answers: {right} of {count} right", "as in: 3 of 10")
    return text.format(right=sum(answers), count=len(answers)) if answers else ""


def puzzle_counts(tally: Tally) -> dict[str, int]:
    return {
        tr("At the first try", "puzzles solved"): tally.wins - tally.helped,
        tr("With help or retries", "puzzles solved"): tally.helped,
        tr("Given up", "puzzles"): tally.losses,
    }


def puzzles_text(tally: Tally) -> str:
    counts = puzzle_counts(tally).items()
    return sentences(*(labelled(name, figure(count)) for name, count in counts if count))


def games_text(tally: Tally) -> str:
    text = tr("Won {wins} of {count}", "games, as in: 3 of 5")
    return text.format(wins=figure(tally.wins), count=figure(tally.played))
