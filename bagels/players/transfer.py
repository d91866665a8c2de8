"""The dialogs of Export and Import."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from bagels.core.names import LONGEST_NAME, UNNAMED, read_name
from bagels.core.notices import Notice, Refusal, Topic
from bagels.players.matching import match
from bagels.players.merging import Import, Merger, exported
from bagels.players.naming import PlayerName
from bagels.shell.players import Players
from bagels.storage.exports import ENDING, Export, Exported, read_export, sheets_in, write_export
from bagels.storage.files import Sections
from bagels.storage.roster import Player, Roster, name_order
from bagels.storage.sheets import keep_sheet
from bagels.text.language import listed, sentences, tr
from bagels.text.names import player_name
from bagels.text.notices import notice_text
from bagels.widgets.actions import Command
from bagels.widgets.announcer import describe
from bagels.widgets.dialog import Dialog, Standard
from bagels.widgets.forms import Form, open_files, save_as
from bagels.widgets.lists import TextBox
from bagels.widgets.painting import unit
from bagels.widgets.parts import Label

IMPORT = Command(lambda: tr("Import…"))
EXPORT = Command(lambda: tr("Export…"))

_REPORT_WIDTH = 32  # in units


def export_players(parent: QWidget, players: Players) -> None:
    """Someone who plays alone is asked for a name, which the teacher will need."""
    everyone = players.listed()
    if len(everyone) > 1:
        WhomToExport(parent, players, everyone).present(28)
    elif everyone[0].name != UNNAMED:
        _choose_file(parent, players, everyone)
    else:
        rename = partial(players.rename, everyone[0])
        dialog = PlayerName(parent, tr("Export"), "", rename)
        dialog.column.insertWidget(0, Label(tr("Whose games are these? The name goes with them.")))
        dialog.accepted.connect(lambda: _choose_file(parent, players, players.listed()))
        dialog.present(26)


class WhomToExport(Form):
    def __init__(self, parent: QWidget, players: Players, everyone: list[Player]) -> None:
        super().__init__(parent, tr("Export"), Standard.Cancel)
        about = tr(
            "One file holds their games and stars: a backup, or to import on another computer."
        )
        self.column.insertWidget(0, Label(about))
        names = [tr("Everyone"), *(player_name(player.name) for player in everyone)]
        whom = self.add_choice(tr("Player"), names, 0)
        self.add_answer(tr("Save…")).setDefault(True)
        choices = [everyone, *([player] for player in everyone)]
        self.accepted.connect(lambda: _choose_file(parent, players, choices[whom.index]))
        whom.setFocus()


def _choose_file(parent: QWidget, players: Players, chosen: list[Player]) -> None:
    def failed(path: Path, error: OSError) -> None:
        notice = Notice(Topic.FILE_NOT_SAVED, error.strerror or str(error), path=path)
        _report(parent, tr("Export"), [notice_text(notice)])

    def write(path: Path) -> None:
        try:
            _report(parent, tr("Export"), _export(path, players, chosen))
        except OSError as error:
            failed(path, error)

    stem = chosen[0].name if len(chosen) == 1 else tr("Bagels players")
    name = re.sub(r'[\\/:*?"<>|]', "_", f"{stem} {players.controller.state.today}") + ENDING
    save_as(parent, tr("Export"), name, write, failed)


def _export(path: Path, players: Players, chosen: list[Player]) -> list[str]:
    """One record that cannot be read does not keep the others from being saved."""
    found = []
    troubles = []
    for player in chosen:
        try:
            found.append(exported(players, player))
        except Refusal as refusal:
            left_out = tr("{name} is left out.", "as in: Ana").format(name=player_name(player.name))
            troubles.append(sentences(left_out, notice_text(refusal.notice)))
    if not found:
        return troubles
    try:
        whole = len(chosen) == len(players.listed())
        write_export(path, Export(found, sheets_in(players.roster.folder) if whole else {}))
    except Refusal as refusal:
        return [notice_text(refusal.notice), tr("Export the players one at a time.")]
    return [*troubles, notice_text(Notice(Topic.FILE_SAVED, path=path))]


def import_players(parent: QWidget, players: Players) -> None:
    open_files(parent, tr("Import"), ENDING, partial(_read, parent, players))


def _read(parent: QWidget, players: Players, paths: list[Path]) -> None:
    arriving: list[Exported] = []
    sheets: dict[str, Sections] = {}
    troubles = []
    for path in paths:
        try:
            export = read_export(path)
        except Refusal as refusal:
            troubles.append(notice_text(refusal.notice))
            continue
        sheets |= export.sheets
        for each in export.players:
            arriving.append(each._replace(name=_name_of(path)) if each.name == UNNAMED else each)
    merger = Merger(players)

    def take(places: dict[str, Player]) -> None:
        results = []
        ids = {each.id for each in arriving}
        for each in arriving:
            with _noting(troubles):
                results.append(merger.take(each, places.get(each.id), ids))
        for name, sections in sheets.items():
            with _noting(troubles):
                keep_sheet(players.roster.folder, name, sections)
        players.show_changes()
        lines = [*dict.fromkeys(troubles), *_results_text(results, players.roster)]
        _report(parent, tr("Import"), lines)

    strangers = merger.strangers(arriving)
    match(parent, strangers, merger.vacant(arriving) if strangers else [], take)


@contextmanager
def _noting(troubles: list[str]) -> Iterator[None]:
    """One failure does not stop the rest."""
    try:
        yield
    except Refusal as refusal:
        troubles.append(notice_text(refusal.notice))
    except OSError as error:
        troubles.append(notice_text(Notice(Topic.PLAYERS_UNCHANGED, str(error.strerror))))


def _name_of(path: Path) -> str:
    """A player without a name is called after their file."""
    try:
        return read_name(path.stem[:LONGEST_NAME])
    except Refusal:
        return "?"


def _results_text(results: list[tuple[Player, Import]], roster: Roster) -> Iterator[str]:
    """A player who is in several files is named once, for what mattered most."""
    numbered = {player.folder: player.name for player in roster.everyone()}
    order = name_order()
    texts = {
        Import.BOTH_KEPT: tr(
            "Changed both here and there, so both copies are kept: {names}.", "as in: Ana and Bo"
        ),
        Import.ADDED: tr("Added: {names}.", "as in: Ana and Bo"),
        Import.UPDATED: tr("Brought up to date: {names}.", "as in: Ana and Bo"),
        Import.STILL_REMOVED: tr("Still among the removed players: {names}.", "as in: Ana and Bo"),
        Import.UNCHANGED: tr("Nothing new for {names}.", "as in: Ana and Bo"),
    }
    told: set[Player] = set()
    for kind, text in texts.items():
        chosen = {player for player, result in results if result is kind} - told
        told |= chosen
        if names := sorted((numbered.get(each.folder, each.name) for each in chosen), key=order):
            yield text.format(names=listed(map(player_name, names)))


def _report(parent: QWidget, title: str, lines: list[str]) -> None:
    dialog = Dialog(parent, title, Standard.Close)
    box = TextBox()
    box.show_lines("\n\n".join(lines).splitlines())
    dialog.column.addWidget(box, 1)
    dialog.first_button.setFocus()
    describe(dialog.first_button, box.label.text())
    dialog.present(
        _REPORT_WIDTH,
        8 + box.label.heightForWidth(unit(dialog) * (_REPORT_WIDTH - 8)) // unit(dialog),
    )
