"""A review, or a puzzle's solution, in words: a verdict, and a page for each guess or step."""

from collections.abc import Callable
from functools import partial

from bagels.app.view_state import ViewState
from bagels.coach.answers import Luck
from bagels.coach.review import RowReview, Verdict, turning_point
from bagels.ui.text.language import tr
from bagels.ui.text.numbers import figure, listed, percent
from bagels.ui.text.symbols import STRESS, CodeFormatter
from bagels.ui.text.utterance import Speech

_MOST_ROWS = 3  # named as ruling a guess out; more would be true, but unkind


def review_speech(view: ViewState, format_code: CodeFormatter) -> Speech:
    review = view.coaching.review
    title, *paragraphs = page_text(view, format_code) or [""]
    if review and view.review_page == turning_point(review).row:
        paragraphs.insert(0, verdict_text(view, format_code))
    return Speech(" ".join(paragraphs), title.replace(STRESS, ""))


def verdict_text(view: ViewState, format_code: CodeFormatter) -> str:
    game = view.game
    review = view.coaching.review
    assert review
    verdict, row = turning_point(review)
    rating = review[row].rating
    match verdict:
        case Verdict.FIRST_TRY:
            text = tr("A first guess that wins is pure luck: one chance in {before}.")
        case Verdict.SLIPPED:
            text = tr("Row {row} was the turning point: a sure win slipped away with {guess}.")
        case Verdict.COST_MOST:
            text = tr("Row {row} was the turning point: {guess} cost the most chance of winning.")
        case Verdict.IGNORED:
            text = tr("Row {row} was the turning point: {guess} ignored what the clues had shown.")
        case Verdict.FLAWLESS if not game.helped:
            text = tr("Well reasoned: every guess kept the best chance, and ignored no known fact.")
        case _:
            text = tr("Row {row} was the turning point: it cut {before} codes to {after}.")
    return text.format(
        row=row + 1,
        guess=format_code(game.rules, game.turns[row].guess),
        before=figure(rating.before),
        after=figure(rating.after),
    )


def page_text(view: ViewState, format_code: CodeFormatter) -> list[str]:
    """The title of the page that is open, and then its paragraphs."""
    coaching = view.coaching
    code = partial(format_code, view.slot.rules)
    page = view.review_page or 0
    if not coaching.review:
        return []
    row = coaching.review[page]
    guess = code(view.game.turns[page].guess)
    title = tr("Row {number}: {text}").format(number=page + 1, text=guess)
    judgement = " ".join([*_judgement(row, guess, code), _effect(row, guess)])
    return [title, judgement]


def _judgement(row: RowReview, guess: str, code: Callable[[str], str]) -> list[str]:
    rating = row.rating
    rows = [number + 1 for number in row.ruled_out_by[:_MOST_ROWS]]
    parts = []
    wasted = [fact.symbol for fact in row.ignored if fact.index is None and not fact.holds]
    if wasted:
        text = tr(
            "In {guess}, {symbols} could tell nothing new: it was/they were already out.",
            "",
            len(wasted),
        )
        parts.append(text.format(guess=guess, symbols=listed(map(code, wasted))))
    elif rows and row.good_test:
        text = tr("{guess} did not fit row(s) {rows}, but it was a good test.", "", len(rows))
        parts.append(text.format(guess=guess, rows=listed(rows)))
    elif rows:
        text = tr("{guess} was sure to miss: it did not fit row(s) {rows}.", "", len(rows))
        parts.append(text.format(guess=guess, rows=listed(rows)))
    best = code(rating.best_guess)
    if not row.kept_chance:
        text = tr("{best} was better: a {best_chance} chance of winning, against {chance}.")
        own = percent(rating.chance.share)
        most = percent(rating.best_chance.share)
        parts.append(text.format(best=best, best_chance=most, chance=own))
    elif row.wasted:
        parts.append(tr("{best} would have told more than {guess}.").format(best=best, guess=guess))
    return parts


def _effect(row: RowReview, guess: str) -> str:
    before = row.rating.before
    after = row.rating.after
    if row.won:
        text = tr("{guess} cracked it: one of {before} code(s) left.", "", before)
    elif before == after:
        text = tr("{guess} ruled out no code.")
    elif row.rating.luck is Luck.LUCKY:
        text = tr("With a lucky clue, {guess} cut {before} codes to {after}.")
    elif row.rating.luck is Luck.UNLUCKY:
        text = tr("With an unlucky clue, {guess} cut {before} codes to {after}.")
    else:
        text = tr("{guess} cut {before} codes to {after}.")
    return text.format(guess=guess, before=figure(before), after=figure(after))
