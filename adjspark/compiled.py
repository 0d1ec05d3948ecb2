"""How the inner loops are compiled, and where their machine code is kept."""

import hashlib
import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import caching, config

Function = TypeVar("Function", bound=Callable[..., Any])

_PACKAGE = Path(__file__).parent


def kernel(function: Function) -> Function:
    """Compile on first use, and keep the machine code for later processes."""
    dispatcher: Any = numba.njit(nogil=True, error_model="numpy")(function)
    dispatcher._cache = _Caches(function)
    return cast(Function, dispatcher)


def inlined(function: Function) -> Function:
    """For a few lines that kernels run once a character: a call would cost more than they do."""
    return cast(Function, numba.njit(inline="always")(function))


class _Caches(caching.NullCache):
    """Reads beside the source even where it cannot write, as on an executor, and can do without a folder.

    Numba's own cache does neither, and does not notice a change in a module that a kernel imports from.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        source = Path(function.__code__.co_filename)
        home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
        folders = [getattr(config, "CACHE_DIR", ""), source.parent / "__pycache__", Path(home, "adjspark")]
        self._caches = [_cache_in(str(folder), _version(source))(function) for folder in folders if folder]

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        for stored in self._caches:
            with suppress(OSError):
                if (compiled := stored.load_overload(sig, target_context)) is not None:
                    return compiled
        return None

    def save_overload(self, sig: Any, cres: Any) -> None:
        for stored in self._caches:
            with suppress(OSError):
                return stored.save_overload(sig, cres)
        return None


@cache
def _cache_in(folder: str, version: str) -> type[caching.FunctionCache]:
    class Locator(caching._CacheLocator):
        def __init__(self, function: Callable[..., Any], source: str) -> None:
            self._py_file = source

        @classmethod
        def from_function(cls, py_func: Any, py_file: str) -> "Locator":
            return cls(py_func, py_file)

        def get_cache_path(self) -> str:
            return folder

        def get_source_stamp(self) -> str:
            return version

        get_disambiguator = get_source_stamp

    class Implementation(caching.CompileResultCacheImpl):
        _locator_classes = [Locator]  # type: ignore[list-item]

    class Cache(caching.FunctionCache):
        _impl_class = Implementation

    return Cache


@cache
def _version(source: Path) -> str:
    """A digest of the file and of every module of the package that it imports, however indirectly."""
    texts: dict[Path, bytes] = {}
    waiting = [source]
    while waiting:
        path = waiting.pop()
        if path not in texts and path.is_file():
            texts[path] = path.read_bytes()
            for module, names in re.findall(
                rb"^from adjspark\.?([\w.]*) import ([\w, ]*)", texts[path], re.M
            ):
                imported = _PACKAGE.joinpath(*module.decode().split("."))
                waiting += [imported.with_suffix(".py")]
                waiting += [imported / f"{name}.py" for name in re.findall(r"\w+", names.decode())]
    return hashlib.sha256(b"".join(sorted(texts.values()))).hexdigest()[:16]
