"""The installers take their languages from the game's translations."""

import re
from importlib import import_module
from xml.etree import ElementTree

import pytest

from bagels.assets import languages
from tests.desktop import ROOT


@pytest.fixture
def translated(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return import_module("translated")


def test_every_language_is_in_every_installer(translated):
    others = [language for language in languages() if language != "en"]
    assert re.findall(r"Comment\[(\w+)\]", translated.desktop_lines()) == others
    assert "GenericName=Code-Breaking Game\n" in translated.desktop_lines()
    summaries = ElementTree.fromstring(f"<a>{translated.xml_elements('p', translated.SUMMARY)}</a>")
    assert len({each.text for each in summaries}) == len(languages())
    assert "<string>pt-BR</string>" in translated.plist_languages()
    names = re.findall(r'MUI_LANGUAGE "(\w+)"', translated.nsis_lines())
    assert (names[0], len(set(names))) == ("English", len(languages()))
    assert 'LangString Shortcut ${LANG_GERMAN} "Desktopverknüpfung"' in translated.nsis_lines()
