import shutil
import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QObject

from bagels.assets import languages
from bagels.core.rules import CLASSIC, EMOJI, Rules
from bagels.core.tricks import MIXED
from bagels.learn.stops import STAGES, STOPS
from bagels.text.language import use_language
from bagels.text.symbols import clues_written, written
from bagels.text.tricks import beat_text
from bagels.worksheet import pdf
from bagels.worksheet.paper import Paper, usual_size
from bagels.worksheet.pdf import write_worksheet
from bagels.worksheet.problems import mixed_sheet, stage_sheet, worked_out
from bagels.worksheet.shelf import shelve, shelved
from bagels.worksheet.words import answer_steps, clues_line
from tests.desktop import python, require
from tests.player import TODAY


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
def test_an_example_the_puzzles_and_then_the_answers(path, length):
    rules = Rules(length)
    sheet = mixed_sheet(rules, MIXED, 6, seed=1)
    write_worksheet(path, sheet, "a4")
    printed = pages(path)
    first_answers = next(order for order, page in enumerate(printed) if "Answerstosheet" in page)
    pupils, answers = printed[:first_answers], "".join(printed[first_answers:])
    assert "".join(pupils).count("codeis") == 1
    assert f"Example:thecodeis{sheet.examples[0].game.secret}" in pupils[0]
    assert "Thecodemaystartwith0." in pupils[0]
    assert all(f"Sheet{sheet.number}·" in page and "Name" in page for page in pupils)
    key = "".join(f"{n}:{each.game.secret}" for n, each in enumerate(sheet.problems, start=1))
    assert f"Answerstosheet{sheet.number}{key}" in answers
    places = "".join(["First", "Second", "Third", "Fourth"][:length])
    for number, puzzle in enumerate(sheet.problems, start=1):
        game = puzzle.game
        turns = enumerate(game.turns, start=1)
        rows = "".join(f"{n}{guess}{clues_written(rules, clues)}" for n, (guess, clues) in turns)
        title = f"Puzzle{number}·{('Easy', 'Medium', 'Hard')[puzzle.difficulty - 1]}"
        # The pupil's boxes come between the two last labels, and are empty.
        frame = f"{title} {rows} 0123456789 In it? {places} Code How I know"
        assert squeezed(frame) in "".join(pupils)
        steps = squeezed("".join("".join(step) for step in answer_steps(puzzle)))
        assert f"{title}Thesecretcodeis{game.secret}.{steps}" in answers


def test_the_examples_grid_is_filled_in_and_no_other(path, monkeypatch):
    drawn = []
    monkeypatch.setattr(
        Paper, "tick", lambda paper, square, holds: drawn.append((square.x(), holds))
    )
    sheet = mixed_sheet(CLASSIC, MIXED, 4, seed=1)
    write_worksheet(path, sheet, "a4")
    columns = sorted({x for x, _ in drawn})
    ticked = sorted(str(columns.index(x)) for x, holds in drawn if holds)
    assert (ticked, 33 <= len(drawn) <= 40) == (sorted(sheet.examples[0].game.secret * 2), True)


@pytest.mark.layout
@pytest.mark.parametrize("language", languages())
def test_nothing_that_a_pupil_reads_is_under_12_points_or_outside_the_margins(
    path, owner, language
):
    require(shutil.which("pdftohtml"), "pdftohtml")
    use_language(language, owner)
    for sheet in mixed_sheet(Rules(4), MIXED, 4, seed=2), stage_sheet(STOPS["what-if"], seed=2):
        write_worksheet(path, sheet, "a4", place_values=True)
        xml = subprocess.check_output(["pdftohtml", "-xml", "-zoom", "1", "-stdout", "-i", path])
        document = ElementTree.fromstring(xml)
        sizes = {font.get("id"): int(font.get("size")) for font in document.iter("fontspec")}
        *pupils, _ = document.iter("page")
        texts = [text for page in pupils for text in page.iter("text")]
        assert min(sizes[text.get("font")] for text in texts) == 12
        assert (
            max(int(text.get("left")) + int(text.get("width")) for text in texts) <= 595 - 32
        )  # a space may hang


@pytest.mark.parametrize("stage", STAGES[:-1], ids=lambda stage: stage.name)
@pytest.mark.parametrize(("language", "size"), [("en", "a4"), ("de", "letter"), ("ru", "letter")])
def test_a_stages_sheet_is_its_examples_and_its_safes_on_two_sides(
    path, owner, stage, language, size
):
    use_language(language, owner)
    sheet = stage_sheet(stage, seed=1)
    for problem in (*sheet.examples, *sheet.problems):
        assert {step.trick for step in problem.steps} <= {None, *stage.known_tricks}
        assert all(mark.true_of(problem.game.secret) for it in problem.steps for mark in it.marks)
    write_worksheet(path, sheet, size)
    pupils = [page for page in pages(path) if squeezed(clues_line(CLASSIC)) in page]
    assert len(pupils) <= 2
    first = sheet.examples[0].steps[0]
    if not first.chain:
        assert (
            squeezed(beat_text(first.beats[-1], sheet.examples[0].game.rules, written)) in pupils[0]
        )


@pytest.mark.parametrize("stage", [None, *STAGES[:-1]])
def test_a_sheet_comes_back_from_its_file_as_it_was(tmp_path, stage):
    sheet = stage_sheet(stage, seed=3) if stage else mixed_sheet(EMOJI, MIXED, 4, seed=3)
    shelve(tmp_path, sheet, TODAY)
    ((_, made, read),), unreadable = shelved(tmp_path)
    assert (worked_out(read), made, unreadable) == (sheet, TODAY, [])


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
        "from bagels.worksheet.problems import mixed_sheet\n"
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
    assert [puzzle.difficulty for puzzle in sheet.problems] == [1, 1, 2, 2, 3, 3]


def test_answers_go_on_to_further_pages(path):
    sheet = mixed_sheet(CLASSIC, [2], 2, seed=1)
    write_worksheet(path, sheet._replace(problems=sheet.problems * 12), "a4")
    answers = [page for page in pages(path) if "Answerstosheet" in page]
    assert (len(answers) > 1, sum(page.count("Thesecretcodeis") for page in answers)) == (True, 24)
