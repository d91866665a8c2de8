import re
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest
from PySide6.QtCore import QObject

from bagels.assets import languages
from bagels.coach.sheets import mixed_sheet, trick_sheet
from bagels.core.challenge import Challenge, read_challenge
from bagels.core.rules import CLASSIC, EMOJI, Rules
from bagels.core.tricks import MIXED, Trick
from bagels.text.language import use_language
from bagels.text.symbols import clues_written
from bagels.worksheet import pdf
from bagels.worksheet.paper import usual_size
from bagels.worksheet.pdf import write_worksheet
from bagels.worksheet.words import answer_steps
from tests.coach.reasoning import codes_fitting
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
def test_four_puzzles_a_page_and_then_the_answers(path, length):
    rules = Rules(length)
    sheet = mixed_sheet(rules, MIXED, 6, seed=1)
    write_worksheet(path, sheet, "a4")
    first, second, *answers = pages(path)
    assert (first.count("Puzzle"), second.count("Puzzle")) == (4, 2)
    assert (first.count("thecodeis"), "thecodeis" in second) == (1, False)
    assert f"Example:thecodeis{sheet.example.secret}" in first
    assert "Thecodemaystartwith0." in first
    assert all(f"Sheet{sheet.number}·" in page for page in (first, second, *answers))
    assert all("Answers" in page and "Name" not in page for page in answers)
    key = "".join(f"{n}:{puzzle.secret}" for n, puzzle in enumerate(sheet.puzzles, start=1))
    assert f"Answerstosheet{sheet.number}{key}" in answers[0]
    places = "".join(["First", "Second", "Third", "Fourth"][:length])
    for number, puzzle in enumerate(sheet.puzzles, start=1):
        turns = enumerate(puzzle.turns, start=1)
        rows = "".join(f"{n}{guess}{clues_written(rules, clues)}" for n, (guess, clues) in turns)
        grade = ("Easy", "Medium", "Hard")[puzzle.difficulty - 1]
        # The pupil's boxes come between the two last labels, and are empty.
        frame = f"Puzzle {number} · {grade} {rows} 0123456789 In it? {places} Code How I know"
        assert squeezed(frame) in first + second
        steps = squeezed("".join("".join(step) for step in answer_steps(puzzle, rules)))
        answer = f"Puzzle{number}:thecodeis{puzzle.secret}(BGL[-0-9A-Z]+?){re.escape(steps)}"
        code = read_challenge(re.search(answer, "".join(answers))[1])
        assert (code.secret, code.difficulty) == (puzzle.secret, puzzle.difficulty)
        assert list(code.rows) == [turn.guess for turn in puzzle.turns]


@pytest.mark.layout
@pytest.mark.parametrize("language", languages())
def test_six_easy_solutions_fit_on_two_thirds_of_a_page(path, owner, language):
    require(shutil.which("pdftotext"), "pdftotext")
    use_language(language, owner)
    write_worksheet(path, mixed_sheet(CLASSIC, [1], 6, seed=2), "letter")
    boxes = subprocess.check_output(["pdftotext", "-f", "3", "-bbox", path, "-"]).decode()
    bottoms = [float(bottom) for bottom in re.findall(r'yMax="([\d.]+)"', boxes)]
    assert boxes.count('<page width="612') == 1
    assert max(bottom for bottom in bottoms if bottom < 740) <= 792 * 2 / 3  # lower is the footer


@pytest.mark.parametrize("trick", Trick)
def test_every_puzzle_of_a_tricks_sheet_needs_that_trick_and_has_one_answer(trick):
    sheet = trick_sheet(trick, 4, seed=1)
    for puzzle in (sheet.example, *sheet.puzzles):
        assert list(codes_fitting(CLASSIC, puzzle.turns)) == [puzzle.secret]
        assert trick in [step.trick for step in puzzle.steps]
        rows = tuple(turn.guess for turn in puzzle.turns)
        code = Challenge(CLASSIC, puzzle.secret, rows, puzzle.difficulty)
        assert read_challenge(str(code)) == code


def test_it_follows_the_language_and_the_options(path, owner):
    use_language("de", owner)
    rules = replace(CLASSIC, leading_zero=False)
    write_worksheet(path, mixed_sheet(rules, [1], 1, seed=1), "a4", place_values=True)
    puzzles, answers = pages(path)
    assert all(word in puzzles for word in ("Rätsel1·Leicht", "nichtmit0", "Hunderter"))
    assert "Lösungen" in answers


def test_without_an_emoji_font_it_speaks_of_digits(path, monkeypatch):
    monkeypatch.setattr(pdf, "shows_emoji", lambda rules: False)
    write_worksheet(path, mixed_sheet(EMOJI, [1], 1, seed=1), "a4")
    assert "emoji" not in "".join(pages(path))


@pytest.mark.skipif(sys.platform != "linux", reason="sets the region through the environment")
@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US", "letter"), ("es_MX", "letter"), ("en_GB", "a4"), ("C", "a4")]
)
def test_the_usual_paper_is_the_locale_s(monkeypatch, locale, paper):
    monkeypatch.setenv("LC_ALL", locale)
    assert usual_size() == paper


@pytest.mark.parametrize("name", ["missing/sheet.pdf", "."])
def test_a_path_that_cannot_be_written(tmp_path, name):
    with pytest.raises(OSError, match=r"No such file|cannot find|not found|Not a regular file"):
        write_worksheet(tmp_path / name, mixed_sheet(CLASSIC, [1], 1, seed=1), "a4")
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_a_failure_halfway_leaves_the_earlier_file(path):
    path.write_text("earlier")
    script = (
        "import resource, sys\n"
        "from PySide6.QtGui import QFontDatabase, QGuiApplication\n"
        "from bagels.coach.sheets import mixed_sheet\n"
        "from bagels.core.rules import CLASSIC\n"
        "from bagels.worksheet.pdf import write_worksheet\n"
        "app = QGuiApplication([]); QFontDatabase.families()\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))\n"
        "write_worksheet(sys.argv[1], mixed_sheet(CLASSIC, [1], 6, 1), 'a4')"
    )
    assert "File too large" in python("-c", script, path).stderr
    assert list(path.parent.iterdir()) == [path]
    assert path.read_text() == "earlier"


def test_the_easiest_puzzles_come_first():
    sheet = mixed_sheet(CLASSIC, MIXED, 6, seed=1)
    assert [puzzle.difficulty for puzzle in sheet.puzzles] == [1, 1, 2, 2, 3, 3]


def test_answers_go_on_to_further_pages(path):
    sheet = mixed_sheet(CLASSIC, [2], 2, seed=1)
    write_worksheet(path, sheet._replace(puzzles=sheet.puzzles * 12), "a4")
    answers = [page for page in pages(path) if "Answerstosheet" in page]
    assert (len(answers) > 1, sum(page.count(":thecodeis") for page in answers)) == (True, 24)
