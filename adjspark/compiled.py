"""How the inner loops are compiled, and where their machine code is kept."""

import os
import pickle
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import CompileResultCacheImpl, FunctionCache
from numba.core.serialize import dumps

from adjspark.source_code import modules_digest

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile on first use, and keep the machine code for later processes."""
    dispatcher: Any = numba.njit(nogil=True, error_model="numpy")(function)
    dispatcher._cache = _Caches(function)  # private, like `numba.core`: pyproject.toml bounds Numba for them
    return cast(Function, dispatcher)


def inlined(function: Function) -> Function:
    """For a few lines that kernels run once a character: a call would cost more than they do."""
    return cast(Function, numba.njit(inline="always")(function))


class _Caches:
    """Reads beside the source even where it cannot write, as on an executor, and can do without a folder.

    Numba's `cache=True` does neither, and does not notice a change in a module that a kernel imports from.
    """

    cache_path = None

    def __init__(self, function: Any) -> None:
        config: Any = numba.config
        home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
        beside = Path(function.__code__.co_filename).parent / "__pycache__"
        self._caches = []
        # The setting is put back at once, so that the user's own functions are cached as they expect.
        earlier, config.CACHE_LOCATOR_CLASSES = config.CACHE_LOCATOR_CLASSES, f"{__name__}._Locator"
        try:
            for folder in filter(None, [config.CACHE_DIR, beside, Path(home, "adjspark")]):
                function.cache_folder = str(folder)
                self._caches.append(_Cache(function))
        finally:
            config.CACHE_LOCATOR_CLASSES = earlier

    def load_overload(self, signature: Any, context: Any) -> Any:
        for stored in self._caches:
            try:
                if (compiled := stored.load_overload(signature, context)) is not None:
                    return compiled
            except Exception:  # unpickling a damaged file can raise anything
                with suppress(OSError):
                    stored.flush()
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        for stored in self._caches:
            with suppress(Exception):
                return stored.save_overload(signature, compiled)
        return None


class _Checksummed(CompileResultCacheImpl):
    """Damaged machine code would crash the process. zlib, here without compression, notices it first."""

    def reduce(self, compiled: Any) -> bytes:
        return zlib.compress(dumps(super().reduce(compiled)), level=0)

    def rebuild(self, context: Any, payload: bytes) -> Any:
        return super().rebuild(context, pickle.loads(zlib.decompress(payload)))


class _Cache(FunctionCache):
    _impl_class = _Checksummed


class _Locator:
    """The interface of Numba's setting CACHE_LOCATOR_CLASSES."""

    def __init__(self, function: Any) -> None:
        self._folder, self._version = function.cache_folder, modules_digest(function.__module__)[:16]

    @classmethod
    def from_function(cls, function: Any, source: str) -> "_Locator":
        return cls(function)

    def ensure_cache_path(self) -> None:
        os.makedirs(self._folder, exist_ok=True)

    def get_cache_path(self) -> str:
        return self._folder

    def get_source_stamp(self) -> str:
        return self._version

    get_disambiguator = get_source_stamp
