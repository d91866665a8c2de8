"""The coach's own process: it reads a query a line, and writes an answer a line."""

import pickle
import sys


def serve() -> None:
    for line in sys.stdin.buffer:
        query = pickle.loads(bytes.fromhex(line.decode()))
        sys.stdout.buffer.write(pickle.dumps(query()).hex().encode() + b"\n")
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    serve()
