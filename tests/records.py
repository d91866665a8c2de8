"""Reads a settings folder as the next launch would."""

import shutil

from bagels.core.modes import GameSlot
from bagels.storage.files import read_ini
from bagels.storage.store import Store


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
    assert new["version"] == {"format": "4"}
    assert player.controller.store.computer.visits == int(old["player"]["visits"]) + 1
    if "course" in old:
        old["course"]["difficulty"] = old["course"].pop("puzzle_grade")
        old["course"]["stars"] = old["course"]["stars"].replace("try-each-way", "what-if")
    gone = {"format", "visits", "geometry", "ask_before_giving_up", "filled", *renamed}
    for section in old.keys() - {"saves"}:
        for key in old[section].keys() - gone:
            assert new[section][key] == old[section][key], (section, key)
