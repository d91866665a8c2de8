import re
from functools import partial

import pytest
from PySide6.QtCore import QObject

from bagels.assets import languages
from bagels.coach.beats import Ask, Beat
from bagels.coach.lines import Line
from bagels.coach.queries import findings, solution
from bagels.core.game import Game
from bagels.core.rows import Instead
from bagels.core.rules import CLASSIC, EMOJI, FOUR_DIGITS
from bagels.core.tricks import Trick
from bagels.learn.lines import PathLine
from bagels.text.language import translated, use_language
from bagels.text.symbols import STRESS, spoken, stressed, written
from bagels.text.tricks import beat_text, question_text, trick_name
from bagels.worksheet.problems import Problem
from bagels.worksheet.words import answer_steps
from tests.coach.games import parse
from tests.coach.reasoning import every_sort_of_beat

LOCK = parse("682:1,0 614:0,1 206:0,2 738:0,0 780:0,1")


@pytest.fixture(autouse=True)
def speak(qapp):
    owner = QObject()
    use_language("en", owner)
    yield partial(use_language, owner=owner)
    use_language("en", owner)


@pytest.fixture(scope="module")
def beats():
    """Each line with one symbol and with two, and with as many as play gives it."""
    lines = [*Line, *PathLine]
    plain = [Beat(line, "4", "7") for line in lines] + [Beat(line, "4", "7", 2) for line in lines]
    return plain + every_sort_of_beat(CLASSIC, 60) + every_sort_of_beat(FOUR_DIGITS, 30)


def test_the_first_steps_of_the_lock():
    first, second, *_ = findings(CLASSIC, LOCK).steps
    assert [beat_text(beat, CLASSIC, written) for beat in first.beats + second.beats] == [
        "Bagels! Nothing in this row is in the code. Cross out 7, 3 and 8.",
        "With 7 and 8 crossed out, only 0 is left to earn this row's one clue.",
        "So 0 is in the code. It earned a Pico, so it goes somewhere else.",
    ]


def test_a_step_in_one_line():
    puzzle = Problem(Game(CLASSIC, "042", LOCK), steps=solution(CLASSIC, LOCK))
    said = [step.text for step in answer_steps(puzzle)]
    assert said[0] == "Row 4: Cross out 3, 7 and 8."
    assert said[1] == "Row 5: The code has 0, but not there."
    assert said[-1] == "Now you have 042."


def test_no_beat_has_more_than_twenty_words(beats):
    texts = {beat_text(beat, CLASSIC, written) for beat in beats}
    assert [text for text in texts if len(text.split()) > 20] == []


@pytest.mark.parametrize("language", languages())
def test_every_beat_is_whole_and_no_two_numbers_touch(beats, speak, language):
    speak(language)
    for beat in beats:
        text = beat_text(beat, CLASSIC, stressed)
        assert text[-1] in ".!?؟。！？"
        assert not re.search(rf"[{{}}]|\d{STRESS}[.:!?]? {STRESS}\d", text), text
        assert not re.search(rf"(?<!{STRESS})\d", text), text


def test_emoji_are_never_called_digits(beats):
    texts = [beat_text(beat, EMOJI, spoken) for beat in beats if isinstance(beat.line, Line)]
    texts += [question_text(ask, EMOJI) for ask in Ask]
    assert [text for text in texts if re.search(r"\d|digit", text)] == []


@pytest.mark.parametrize("language", languages())
def test_names_questions_and_verdicts_all_differ(speak, language):
    speak(language)
    assert len(set(map(trick_name, Trick))) == len(Trick)
    assert len({question_text(ask, CLASSIC) for ask in Ask}) == len(Ask)
    assert len(set(map(translated, Instead))) == len(Instead)
