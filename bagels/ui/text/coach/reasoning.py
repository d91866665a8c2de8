"""Steps of reasoning in words.

`format_code` turns a string of digits into what is shown or spoken. With `place_values`, places
are the ones, tens and hundreds in place of third, second and first.
"""

from collections.abc import Callable, Iterable, Sequence

from bagels.coach.deduction.steps import Step, Technique
from bagels.core.clues import Turn
from bagels.core.facts import Fact
from bagels.core.rules import Rules
from bagels.ui.text.coach.arguments import Argument
from bagels.ui.text.coach.facts import FactWriter, joined, sentence
from bagels.ui.text.language import tr
from bagels.ui.text.numbers import figure, sentence_case


def explain(
    step: Step,
    turns: Sequence[Turn],
    rules: Rules,
    format_code: Callable[[str], str],
    place_values: bool = False,
) -> str:
    """Say what the step learns and why. `turns` are all the rows of the board."""
    writer = FactWriter(rules, format_code, place_values)
    if step.reason.technique is Technique.SUPPOSE:
        sentences = _supposition(step, turns, writer)
    elif step.reason.technique is Technique.CODES_LEFT:
        sentences = _codes_left(step, turns, writer)
    else:
        sentences = _direct(step, turns, writer)
    return " ".join(map(sentence_case, sentences))


def conclusion(
    step: Step, rules: Rules, format_code: Callable[[str], str], place_values: bool = False
) -> str:
    """A headline with no full stop. It leaves out places ruled out if there is bigger news."""
    facts = [fact for fact in step.learns if step.minor or not fact.minor]
    return sentence_case(joined(FactWriter(rules, format_code, place_values).clauses(facts)))


def facts_text(
    facts: Iterable[Fact],
    rules: Rules,
    format_code: Callable[[str], str],
    place_values: bool = False,
) -> str:
    """A sentence for each kind of fact, without the obvious ones. No facts give no text."""
    writer = FactWriter(rules, format_code, place_values)
    return " ".join(map(sentence, writer.clauses_by_kind(facts)))


def _direct(step: Step, turns: Sequence[Turn], writer: FactWriter) -> list[str]:
    argument = Argument(step, turns, writer)
    facts = joined(writer.clauses(step.learns))
    premises = [*argument.evidence(), *writer.clauses(step.given)]
    inference = argument.inference()
    so = tr("{reason}, so {facts}.")
    if not inference:
        return [so.format(reason=joined(premises), facts=facts)]
    return [sentence(premises), so.format(reason=joined(inference), facts=facts)]


def _supposition(step: Step, turns: Sequence[Turn], writer: FactWriter) -> list[str]:
    def say(text: str, facts: Iterable[Fact], **others: str) -> str:
        return text.format(facts=joined(writer.clauses(facts)), **others)

    sentences = [say(tr("We know that {facts}."), step.given)] if step.given else []
    sentences.append(say(tr("Suppose {facts}."), [step.learns[0].opposite]))
    *links, last = step.reason.chain
    for link in links:
        reason = joined(Argument(link, turns, writer).in_brief())
        sentences.append(say(tr("Then {facts}, because {reason}."), link.learns, reason=reason))
    result, objection = Argument(last, turns, writer).contradiction()
    sentences.append(
        tr("Then {result}, but {objection}.").format(result=result, objection=objection)
    )
    return [*sentences, say(tr("That cannot be, so {facts}."), step.learns)]


def _codes_left(step: Step, turns: Sequence[Turn], writer: FactWriter) -> list[str]:
    n = step.reason.possible
    codes = step.reason.codes
    if codes:
        text = tr("Try the codes one by one: only {codes} fit(s) the clues of {guesses}.", "", n)
    else:
        text = tr("Try the codes one by one: {count} of them fit the clues of {guesses}.")
    tried = text.format(
        codes=writer.listed(codes) if codes else "",
        count=figure(n),
        guesses=writer.listed(turns[row].guess for row in step.turns),
    )
    facts = joined(writer.clauses(step.learns))
    return [tried, tr("In each of them, {facts}.", "", n).format(facts=facts)]
