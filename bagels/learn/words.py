"""The words of the course: its path, and each stage of a lesson."""

from bagels.coach.beats import Ask
from bagels.coach.course.exercises import (
    ClueExercise,
    CrackExercise,
    Example,
    FindExercise,
    GuessExercise,
    Habit,
    JudgeExercise,
    board_of,
)
from bagels.coach.lines import Line
from bagels.core.clues import Clue
from bagels.core.game import Fact, Tool
from bagels.core.lessons import THE_CLUES, Lesson, Stop
from bagels.core.modes import Mode
from bagels.core.notices import Notice
from bagels.core.rules import CLASSIC
from bagels.core.tricks import Trick
from bagels.hints.words import talk_speech
from bagels.learn.lesson import Learning, LessonTopic, Stage
from bagels.play.words import guesses_left
from bagels.shell import commands as cmd
from bagels.text.language import Count, labelled, sentences, tr
from bagels.text.marks import what_if_question
from bagels.text.notices import notice_text
from bagels.text.symbols import CodeFormatter, clue_explained
from bagels.text.tricks import trick_name, trick_rule, what_about
from bagels.widgets.face import Mood, Speech


def stars_text(stars: int) -> str:
    return tr("You earned {count:one|two|three} star(s).", "", stars).format(count=Count(stars))


def stop_idea(stop: Stop) -> str:
    if isinstance(stop, Mode):
        return tr("Solve three at the first try, with no hints.")
    if not isinstance(stop, Lesson):
        return tr("Solve a Hard puzzle, and say how you know.")
    if stop.trick:
        return trick_rule(stop.trick)
    if stop == THE_CLUES:
        return tr("Fermi is the right place. Pico is the wrong place. Bagels is none at all.")
    return tr("A good guess sorts the codes into many small groups.")


def habit_text(habit: Habit) -> str:
    return {
        Habit.SKIP_CROSSED_OUT: tr("Guess with digits that could still be in the code."),
        Habit.FIT_EVERY_CLUE: tr("Guess a code that fits every clue."),
        Habit.TEST_SEVERAL: tr("With one digit missing, test three that it could be, all at once."),
    }[habit]


def lesson_heading(learning: Learning, format_code: CodeFormatter) -> str:
    match learning.exercise:
        case Example():
            return tr("Watch")
        case JudgeExercise(asked=asked):
            text = tr("What about {symbol}?", "as in: 4")
            return text.format(symbol=format_code(CLASSIC, asked.symbol))
        case FindExercise():
            return tr("Find the trick")
        case ClueExercise():
            return tr("Give the clues")
        case GuessExercise():
            return tr("Choose a guess")
    return tr("Crack it!")


def lesson_speech(learning: Learning, format_code: CodeFormatter) -> Speech:
    talk = learning.coaching.talk
    exercise = learning.exercise
    if learning.awaits_answer:
        return _question(learning, format_code)
    if not talk:
        return Speech(_idea(learning), tr("Yes!"), Mood.CHEERING)
    said = talk_speech(talk, CLASSIC, format_code)
    if isinstance(exercise, Example) and exercise.own and talk.ended:
        text = sentences(said.text, _how_to_make(exercise, format_code))
        return Speech(text, _own_turn(exercise.own, learning.stray), Mood.ASKING)
    if isinstance(exercise, Example):
        return (
            said
            if said.mood is Mood.PRETENDING
            else said._replace(title=tr("Watch, then press Next"))
        )
    if learning.stage is Stage.MISSED and (talk.at or talk.step is not learning.why):
        return said._replace(title=said.title or tr("Watch, then press Next"))
    stated = isinstance(exercise, JudgeExercise) and exercise.answer and len(talk.stops) == 1
    repeats = (
        talk.beat and talk.beat.line is Line.CROSS_OUT_BAGELS
    )  # it says just what the rule says
    text = sentences(said.text, _idea(learning) if stated and not repeats else "")
    if learning.stage is Stage.RIGHT:
        pretence = said.title if said.mood is Mood.PRETENDING else ""
        return Speech(text, sentences(tr("Yes!"), pretence), Mood.CHEERING)
    if isinstance(exercise, GuessExercise):
        best = format_code(CLASSIC, exercise.splits[exercise.best].guess)
        text = sentences(tr("Look at {guess}.", "as in: 462").format(guess=best), text)
    return Speech(text, tr("Not quite"), Mood.MISSED)


def _own_turn(wanted: Fact, stray: Fact | None) -> str:
    if not stray:
        return tr("Your turn")
    if stray.tool is wanted.tool:
        return tr("Right tool! Now look at what is lit")
    return tr("First choose the tool “{tool}”", "as in: In").format(tool=cmd.TOOL[wanted.tool].text)


