"""What takes the keypad's place at the end of a game: the coach, glad or sorry."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QVBoxLayout

from bagels.app.view_state import ViewState
from bagels.ui.commands.table import Commands
from bagels.ui.panels.panel import SidePanel
from bagels.ui.style.face import Mood
from bagels.ui.style.theme import Theme
from bagels.ui.text.results import result_speech
from bagels.ui.widgets.face import Face
from bagels.ui.widgets.label import SizedLabel, muted


class ResultPanel(SidePanel):
    def __init__(self) -> None:
        super().__init__()
        self.face = Face(1)
        self._title = SizedLabel(1.45, bold=True, wraps=True)
        self._line = SizedLabel(1, ink=muted, wraps=True)
        words = self.spaced(QVBoxLayout(), gap=0.3)
        words.addStretch()
        words.addWidget(self._title)
        words.addWidget(self._line)
        words.addStretch()
        self.column.addStretch()
        self.column.addWidget(self.face)
        self.column.addLayout(words)
        self.column.addStretch()

    def colours(self, theme: Theme) -> tuple[str, str | None]:
        if self.face.mood is Mood.CHEERING:
            return theme.good_soft, theme.good
        return theme.card, None

    def show_view(self, view: ViewState, commands: Commands) -> None:
        said = result_speech(view)
        self.face.show_mood(said.mood)
        self._title.setText(said.title)
        self._line.setText(said.text)
        self.update()

    def arrange(self, narrow: bool) -> None:
        directions = QBoxLayout.Direction
        self.column.setDirection(directions.LeftToRight if narrow else directions.TopToBottom)
        self.column.setStretch(2, narrow)
        self.spaced(self.column, gap=0.9, margin=0.7 if narrow else 1)
        self.face.set_side(6 if narrow else 9)
        self._title.set_scale(1.2 if narrow else 1.45)
        across = Qt.AlignmentFlag.AlignLeft if narrow else Qt.AlignmentFlag.AlignHCenter
        for label in (self._title, self._line):
            label.setAlignment(across | Qt.AlignmentFlag.AlignVCenter)
