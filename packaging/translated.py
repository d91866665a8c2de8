"""What the installers say, in each language of the game. tools/translate.py collects it."""

from html import escape
from xml.etree import ElementTree

from bagels.assets import languages, resource
from bagels.core.sentences import Sentence, sentence

KIND = sentence("Code-Breaking Game", "in the desktop's menu of programs")
SUMMARY = sentence("Guess the secret code from its clues", "in the desktop's menu of programs")
KEYWORDS = sentence(
    "Pico;Fermi;puzzle;logic;code;deduction;daily;learn;coach;solver;worksheet;",
    "words to find the program by, each ended by a semicolon",
)
DESCRIPTION = sentence(
    "Each guess earns its clues: Fermi for a right digit in the right place, Pico for a right "
    "digit in the wrong place, and Bagels if none is right. Nine stages of safes to crack lead "
    "to hard logic puzzles. There is a code for each day, a record for each player in a family "
    "or a class, and worksheets to print.",
    "in a software centre",
)
SHORTCUT = sentence("Desktop shortcut", "in the Windows setup")
STILL_OPEN = sentence("Bagels is open. Close it, then try again.", "in the Windows setup")
NSIS_NAME = sentence("English", "NSIS's name for this language, such as PortugueseBR")


def translations(text: Sentence) -> dict[str, str]:
    """Return them by language, with English first."""
    found = {"en": text.text}
    for language in languages():
        catalogue = ElementTree.parse(resource("translations") / f"bagels_{language}.ts")
        for message in catalogue.iter("message"):
            if (message.findtext("source"), message.findtext("comment")) == (
                text.text,
                text.comment,
            ):
                found[language] = message.findtext("translation") or text.text
    return found


def desktop_lines() -> str:
    keys = {"GenericName": KIND, "Comment": SUMMARY, "Keywords": KEYWORDS}
    return "\n".join(
        f"{key}={words}" if language == "en" else f"{key}[{language}]={words}"
        for key, text in keys.items()
        for language, words in translations(text).items()
    )


def xml_elements(tag: str, text: Sentence) -> str:
    return "\n".join(
        f"<{tag}{_xml_language(language)}>{escape(words)}</{tag}>"
        for language, words in translations(text).items()
    )


def _xml_language(language: str) -> str:
    return "" if language == "en" else f' xml:lang="{language.replace("_", "-")}"'


def plist_languages() -> str:
    return "".join(f"<string>{language.replace('_', '-')}</string>" for language in languages())


def nsis_lines() -> str:
    """NSIS falls back on the first language that it is given."""
    lines = []
    texts = {"Shortcut": translations(SHORTCUT), "StillOpen": translations(STILL_OPEN)}
    for language, name in translations(NSIS_NAME).items():
        lines.append(f'!insertmacro MUI_LANGUAGE "{name}"')
        for key, text in texts.items():
            words = text[language].replace("$", "$$").replace('"', '$\\"')
            lines.append(f'LangString {key} ${{LANG_{name.upper()}}} "{words}"')
    return "\n".join(lines)
