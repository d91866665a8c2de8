"""What the coach says during a game: hints, the notebook's help, and what Solve finds."""

from functools import partial

from bagels.app.state import Remark, RemarkKind
from bagels.app.view_state import ViewState
from bagels.coach.answers import Chance, Hint, Reason
from bagels.coach.deduction.steps import Step
from bagels.coach.explanations import MOST_LISTED, Cause, Explanation
from bagels.core.facts import Fact
from bagels.core.phases.guessing import Guessing
from bagels.ui.style.face import Mood
from bagels.ui.text.coach import reasoning
from bagels.ui.text.language import tr
from bagels.ui.text.numbers import figure, in_words, listed, percent
from bagels.ui.text.symbols import STRESS, CodeFormatter, written
from bagels.ui.text.utterance import Speech

_LONGEST_HEADLINE = 40  # characters; a longer conclusion is left to the message


class Explainer:
    """Puts reasoning about the game on the board into words."""

    def __init__(self, view: ViewState, format_code: CodeFormatter) -> None:
        rules = view.slot.rules
        self._turns = view.game.turns
        self.code = partial(format_code, rules)
        self._style = (rules, self.code, view.preferences.place_values)

    def step(self, step: Step) -> str:
        return reasoning.explain(step, self._turns, *self._style)

    def conclusion(self, step: Step) -> str:
        return reasoning.conclusion(step, *self._style)

    def facts(self, *facts: Fact) -> str:
        return reasoning.facts_text(facts, *self._style)


def remark_speech(view: ViewState, remark: Remark, format_code: CodeFormatter) -> Speech:
    mood = Mood.ASKING if remark.kind is RemarkKind.NUDGE else Mood.CALM
    title = remark_headline(view, remark, format_code).replace(STRESS, "")
    return Speech(remark_text(view, remark, format_code), title, mood)


def remark_headline(view: ViewState, remark: Remark, format_code: CodeFormatter) -> str:
    explanation = remark.explanation
    hint = view.coaching.hint
    if remark.kind is RemarkKind.GUESS and hint:
        return tr("Try {guess}").format(guess=format_code(view.slot.rules, hint.guess))
    if not explanation or not explanation.step or remark.kind is RemarkKind.CHECKED:
        return ""
    conclusion = Explainer(view, written).conclusion(explanation.step)
    if remark.kind is not RemarkKind.NUDGE and len(conclusion) <= _LONGEST_HEADLINE:
        return Explainer(view, format_code).conclusion(explanation.step)
    rows = [row + 1 for row in explanation.rows]
    return tr("Look at row(s) {rows}", "", len(rows)).format(rows=listed(rows)) if rows else ""


def remark_text(view: ViewState, remark: Remark, format_code: CodeFormatter) -> str:
    words = Explainer(view, format_code)
    explanation = remark.explanation
    hint = view.coaching.hint
    match remark.kind:
        case RemarkKind.NUDGE if explanation:
            return _nudge(explanation) + " " + tr("Press Hint again to see.")
        case RemarkKind.DEDUCTION if explanation and isinstance(view.phase, Guessing):
            return _explanation_text(explanation, words) + " " + tr("Press Hint again for a guess.")
        case RemarkKind.GUESS if hint:
            return _hint_text(hint)
        case RemarkKind.CHECKED if (
            explanation and explanation.fact and explanation.cause is Cause.WRONG_NOTE
        ):
            text = tr("This mark is wrong: {mark}").format(
                mark=words.facts(explanation.fact.opposite)
            )
            return f"{text} {words.step(explanation.step)}" if explanation.step else text
        case RemarkKind.CHECKED if not explanation and view.game.notes:
            return tr("The clues support every mark that you have made.")
        case RemarkKind.CHECKED if not explanation:
            return tr("There is nothing to check yet. Choose a box in the notebook to mark it.")
        case RemarkKind.FILLED if view.game.notes:
            return tr("Every mark that follows from the clues is filled in. Choose one to see why.")
        case RemarkKind.FILLED:
            return tr("The clues settle nothing yet.")
        case RemarkKind.LISTED if remark.codes:
            text = tr("{count} code(s) fit(s) the clues: {codes}.", "", len(remark.codes))
            codes = listed(map(words.code, remark.codes))
            return text.format(count=figure(len(remark.codes)), codes=codes)
        case RemarkKind.LISTED:
            text = tr("More than {count} codes still fit. They can be listed once fewer are left.")
            return text.format(count=in_words(MOST_LISTED))
    return _explanation_text(explanation, words) if explanation else ""


