"""Statistics and the history in words."""

from collections.abc import Mapping

from bagels.app.coaching.trend import Trend
from bagels.core.modes import LATE
from bagels.core.past_games import PastGame
from bagels.core.phases.kinds import Result
from bagels.core.rules import CLASSIC, EMOJI
from bagels.core.slots import GameSlot
from bagels.core.tally import PERFECT_MEAN, Tally
from bagels.ui.text.figures import Figures
from bagels.ui.text.language import tr
from bagels.ui.text.names import slot_title
from bagels.ui.text.numbers import day_text, decimal, percent


def statistics_figures(kind: GameSlot, tally: Tally) -> Figures:
    rate = percent(tally.wins / tally.played) if tally.played else "–"
    figures: Figures = {tr("Played"): tally.played}
    streaks = (
        {} if kind.mode is LATE else {tr("Streak"): tally.streak, tr("Best streak"): tally.best}
    )
    match kind.mode.tally:
        case "puzzles":
            figures[tr("First try")] = tally.wins - tally.helped
            return figures | {tr("Help or retries"): tally.helped} | streaks
        case "computer":
            return figures | {tr("Computer found"): rate} | streaks
    return figures | {tr("Win rate"): rate} | streaks | {tr("Helped wins"): tally.helped}


def chart_title(kind: GameSlot) -> str:
    """Empty for puzzles, which are not counted in guesses."""
    titles = {
        "player": tr("Wins by number of guesses"),
        "computer": tr("The computer's wins by number of guesses"),
    }
    return titles.get(kind.mode.tally, "")


def chart_heard(kind: GameSlot, wins: Mapping[int, int]) -> str:
    bars = [
        tr("%n win(s) on guess {number}.", "", count).format(number=guesses)
        for guesses, count in wins.items()
        if count
    ]
    return " ".join([f"{chart_title(kind)}.", *bars])


def means_text(kind: GameSlot, tally: Tally) -> str:
    if kind.mode.tally == "puzzles":
        return ""
    parts = []
    if tally.mean_guesses:
        text = tr("Your wins took {mean} guesses on average.")
        if kind.mode.tally == "computer":
            text = tr("The computer's wins took {mean} guesses on average.")
        parts.append(text.format(mean=decimal(tally.mean_guesses)))
    if kind.rules in (CLASSIC, EMOJI):
        text = tr("Perfect play takes {mean} guesses on average.")
        parts.append(text.format(mean=decimal(PERFECT_MEAN)))
    return "\n".join(parts)


def trend_text(kind: GameSlot, trend: Trend | None) -> str:
    if kind.rules != CLASSIC or kind.mode.tally != "player":
        return ""
    meaning = tr(
        "A sound guess keeps the best chance of winning and ignores no known fact, "
        "so luck does not move this figure."
    )
    if not trend:
        return tr("Sound guesses: being worked out…") + "\n" + meaning
    if trend.share is None:
        return tr("Sound guesses: finish a Classic game without help to see this.") + "\n" + meaning
    text = tr("Sound guesses: {share} in your last %n unhelped Classic game(s).", "", trend.games)
    text = text.format(share=percent(trend.share))
    if trend.earlier is not None:
        text += " " + tr("In the games before those, {share}.").format(share=percent(trend.earlier))
    return f"{text}\n{meaning}"


def result_name(result: Result) -> str:
    return {Result.WON: tr("Won"), Result.LOST: tr("Lost"), Result.GAVE_UP: tr("Gave up")}[result]


def past_game_lines(past: PastGame) -> tuple[str, str]:
    """How it went, and then when and what it was."""
    game = past.game
    mode = past.slot.mode
    result = result_name(past.result)
    n = len(game.turns)
    if mode.tally == "computer":
        found = tr("The computer found it in %n guess(es)", "", n)
        result = found if game.won else tr("The computer missed it")
    elif game.won:
        result = tr("Solved") if mode.tally == "puzzles" else tr("Won in %n guess(es)", "", n)
    notes = []
    if game.helped:
        notes.append(tr("helped"))
    if game.retried:
        notes.append(tr("retried"))
    title = slot_title(past.slot.kind if past.slot.day == past.ended else past.slot)
    return " · ".join([result, *notes]), f"{day_text(past.ended)} · {title}"
