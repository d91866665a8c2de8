"""Dates and paper follow the system's region, whatever language the game speaks."""

import re
import sys

import pytest

from tests.desktop import python

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the region is a variable")

DATE = """
import sys
from datetime import date
from bagels.shell.qt import start_qt
from bagels.text.language import use_language
from bagels.text.language import day_text
use_language("en", app := start_qt())
print(day_text(date(2027, 3, 15)))
"""


@pytest.mark.parametrize(
    ("region", "text"),
    [("it_IT", "15 March 2027"), ("en_US", "March 15, 2027"), ("hu_HU", "2027 March 15")],
)
def test_the_order_of_a_date(region, text):
    done = python("-c", DATE, LC_ALL="", LANGUAGE="", LC_TIME="", LANG=f"{region}.UTF-8")
    assert done.stdout.strip() == text


@pytest.mark.parametrize(("paper", "width"), [("", 612), ("de_DE.UTF-8", 595)])
def test_the_paper(tmp_path, paper, width):
    sheet = tmp_path / "sheet.pdf"
    python("-m", "bagels", "--worksheet", sheet, LC_ALL="", LANG="en_US.UTF-8", LC_PAPER=paper)
    assert int(re.search(rb"/MediaBox \[0 0 (\d+)", sheet.read_bytes())[1]) == width
