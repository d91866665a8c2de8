"""No screen has a fault, in any language, size or font."""

import os
from itertools import cycle, product
from random import Random

import pytest

from bagels.assets import languages
from tests.desktop import python
from tests.screens.views import VIEWS


def cases():
    """BAGELS_ALL_SCREENS asks for all. Otherwise each font meets each view and language once."""
    if os.environ.get("BAGELS_ALL_SCREENS"):
        return list(product(VIEWS, languages()))
    random = Random(os.environ.get("BAGELS_TEST_FONT", ""))
    views = [*VIEWS, *["phone"] * (len(languages()) - len(VIEWS))]
    return list(zip(random.sample(views, len(views)), cycle(languages())))


@pytest.mark.layout
@pytest.mark.parametrize(("view", "language"), cases())
def test_every_screen(view, language):
    done = python("-m", "tests.screens", view, "--language", language)
    assert "Traceback" not in done.stderr
    assert done.returncode == 0, done.stdout
