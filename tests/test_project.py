"""The shape of the code, and the promises that it makes."""

import ast
import doctest
import zipfile
from collections import Counter
from graphlib import TopologicalSorter
from pkgutil import resolve_name

import bagels
from bagels.shell.screen import Screen
from bagels.shell.screens import ASK_WHO, EVERYWHERE, FOR_A_PLAYER, LINKS, SCREENS, load
from tests.desktop import ROOT, python

FEATURES = {path.parent.name for path in (ROOT / "bagels").glob("*/__init__.py")}
FEATURES -= {"shell", "play", "hints", "model", "widgets", "text", "storage", "coach", "core"}
# Each may import only itself and those after it.
LAYERS = [
    {"__main__"},
    FEATURES,
    {"play"},
    {"shell"},
    {"hints"},
    {"model", "widgets"},
    {"text"},
    {"storage", "coach"},
    {"core", "assets"},
]
TREES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): ast.parse(path.read_bytes())
    for path in (ROOT / "bagels").rglob("*.py")
    if path.stem != "__init__"
}


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


# Each module of the game, with all that it imports, at the top or later.
MODULES = {module: set(imports(tree)) for module, tree in TREES.items()}
ENTRIES = [*SCREENS.values(), *(EVERYWHERE | FOR_A_PLAYER | LINKS).values(), ASK_WHO]


def test_imports_go_one_way():
    depth = {name: number for number, layer in enumerate(LAYERS) for name in layer}
    for module, names in MODULES.items():
        part = module.split(".")[1]
        for other in {name.split(".")[1] for name in names & MODULES.keys()} - {part}:
            if other in FEATURES:  # the teacher's features show the path
                assert other == "learn" or part == "__main__", (module, other)
            else:
                assert depth[other] > depth[part], (module, other)
        packages = {name.split(".")[0] for name in names}
        assert "PySide6" not in packages or part not in ("core", "coach", "model"), module
        assert not packages & {"socket", "http"}, module
        assert "urllib.request" not in names, module


def test_there_is_no_circle_of_imports_even_through_the_list_of_screens():
    graph = {module: names & MODULES.keys() for module, names in MODULES.items()}
    graph["bagels.shell.screens"] |= {entry.partition(":")[0] for entry in ENTRIES}
    assert len(list(TopologicalSorter(graph).static_order())) == len(MODULES)


def test_every_entry_of_the_list_of_screens_is_there():
    assert all(callable(load(entry)) for entry in ENTRIES)


def test_no_two_classes_share_a_name():
    nodes = [node for tree in TREES.values() for node in tree.body]
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_the_public_names():
    assert sorted(bagels.__all__) == ["Clue", "Rules", "advise", "deduce", "digit_at", "score"]


def test_the_api_loads_no_qt():
    script = (
        "import sys, bagels; bagels.advise([]); bagels.deduce([])\nprint('PySide6' in sys.modules)"
    )
    assert python("-c", script).stdout.strip() == "False"


def test_the_examples_in_the_api_page_are_true():
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8").replace("```", "")
    test = doctest.DocTestParser().get_doctest(page, {}, "api.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(test)
    assert tried > 10
    assert failed == 0


def test_the_wheel_carries_all_that_the_game_needs(tmp_path):
    assert python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path).returncode == 0
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    script = (
        "import sys; sys.path.insert(0, sys.argv[1])\n"
        "import bagels; from bagels.assets import resource\n"
        "print(bagels.advise([]).winnable, resource('icon.svg').resolve(strict=True))"
    )
    winnable, icon = python("-c", script, tmp_path / "site").stdout.strip().split(" ", 1)
    assert winnable == "720"
    assert icon.startswith(str(tmp_path.resolve()))


def test_a_screen_is_at_most_three_classes_deep():
    for entry in SCREENS.values():
        assert resolve_name(entry).__mro__.index(Screen) <= 2, entry
