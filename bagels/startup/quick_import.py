"""Imports PySide without the work that it does for developers. docs/speed.md gives the gain."""

import builtins
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec, module_from_spec
from types import ModuleType
from typing import Any

# PySide compiles these from source at each launch. They write type stubs, and word the error for
# a wrong argument.
_DEFERRED = {
    "shibokensupport.signature": ("layout", "parser"),  # not "mapping", which C++ reads directly
    "shibokensupport.signature.lib": ("enum_sig", "pyi_generator"),
}
_TRIED_UP_TO = (6, 12)  # these are PySide's own business, so a later version loads as usual


@contextmanager
def without_developer_tools() -> Iterator[None]:
    plain_import = builtins.__import__

    def deferring(package: str, *arguments: Any, **named: Any) -> ModuleType:
        wanted = arguments[2] if package in _DEFERRED and len(arguments) > 2 else None
        for name in set(wanted or ()) & set(_DEFERRED.get(package, ())):
            _defer(f"{package}.{name}")
        return plain_import(package, *arguments, **named)

    builtins.__import__ = deferring  # type: ignore[assignment]
    try:
        yield
    finally:
        # This also removes PySide's own replacement, which would search the source of every
        # later module for a `__feature__` switch. The game uses none.
        builtins.__import__ = plain_import


def _defer(name: str) -> None:
    """Put a module in place that runs its code when something in it is first asked for."""
    version = getattr(sys.modules.get("shiboken6"), "__version_info__", None)
    known = version and version[:2] <= _TRIED_UP_TO and name not in sys.modules
    spec = find_spec(name) if known else None
    if not spec or not (loader := spec.loader):
        return
    module = sys.modules[name] = module_from_spec(spec)

    def load(attribute: str) -> Any:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        del vars(module)["__getattr__"]
        spec.name = name  # which PySide has changed meanwhile
        loader.exec_module(module)
        return getattr(module, attribute)

    vars(module)["__getattr__"] = load
