"""The coach's own process: it reads a question a line, and writes an answer a line."""

import pickle
import sys

from bagels.coach import queries


def serve() -> None:
    for line in sys.stdin.buffer:
        question, rules, turns = pickle.loads(bytes.fromhex(line.decode()))
        answer = getattr(queries, question)(rules, turns)
        sys.stdout.buffer.write(pickle.dumps(answer).hex().encode() + b"\n")
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    serve()
