"""The teacher's PIN, which guards against mischief. Only a salted hash of it is kept."""

import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from bagels.storage.files import as_text, read_file, write_whole

PIN_FILE = "teacher-pin.txt"
_HASHED = re.compile(r"[0-9a-f]{32}:[0-9a-f]{64}")


def hashed(pin: str, salt: str = "") -> str:
    """Return a PIN's salt and hash. Digits count the same in any script."""
    import hashlib  # it loads OpenSSL, which a plain launch can do without

    salt = salt or os.urandom(16).hex()
    plain = "".join(str(unicodedata.decimal(each, each)) for each in pin.strip())
    return f"{salt}:{hashlib.sha256((salt + plain).encode()).hexdigest()}"


def matches(pin: str, kept: str) -> bool:
    return hashed(pin, kept.partition(":")[0]) == kept


def kept_pin(folder: Path) -> str:
    """Return the hash in a settings folder, or "" if it has none."""
    with suppress(OSError):
        return sound_hash(as_text(read_file(folder / PIN_FILE)).strip())
    return ""


def sound_hash(text: str) -> str:
    return text if _HASHED.fullmatch(text) else ""


def keep_pin(folder: Path, kept: str) -> None:
    write_whole(folder / PIN_FILE, f"{kept}\n".encode())
