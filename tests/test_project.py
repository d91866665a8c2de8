"""The shape of the code, and the promises that it makes."""

import ast
import doctest
import zipfile

import bagels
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


def test_imports_go_one_way():
    depth = {name: number for number, layer in enumerate(LAYERS) for name in layer}
    for path in (ROOT / "bagels").rglob("*.py"):
        part = path.relative_to(ROOT / "bagels").parts[0].removesuffix(".py")
        for name in imports(path) if part != "__init__" else ():
            package, _, rest = name.partition(".")
            if package == "bagels" and rest:
                assert depth[rest.split(".")[0]] >= depth[part], (path, name)
            assert package != "PySide6" or part not in ("core", "coach"), (path, name)
            assert package not in ("socket", "urllib", "http"), (path, name)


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
