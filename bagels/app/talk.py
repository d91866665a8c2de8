"""Explanations that the coach is going through, a beat at a time."""

from typing import TYPE_CHECKING, NamedTuple

from bagels.core.facts import Fact

if TYPE_CHECKING:  # the coach is not loaded until it is asked
    from bagels.coach.beats import Beat, Explanation


class Page(NamedTuple):
    step: int
    beat: int | None  # None for the question that comes before a step's beats


class Talk(NamedTuple):
    steps: "tuple[Explanation, ...]"
    replay: bool = False  # the board shows the steps' own marks, and the notes are left alone
    asks: bool = False  # each step begins with its question
    at: int = 0  # among its pages

    @property
    def pages(self) -> list[Page]:
        pages = []
        for number, step in enumerate(self.steps):
            if self.asks and step.ask:
                pages.append(Page(number, None))
            pages += [Page(number, beat) for beat in range(len(step.beats))]
        return pages

    @property
    def page(self) -> Page:
        return self.pages[self.at]

    @property
    def step(self) -> "Explanation":
        return self.steps[self.page.step]

    @property
    def beat(self) -> "Beat | None":
        beat = self.page.beat
        return None if beat is None else self.step.beats[beat]

    @property
    def ended(self) -> bool:
        return self.at == len(self.pages) - 1

    @property
    def marks_so_far(self) -> frozenset[Fact]:
        """Those that this step has made, up to and with the beat that is showing."""
        beat = self.page.beat
        shown = () if beat is None else self.step.beats[: beat + 1]
        return frozenset(fact for each in shown for fact in each.marks)

    def turned(self, offset: int) -> "Talk":
        return self._replace(at=min(max(self.at + offset, 0), len(self.pages) - 1))
