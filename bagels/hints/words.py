"""What the coach says when it is asked for help, and what it finds in Solve."""

from bagels.coach.answers import Hint, Reason
from bagels.coach.beats import Explanation, Findings
from bagels.core.game import Game
from bagels.core.rules import Rules
from bagels.shell.state import Coaching, Praise, Remark, Talk
from bagels.text.language import figure, listed, tr
from bagels.text.symbols import CodeFormatter
from bagels.text.tricks import beat_text, question_text, trick_name, trick_rule
from bagels.widgets.face import Mood, Speech


def help_speech(coaching: Coaching, game: Game, format_code: CodeFormatter) -> Speech:
    rules = game.rules
    if coaching.talk:
        said = talk_speech(coaching.talk, rules, format_code)
        if coaching.asked and coaching.asked.ask:  # it is about a mark that is not certain
            return said._replace(title=question_text(coaching.asked.ask, rules))
        return said
    match coaching.remark:
        case Praise() as praise:
            return _praise(praise, coaching.asked, rules)
        case Remark.SUGGESTED if coaching.hint:
            return Speech(_reason(coaching.hint, rules, format_code), tr("Time for a guess"))
        case Remark.FILLED_IN:
            return Speech(tr("I have made every mark that the tricks show. Choose one to see why."))
        case Remark.NOTHING_NEW:
            return Speech(tr("The tricks show nothing new yet."))
        case Remark.ALL_PLACED:
            return Speech(tr("Every place is filled. Type the code, and press Go."))
    if coaching.asked and coaching.asked.ask:
        text = tr("Choose it on a tile or a key. To go back to your guess, click it or press Esc.")
        return Speech(text, question_text(coaching.asked.ask, rules), Mood.ASKING)
    assert coaching.findings
    won = [turn.guess for turn in game.turns if turn.wins]
    if won and not coaching.findings.conflict:
        return Speech(tr("The code was {code}.").format(code=format_code(rules, won[0])))
    return Speech(_outlook(coaching.findings, coaching.hint, rules, format_code))


def talk_speech(talk: Talk, rules: Rules, format_code: CodeFormatter) -> Speech:
    step = talk.step
    beat = talk.beat
    if not beat:
        assert step.ask
        title = tr("Step {number} of {count}")
        title = title.format(number=talk.step_number + 1, count=len(talk.steps))
        return Speech(question_text(step.ask, rules), title, Mood.ASKING)
    text = beat_text(beat, rules, format_code)
    title = trick_name(step.trick) if step.trick else ""
    return Speech(text, title, Mood.CALM if beat.marks else Mood.THINKING)


def _praise(praise: Praise, asked: Explanation | None, rules: Rules) -> Speech:
    title = trick_name(praise.trick) if praise.trick else tr("Well spotted!")
    if asked and asked.ask:
        text = tr("Yes! And there is more to find.") + " " + question_text(asked.ask, rules)
    elif praise.trick:
        text = tr("Yes, you used a trick!") + " " + trick_rule(praise.trick)
    else:
        text = tr("Yes, the clues do prove that.")
    return Speech(text, title, Mood.CHEERING)


def _reason(hint: Hint, rules: Rules, format_code: CodeFormatter) -> str:
    if hint.possible == 1:
        text = tr("Only one code fits the clues, so {guess} is sure to win.", "as in: 462")
    elif hint.reason is Reason.FITS:
        text = tr(
            "Try {guess}. It could be the code, and if not, at most {count} code(s) remain(s).",
            "as in: Try 462",
            hint.worst,
        )
    else:
        text = tr(
            "Try {guess}. It cannot win, but it is a good test: at most {count} code(s) remain(s).",
            "as in: Try 462",
            hint.worst,
        )
    return text.format(guess=format_code(rules, hint.guess), count=figure(hint.worst))


def _outlook(
    findings: Findings, hint: Hint | None, rules: Rules, format_code: CodeFormatter
) -> str:
    if findings.conflict:
        rows = [row + 1 for row in findings.conflict]
        text = tr(
            "No code fits row(s) {rows}. Pick a row, and correct or remove it.", "", len(rows)
        )
        return text.format(rows=listed(rows))
    steps = tr("Next shows what the clues prove, a step at a time.") if findings.steps else ""
    if findings.possible == 1:  # a teacher may not want it told yet
        text = tr("Only one code fits, and Hint tells which.")
    elif hint:
        text = tr("The best next guess is {guess}.", "as in: 462")
        text = text.format(guess=format_code(rules, hint.guess))
    else:
        text = tr("There is room for no more rows. Pick a row to correct or remove it.")
    return f"{text} {steps}".strip()
