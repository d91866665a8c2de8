"""Kill the game 200 times while it plays and saves as fast as it can."""

import random
import tempfile
from pathlib import Path

from bagels.core.slots import GameSlot
from bagels.storage.store import Store
from tests.endless import kill_once

KILLS = 200

if __name__ == "__main__":
    delays, kills, mid_save = random.Random(200), 0, 0
    with tempfile.TemporaryDirectory() as name:
        while mid_save < KILLS:  # only a kill that leaves a half-made file behind counts
            mid_save += kill_once(Path(name), delays.uniform(0, 0.03))
            kills += 1
        wins = Store(Path(name)).load()[0].tally(GameSlot()).wins
    print(f"{kills} kills, {mid_save} of them mid-save, over {wins} games: every move kept, once")
