"""A model of a sync client that copies whole files between two folders."""

from itertools import count

from bagels.storage import computers, history, store
from tests.records import files_in

CONFLICT_NAMES = ("{stem} (conflicted copy {n})", "{stem}.sync-conflict-{n}", "{stem}-LAPTOP-{n}")
_NUMBERS = count(1)


def make_clones(monkeypatch, but=""):
    """Give every settings folder one computer's id, unless `but` is a part of its path."""
    for module in (computers, store, history):
        monkeypatch.setattr(module, "computer_id", lambda at: "own" if but in at.parts else "clone")


class SyncClient:
    """In a conflict the newer file wins, and the other is kept on both sides under a new name."""

    def __init__(self, *folders):
        self.folders = folders
        self.conflicts = []
        self._agreed = {}

    def sync(self, wanted=lambda name: True):
        sides = [
            {path.relative_to(folder): data for path, data in files_in(folder).items()}
            for folder in self.folders
        ]
        for name in filter(wanted, sorted({*sides[0], *sides[1]})):
            versions = [side.get(name) for side in sides]
            changed = [data for data in versions if data != self._agreed.get(name)]
            if len(set(changed) - {None}) == 2:
                self._conflict(name)
            elif changed:  # a change outlasts a deletion
                self._put(name, max(changed, key=lambda data: data is not None))

    def _conflict(self, name):
        paths = sorted((each / name for each in self.folders), key=lambda p: p.stat().st_mtime_ns)
        older, newer = (path.read_bytes() for path in paths)
        number = next(_NUMBERS)
        stem = CONFLICT_NAMES[number % len(CONFLICT_NAMES)].format(stem=name.stem, n=number)
        self._put(name.with_stem(stem), older)
        self._put(name, newer)
        self.conflicts.append(name)

    def _put(self, name, data):
        self._agreed[name] = data
        for folder in self.folders:
            if data is None:
                (folder / name).unlink(missing_ok=True)
            else:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(data)
