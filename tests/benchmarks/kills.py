"""Kill the game 200 times while it plays and saves as fast as it can."""

import random
import tempfile
from pathlib import Path

from bagels.core.modes import GameSlot
from bagels.storage.history import History
from tests.endless import kill_once
from tests.records import saved

KILLS = 200

if __name__ == "__main__":
    delays = random.Random(200)
    kills = 0
    mid_save = 0
    with tempfile.TemporaryDirectory() as name:
        while mid_save < KILLS:  # only a kill that leaves a half-made file behind counts
            mid_save += kill_once(Path(name), delays.uniform(0, 0.03))
            kills += 1
        record = saved(Path(name))
        History(Path(name)).add(record.unfiled)  # as the next launch would
        wins = record.tally(GameSlot()).wins
        filed = History(Path(name)).page(10**6)
    assert len(filed) == wins
    print(f"{kills} kills, {mid_save} of them mid-save, over {wins} games: every move kept, once")
    print(f"{len(filed)} games in the history")
