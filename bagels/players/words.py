"""Where a player stands, in words."""

from collections.abc import Iterator
from datetime import date

from PySide6.QtCore import QLocale

from bagels.core.course import Run
from bagels.core.modes import PUZZLES, Mode
from bagels.core.record import Record
from bagels.core.tally import Tally
from bagels.learn.stops import (
    PROVE_IT,
    THE_CLUES,
    Stop,
    is_done,
    latest_stop,
    next_stop,
    results,
    stages_passed,
)
from bagels.learn.words import stop_name
from bagels.players.standings import Snag, Standing, games_of, puzzles_of
from bagels.text.language import day_text, figure, labelled, listed, sentence_case, sentences, tr
from bagels.text.names import mode_name
from bagels.text.symbols import clues_written

_DAYS_BY_NAME = 6
_MOST_SAFES = 4


def now_text(standing: Standing) -> str:
    record = standing.record
    if not record:
        return tr("This record cannot be read")
    if standing.snag:
        return _snag_text(standing.snag)
    if record.blank:
        return tr("Has not begun")
    latest = latest_stop(record.course)
    if not latest and not stages_passed(record.course):
        return _without_safes(record)
    if is_done(PROVE_IT, record.course):
        return tr("Proved a Hard puzzle")
    stop = next_stop(record.course, latest) or PROVE_IT
    if stop.prize and stop.name in record.course.runs:
        return tr("Learning “{stage}”", "as in: Swap").format(stage=stop_name(stop))
    return labelled(tr("Next up"), stop_name(stop))


def _snag_text(snag: Snag) -> str:
    if snag.stop is None:
        return tr("Lost all %n game(s)", "", snag.misses)
    if isinstance(snag.stop, Mode):
        text = tr("Stuck on “{name}”: gave up %n time(s)", "as in: Easy Puzzle", snag.misses)
        return text.format(name=mode_name(snag.stop))
    text = tr("Stuck on “{name}”: {right} of {count} right", "as in: Swap; 3 of 10")
    return text.format(name=stop_name(snag.stop), right=snag.right, count=snag.right + snag.misses)


def _without_safes(record: Record) -> str:
    games = games_of(record)
    solved = sum(puzzles_of(record, mode).wins for mode in PUZZLES)
    if solved:
        return tr("No safes yet, but %n puzzle(s) solved", "", solved)
    if games.played:
        text = tr("No safes yet. Games won: {wins} of {count}", "as in: 3 of 5")
        return text.format(wins=figure(games.wins), count=figure(games.played))
    return tr("No safes yet")


def when_text(day: date | None, today: date) -> str:
    if not day:
        return ""
    days_ago = (today - day).days
    if days_ago in (0, 1):
        return tr("Yesterday") if days_ago else tr("Today")
    if 0 < days_ago <= _DAYS_BY_NAME:
        return sentence_case(QLocale().standaloneDayName(day.isoweekday()))
    return tr("%n day(s) ago", "", days_ago) if days_ago > 0 else day_text(day)


def safes_text(stage: Stop, run: Run) -> str:
    opened = results(stage, run)
    text = tr("Opened alone: {right} of {count}", "safes, as in: 3 of 10")
    return text.format(right=sum(opened), count=len(opened)) if opened else ""


def missed_safes(stage: Stop, run: Run) -> Iterator[tuple[str, str]]:
    """Yield each of the latest safes that did not count: its code, and what went wrong."""
    safes = [it for it in run.safes if it.wrong or (it.game.helped and not it.together)]
    for game, _, wrong, *_ in safes[-_MOST_SAFES:]:
        rows = {it.guess: clues_written(game.rules, it.clues) for it in game.turns if not it.wins}
        lines = [labelled(tr("Rows"), listed(f"{it}\xa0({rows[it]})" for it in rows))]
        lines += [labelled(tr("Wrong answers"), listed(wrong)) if wrong else tr("Used Hint")]
        if stage is THE_CLUES:
            text = tr("Did not see that {guess} earns {clues}.", "as in: 147; Pico")
            lines = [text.format(guess=it, clues=rows[it]) for it in rows if it in wrong] or lines
        yield tr("The code was {code}.").format(code=game.secret), "\n".join(lines)


def puzzles_text(tally: Tally) -> str:
    counts = {
        tr("At the first try", "puzzles solved"): tally.wins - tally.helped,
        tr("With help or retries", "puzzles solved"): tally.helped,
        tr("Given up", "puzzles"): tally.losses,
    }
    return sentences(*(labelled(name, figure(count)) for name, count in counts.items() if count))


def games_text(tally: Tally) -> str:
    text = tr("Won {wins} of {count}", "games, as in: 3 of 5")
    return text.format(wins=figure(tally.wins), count=figure(tally.played))
