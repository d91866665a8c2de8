"""Which tricks are strong, going by the latest answers to each."""

from PySide6.QtCore import Qt

from bagels.core.course import Course
from bagels.core.tricks import TRICKS
from bagels.progress.card import ProgressCard
from bagels.text.language import labelled, sentences, tr
from bagels.text.symbols import in_series
from bagels.text.tricks import trick_name
from bagels.widgets.parts import SizedLabel


class TricksCard(ProgressCard):
    def __init__(self) -> None:
        super().__init__()
        self._strong = SizedLabel(1, ink=lambda theme: theme.good, wraps=True)
        self._weak = SizedLabel(1, wraps=True)
        for label in self.title, self._strong, self._weak:
            self.column.addWidget(label)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_tricks(self, course: Course) -> None:
        tried = [trick for trick in TRICKS if course.answers.get(trick.value)]
        strong = [trick for trick in tried if course.strong_in(trick.value)]
        self.setVisible(bool(tried))
        self.title.setText(tr("Your tricks"))
        for label, name, tricks in (
            (self._strong, tr("Strong", "tricks"), strong),
            (self._weak, tr("To practise", "tricks"), [t for t in tried if t not in strong]),
        ):
            label.setVisible(bool(tricks))
            label.setText(
                labelled(name, in_series(list(map(trick_name, tricks)))) if tricks else ""
            )
        self.setAccessibleName(sentences(self.title.text(), self._strong.text(), self._weak.text()))
