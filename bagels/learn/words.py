"""The words of the course: its path, and each stage of a lesson."""

from bagels.coach.course.exercises import ClueExercise, GuessExercise, MarkExercise
from bagels.core.clues import Clue
from bagels.core.course import Course
from bagels.core.lessons import EXERCISES, LESSONS, Habit, Lesson, next_lesson, stars_for
from bagels.core.notices import Notice
from bagels.core.rules import CLASSIC
from bagels.hints.words import talk_speech
from bagels.learn.lesson import Learning, LessonTopic, Stage
from bagels.learn.phases import GivingClues
from bagels.text.language import labelled, tr, with_full_stop
from bagels.text.notices import notice_text
from bagels.text.symbols import CodeFormatter, clue_explained
from bagels.text.tricks import how_to_answer, lesson_name, question_text, trick_rule
from bagels.widgets.face import Mood, Speech


def stars_text(stars: int) -> str:
    return notice_text(Notice(LessonTopic.DONE, number=stars))


def lesson_idea(lesson: Lesson) -> str:
    if lesson.trick:
        return trick_rule(lesson.trick)
    ideas = {
        "clues": tr("Find out what Fermi, Pico and Bagels mean."),
        "good-guess": tr("A good guess sorts the codes into many small groups."),
    }
    return ideas[lesson.name]


def habit_text(habit: Habit) -> str:
    return {
        Habit.SKIP_CROSSED_OUT: tr("Guess with digits that could still be in the code."),
        Habit.FIT_EVERY_CLUE: tr("Guess a code that fits every clue."),
        Habit.TEST_SEVERAL: tr("With one digit missing, test three that it could be, all at once."),
    }[habit]


def stop_spoken(lesson: Lesson, stars: int) -> str:
    place = tr("Lesson {number} of {count}.").format(number=lesson.number, count=len(LESSONS))
    return f"{place} {stars_text(stars)}" if stars else place


def path_speech(course: Course, done: Notice | None) -> Speech:
    praise = notice_text(done) if done else ""
    lesson = next_lesson(course.stars)
    if not lesson:
        text = tr("Now try your tricks on a medium puzzle, or on today's daily.")
        return Speech(f"{praise} {text}".strip(), tr("You finished the course!"), Mood.CHEERING)
    upcoming = labelled(tr("Next up"), lesson_name(lesson))
    if praise:
        return Speech(with_full_stop(upcoming), praise, Mood.CHEERING)
    return Speech(lesson_idea(lesson), upcoming)


def stage_text(learning: Learning) -> str:
    if learning.stage is Stage.EXAMPLE:
        return tr("Watch how it works")
    if learning.stage is Stage.PUZZLE:
        return tr("A puzzle to finish")
    return tr("Exercise {number} of {count}").format(number=learning.number, count=EXERCISES)


def lesson_result(learning: Learning) -> Speech:
    return Speech(stars_text(stars_for(learning.results)), tr("Lesson done!"), Mood.CHEERING)


def lesson_speech(learning: Learning, format_code: CodeFormatter) -> Speech:
    if learning.coaching.talk:
        said = talk_speech(learning.coaching.talk, CLASSIC, format_code)
        if learning.awaits_answer:
            return _correction(learning, said.text)
        return said._replace(title=_watching(learning, format_code))
    if learning.phase.over:
        return Speech(lesson_idea(learning.lesson), tr("Remember"))
    if learning.stage is Stage.PUZZLE:
        text = tr("Choose a tool, then a tile, to mark what you know.")
        return Speech(text, tr("Type the one code that fits, and press Go."))
    if learning.stage is Stage.SOLVED:
        return Speech(_praise(learning), tr("Yes!"), Mood.CHEERING)
    question = _question(learning)
    if learning.stage is Stage.POINTING:
        question = tr("Yes!") + " " + question
    how = _how_to_answer(learning)
    if learning.missed and not learning.mark:
        how = tr("Have another try.") + " " + how
    return Speech(how, question, Mood.ASKING)


def _correction(learning: Learning, why: str) -> Speech:
    if isinstance(learning.phase, GivingClues) and learning.phase.answer:
        return Speech(why, tr("Yes! And there is more to find."), Mood.ASKING)
    return Speech(f"{why} {_question(learning)}", tr("Not quite"), Mood.THINKING)


def _watching(learning: Learning, format_code: CodeFormatter) -> str:
    if learning.stage is Stage.SHOWING and isinstance(learning.exercise, GuessExercise):
        better = learning.exercise.comparison.better
        assert better
        text = tr("{guess} is the better guess", "as in: 462")
        return text.format(guess=format_code(CLASSIC, better.guess))
    return tr("Watch, then press Next")


def _question(learning: Learning) -> str:
    match learning.exercise:
        case MarkExercise() if learning.stage is Stage.POINTING:
            return tr("Which row helps to show that?")
        case MarkExercise(step=step) if step.ask:
            return question_text(step.ask, CLASSIC)
        case ClueExercise():
            return tr("Which clues does this guess earn?")
    return tr("Which guess is better?")


def _how_to_answer(learning: Learning) -> str:
    match learning.exercise:
        case ClueExercise():
            return tr("Give every clue, then press Go.")
        case GuessExercise(habit=Habit.TEST_SEVERAL):
            return tr("Careful: many codes fit, and they differ in one digit. Test more at once!")
        case GuessExercise():
            return tr("Look at the marks, and choose one.")
    if learning.stage is Stage.POINTING:
        return tr("Choose one of its tiles.")
    if learning.mark:
        return tr("Yes! And there is more to find.")
    assert learning.exercise
    assert learning.exercise.step.ask
    return how_to_answer(learning.exercise.step.ask)


def _praise(learning: Learning) -> str:
    match learning.exercise:
        case GuessExercise(habit=habit):
            return habit_text(habit)
        case MarkExercise(by_trick=by_trick) if learning.mark not in by_trick:
            return tr("That is not the mark I had in mind, but the clues do prove it.")
        case MarkExercise():
            return lesson_idea(learning.lesson)
    clues = learning.phase.game.turns[0].clues
    if Clue.FERMI in clues and Clue.PICO in clues:
        return tr("The Fermi is said first, whichever tile earned it.")
    return clue_explained(CLASSIC, clues[0])


def keys_spoken(learning: Learning) -> str:
    """A listener is told the keys once, as the lesson begins."""
    if learning.stage is Stage.EXAMPLE:
        return tr("Return goes on.")
    if learning.results:
        return ""
    if isinstance(learning.exercise, ClueExercise):
        return tr("The keys F, P and B give Fermi, Pico and Bagels.")
    if isinstance(learning.exercise, GuessExercise):
        return tr("Tab leads to the two guesses.")
    return tr("Up and Down read the rows.")
