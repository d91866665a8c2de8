"""Takes the path through the real window without a fault, and counts what that costs."""

from random import Random

from PySide6.QtCore import QTimer

from bagels.coach.position import Position
from bagels.core.game import Tool
from bagels.core.marks import Marks
from bagels.core.tricks import Trick
from bagels.learn import prompts
from bagels.learn.safe_screen import THATS_WHY
from bagels.learn.stops import PROVE_IT, THE_CLUES, safes_needed
from bagels.learn.together import marks_wanted, next_step
from bagels.model.marking import marks_for_row
from bagels.shell import commands as cmd
from bagels.text.language import labelled, tr
from bagels.text.symbols import clue_word
from tests.learners import board_of, clues_due


class Pupil:
    """By keyboard alone, or by mouse alone."""

    def __init__(self, player, mouse=False):
        self.player = player
        self.mouse = mouse
        self.clicks = self.words = self.steps = 0
        self._seen = set()
        self._chance = Random(1)

    @property
    def state(self):
        return self.player.controller.state

    @property
    def safe(self):
        return self.state.board.safe_in(self.state.record)

    def open(self, name):
        self.player.press("L")
        self.player.click(name)
        self.read()

    def read(self):
        """Count the words of every line that has changed in the heading, panel and strip."""
        screen = self.player.window.showing
        result = getattr(screen, "result", lambda: None)()
        lines = {self.player.headline, screen.subheading(), *self.player.said.split("\n")}
        lines |= {result.title, result.text} if result else set()
        self.words += sum(len(line.split()) for line in lines - self._seen)
        self._seen = lines

    def act(self, key, click, *arguments):
        """`click` is the name of a button, or a function."""
        if not self.mouse:
            self.player.press(*key.split())
        elif callable(click):
            click(*arguments)
        else:
            self.player.click(click)
        self.clicks += 1
        self.read()

    def hurry(self):
        """End the pause in which Return is ignored."""
        for timer in self.player.window.findChildren(QTimer):
            if timer.parent() is self.player.window:
                timer.stop()

    def go_on(self):
        self.hurry()
        self.act("Return", self.player.window.showing.default().text)

    def finish(self):
        """Pass the stop whose safe is showing."""
        board = self.state.board
        self.open_safe()
        while safes_needed(board.stop, board.run_in(self.state.record)):
            self.go_on()
            self.open_safe()
        self.hurry()

    def open_safe(self):
        while not self.state.phase.over:
            before = self.state
            self.move()
            assert self.state._replace(events=()) != before._replace(events=()), self.player.said

    def move(self):
        state = self.state
        game, stop, screen = state.game, state.board.stop, self.player.window.showing
        if stop is THE_CLUES:
            self.steps += not self.safe.together
            self.enter([clue_word(game.rules, clue) for clue in clues_due(state)])
        elif stop.rules:
            position = Position(game.rules, game.turns)
            self.steps += bool(game.turns)
            self.enter(self._chance.choice(position.codebook.names(position.codes)))
        elif game.pretend and screen.offers():
            self.act("Y", screen.offers()[0].text)
        elif self.safe.together and state.coaching.talk:
            self.follow_coach()
        elif not (step := next_step(game, stop.known_tricks)):
            self.enter("")
        elif (
            stop is PROVE_IT
            or game.pretend
            or step.trick is Trick.WHAT_IF
            or board_of(game).marked(step.marks).empty
        ):
            self.take(step, step.marks)
        else:  # the last step needs no mark
            self.steps += 1
            self.enter(game.secret)

    def enter(self, names):
        for name in names:
            self.act(name[0], name)
        self.act("Return", cmd.GO.text)

    def follow_coach(self):
        if prompts.tool_wanted(self.state) is cmd.WHAT_IF:
            self.act("Q", cmd.WHAT_IF.text)
        elif marks := marks_wanted(self.state):
            self.make(marks)
        else:
            self.act("Return", cmd.NEXT.text)

    def take(self, step, marks):
        self.steps += 1
        if step.trick is Trick.WHAT_IF:
            self.act("Q", cmd.WHAT_IF.text)
        while unmade := [mark for mark in marks if mark not in Marks(self.state.game).known]:
            self.make(unmade)
            if self.state.board.stop is PROVE_IT and self.state.board.unproved:
                self.cite(step.rows)

    def cite(self, rows):
        for row in rows:
            self.act("Up " * 6 + "Down " * row + "Space", self.player.click_tile, row + 1, 1)
        self.act("Return", THATS_WHY.text)

    def make(self, marks):
        """Make the first of these marks, and with it a whole row's if they are all wanted."""
        mark = marks[0]
        state, player = self.state, self.player
        if state.tool is not mark.tool:
            self.act(cmd.TOOL[mark.tool].keys[0], cmd.TOOL[mark.tool].text)
        tiles = [
            (row, place)
            for row, turn in enumerate(state.game.turns, start=1)
            for place, symbol in enumerate(turn.guess, start=1)
            if symbol == mark.symbol and mark.index in (None, place - 1)
        ]
        whole = [
            row for row, _ in tiles if {mark} < set(marks_for_row(self.state, row - 1)) <= {*marks}
        ]
        if mark.index is not None and not (self.mouse and tiles):
            if state.board.picked != mark.index:
                self.act(f"Alt+{mark.index + 1}", player.click_place, mark.index + 1)
            self.act(mark.symbol if mark.tool is Tool.HERE else f"Ctrl+{mark.symbol}", mark.symbol)
        elif whole and self.mouse and state.board.stop is not PROVE_IT:
            self.act("", player.click_clues, whole[0])
        elif tiles:
            self.act(f"Ctrl+{mark.symbol}", player.click_tile, *tiles[0])
        else:
            self.act(f"Ctrl+{mark.symbol}", labelled(tr("Not tried"), mark.symbol))

    @property
    def minutes(self):
        """At 100 words a minute, 3 seconds a click and 10 seconds a step."""
        return self.words / 100 + (self.clicks * 3 + self.steps * 10) / 60
