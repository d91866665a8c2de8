"""Numbers, dates and lists as the player's language writes them."""

from collections.abc import Iterable
from datetime import date

from PySide6.QtCore import QDate, QLocale

from bagels.ui.text.language import tr


def in_words(number: int) -> str:
    """One to twenty. Where "one" has a gender, the singular form of the sentence spells it."""
    words = tr(
        "one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen,fourteen,"
        "fifteen,sixteen,seventeen,eighteen,nineteen,twenty"
    )
    return words.split(",")[number - 1]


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
    locale = QLocale()
    return locale.toString(QDate(day.year, day.month, day.day), tr("d MMMM yyyy", "date format"))


def listed(items: Iterable[object]) -> str:
    *others, last = map(str, items)
    return tr("{others} and {last}").format(others=", ".join(others), last=last) if others else last


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]
