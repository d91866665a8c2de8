"""What the frozen program runs, unless coach_entry.py has taken over."""

import sys

from bagels.__main__ import main

sys.exit(main())
