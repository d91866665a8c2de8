"""The shape of the code, and the promises that it makes."""

import ast
import doctest
import zipfile
from graphlib import TopologicalSorter

import bagels
from bagels import deferred
from tests.desktop import ROOT, python

# Each may import only itself and those after it.
LAYERS = [
    {"__main__"},
    {"startup"},
    {"ui"},
    {"app"},
    {"storage", "coach"},
    {"core", "assets"},
]


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "deferred":
            yield getattr(deferred, node.attr).__name__


# Each module of the game, with all that it imports, be it at the top or through `deferred`.
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): set(imports(path))
    for path in (ROOT / "bagels").rglob("*.py")
    if path.stem not in ("__init__", "deferred")
}


def test_imports_go_one_way():
    depth = {name: number for number, layer in enumerate(LAYERS) for name in layer}
    for module, names in MODULES.items():
        part = module.split(".")[1]
        for name in names & MODULES.keys():
            assert depth[name.split(".")[1]] >= depth[part], (module, name)
        packages = {name.split(".")[0] for name in names}
        assert "PySide6" not in packages or part not in ("core", "coach"), module
        assert not packages & {"socket", "http"}, module
        assert "urllib.request" not in names, module


def test_there_is_no_cycle_of_imports():
    order = TopologicalSorter({module: names & MODULES.keys() for module, names in MODULES.items()})
    assert len(list(order.static_order())) == len(MODULES)


def test_only_the_wiring_of_the_window_knows_the_controller():
    users = {module for module, names in MODULES.items() if "bagels.app.controller" in names}
    wiring = {"bagels.startup.launch", "bagels.ui.window", "bagels.app.players"}
    assert {user for user in users if not user.startswith("bagels.ui.commands.")} == wiring


def test_the_type_checker_sees_the_deferred_modules_that_are_really_loaded():
    tree = ast.parse((ROOT / "bagels" / "deferred.py").read_text(encoding="utf-8"))
    (block,) = (node for node in tree.body if isinstance(node, ast.If))
    for node in block.body:
        for alias in node.names:
            module = getattr(deferred, alias.asname or alias.name)
            assert module.__name__ == f"{node.module}.{alias.name}"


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
