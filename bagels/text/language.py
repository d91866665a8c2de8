"""Translation, and numbers, dates and lists as the player's language writes them."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date

from PySide6.QtCore import QCoreApplication, QDate, QLibraryInfo, QLocale, QObject, Qt, QTranslator

from bagels.assets import languages, resource
from bagels.core.sentences import Message

_END_OF_ISOLATE = "\N{POP DIRECTIONAL ISOLATE}"


def tr(text: str, comment: str = "", n: int = -1) -> str:
    """Translate `text`; `n` picks the plural form. lupdate knows a function by this name."""
    return QCoreApplication.translate("", text, comment, min(n, 2**31 - 1))


def translated(message: Message, n: int = 1) -> str:
    text, comment, plural = message.value
    return QCoreApplication.translate("", text, comment, n if plural else -1)


_in_use: list[tuple[str, QObject]] = []


def use_language(choice: str, owner: QObject) -> None:
    """Install the translators for `choice`. They last as long as `owner`, or until replaced."""
    _in_use[:] = [(choice, owner)]
    for translator in owner.findChildren(QTranslator):
        QCoreApplication.removeTranslator(translator)
        translator.setParent(None)
    system = QLocale.system()
    language = language_in_use()
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    # English has a file too, for its plurals.
    for name, folder in (("qtbase", qt_folder), ("bagels", str(resource("translations")))):
        translator = QTranslator(owner)
        if translator.load(f"{name}_{language}", folder):
            QCoreApplication.installTranslator(translator)
    locale = system if system.language() == QLocale(language).language() else QLocale(language)
    # A code is always written with 0 to 9, so no other number may have other digits.
    QLocale.setDefault(locale if locale.zeroDigit() == "0" else _own_locale())


def _own_locale() -> QLocale:
    return QLocale(tr("en_GB", "a locale that writes 0 to 9, whose rules join a list: 1, 2 and 3"))


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Translate into another language for a moment, as for a worksheet."""
    ((choice, owner),) = _in_use
    use_language(language, owner)
    try:
        yield
    finally:
        use_language(choice, owner)


def language_in_use() -> str:
    return _nearest([_in_use[0][0], *QLocale.system().uiLanguages()])


def _nearest(wanted: list[str]) -> str:
    """Return the first that the game speaks: that very one, or else one of another region."""
    spoken = {language.lower().partition("_")[0]: language for language in reversed(languages())}
    spoken |= {language.lower(): language for language in languages()}
    for name in wanted:
        code = name.lower().replace("-", "_")
        if language := spoken.get(code) or spoken.get(code.partition("_")[0]):
            return language
    return "en"


def language_name(language: str) -> str:
    """Return what the language calls itself, which its own file says."""
    translator = QTranslator()
    translator.load(f"bagels_{language}", str(resource("translations")))
    return translator.translate("", "English", "the language's own name") or "English"


class Count(int):
    """A sentence may spell out its own numbers, from one upwards: "{count:one|two|three} clues".

    So a translator can make them agree with the words around them. Any other number is a figure.
    """

    def __format__(self, words: str) -> str:
        spelt = words.split("|") if words else []
        return spelt[self - 1] if 0 < self <= len(spelt) else figure(self)


def figure(number: int) -> str:
    return QLocale().toString(float(number), "f", 0)


def decimal(number: float) -> str:
    return QLocale().toString(float(number), "f", 2)


def percent(share: float) -> str:
    """Return a share as a whole percentage, which is 0% or 100% only if it is exactly that."""
    if 0 < share < 0.005:
        return tr("<1%")
    whole = min(round(share * 100), 100 if share == 1 else 99)
    return tr("{number}%").format(number=whole)


def day_text(day: date) -> str:
    """Return a date in the words of the game's language, and the order of the system's region."""
    regional = QLocale.system().dateFormat(QLocale.FormatType.ShortFormat)
    patterns = {
        "d": tr("d MMMM yyyy", "date format"),
        "M": tr("MMMM d, yyyy", "date format, where the month comes first"),
        "y": tr("yyyy MMMM d", "date format, where the year comes first"),
    }
    first = next((letter for letter in regional if letter in patterns), "d")
    return QLocale().toString(QDate(day.year, day.month, day.day), patterns[first])


def listed(items: Iterable[object]) -> str:
    return _own_locale().createSeparatedList([str(item) for item in items])


def isolated(text: str) -> str:
    """Keep a name, a code or a path and the sentence around it from turning each other."""
    if any(unicodedata.bidirectional(each) in ("R", "AL") for each in text):
        return f"\N{FIRST STRONG ISOLATE}{text}{_END_OF_ISOLATE}"
    if text and QLocale().textDirection() is Qt.LayoutDirection.RightToLeft:
        return f"\N{LEFT-TO-RIGHT ISOLATE}{text}{_END_OF_ISOLATE}"
    return text


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def labelled(name: str, value: object) -> str:
    return tr("{name}: {value}", "as in: Wins: 3").format(name=name, value=value)


def with_full_stop(text: str) -> str:
    """Add a full stop if there is none, so that a screen reader pauses."""
    if not text.rstrip(_END_OF_ISOLATE)[-1:].isalnum():
        return text
    return tr("{text}.", "a heading or a row, spoken as a sentence").format(text=text)


def sentences(*parts: str) -> str:
    """Join those that are not empty. Chinese stops have their space built in."""
    ended = (with_full_stop(part) for part in parts if part)
    return "".join(part if part[-1] in "。！？" else f"{part} " for part in ended).rstrip()
