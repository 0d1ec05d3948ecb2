"""Digests of the package's own code, so that nothing made by other code is ever reused."""

import hashlib
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parent
_IMPORT = re.compile(r"^ *from (adjspark[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)


@cache
def modules_digest(*modules: str) -> str:
    """Of these modules and all that they import, however indirectly. One that does not exist is an error."""
    found: set[Path] = set()
    waiting = [_file_of(module) for module in modules]
    while waiting:
        if (path := waiting.pop()) not in found:
            found.add(path)
            for module, names in _IMPORT.findall(path.read_text(encoding="utf-8")):
                submodules = (_file_of(f"{module}.{name}") for name in re.findall(r"\w+", names))
                waiting += [_file_of(module), *filter(Path.is_file, submodules)]
    return files_digest(sorted(found))


@cache
def package_digest() -> str:
    """Of everything that ships, weights and templates included."""
    files = (path for path in PACKAGE.rglob("*") if path.is_file() and path.parent.name != "__pycache__")
    return files_digest(sorted(files))


def files_digest(paths: Iterable[Path]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(path.read_bytes()).digest() for path in paths)).hexdigest()


def _file_of(module: str) -> Path:
    path = PACKAGE.joinpath(*module.split(".")[1:])
    return path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
