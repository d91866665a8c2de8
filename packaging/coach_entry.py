"""The game starts its coach as `python -m bagels.coach`, and once frozen is its own Python.

As a run-time hook this comes before PyInstaller's, which load Qt: the coach needs none of it.
"""

import sys

if sys.argv[1:] == ["-m", "bagels.coach"]:
    from bagels.coach.__main__ import serve

    serve()
    sys.exit()