def _nudge(explanation: Explanation) -> str:
    match explanation.cause:
        case Cause.WRONG_NOTE:
            return tr("One of your notes goes against the clues. Can you find it?")
        case Cause.IGNORED_IN_ROW:
            return tr("The row that you are typing goes against the clues. Can you see how?")
        case Cause.IGNORED_IN_GUESS:
            return tr("Your last guess went against the clues. Can you see how?")
    if len(explanation.rows) > 1:
        return tr("Think about these rows together. What can you work out?")
    if explanation.step and explanation.step.given:
        return tr("Put this clue together with what you already know. What can you work out?")
    return tr("What does this clue tell you?")


def _explanation_text(explanation: Explanation, words: Explainer) -> str:
    if explanation.step:
        return words.step(explanation.step)
    marks = words.facts(explanation.fact) if explanation.fact else ""
    return tr("You have marked: {mark} But the clues do not show that yet.").format(mark=marks)


def findings_text(view: ViewState, format_code: CodeFormatter) -> str:
    return " ".join([_outlook(view, format_code), *findings_page(view, format_code)])


def _outlook(view: ViewState, format_code: CodeFormatter) -> str:
    findings = view.coaching.findings
    hint = view.coaching.hint
    rules = view.slot.rules
    assert findings
    if findings.conflict:
        rows = [row + 1 for row in findings.conflict]
        text = tr(
            "No code fits row(s) {rows}. Pick a row, and correct or remove it.", "", len(rows)
        )
        return text.format(rows=listed(rows))
    if findings.possible == 1:
        text = tr("The code is {code}: no other fits the clues.")
        return text.format(code=format_code(rules, findings.codes[0]))
    if not hint:
        return tr("There is room for no more rows. Pick a row to correct or remove it.")
    text = tr("The best next guess is {guess}, which leaves {worst} at worst.")
    return text.format(guess=format_code(rules, hint.guess), worst=figure(hint.worst))


def findings_page(view: ViewState, format_code: CodeFormatter) -> list[str]:
    """What is known, and then why."""
    findings = view.coaching.findings
    words = Explainer(view, format_code)
    if not findings or findings.conflict:
        return []
    facts = [fact for step in findings.steps for fact in step.learns]
    page = [words.facts(*facts) or tr("The clues settle nothing yet.")]
    if len(findings.codes) > 1:
        text = tr("{count} code(s) fit(s) the clues: {codes}.", "", findings.possible)
        page.append(
            text.format(count=findings.possible, codes=listed(map(words.code, findings.codes)))
        )
    return page + [words.step(step) for step in findings.steps]


def chance_text(chance: Chance) -> str:
    text = percent(chance.share)
    return text if chance.exact else tr("about {percent}").format(percent=text)


def _hint_text(hint: Hint) -> str:
    """The reason for the guess that the headline names."""
    if hint.possible == 1:
        return tr("Only one code is left, so this is sure to win.")
    match hint.reason:
        case Reason.FITS:
            why = tr("It could be the code.")
        case Reason.WINS_MORE:
            why = tr("It cannot be the code, but it wins more often than any guess that can.")
        case Reason.SOONER:
            why = tr(
                "It cannot be the code, but on average it wins sooner than any guess that can."
            )
        case Reason.NARROWS:
            why = tr("It cannot be the code, but it is a better test than any guess that can.")
    cut = tr("{possible} codes are left, and this guess will cut them to {worst} or fewer.")
    outlook = (
        tr("With best play you are sure to win.")
        if hint.chance.sure
        else tr("The chance of winning is {chance}.").format(chance=chance_text(hint.chance))
    )
    return f"{why} {cut.format(possible=figure(hint.possible), worst=figure(hint.worst))} {outlook}"
