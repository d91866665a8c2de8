"""The dialogs of Export and Import."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressDialog, QWidget

from bagels.core.names import UNNAMED
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.record import Record
from bagels.players.adding import add_players
from bagels.players.arrivals import ArrivalsDialog
from bagels.players.importing import Import
from bagels.players.matching import Arrival, Fate, match
from bagels.shell.lock import offer_pin
from bagels.shell.players import Players
from bagels.shell.screen import App
from bagels.storage.exports import ENDING, Export, Exported, sheets_in, write_export
from bagels.storage.files import Sections
from bagels.storage.history import History
from bagels.storage.pin import keep_pin, kept_pin
from bagels.storage.roster import Player
from bagels.text.language import isolated, labelled, sentences, tr
from bagels.text.names import plain_name, player_name
from bagels.text.notices import notice_text
from bagels.widgets.actions import Command
from bagels.widgets.announcer import describe
from bagels.widgets.dialog import Dialog, Standard
from bagels.widgets.fields import TextBox
from bagels.widgets.forms import open_files, save_as
from bagels.widgets.painting import unit
from bagels.widgets.parts import Label

Item = TypeVar("Item")

IMPORT = Command(lambda: tr("Import…"))
EXPORT = Command(lambda: tr("Export…"))
UNDO_IMPORT = Command(lambda: tr("Undo Import"))

_REPORT_WIDTH = 32  # in units
_PATIENCE_MS = 400


def export_players(parent: QWidget, players: Players) -> None:
    _choose_file(parent, players, players.roster.everyone(), whole=True)


def hand_in(app: App) -> None:
    _choose_file(app.window, app.players, [app.players.current], whole=False)


def _choose_file(parent: QWidget, players: Players, chosen: list[Player], whole: bool) -> None:
    """Export these players. The `whole` class takes its sheets and its PIN along."""

    def failed(path: Path, error: OSError) -> None:
        notice = Notice(Topic.FILE_NOT_SAVED, error.strerror or str(error), path=path)
        _report(parent, tr("Export"), [notice_text(notice)])

    def write(path: Path) -> None:
        try:
            _report(parent, tr("Export"), _export(parent, path, players, chosen, whole))
        except OSError as error:
            failed(path, error)

    stem = plain_name(chosen[0].name) if len(chosen) == 1 else tr("Bagels players")
    name = re.sub(r'[\\/:*?"<>|]', "_", f"{stem} {players.controller.state.today}") + ENDING
    title = tr("Export") if whole else tr("Choose where to save the work")
    save_as(parent, title, name, write, failed)


def _export(
    parent: QWidget, path: Path, players: Players, chosen: list[Player], whole: bool
) -> list[str]:
    """Write the file, and return what to report. A record that cannot be read is left out."""
    found = []
    troubles = []
    for player in _with_progress(parent, tr("Export"), chosen):
        try:
            stored = players.store_of(player).stored
            found.append(Exported(player.name, stored, History(player.folder).every_game()))
        except Refusal as refusal:
            left_out = tr("{name} is left out.", "as in: Ana").format(name=player_name(player.name))
            troubles.append(sentences(left_out, notice_text(refusal.notice)))
    if not found:
        return troubles
    folder = players.roster.folder
    try:
        write_export(path, found, sheets_in(folder) if whole else {}, kept_pin(folder) * whole)
    except Refusal as refusal:
        return [notice_text(refusal.notice), tr("Copy the settings folder instead.")]
    if [each.name for each in found] == [UNNAMED]:
        troubles.append(
            tr("If this is for a teacher, use Rename to give your name, and export again.")
        )
    return [notice_text(Notice(Topic.FILE_SAVED, path=path)), *troubles]


def import_players(parent: QWidget, players: Players) -> None:
    open_files(parent, tr("Import"), f"*{ENDING} *.csv", partial(_read, parent, players))


def _read(parent: QWidget, players: Players, paths: list[Path]) -> None:
    if all(path.suffix.lower() in (".csv", ".tsv", ".txt") for path in paths):
        add_players(parent, players).read_files(paths)
        return
    pin = ""
    files = []
    sheets: dict[str, Sections] = {}
    troubles = []
    for path in _with_progress(parent, tr("Import"), paths):
        try:
            export = Export(path)
            numbers = _with_progress(parent, isolated(path.name), range(len(export.names)))
            files.append((path.name, list(map(export.player, numbers))))
            sheets |= export.sheets
            pin = pin or export.pin
        except Refusal as refusal:
            troubles.append(notice_text(refusal.notice))
    here = [*players.roster.everyone(), *players.roster.removed()]
    records = {
        it: players.record_of(it) or Record() for it in _with_progress(parent, tr("Import"), here)
    }
    arrivals = match(files, records)
    if arrivals:
        dialog = ArrivalsDialog(parent, arrivals, records, troubles)
        dialog.accepted.connect(lambda: _take(parent, players, dialog.arrivals, sheets, pin))
        dialog.present(36, 13 + 5 * (len(arrivals) + len(troubles)))
    else:
        _take(parent, players, [], sheets, "", troubles)


def _take(
    parent: QWidget,
    players: Players,
    arrivals: Sequence[Arrival],
    sheets: dict[str, Sections],
    pin: str,
    troubles: Sequence[str] = (),
) -> None:
    work = Import(players)
    missed: Counter[str] = Counter()  # by cause
    for arrival in _with_progress(parent, tr("Import"), arrivals):
        try:
            if arrival.joins is Fate.LEFT_OUT:
                missed[""] += 1
            else:
                work.take(arrival)
        except (Refusal, OSError) as error:
            missed[_cause(error)] += 1
    lines = [*troubles] or [tr("%n player(s) imported.", "", len(work.joined))]
    lines += [sentences(tr("%n not imported.", "players", n), cause) for cause, n in missed.items()]
    try:
        work.take_sheets(sheets)
        if pin and work.joined and not kept_pin(players.roster.folder):
            keep_pin(players.roster.folder, pin)
            lines.append(tr("The teacher's PIN came with them."))
    except OSError as error:
        lines.append(labelled(tr("Worksheets"), _cause(error)))
    if work.joined:
        players.import_undos.append(partial(_undo, players, work))
    if work.joined and len(players.listed()) == 1:  # they have moved to this computer
        players.hand_over(players.listed()[0])
    players.show_changes()
    dialog = _report(parent, tr("Import"), lines)
    if work.joined:
        dialog.add_answer(UNDO_IMPORT.text)
        dialog.accepted.connect(partial(_undo, players, work, parent))
        dialog.rejected.connect(partial(offer_pin, parent, players))


def _undo(players: Players, work: Import, parent: QWidget) -> None:
    try:
        kept = len(list(work.undo()))
    except (Refusal, OSError) as error:
        text = _cause(error)
    else:
        players.import_undos.pop()
        text = tr("Undone, but not for %n player(s) who played since.", "", kept)
        text = text if kept else notice_text(Notice(Topic.UNDONE))
    players.show_changes()
    _report(parent, tr("Import"), [text])


def _cause(error: Refusal | OSError) -> str:
    """Name the cause alone: a history's own notice would say that the tallies are saved."""
    if isinstance(error, OSError):
        return isolated(str(error.strerror))
    causes_only = (Topic.HISTORY_UNAVAILABLE, Topic.PLAYERS_UNCHANGED)
    notice = error.notice
    return isolated(notice.text) if notice.topic in causes_only else notice_text(notice)


def _with_progress(parent: QWidget, text: str, items: Sequence[Item]) -> Iterator[Item]:
    """Yield the items, and show a bar if working through them takes long."""
    dialog = QProgressDialog(text, "", 0, len(items), parent, minimumDuration=_PATIENCE_MS)
    dialog.setWindowTitle("Bagels")
    dialog.setLabel(Label(text))
    dialog.setCancelButton(None)
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    try:
        for number, item in enumerate(items):
            dialog.setValue(number)
            yield item
    finally:
        dialog.reset()
        dialog.deleteLater()


def _report(parent: QWidget, title: str, lines: list[str]) -> Dialog:
    dialog = Dialog(parent, title, Standard.Close)
    box = TextBox()
    box.show_lines("\n\n".join(lines).splitlines())
    dialog.column.addWidget(box, 1)
    dialog.first_button.setFocus()
    describe(dialog.first_button, box.label.text())
    height = box.label.heightForWidth(unit(dialog) * (_REPORT_WIDTH - 8)) // unit(dialog)
    dialog.present(_REPORT_WIDTH, 8 + height)
    return dialog
