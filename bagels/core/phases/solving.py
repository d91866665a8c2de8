"""The one phase of Solve: the player copies in the guesses and clues of somebody's game."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bagels.core.clues import Clue, Clues, Turn
from bagels.core.draft import Draft
from bagels.core.phases.answers import whole_answer, with_clue, without_last_clue
from bagels.core.phases.base import Edit, Phase
from bagels.core.phases.kinds import Can, CoachTask, Panel
from bagels.core.rows import Row

MOST_ROWS = 20


class Entry(NamedTuple):
    """A row that is being entered or corrected."""

    draft: Draft
    answer: Clues = ()


@dataclass(frozen=True)
class Solving(Phase):
    """One row is current: the next to be entered, or an earlier one to be corrected."""

    row: int = 0
    edits: Mapping[int, Entry] = field(default_factory=dict)  # by row, until Go is pressed

    panel = Panel.FINDINGS
    coach_task = CoachTask.SOLVE
    picks_rows = True

    @property
    def allows(self) -> Can:
        return Can.GO | Can.TYPE | Can.GIVE_CLUES | Can.HINT | Can.REMOVE_ROW

    @property
    def holds_work(self) -> bool:
        return bool(self.game.turns)

    @property
    def typed_symbols(self) -> str:
        return self.draft.symbols

    @property
    def row_in_play(self) -> int:
        return self.row

    @property
    def row_count(self) -> int:
        """The rows entered, and one for the next while there is room."""
        return min(len(self.game.turns) + 1, MOST_ROWS)

    @property
    def entry(self) -> Entry:
        if self.row in self.edits:
            return self.edits[self.row]
        if self.row < len(self.game.turns):
            guess, clues = self.game.turns[self.row]
            return Entry(Draft(guess), clues)
        return Entry(Draft.empty(self.game.rules.length))

    @property
    def draft(self) -> Draft:
        return self.entry.draft

    def rows(self) -> list[Row]:
        rules = self.game.rules
        rows = super().rows()
        if len(rows) < self.row_count:
            rows.append(Row(rules, len(rows) + 1))
        symbols, cursor = self.draft
        answer = self.entry.answer
        rows[self.row] = Row(rules, self.row + 1, symbols, answer, cursor, answering=True)
        return rows

    def with_suggestion(self, guess: str) -> Phase:
        return self.on_row(self.row_count - 1).edited(lambda _: Draft(guess))

    def typed(self, digit: str) -> Phase:
        if self.row not in self.edits:  # typing replaces a guess that was entered before
            return self._holding(Draft.empty(self.game.rules.length)).typed(digit)
        return super().typed(digit)

    def edited(self, edit: Edit) -> "Solving":
        return self._holding(edit(self.draft))

    def answered(self, clue: Clue) -> "Solving":
        return self._holding(answer=with_clue(self.game.rules, self.entry.answer, clue))

    def erased(self, edit: Edit) -> "Solving":
        """The clues were entered last, so they are erased first."""
        if self.entry.answer:
            return self._holding(answer=without_last_clue(self.game.rules, self.entry.answer))
        return self.edited(edit)

    def on_row(self, row: int) -> "Solving":
        return replace(self, row=row) if row in range(self.row_count) else self

    def go(self) -> "Solving":
        rules = self.game.rules
        draft, answer = self.entry
        return self._replacing_row(Turn(draft.code(rules), whole_answer(rules, answer)))

    def row_removed(self) -> "Solving":
        return self._replacing_row()

    def _holding(self, draft: Draft | None = None, answer: Clues | None = None) -> "Solving":
        entry = Entry(draft or self.entry.draft, self.entry.answer if answer is None else answer)
        return replace(self, edits={**self.edits, self.row: entry})

    def _replacing_row(self, *new: Turn) -> "Solving":
        turns = list(self.game.turns)
        turns[self.row : self.row + 1] = new
        shift = len(turns) - len(self.game.turns)
        earlier = {row: entry for row, entry in self.edits.items() if row < self.row}
        later = {row + shift: entry for row, entry in self.edits.items() if row > self.row}
        game = replace(self.game, turns=tuple(turns))
        return Solving(game, min(len(turns), MOST_ROWS - 1), earlier | later)
