"""Numbers, dates and lists as the player's language writes them."""

from collections.abc import Iterable
from datetime import date

from PySide6.QtCore import QDate, QLocale

from bagels.ui.text.language import tr


class Count(int):
    """A sentence may spell out its own numbers, from one upwards: "{count:one|two|three} clues".

    So a translator can make them agree with the words around them. Any other number is a figure.
    """

    def __format__(self, words: str) -> str:
        spelt = words.split("|") if words else []
        return spelt[self - 1] if 0 < self <= len(spelt) else figure(self)


def in_words(number: int) -> str:
    """One to twenty. Where "one" has a gender, the singular form of the sentence spells it."""
    words = (
        *(tr("one"), tr("two"), tr("three"), tr("four"), tr("five"), tr("six"), tr("seven")),
        *(tr("eight"), tr("nine"), tr("ten"), tr("eleven"), tr("twelve"), tr("thirteen")),
        *(tr("fourteen"), tr("fifteen"), tr("sixteen"), tr("seventeen"), tr("eighteen")),
        *(tr("nineteen"), tr("twenty")),
    )
    return words[number - 1]


def figure(number: int) -> str:
    return QLocale().toString(float(number), "f", 0)


def decimal(number: float) -> str:
    return QLocale().toString(number, "f", 2)


def percent(share: float) -> str:
    """Rounding never makes a doubt look like a certainty, or a hope like none."""
    if 0 < share < 0.005:
        return tr("<1%")
    whole = min(round(share * 100), 100 if share == 1 else 99)
    return tr("{number}%").format(number=whole)


def day_text(day: date) -> str:
    """The words are the game's language's, and their order is the system's region's."""
    regional = QLocale.system().dateFormat(QLocale.FormatType.ShortFormat)
    patterns = {
        "d": tr("d MMMM yyyy", "date format"),
        "M": tr("MMMM d, yyyy", "date format, where the month comes first"),
        "y": tr("yyyy MMMM d", "date format, where the year comes first"),
    }
    first = next((letter for letter in regional if letter in patterns), "d")
    return QLocale().toString(QDate(day.year, day.month, day.day), patterns[first])


def listed(items: Iterable[object]) -> str:
    locale = QLocale(tr("en_GB", "the locale whose rules join a list, as in: 1, 2 and 3"))
    return locale.createSeparatedList([str(item) for item in items])


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]
