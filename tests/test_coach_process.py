"""How the coach's process ends. Frozen on Windows, an uncaught exception opens a dialog."""

import os
import pickle
import subprocess
import sys
from functools import partial

from tests.desktop import ROOT

# As PyInstaller runs it, with status 99 in place of the dialog.
FROZEN = """
import os, runpy, sys
sys.argv[1:] = ["-m", "bagels.coach"]
sys.excepthook = lambda *_: os._exit(99)
runpy.run_path("packaging/coach_entry.py")
"""


def ask(query, answers=subprocess.PIPE):
    return subprocess.run(
        [sys.executable, "-c", FROZEN],
        input=pickle.dumps(query).hex().encode() + b"\n",
        stdout=answers,
        stderr=subprocess.PIPE,
        cwd=ROOT,
        timeout=120,
        check=False,
    )


def test_it_answers_and_ends_with_its_input():
    done = ask(partial(int, "7"))
    assert (done.returncode, pickle.loads(bytes.fromhex(done.stdout.decode()))) == (0, 7)


def test_an_error_ends_it_with_status_1_and_reaches_the_log():
    done = ask(partial(int, "seven"))
    assert done.returncode == 1
    assert b"ValueError" in done.stderr


def test_a_closed_pipe_ends_it_with_status_1():
    reading, writing = os.pipe()
    os.close(reading)
    done = ask(partial(int, "7"), answers=writing)
    os.close(writing)
    assert done.returncode == 1
