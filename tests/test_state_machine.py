"""Random keys, restarts and new games, against a reference too simple to be wrong."""

import random
import shutil

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test


class Reference:
    def __init__(self):
        self.wins = self.losses = self.streak = self.ended = 0
        self.clear()

    def clear(self):
        self.guesses = []
        self.over = False
        self.row = ["X"] * 3
        self.cursor = 0
        self.refused = False

    def end(self, won):
        self.over = True
        self.ended = self.ended + 1
        self.wins = self.wins + won
        self.losses = self.losses + (not won)
        self.streak = self.streak + 1 if won else 0

    def press(self, key, secret):
        if self.refused and key.isdigit():
            self.row = ["X"] * 3
            self.cursor = 0
        self.refused = key == "G" and "".join(self.row) in self.guesses
        if key == "N":
            if self.guesses and not self.over:
                self.end(won=False)
            self.clear()
        elif self.over or key in (self.row[:1], self.row[:2], self.row[2:])[self.cursor - 1]:
            return
        elif key.isdigit():
            self.row = ["X" if digit == key else digit for digit in self.row]
            self.row[self.cursor] = key
            self.cursor = (self.cursor + 1) % 3
        elif key in ("Left", "Right"):
            self.cursor = (self.cursor + (1 if key == "Right" else -1)) % 3
        elif key == "Backspace":
            self.cursor = 0 if self.row == ["X"] * 3 else (self.cursor - 1) % 3
            self.row[self.cursor] = "X"
        elif key == "Delete":
            self.row[self.cursor] = "X"
        elif "X" not in self.row and (guess := "".join(self.row)) not in self.guesses:
            self.guesses.append(guess)
            self.row = ["X"] * 3
            self.cursor = 0
            if guess == secret or len(self.guesses) == 6:
                self.end(won=guess == secret)

    @property
    def board(self):
        row = "".join(f"[{s}]" if place == self.cursor else s for place, s in enumerate(self.row))
        return self.guesses + ([] if self.over else [row])


def test_the_window_agrees_with_the_reference(player):
    class Machine(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            player.close()
            shutil.rmtree(player.folder)
            player.rand_below = random.Random(7).randrange
            player.open()
            self.reference = Reference()

        @rule(
            key=st.sampled_from([*"0123456789", "Left", "Right", "Backspace", "Delete", "G", "N"])
        )
        def press(self, key):
            self.reference.press(key, player.secret)
            player.press(key)
            if player.dialog:
                player.click("Give Up")

        @rule(guesses=st.lists(st.permutations("0123456789"), min_size=1, max_size=4))
        def guess(self, guesses):
            for digits in guesses:
                for key in (*digits[:3], "G"):
                    self.press(key)

        @rule()
        def win(self):
            for key in (*["Backspace"] * 4, *player.secret, "G"):
                self.press(key)

        @rule()
        def restart(self):
            player.restart()
            self.reference.refused = False

        @invariant()
        def agrees(self):
            reference = self.reference
            assert [guess for guess, _ in player.rows] == reference.board
            assert player.tally == (reference.wins, reference.losses, reference.streak)
            assert sum(player.tally[:2]) == reference.ended

    run_state_machine_as_test(Machine, settings=settings(max_examples=20, stateful_step_count=30))
