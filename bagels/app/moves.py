"""What the player does on the board: composing a row, answering, taking notes, reading back."""

from bagels.app.rows import row_in_play
from bagels.app.state import RemarkKind, StateHolder
from bagels.core import progress
from bagels.core.clues import Clue
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.phases.base import Edit, Phase, Typing
from bagels.core.phases.guessing import FindingCode, Guessing
from bagels.core.phases.leading import Answering, Checking
from bagels.core.phases.solving import Solving


class Moves:
    def __init__(self, holder: StateHolder) -> None:
        self._holder = holder

    @property
    def _phase(self) -> Phase:
        return self._holder.state.phase

    def type_digit(self, digit: str) -> None:
        phase = self._phase.typed(digit)
        taken_out = isinstance(phase, Typing | Solving) and digit not in phase.draft.symbols
        self.move(phase, Notice(Topic.REPEATED) if taken_out else None)

    def edit(self, edit: Edit) -> None:
        self.move(self._phase.edited(edit))

    def erase(self, edit: Edit) -> None:
        self.move(self._phase.erased(edit))

    def answer(self, clue: Clue) -> None:
        self.move(self._phase.answered(clue))

    def remove_row(self) -> None:
        self.move(self._phase.row_removed())

    def toggle_own_code(self) -> None:
        self.move(self._phase.toggled())

    def note(self, symbol: str, index: int | None = None) -> None:
        phase = self._phase
        remark = self._holder.state.coaching.remark
        if isinstance(phase, FindingCode):
            stays = remark and remark.kind in (
                RemarkKind.NUDGE,
                RemarkKind.DEDUCTION,
                RemarkKind.GUESS,
                RemarkKind.LISTED,
            )
            noted = phase.with_game(phase.game.noted(symbol, index))
            self._holder.play(noted, remark=remark if stays else None)

    def guess(self, phase: Guessing) -> None:
        """Play the row. The assist first warns, once, of a guess that cannot be the code."""
        state = self._holder.state
        after = phase.go()
        if state.record.preferences.assist:
            after = phase.helped().go()
            hint = state.coaching.hint
            warning = phase.game.contradiction(phase.code(), Topic.CONTRADICTS)
            coachs_own = phase.suggested or (hint and hint.guess == phase.code())
            if warning and warning != state.notice and not coachs_own:
                raise Refusal(warning)
        self._holder.update(record=progress.play(state.record, after), notice=None, given_up=None)

    def step_row(self, step: int) -> None:
        state = self._holder.state
        if state.coaching.reviewing:
            self._turn_to(state.coaching.page + step)
        else:
            here = row_in_play(state.phase) if state.reading is None else state.reading
            self.choose_row(here + step)

    def choose_row(self, row: int) -> None:
        state = self._holder.state
        phase = self._phase
        if state.coaching.reviewing:
            self._turn_to(row if state.coaching.review else -1)
        elif isinstance(phase, Answering | Checking | Solving):
            self.move(phase.on_row(row))
        elif 0 <= row <= row_in_play(phase):
            self._holder.update(reading=row)

    def move(self, phase: Phase, notice: Notice | None = None) -> None:
        before = self._phase
        coaching = self._holder.state.coaching
        if phase == before:
            return
        retyped = _typed(phase) != _typed(before)
        if retyped and coaching.busy:  # a hint that came now would overwrite what is being typed
            self._holder.update(new_position=True)
            coaching = self._holder.state.coaching
        # The reason for the coach's guess stays for as long as the guess does.
        outdated = retyped and coaching.remark and coaching.remark.kind is RemarkKind.GUESS
        self._holder.play(phase, notice, remark=None if outdated else coaching.remark)

    def _turn_to(self, page: int) -> None:
        coaching = self._holder.state.coaching
        if page in range(len(coaching.review or coaching.solution)):
            self._holder.learn(page=page)


def _typed(phase: Phase) -> str:
    return phase.draft.symbols if isinstance(phase, FindingCode) else ""
