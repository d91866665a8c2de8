"""The help that a player asks for during a game: the three presses of Hint, and the notebook's."""

from collections.abc import Callable

from bagels.app.coach_session import CoachSession
from bagels.app.state import Remark, RemarkKind
from bagels.coach import queries
from bagels.coach.answers import Hint
from bagels.coach.explanations import Explanation, Findings, Pupil, check, explain
from bagels.core.draft import Draft
from bagels.core.facts import Fact, with_obvious
from bagels.core.game import Game
from bagels.core.phases.guessing import FindingCode, Guessing
from bagels.core.phases.solving import Solving


class Teacher:
    def __init__(self, session: CoachSession) -> None:
        self._session = session
        self._holder = session.holder
        self._suggested = ""

    def hint(self) -> None:
        state = self._holder.state
        phase = state.phase
        remark = state.coaching.remark
        hint = state.coaching.hint
        if state.coaching.busy:
            return
        if isinstance(phase, Solving):
            if hint:
                self._holder.play(
                    phase.on_row(phase.row_count - 1).edited(lambda _: Draft(hint.guess))
                )
        elif remark and remark.explanation and remark.kind is RemarkKind.NUDGE:
            self._teach(remark.explanation)
        elif remark and remark.kind is RemarkKind.DEDUCTION and isinstance(phase, Guessing):
            self._suggest()
        elif isinstance(phase, FindingCode):
            game = phase.game
            draft = phase.draft.symbols
            # Neither the coach's own guess nor a puzzle's row is held against the player.
            excused = self._suggested if isinstance(phase, Guessing) else game.turns[-1].guess
            pupil = Pupil(game.marks, state.coaching.taught, draft, excused)
            self._session.wait_for(self._nudge, queries.explanation, pupil)

    def check_notes(self) -> None:
        def tell(findings: Findings) -> None:
            self._say(
                Remark(
                    RemarkKind.CHECKED, check(self._game.rules, findings.steps, self._game.notes)
                )
            )

        self._with_findings(tell)

    def fill_in(self) -> None:
        def fill(findings: Findings) -> None:
            facts = [fact for step in findings.steps for fact in step.learns]
            self._say(Remark(RemarkKind.FILLED), self._game.filled_with(facts))

        self._with_findings(fill)

    def explain(self, fact: Fact) -> None:
        def tell(findings: Findings) -> None:
            self._say(Remark(RemarkKind.WHY, explain(self._game.rules, findings.steps, fact)))

        self._with_findings(tell)

    def list_codes(self) -> None:
        def tell(findings: Findings) -> None:
            remark = Remark(RemarkKind.LISTED, codes=findings.codes)
            if findings.codes:
                self._say(remark)
            else:  # "too many to list" is no help
                self._holder.play(self._holder.state.phase, remark=remark, busy=False)

        self._with_findings(tell)

    @property
    def _game(self) -> Game:
        return self._holder.state.phase.game

    def _with_findings(self, then: Callable[[Findings], None]) -> None:
        if not self._holder.state.coaching.busy:
            self._session.wait_for(then, queries.findings)

    def _nudge(self, explanation: Explanation | None) -> None:
        if not explanation:
            self._suggest()
            return
        self._say(Remark(RemarkKind.NUDGE, explanation))
        state = self._holder.state
        if isinstance(state.phase, Guessing) and not state.coaching.hint:
            self._session.ask(lambda hint: self._holder.learn(hint=hint), queries.hint)

    def _teach(self, explanation: Explanation) -> None:
        assert explanation.step
        facts = (*explanation.step.learns, *explanation.step.given)
        taught = self._holder.state.coaching.taught | with_obvious(facts, self._game.rules)
        self._say(
            Remark(RemarkKind.DEDUCTION, explanation), self._game.filled_with(facts), taught=taught
        )

    def _suggest(self) -> None:
        if hint := self._holder.state.coaching.hint:
            self._fill_row(hint)
        else:
            self._session.wait_for(self._fill_row, queries.next_guess)

    def _fill_row(self, hint: Hint | None) -> None:
        phase = self._holder.state.phase
        assert hint
        assert isinstance(phase, FindingCode)
        self._suggested = hint.guess
        phase = phase.with_suggestion(hint.guess).helped()
        self._holder.play(phase, remark=Remark(RemarkKind.GUESS), hint=hint, busy=False)

    def _say(self, remark: Remark, game: Game | None = None, **coaching: object) -> None:
        phase = self._holder.state.phase
        assert isinstance(phase, FindingCode)
        phase = phase.with_game(game or phase.game).helped()
        self._holder.play(phase, None, remark=remark, busy=False, **coaching)
