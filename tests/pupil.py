"""Takes a lesson through the window, with the moves of a simulated child who knows it."""

from random import Random

from bagels.core.rules import CLASSIC
from bagels.learn.lesson import Learning, can_go_on
from bagels.learn.widgets import ChoiceButton
from bagels.shell import commands as cmd
from bagels.text.symbols import clue_word
from tests.learners import Knower, sight_of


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
        """To the next question, through any examples, or else out of the lesson."""
        while self.learning and not self.learning.awaits_answer:
            before = self.learning
            if can_go_on(self.player.controller.state):
                self.act("Return", cmd.NEXT.text)
            else:
                self.player.mark(before.exercise.own, self.mouse)
            assert self.learning != before, self.player.said

    def answer(self):
        knower = Knower(self.learning.lesson, Random(1))
        while self.learning and self.learning.awaits_answer:
            before = self.learning
            self.make(*knower.move(sight_of(before)))
            assert self.learning != before, self.player.said

    def finish(self):
        self.go_on()
        while self.learning:
            self.answer()
            self.go_on()
        self.player.pause()

    def make(self, move, what):
        player = self.player
        if move == "choose":
            button = player.window.findChildren(ChoiceButton)[what]
            while not self.mouse and player.window.focusWidget() is not button:
                player.press("Tab")
            self.act("Space", button.accessibleName()) if not self.mouse else button.click()
        elif move == "point":
            self.point(what)
        elif move in ("mark", "pretend"):
            if move == "pretend":
                self.act("Q", cmd.WHAT_IF.text)
            player.mark(what, self.mouse)
        else:
            for each in what:
                name = clue_word(CLASSIC, each) if move == "clues" else each
                self.act(name[0], name)
            self.act("Return", cmd.GO.text)

    def point(self, row):
        if self.mouse:
            self.player.click_tile(row + 1, 1)
        else:
            self.player.press(*["Up"] * 6, *["Down"] * row, "Space")
