"""What the frozen program runs, unless coach_entry.py has taken over."""

import sys

from bagels.__main__ import main

if sys.argv[1:3] == ["-m", "bagels.voice"]:  # once frozen, the game is its own Python
    from bagels.voice.__main__ import speak

    sys.exit(speak(sys.argv[3]))
sys.exit(main())
