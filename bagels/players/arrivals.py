"""The table that shows, before an import changes anything, who arrives and whom each joins."""

from collections.abc import Sequence
from functools import cache, reduce

from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from bagels.core.joining import join
from bagels.core.names import UNNAMED
from bagels.core.notices import Notice, Topic
from bagels.core.record import Record
from bagels.players.matching import Arrival, Fate, Records, share_a_game
from bagels.storage.history import known_ids
from bagels.storage.roster import MOST_PLAYERS, Player
from bagels.text.language import isolated, listed, sentences, tr
from bagels.text.names import plain_name, player_name
from bagels.text.notices import notice_text
from bagels.widgets.dialog import Dialog, Standard
from bagels.widgets.fields import Chooser, on_card
from bagels.widgets.painting import unit
from bagels.widgets.parts import Label, Part, Scroller


class ArrivalsDialog(Dialog):
    """The table of who is in an import. Once accepted, `arrivals` say whom each joins."""

    def __init__(
        self, parent: QWidget, arrivals: Sequence[Arrival], here: Records, troubles: Sequence[str]
    ) -> None:
        super().__init__(parent, tr("Import"), Standard.Cancel)
        self._here = here
        self._listed = [each for each in here if not each.removal]
        self._text = cache(_choice_text)
        self._room = MOST_PLAYERS - len(self._listed)
        new = [each for each in arrivals if each.joins is Fate.NEW]
        no_room = set(map(id, new[self._room :]))
        chosen = [it._replace(joins=Fate.LEFT_OUT) if id(it) in no_room else it for it in arrivals]
        self.arrivals = sorted(
            chosen, key=lambda it: it.joins not in (Fate.UNDECIDED, Fate.LEFT_OUT)
        )
        self._import = self.add_answer(tr("Import"))
        self._import.setDefault(True)
        content = Part()
        self._grid = content.spaced(QGridLayout(content), gap=0.25, margin=0.4)
        notes = [*troubles, *[notice_text(_NO_ROOM)] * bool(no_room)]
        if notes:
            self._grid.addWidget(Label("\n".join(notes)), 0, 0, 1, 2)
        for column, heading in enumerate((tr("In the file"), tr("Add their work to"))):
            self._grid.addWidget(Label(heading, muted=True), 1, column)
            self._grid.setColumnStretch(column, 1)
        choosers = [self._add_row(order) for order in range(len(arrivals))]
        self._grid.setRowStretch(self._grid.rowCount(), 1)
        self.column.addWidget(on_card(Scroller(content)), 1)
        self.keep_room_to_tell()
        self._show_what_is_open()
        (self._import if self._import.isEnabled() else choosers[0]).setFocus()

    def _add_row(self, order: int) -> Chooser:
        arrival = self.arrivals[order]
        name = tr("No name") if arrival.name == UNNAMED else player_name(arrival.name)
        pairs = zip(arrival.files, arrival.copies, strict=True)
        files = [isolated(file) for file, copy in pairs if not copy.stored.record.blank]
        if arrival.joins is Fate.UNDECIDED or len(files) > 1:  # two children may share a name
            name = " · ".join([name, *files[:_MOST_NAMED]])
        first = [arrival.joins, *arrival.likely, Fate.NEW, Fate.LEFT_OUT]
        choices = list(dict.fromkeys([*first, *self._listed]))
        chooser = Chooser()
        chooser.show_choices(name, list(map(self._text, choices)), 0)
        chooser.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        title, brings = Label(name, bold=True), Label(muted=True)
        brings.setContentsMargins(0, 0, 0, unit(self) * 2 // 3)
        row = self._grid.rowCount()
        self._grid.addWidget(title, row, 0, 1, 2)
        self._grid.addWidget(brings, row + 1, 0)
        self._grid.addWidget(chooser, row + 1, 1)

        def choose(index: int) -> None:
            self.arrivals[order] = arrival._replace(joins=choices[index])
            brings.setText(self._brings(self.arrivals[order]))
            chooser.setAccessibleDescription(sentences(name, brings.text()))

        choose(0)
        chooser.activated.connect(choose)
        chooser.activated.connect(self._show_what_is_open)
        return chooser

    def _brings(self, arrival: Arrival) -> str:
        player = arrival.joins if isinstance(arrival.joins, Player) else None
        before = self._here[player] if player else Record()
        after = reduce(join, (copy.stored.record for copy in arrival.copies), before)
        ids = {past.id for copy in arrival.copies for past in copy.games}
        unfiled = ids - known_ids(player.folder) if player else ids
        games = max(_played(after) - _played(before), len(unfiled))
        stars = sum(after.course.stars.values()) - sum(before.course.stars.values())
        counts = [tr("%n new game(s)", "", games)] * bool(games)
        counts += [tr("%n new star(s)", "", stars)] * bool(stars)
        further = (after.course, after.begun) != (before.course, before.begun)
        nothing = tr("Nothing new") if player else tr("Has not begun")
        text = listed(counts) or (tr("Work under way") if further else nothing)
        for other in arrival.likely if games else ():
            if other != player and any(
                share_a_game(it, self._here[other]) for it in arrival.copies
            ):
                held = tr("{name} already has some of these games.", "as in: Ana")
                return sentences(text, held.format(name=player_name(other.name)))
        return text

    def _show_what_is_open(self) -> None:
        fates = [each.joins for each in self.arrivals]
        undecided = fates.count(Fate.UNDECIDED)
        text = tr("Whose work is this? Names still to choose: {count}", "as in: 2")
        troubles = [text.format(count=undecided)] * bool(undecided)
        troubles += [notice_text(_NO_ROOM)] * (fates.count(Fate.NEW) > self._room)
        self._import.setEnabled(not troubles)
        self.tell(sentences(*troubles))


_MOST_NAMED = 3  # files
_NO_ROOM = Notice(Topic.TOO_MANY_PLAYERS, number=MOST_PLAYERS)


def _choice_text(choice: Player | Fate) -> str:
    if isinstance(choice, Player):
        removed = tr("{name} (removed)", "as in: Ana") if choice.removal else "{name}"
        return removed.format(name=plain_name(choice.name))
    return {
        Fate.UNDECIDED: tr("Choose…"),
        Fate.NEW: tr("A new player"),
        Fate.LEFT_OUT: tr("Leave out"),
    }[choice]


def _played(record: Record) -> int:
    return sum(tally.played for tally in record.totals.values())