def _how_to_make(example: Example, format_code: CodeFormatter) -> str:
    mark = example.own
    assert mark
    if mark.tool is Tool.HERE and not board_of(example.game).on_a_tile(mark):
        text = tr("Choose Here, then the lit place, then {symbol}.", "as in: 4")
    else:
        text = tr("Choose {tool}, then the lit {symbol}.", "as in: Choose Out, then the lit 4.")
    return text.format(tool=cmd.TOOL[mark.tool].text, symbol=format_code(CLASSIC, mark.symbol))


def _idea(learning: Learning) -> str:
    match learning.exercise:
        case FindExercise(trick=trick):
            return labelled(trick_name(trick), trick_rule(trick))
        case ClueExercise():
            clues = learning.phase.game.turns[0].clues
            if Clue.FERMI in clues and Clue.PICO in clues:
                return tr("The Fermi is said first, whichever tile earned it.")
            return clue_explained(CLASSIC, clues[0])
    return stop_idea(learning.lesson)


def _question(learning: Learning, format_code: CodeFormatter) -> Speech:
    match learning.exercise:
        case JudgeExercise() as exercise:
            return Speech(what_about(exercise.asked, exercise.game, format_code), mood=Mood.ASKING)
        case FindExercise(trick=Trick.WHAT_IF) as exercise:
            first = exercise.step.beats[0].pretend[0]
            title = what_if_question(first, CLASSIC, format_code)
            return Speech(_how_to_pretend(learning, first, format_code), title, Mood.PRETENDING)
        case FindExercise() as exercise:
            return _finding(learning, exercise, format_code)
        case ClueExercise():
            title = tr("Which clues does this guess earn?")
            return Speech(tr("Give every clue, then press Go."), title, Mood.ASKING)
        case GuessExercise():
            return Speech(
                tr("Look at the marks, and choose one."), tr("Which guess is best?"), Mood.ASKING
            )
        case CrackExercise(by_guessing=True):
            game = learning.phase.game
            begun = game.turns != learning.exercise.game.turns
            text = tr("What did that clue tell you?") if begun else habit_text(Habit.TEST_SEVERAL)
            return Speech(text, guesses_left(game), Mood.ASKING)
    text = tr("Work out the code, type it, and press Go.")
    if learning.exercise.game.notes:
        text = tr("Some marks are made for you. Work out the rest, type the code, and press Go.")
    return Speech(text, tr("Only one code fits"), Mood.ASKING)


def _how_to_pretend(learning: Learning, first: Fact, format_code: CodeFormatter) -> str:
    if learning.phase.game.pretend:
        return tr("What else must be true then? Mark it, until a row cannot earn its clues.")
    topic = (
        LessonTopic.PRETEND_FIRST if learning.phase.game.pretend is None else LessonTopic.PRETEND_IN
    )
    return notice_text(Notice(topic, first.symbol), CLASSIC, format_code)


def _finding(learning: Learning, exercise: FindExercise, format_code: CodeFormatter) -> Speech:
    if learning.stage is Stage.POINTING:
        symbol = format_code(CLASSIC, exercise.step.answers[0].symbol)
        text = tr("Which row's clues told you that about {symbol}?", "as in: 4")
        text = (
            tr("Another row helped too. Which one?")
            if learning.chosen
            else text.format(symbol=symbol)
        )
        return Speech(text, tr("Yes! Now choose a row on the board"), Mood.ASKING)
    name = trick_name(exercise.trick)
    game = learning.phase.game
    made = game.notes - exercise.game.notes
    if game.marks & set(exercise.step.marks):
        left = len(set(exercise.step.answers) - game.marks)
        return Speech(tr("Yes! There are %n more marks to find.", "", left), name, Mood.ASKING)
    how = tr("Choose a tool, then a tile, to mark what you know.")
    if exercise.step.ask is Ask.BELONGS:
        how = tr("Choose Here, then a place in the secret code, then a tile.")
    stronger = [mark for mark in exercise.step.answers if Fact(mark.symbol, None, True) in made]
    if stronger:
        title = tr("True! Now say even more, with “{tool}”", "as in: Here")
        title = title.format(tool=cmd.TOOL[stronger[0].tool].text)
    elif made:
        title = tr("True! Now find “{trick}”", "as in: Swap").format(trick=name)
        how = trick_rule(exercise.trick)
    elif exercise.trick is not learning.lesson.trick:
        title = tr("Use a trick that you already know")
    else:
        title = tr("Use “{trick}”", "as in: Swap").format(trick=name)
    return Speech(how, title, Mood.ASKING)
