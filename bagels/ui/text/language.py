"""Translation. Every string that a player sees goes through `tr`."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from bagels.assets import languages, resource
from bagels.core.sentences import Message


def tr(text: str, comment: str = "", n: int = -1) -> str:
    """Translate `text`; `n` picks the plural form. lupdate knows a function by this name."""
    return QCoreApplication.translate("", text, comment, min(n, 2**31 - 1))


def translated(message: Message, n: int = 1) -> str:
    text, comment, plural = message.value
    return QCoreApplication.translate("", text, comment, n if plural else -1)


def use_language(choice: str, owner: QObject) -> None:
    """Install the translators for `choice`. They last as long as `owner`, or until replaced."""
    for translator in owner.findChildren(QTranslator):
        QCoreApplication.removeTranslator(translator)
        translator.setParent(None)
    system = QLocale.system()
    language = _nearest([choice, *system.uiLanguages()])
    QLocale.setDefault(system if system.name().startswith(language) else QLocale(language))
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    # English has a file too, for its plurals.
    for name, folder in (("qtbase", qt_folder), ("bagels", str(resource("translations")))):
        translator = QTranslator(owner)
        if translator.load(f"{name}_{language}", folder):
            QCoreApplication.installTranslator(translator)


def _nearest(wanted: list[str]) -> str:
    """The first that the game speaks: as pt_BR if it has that, and otherwise as pt."""
    spoken = {language.lower(): language for language in languages()}
    for name in wanted:
        code = name.lower().replace("-", "_")
        for candidate in (code, code.partition("_")[0]):
            if candidate in spoken:
                return spoken[candidate]
    return "en"


def language_name(language: str) -> str:
    """What the language calls itself, which its own file says."""
    translator = QTranslator()
    translator.load(f"bagels_{language}", str(resource("translations")))
    return translator.translate("", "English", "the language's own name") or "English"
