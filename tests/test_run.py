"""run.py, with this Python standing in for the one that it would set up."""

import sys

import pytest

import run
from bagels import __version__


@pytest.fixture(autouse=True)
def already_set_up(monkeypatch):
    monkeypatch.setattr(run, "PYTHON", sys.executable)
    monkeypatch.setattr(run, "install_missing", lambda libraries: None)
    monkeypatch.setattr(run, "set_up_venv", lambda extras: None)
    monkeypatch.setenv("PYTHONPATH", str(run.ROOT))


@pytest.mark.parametrize("name", ["bagels.py", "random.py"])
def test_a_python_file_in_the_players_folder_is_not_run(name, tmp_path, monkeypatch, capfd):
    (tmp_path / name).write_text("raise SystemExit('the wrong file was run')")
    monkeypatch.chdir(tmp_path)
    assert run.main(["--version"]) == 0
    assert __version__ in capfd.readouterr().out
