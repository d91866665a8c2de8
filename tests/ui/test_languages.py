import ast
import re
import shutil
import string
import sys
import unicodedata
from collections import Counter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator

from bagels.assets import languages, resource
from bagels.core.rules import CLASSIC
from bagels.text.language import day_text, figure, sentences
from bagels.text.symbols import written
from tests.desktop import ROOT, python
from tests.player import TODAY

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
        counts = (0, 1, 2, 3, 5, 11, 100) if message.get("numerus") else (-1,)
        given = {translator.translate("", source, comment, n) for n in counts}
        assert given == {form.text for form in forms}


@pytest.mark.parametrize("language", languages())
def test_translations_keep_their_slots_and_the_three_words(language):
    for source, forms in messages(FOLDER, language):
        assert slots(forms[-1]) == slots(source)
        assert all(slots(form) <= slots(source) for form in forms)
        for word in ("Pico", "Fermi", "Bagels"):
            assert (word in source) <= (word in forms[-1]), source


@pytest.mark.parametrize("language", languages())
def test_only_a_form_for_one_number_leaves_that_number_out(qapp, language):
    """In Russian the form for 1 serves for 21 too."""
    translator = QTranslator()
    translator.load(str(FOLDER / f"bagels_{language}.qm"))
    for message in ElementTree.parse(FOLDER / f"bagels_{language}.ts").iter("message"):
        source = message.findtext("source")
        if message.get("numerus") and re.search("%n|{count", source):
            comment = message.findtext("comment") or ""
            uses = Counter(translator.translate("", source, comment, n) for n in range(1, 123))
            shared = [form for form, count in uses.items() if count > 1]
            assert all(re.search("%n|{count", form) for form in shared), source


def test_an_arabic_sentence_runs_from_the_right_whatever_it_begins_with():
    for source, forms in messages(FOLDER, "ar"):
        for form in forms:
            ways = [way for way in map(unicodedata.bidirectional, form) if way in ("L", "R", "AL")]
            assert "AL" not in ways or ways[0] != "L" or form.endswith(";"), source


def test_a_name_or_a_code_does_not_turn_its_sentence(player):
    player.window.players.choose_named("نور")
    assert player.window.windowTitle() == "\u2068نور\u2069 – Bagels"
    assert "\u2068نور\u2069 has been added as a new player." in player.text
    player.prefer(language="ar")
    assert (written(CLASSIC, "X98"), written(CLASSIC, "098")) == ("\u2066X98\u2069", "098")
    assert (figure(1234), day_text(TODAY)) == ("1,234", "15 مارس 2027")
    assert (player.window.isRightToLeft(), player.table.isRightToLeft()) == (True, False)
    player.prefer(language="en")
    assert not player.window.isRightToLeft()


def test_chinese_has_no_underlined_letter_on_a_button_and_no_space_after_a_stop(player):
    player.prefer(language="zh_CN")
    assert not any("(" in text for text in player.buttons)
    assert sentences("一", "二！", "三") == "一。二！三。"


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
    ("system", "go"),
    [
        ("fr_CA", "Valider"),
        ("ja:es", "Probar"),
        ("ja", "Go"),
        ("pt_PT", "Enviar"),
        ("zh_SG", "提交"),
        ("zh_HK", "提交"),
        ("ar_EG", "جرّب"),
    ],
)
def test_the_system_language_is_followed(system, go):
    script = (
        "from bagels.shell.qt import start_qt; app = start_qt()\n"
        "from bagels.text.language import tr, use_language\n"
        "use_language('system', app); print(tr('Go'))"
    )
    assert python("-c", script, LANGUAGE=system).stdout.strip() == go


def test_a_language_with_a_region_is_added_by_adding_its_file(player, tmp_path, monkeypatch):
    folder = shutil.copytree(FOLDER.parent, tmp_path / "resources") / "translations"
    text = (folder / "bagels_es.ts").read_text(encoding="utf-8")
    text = text.replace(">Español<", ">Español (México)<").replace(">Probar<", ">Tentar<")
    (folder / "bagels_es_MX.ts").write_text(text, encoding="utf-8")
    assert python("tools/translate.py", folder).returncode == 0
    monkeypatch.setattr("bagels.assets._PACKAGE", tmp_path)
    player.choose("Español (México)")
    player.restart()
    assert player.button("Tentar")
    assert player.saved.preferences.language == "es_MX"
