"""Answers a lesson's exercises through the window."""

from bagels.coach.course.exercises import ClueExercise, GuessExercise
from bagels.core.clues import Clue
from bagels.core.rules import CLASSIC, judge
from bagels.learn.lesson import Learning, Stage
from bagels.shell import commands as cmd


class Pupil:
    """By keyboard alone, or by mouse alone."""

    def __init__(self, player, mouse=False):
        self.player = player
        self.mouse = mouse

    @property
    def learning(self):
        top = self.player.controller.state.top
        return top if isinstance(top, Learning) else None

    def open(self, name):
        self.player.press("L")
        self.player.click(name)
        self.player.wait_for_coach()

    def act(self, key, button):
        if self.mouse:
            self.player.click(button)
        else:
            self.player.press(key)
        self.player.wait_for_coach()

    def go_on(self):
        """To the next question, or to the puzzle, or out of the lesson."""
        while self.learning and self.learning.can_go_on:
            self.act("Return", cmd.NEXT.text)

    def answer(self):
        exercise = self.learning.exercise
        if isinstance(exercise, ClueExercise):
            self._give_clues(judge(CLASSIC, exercise.game.secret, exercise.guess))
        elif isinstance(exercise, GuessExercise):
            self.choose(exercise.comparison.better.guess)
        elif exercise:
            self._mark(exercise)
        else:
            for digit in self.player.secret:
                self.act(digit, digit)
            self.act("Return", cmd.GO.text)
            self.player.pause()

    def choose(self, guess):
        while not self.mouse and self.player.window.focusWidget() is not self.player.button(guess):
            self.player.press("Tab")
        self.act("Space", guess)

    def finish(self):
        self.go_on()
        while self.learning:
            before = self.learning
            self.answer()
            assert self.learning != before, self.player.said
            self.go_on()

    def _give_clues(self, clues):
        for clue in [clue for clue in reversed(clues) if clue is not Clue.BAGEL] or clues[:1]:
            self.act(clue.value[0], "Bagels" if clue is Clue.BAGEL else clue.value)
        self.act("Return", cmd.GO.text)

    def _mark(self, exercise):
        for fact in exercise.step.answers:
            self.player.mark(fact, self.mouse)
        if self.learning.stage is Stage.POINTING and self.mouse:
            self.player.click_tile(exercise.step.rows[-1] + 1, 1)
        elif self.learning.stage is Stage.POINTING:
            self.player.press(*["Up"] * 6, *["Down"] * (exercise.step.rows[0] + 1), "Space")
