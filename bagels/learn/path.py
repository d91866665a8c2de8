"""The screens of the path, and of the end of a lesson."""

from collections.abc import Iterator, Mapping
from functools import partial

from bagels.core.course import MOST_STARS, PROVE_IT
from bagels.core.lessons import THE_CLUES, Lesson, Stop, lesson_of, next_stop
from bagels.core.modes import DAILY, Mode
from bagels.core.tricks import Trick
from bagels.learn import words
from bagels.learn.ending_page import EndingPage
from bagels.learn.lesson import (
    PATH_SCREEN,
    Finished,
    LessonTopic,
    begin_lesson,
    learnt,
    leave,
    practise,
    replay,
)
from bagels.learn.path_page import PathPage, total_stars
from bagels.learn.proving import begin_proof
from bagels.learn.screen import LEAVE
from bagels.play import games
from bagels.shell import commands as cmd
from bagels.shell.screen import App, Screen
from bagels.shell.state import Did, State
from bagels.text.language import labelled, sentences, tr
from bagels.text.names import mode_name
from bagels.text.symbols import CodeFormatter
from bagels.text.tricks import stop_name
from bagels.widgets.actions import Action, Command
from bagels.widgets.appearance import animates
from bagels.widgets.face import Mood, Speech
from bagels.widgets.page import Page, Pages

START = Command(lambda: tr("Start", "a lesson"))
PRACTISE = Command(lambda: tr("Practise"))
THE_DAILY = Command(lambda: mode_name(DAILY))


def open_path(app: App) -> None:
    app.open_screen(PATH_SCREEN)


def continue_course(app: App) -> None:
    app.controller.run(lambda state: go_to(state, next_stop(state.record) or THE_CLUES))


def practise_trick(app: App, trick: Trick) -> None:
    """A trick that has not been learnt is shown first."""
    lesson = lesson_of(trick)
    known = lesson in learnt(app.controller.state.record.course)
    app.controller.run(
        partial(practise, lessons=[lesson]) if known else partial(begin_lesson, lesson=lesson)
    )


def go_to(state: State, stop: Stop) -> State:
    if isinstance(stop, Lesson):
        return begin_lesson(state, stop)
    return games.next_puzzle(state, stop) if isinstance(stop, Mode) else begin_proof(state)


class CourseScreen(Screen):
    def __init__(self, app: App, state: State) -> None:
        super().__init__(app, state)
        self.upcoming = next_stop(state.record)

    def own_actions(self) -> Iterator[Action]:
        yield from super().own_actions()
        if learnt(self.state.record.course):
            yield self.does(
                PRACTISE, practise, tr("A few mixed exercises, most of them where you missed")
            )
        if not self.upcoming:
            yield self.does(THE_DAILY, partial(games.choose_mode, mode=DAILY))

    def title(self) -> str:
        return cmd.LEARN.text


class PathScreen(CourseScreen):
    def own_actions(self) -> Iterator[Action]:
        yield from super().own_actions()
        if self.upcoming:
            yield self.does(START, partial(go_to, stop=self.upcoming))

    def buttons(self) -> list[Command]:
        return self.available(cmd.BACK, PRACTISE)

    def offers(self) -> list[Command]:
        return self.available(START, THE_DAILY)

    def default(self) -> Command:
        return self.offers()[0]

    def heading(self, format_code: CodeFormatter) -> str:
        return cmd.LEARN.text

    def subheading(self) -> str:
        return tr("From the first clue to a Hard puzzle, in any order.")

    def own_speech(self, format_code: CodeFormatter) -> Speech:
        if not self.upcoming:
            text = tr("Now try your tricks on today's daily.")
            return Speech(text, tr("You finished the course!"), Mood.CHEERING)
        title = labelled(tr("Next up"), stop_name(self.upcoming))
        return Speech(words.stop_idea(self.upcoming), title)

    def speech(self, format_code: CodeFormatter) -> Speech | None:
        said = super().speech(format_code)
        practised = self.state.notice and self.state.notice.topic is LessonTopic.PRACTISED
        return said._replace(mood=Mood.CHEERING) if said and practised else said

    def draw(self, pages: Pages) -> Page:
        page = pages.get(PathPage)
        page.show_path(self.state.record, lambda stop: self.runs(partial(go_to, stop=stop))())
        return page


class EndingScreen(CourseScreen):
    def __init__(self, app: App, state: State) -> None:
        super().__init__(app, state)
        self._finished = state.top_as(Finished)
        self.upcoming = next_stop(state.record, self._finished.stop)
        self._next = Command(self._next_label)

    def _next_label(self) -> str:
        assert self.upcoming
        return labelled(tr("Next", "stop on the path"), stop_name(self.upcoming))

    def own_actions(self) -> Iterator[Action]:
        yield self.does(LEAVE, leave)
        yield self.does(cmd.ESCAPE, leave)
        yield from super().own_actions()
        if self.upcoming:
            yield self.does(self._next, partial(go_to, stop=self.upcoming))

    def buttons(self) -> list[Command]:
        return self.available(self._next, THE_DAILY, PRACTISE, LEAVE)

    def default(self) -> Command:
        return self.buttons()[0]

    def heading(self, format_code: CodeFormatter) -> str:
        return tr("You proved it!") if self._finished.stop == PROVE_IT else tr("You cracked it!")

    def subheading(self) -> str:
        return stop_name(self._finished.stop)

    def figures(self) -> Mapping[str, object]:
        return total_stars(self.state.record)

    def own_speech(self, format_code: CodeFormatter) -> Speech:
        stop = self._finished.stop
        text = (
            tr("You solved a Hard puzzle alone, and you can say why.")
            if stop == PROVE_IT
            else words.stop_idea(stop)
        )
        stars = self._finished.stars
        more = tr("With no miss, you earn three stars.") if stars < MOST_STARS else ""
        return Speech(sentences(text, more), words.stars_text(stars), Mood.CHEERING)

    def draw(self, pages: Pages) -> Page:
        record = self.state.record
        page = pages.get(EndingPage)
        page.show_ending(
            self._finished,
            learnt(record.course),
            lambda lesson: self.runs(partial(replay, lesson=lesson))(),
        )
        if self.did(Did.ENDED) and animates(record.preferences):
            page.celebrate()
        return page
