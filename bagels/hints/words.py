"""What the coach says when it is asked for help, and what it finds in Solve."""

from bagels.coach.answers import Hint
from bagels.coach.beats import Beat, Explanation, Findings
from bagels.coach.lines import Line
from bagels.coach.tricks.breaking import broken
from bagels.coach.tricks.knowledge import Knowledge
from bagels.coach.tricks.solving import key_trick
from bagels.coach.tricks.what_if import conclusion
from bagels.core.game import Game
from bagels.core.rules import Rules
from bagels.core.tricks import HARD, Trick
from bagels.model.state import Coaching, Praise, Remark, Talk
from bagels.text.language import figure, listed, sentences, tr
from bagels.text.marks import what_if_question
from bagels.text.symbols import CodeFormatter
from bagels.text.tricks import beat_text, question_text, trick_name
from bagels.widgets.face import Mood, Speech


def help_speech(coaching: Coaching, game: Game, format_code: CodeFormatter) -> Speech:
    rules = game.rules
    if coaching.talk:
        return talk_speech(coaching.talk, rules, format_code)
    match coaching.remark:
        case Praise() as praise:
            return _praise(praise, coaching.asked, rules)
        case Remark.SUGGESTED if coaching.hint:
            return Speech(_reason(coaching.hint, rules, format_code), tr("Time for a guess"))
        case Remark.ALL_PLACED:
            return Speech(tr("Every place is filled. Press Go."))
    if coaching.asked:
        return _question(coaching.asked, coaching.named, rules, format_code)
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
    if step.wrong:
        undecided = any(each.dashed for each in step.beats)
        return Speech(text, tr("Can't Tell Yet") if undecided else tr("Not quite"), Mood.MISSED)
    if beat.pretend:
        return Speech(text, what_if_question(beat.pretend[0], rules, format_code), Mood.PRETENDING)
    title = trick_name(step.trick) if step.trick else ""
    return Speech(text, title, Mood.CALM if beat.marks else Mood.THINKING)


def _question(asked: Explanation, named: bool, rules: Rules, format_code: CodeFormatter) -> Speech:
    assert asked.ask
    assert asked.trick
    if named:
        text = beat_text(asked.beats[0], rules, format_code)
        if asked.trick is Trick.WHAT_IF:
            question = what_if_question(asked.beats[0].pretend[0], rules, format_code)
            text = sentences(question, tr("To test that, press What If, and then a lit tile."))
        return Speech(text, trick_name(asked.trick), Mood.ASKING)
    rows = [figure(row + 1) for row in asked.rows_asked]
    where = tr("Look at row(s) {rows}", "as in: rows 1 and 3", len(rows))
    if asked.trick is Trick.COUNT_UP:
        where = tr("Count the clues of row(s) {rows}", "as in: rows 1 and 3", len(rows))
    title = where.format(rows=listed(rows)) if rows else tr("Look at your marks")
    question = question_text(asked.ask, rules)
    how = tr("Choose its tile.") if asked.place_asked is None else tr("Type it.")
    text = sentences(question, how)
    match asked.beats[-1].line:  # these answers are not in the lit rows
        case Line.WHOLE_CODE if asked.beats[0].line is Line.KNOWN_FILL:
            text = tr("The rest of the code hides among the lit tiles. So what else is out?")
        case Line.WHOLE_CODE:
            text = tr("The whole code hides among the lit tiles. So what else is out?")
        case Line.CODE_NEEDS:
            text = tr("The lit rows do not hold the whole code. Which other tile must be in?")
        case Line.KEYS_LEFT | Line.ONE_SYMBOL_LEFT if len(asked.beats) == 1:
            title = tr("Look at the keys that are not crossed out")
    return Speech(text, title, Mood.ASKING)


def key_trick_text(game: Game, difficulty: int) -> str:
    """Name the trick that a solved puzzle turned on."""
    trick = key_trick(Knowledge(game.rules, game.turns[:-1]))
    if trick is Trick.WHAT_IF and difficulty < HARD:  # made-up rows, which no trick solves
        return ""
    return tr("The key trick was “{name}”.", "as in: Swap").format(name=trick_name(trick))


def _praise(praise: Praise, asked: Explanation | None, rules: Rules) -> Speech:
    title = trick_name(praise.trick) if praise.trick else tr("Well spotted!")
    if asked and asked.ask:
        text = sentences(tr("Yes! And there is more to find."), question_text(asked.ask, rules))
    elif praise.trick:
        text = tr("Yes, you used a trick!")
    else:
        text = tr("Yes, the clues do prove that.")
    return Speech(text, title, Mood.CHEERING)


def _reason(hint: Hint, rules: Rules, format_code: CodeFormatter) -> str:
    if hint.possible == 1:
        text = tr("Only one code fits the clues, so {guess} is sure to win.", "as in: 462")
    elif hint.fits:
        text = tr("Try {guess}. It could be the code.", "as in: Try 462")
    else:
        text = tr("Try {guess}. It cannot win, but it is a good test.", "as in: Try 462")
    return text.format(guess=format_code(rules, hint.guess))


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


def break_in(game: Game) -> Beat | None:
    """Return the beat that shows what the real and the pretend marks break together."""
    beats = broken(Knowledge(game.rules, game.turns, game.marks.union(game.pretend or ())))
    return beats[-1] if beats else None


def is_pretended(game: Game) -> bool:
    """Say whether a break is the pretend marks' doing, as the real ones break nothing."""
    return not broken(Knowledge(game.rules, game.turns, game.marks))


def break_speech(
    beat: Beat, game: Game, format_code: CodeFormatter, checked: bool = False
) -> Speech:
    """Say what has broken. Unless they are `checked`, later pretend marks may not follow."""
    assert game.pretend
    if not is_pretended(game):
        text = tr("Your real marks already break this. Stop pretending, and check them.")
        return Speech(text, tr("Not quite"), Mood.MISSED)
    title = tr("Good, it broke!", "a row, by pretending")
    if beat.line is Line.CODE_OVERFULL:
        title = tr("Too many emoji!") if game.rules.symbols == "emoji" else tr("Too many digits!")
    elif beat.line is Line.NO_PLACE_LEFT:
        title = tr("No place is left for {symbol}!", "as in: 4")
        title = title.format(symbol=format_code(game.rules, beat.symbols))
    first, *later = game.pretend
    text = beat_text(
        conclusion(Knowledge(game.rules, game.turns), first.opposite), game.rules, format_code
    )
    if later and not checked:
        text = tr("If you marked only what had to follow, your first pretend mark is wrong.")
    return Speech(text, title, Mood.PRETENDING)
