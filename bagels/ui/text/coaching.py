"""Hints and reviews in words."""

from bagels.app.view_state import ViewState
from bagels.coach.answers import Chance, Hint, Luck, Reason
from bagels.core.rules import Rules
from bagels.ui.text.language import tr
from bagels.ui.text.numbers import figure, listed, percent
from bagels.ui.text.symbols import CodeFormatter

_MOST_ROWS = 3  # more would be true, but unkind


def chance_text(chance: Chance) -> str:
    text = percent(chance.share)
    return text if chance.exact else tr("about {percent}").format(percent=text)


def hint_text(hint: Hint, rules: Rules, format_code: CodeFormatter) -> str:
    match hint.reason:
        case _ if hint.possible == 1:
            text = tr("Only one code is left, so {guess} is sure to win.")
        case Reason.FITS:
            text = tr(
                "{possible} codes are left; {guess} could be the one, leaves {worst} at worst, "
                "and {outlook}."
            )
        case Reason.WINS_MORE:
            text = tr(
                "{possible} codes are left; {guess} cannot be the code, but wins more often than "
                "any that can: it leaves {worst} at worst, and {outlook}."
            )
        case Reason.SOONER:
            text = tr(
                "{possible} codes are left; {guess} cannot be the code, but wins sooner on "
                "average than any that can: it leaves {worst} at worst, and {outlook}."
            )
        case Reason.NARROWS:
            text = tr(
                "{possible} codes are left; {guess} cannot be the code, but tells them apart "
                "better: it leaves {worst} at worst, and {outlook}."
            )
    outlook = (
        tr("with best play you are sure to win")
        if hint.chance.sure
        else tr("the chance of winning is {chance}").format(chance=chance_text(hint.chance))
    )
    return text.format(
        possible=figure(hint.possible),
        guess=format_code(rules, hint.guess),
        worst=figure(hint.worst),
        outlook=outlook,
    )


def rating_text(view: ViewState, row: int, format_code: CodeFormatter) -> str:
    game, step = view.phase.game, view.coaching.ratings[row]
    turn = game.turns[row]
    if turn.wins:
        parts = [tr("{guess} cracked it: one of {before} code(s) left.", "", step.before)]
    else:
        parts = [tr("{guess} left {after} of {before} code(s).", "", step.before)]
    if step.chance.share < step.best_chance.share:
        parts.append(tr("Chance of winning: {chance}; with {best} it was {best_chance}."))
    elif step.best_guess != turn.guess:
        parts.append(tr("Chance of winning: {chance}; the coach would have played {best}."))
    else:
        parts.append(tr("Chance of winning: {chance}. Well chosen."))
    if step.slipped:
        parts.append(tr("This is where the sure win slipped away."))
    rows = [earlier + 1 for earlier in game.contradicted_by(turn.guess) if earlier < row][
        :_MOST_ROWS
    ]
    if rows:
        parts.append(
            tr("It could not be the code, given the clues in row(s) {rows}.", "", len(rows))
        )
    if step.before > 1:  # with one code left, luck has no part
        luck = {
            Luck.LUCKY: tr("A lucky clue!"),
            Luck.FAIR: tr("An average clue."),
            Luck.UNLUCKY: tr("An unlucky clue."),
        }
        parts.append(luck[step.luck])
    return " ".join(parts).format(
        guess=format_code(game.rules, turn.guess),
        before=figure(step.before),
        after=figure(step.after),
        chance=chance_text(step.chance),
        best=format_code(game.rules, step.best_guess),
        best_chance=chance_text(step.best_chance),
        rows=listed(rows) if rows else "",
    )
