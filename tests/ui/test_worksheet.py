import shutil
import subprocess
import sys
from dataclasses import replace

import pytest
from PySide6.QtCore import QLocale, QObject

from bagels.coach.puzzles import make_puzzles
from bagels.core.puzzles import LEVELS
from bagels.core.rules import CLASSIC, EMOJI, Rules
from bagels.ui.text.coach.beats import step_line
from bagels.ui.text.language import use_language
from bagels.ui.text.symbols import clues_written, written
from bagels.ui.worksheet import pdf
from bagels.ui.worksheet.paper import page_size
from bagels.ui.worksheet.pdf import write_worksheet
from tests.desktop import python, require


@pytest.fixture(autouse=True)
def owner(qapp):
    owner = QObject()
    use_language("en", owner)
    yield owner
    use_language("en", owner)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "sheet.pdf"


def pages(path):
    """Each page's text in the order of its drawing, with no white space."""
    require(shutil.which("pdftotext"), "pdftotext")
    text = subprocess.check_output(["pdftotext", "-raw", "-enc", "UTF-8", path, "-"]).decode()
    return [squeezed(page) for page in text.split("\f")[:-1]]


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("length", [2, 3, 4])
def test_six_puzzles_a_page_and_then_the_answers(path, length):
    rules = Rules(length)
    puzzles = make_puzzles(rules, LEVELS, 8, seed=1)
    write_worksheet(path, rules, puzzles)
    first, second, *answers = pages(path)
    assert (first.count("Puzzle"), second.count("Puzzle")) == (6, 2)
    assert all("Name" in page and "thecodeis" not in page for page in (first, second))
    assert all("Answers" in page and "Name" not in page for page in answers)
    for number, (secret, turns, level, steps) in enumerate(puzzles, start=1):
        rows = "".join(guess + clues_written(rules, clues) for guess, clues in turns)
        grade = ("Easy", "Medium", "Hard")[level - 1]
        # The pupil's boxes come between the last row and their label, and are empty.
        assert squeezed(f"Puzzle {number} · {grade} {rows} Code") in first + second
        reasoning = "".join("•" + step_line(step, rules, written) for step in steps)
        answer = squeezed(f"Puzzle {number}: the code is {secret} {reasoning}")
        assert any(answer in page for page in answers)


def test_it_follows_the_language_and_the_options(path, owner):
    use_language("de", owner)
    rules = replace(CLASSIC, leading_zero=False)
    write_worksheet(path, rules, make_puzzles(rules, [1], 1, seed=1), place_values=True)
    puzzles, answers = pages(path)
    assert all(word in puzzles for word in ("Rätsel1·Leicht", "nichtmit0", "Hunderter"))
    assert "Lösungen" in answers


def test_without_an_emoji_font_it_speaks_of_digits(path, monkeypatch):
    monkeypatch.setattr(pdf, "shows_emoji", lambda rules: False)
    write_worksheet(path, EMOJI, make_puzzles(EMOJI, [1], 1, seed=1))
    assert "emoji" not in "".join(pages(path))


@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US", "Letter"), ("es_MX", "Letter"), ("en_GB", "A4"), ("C", "A4")]
)
def test_the_paper_is_the_locale_s(locale, paper):
    assert page_size(QLocale(locale)).key() == paper


@pytest.mark.parametrize("name", ["missing/sheet.pdf", "."])
def test_a_path_that_cannot_be_written(tmp_path, name):
    with pytest.raises(OSError, match=r"No such file|cannot find|Not a regular file"):
        write_worksheet(tmp_path / name, CLASSIC, make_puzzles(CLASSIC, [1], 1, seed=1))
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_a_failure_halfway_leaves_the_earlier_file(path):
    path.write_text("earlier")
    script = (
        "import resource, sys\n"
        "from PySide6.QtGui import QFontDatabase, QGuiApplication\n"
        "from bagels.coach.puzzles import make_puzzles\n"
        "from bagels.core.rules import CLASSIC\n"
        "from bagels.ui.worksheet.pdf import write_worksheet\n"
        "app = QGuiApplication([]); QFontDatabase.families()\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))\n"
        "write_worksheet(sys.argv[1], CLASSIC, make_puzzles(CLASSIC, [1], 6, 1))"
    )
    assert f"File too large: {str(path)!r}" in python("-c", script, path).stderr
    assert list(path.parent.iterdir()) == [path]
    assert path.read_text() == "earlier"
