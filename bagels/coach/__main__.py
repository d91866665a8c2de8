"""The coach's own process: it reads a query a line, and writes an answer a line."""

import os
import pickle
import sys


def serve() -> None:
    """Answer the game's queries until it closes."""
    # No exception gets out, because a frozen program would show it in a dialog.
    try:
        _answer_queries()
    except BaseException as error:
        sys.__excepthook__(type(error), error, error.__traceback__)  # for the game's log
        os._exit(1)  # an ordinary exit would write to a closed pipe again


def _answer_queries() -> None:
    for line in sys.stdin.buffer:
        query = pickle.loads(bytes.fromhex(line.decode()))
        sys.stdout.buffer.write(pickle.dumps(query()).hex().encode() + b"\n")
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    serve()
