"""Reads a settings folder as the next launch would."""

import re
import shutil

from bagels.core.ledger import Ledger
from bagels.core.modes import GameSlot
from bagels.storage.files import read_ini
from bagels.storage.store import Store
from bagels.storage.values import read_stars


def ledgers(tallies):
    return {kind: Ledger(tally) for kind, tally in tallies.items()}


def give_tallies(controller, tallies):
    controller.run(lambda it: it._replace(record=it.record._replace(ledgers=ledgers(tallies))))


def loaded(folder):
    store = Store(folder)
    store.load()
    return store


def saved(folder):
    return loaded(folder).record


def reports(folder):
    return Store(folder).load()


def wins(folder):
    return saved(folder).tally(GameSlot()).wins


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def shared_files(folder):
    return {
        path: data for path, data in files_in(folder).items() if path.parent.name != "computers"
    }


def forget_copies(folder):
    shutil.rmtree(folder / "computers")


def assert_written_back(player, old_file, renamed=()):
    """Once a change has been saved, the file has today's format and all that the old one held."""
    old = read_ini(old_file.read_bytes())
    zoom = player.record.preferences.zoom
    player.prefer(zoom=200)
    player.prefer(zoom=zoom)
    new = read_ini((player.controller.store.folder / "bagels.ini").read_bytes())
    assert new["version"] == {"format": "5"}
    assert player.controller.store.computer.visits == int(old["player"].get("visits", 1)) + 1
    if "puzzle_grade" in old.get("course", {}):
        old["course"]["difficulty"] = old["course"].pop("puzzle_grade")
    gone = {"format", "visits", "geometry", "ask_before_giving_up", "filled", *renamed}
    gone |= {"begun", "answers", "proof", "declined", "stars"}  # lessons have become stages
    stars = [read_stars(it.get("course", {}).get("stars", "")) for it in (old, new)]
    assert sum(n for name, n in stars[1].items() if "puzzle" not in name) == sum(stars[0].values())
    for section in old.keys() - {"saves", "changes"}:
        for key in old[section].keys() - gone:
            assert new[section][key] == old[section][key], (section, key)


def readable(path):
    """A file's text without its random ids, which hold any three digits now and then."""
    return re.sub(r"[0-9a-f]{8,}", "", path.read_text())
