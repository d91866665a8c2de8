"""Translation. Every string that a player sees goes through `tr`."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from bagels.assets import resource
from bagels.core.preferences import LANGUAGES


def tr(text: str, comment: str = "", n: int = -1) -> str:
    """Translate `text`; `n` picks the plural form. lupdate knows a function by this name."""
    return QCoreApplication.translate("", text, comment, min(n, 2**31 - 1))


def use_language(choice: str, owner: QObject) -> None:
    """Install the translators for `choice`. They last as long as `owner`, or until replaced."""
    for translator in owner.findChildren(QTranslator):
        QCoreApplication.removeTranslator(translator)
        translator.setParent(None)
    system = QLocale.system()
    wanted = [name[:2] for name in system.uiLanguages()] if choice == "system" else [choice]
    language = next((name for name in wanted if name in LANGUAGES), "en")
    QLocale.setDefault(system if system.name()[:2] == language else QLocale(language))
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    # English has a file too, for its plurals.
    for name, folder in (("qtbase", qt_folder), ("bagels", str(resource("translations")))):
        translator = QTranslator(owner)
        if translator.load(f"{name}_{language}", folder):
            QCoreApplication.installTranslator(translator)


def language_name(language: str) -> str:
    """A language's name for itself, which is not translated."""
    if language == "system":
        return tr("System", "language")
    names = {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français"}
    return names[language]
