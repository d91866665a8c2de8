import ast
import shutil
import string
import sys
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator

from bagels.assets import languages, resource
from tests.desktop import ROOT, python

FOLDER = resource("translations")


def messages(folder, language):
    """Each source text, with its translation's forms."""
    for message in ElementTree.parse(folder / f"bagels_{language}.ts").iter("message"):
        translation = message.find("translation")
        assert not translation.get("type"), message.findtext("source")
        forms = translation.findall("numerusform") or [translation]
        yield message.findtext("source"), [form.text for form in forms]


def slots(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


def test_no_string_is_missing_or_stale(tmp_path):
    fresh = shutil.copytree(FOLDER, tmp_path / "fresh")
    assert python("tools/translate.py", fresh).returncode == 0
    for language in languages():
        assert list(messages(fresh, language)) == list(messages(FOLDER, language))


@pytest.mark.parametrize("language", languages())
def test_the_compiled_files_say_what_the_sources_say(qapp, language):
    translator = QTranslator()
    assert translator.load(str(FOLDER / f"bagels_{language}.qm"))
    for message in ElementTree.parse(FOLDER / f"bagels_{language}.ts").iter("message"):
        source = message.findtext("source")
        comment = message.findtext("comment") or ""
        forms = message.findall(".//numerusform") or [message.find("translation")]
        for n, form in enumerate(forms, start=1):
            assert translator.translate("", source, comment, n) == form.text


@pytest.mark.parametrize("language", languages())
def test_translations_keep_their_slots_and_the_three_words(language):
    for source, forms in messages(FOLDER, language):
        assert slots(forms[-1]) == slots(source)
        assert slots(forms[0]) <= slots(source)  # a singular may spell its number out
        for word in ("Pico", "Fermi", "Bagels"):
            assert (word in source) <= (word in forms[-1]), source


def test_every_call_of_tr_is_one_that_lupdate_finds():
    known = dict(messages(FOLDER, "de"))
    for path in (ROOT / "bagels").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "tr":
                assert node.args[0].value in known


def test_the_choice_takes_effect_at_once_and_is_remembered(player):
    player.choose("Deutsch")
    assert "Versuch 1 von 6" in player.text
    player.guess("456", "123")  # the new menus have the keys
    assert "Geknackt in zwei Versuchen" in player.text
    player.restart()
    player.press("N")
    player.guess("123")
    assert "Geknackt in einem Versuch" in player.text
    player.press("F1")
    player.click("Schließen")
    player.choose("English")
    assert "You cracked it in one" in player.text


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the language is no variable")
@pytest.mark.parametrize(
    ("system", "go"), [("fr_CA", "Valider"), ("pt:es", "Probar"), ("ja", "Go")]
)
def test_the_system_language_is_followed(system, go):
    script = (
        "from bagels.shell.qt import start_qt; app = start_qt()\n"
        "from bagels.text.language import tr, use_language\n"
        "use_language('system', app); print(tr('Go'))"
    )
    assert python("-c", script, LANGUAGE=system).stdout.strip() == go


def test_a_language_with_a_region_is_added_by_adding_its_file(player, tmp_path, monkeypatch):
    folder = shutil.copytree(FOLDER, tmp_path / "resources" / "translations")
    shutil.copy(resource("icon.svg"), folder.parent)
    text = (folder / "bagels_es.ts").read_text(encoding="utf-8")
    text = text.replace(">Español<", ">Português (Brasil)<").replace(">Probar<", ">Tentar<")
    (folder / "bagels_pt_BR.ts").write_text(text, encoding="utf-8")
    assert python("tools/translate.py", folder).returncode == 0
    monkeypatch.setattr("bagels.assets._PACKAGE", tmp_path)
    player.choose("Português (Brasil)")
    player.restart()
    assert player.button("Tentar")
    assert player.saved.preferences.language == "pt_BR"
