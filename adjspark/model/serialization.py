"""Nested dataclasses as named arrays, so that they are stored without pickles."""

from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass, replace
from typing import Any, get_args, get_type_hints

import numpy as np
from scipy.sparse import csr_array


def rounded(value: Any) -> Any:
    """With its tables of floats in half precision, so that they are stored exactly in half the space."""
    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **{field.name: rounded(getattr(value, field.name)) for field in fields(value)})
    is_table = isinstance(value, np.ndarray) and value.ndim == 2 and value.dtype == np.float32
    return value.astype(np.float16).astype(np.float32) if is_table else value


def to_arrays(value: Any, name: str) -> Iterator[tuple[str, np.ndarray]]:
    if isinstance(value, np.ndarray):
        half = (
            value.astype(np.float16) if value.dtype == np.float32 and np.all(np.abs(value) < 2**15) else value
        )
        yield name, half if np.array_equal(half, value) else value
    elif isinstance(value, csr_array):
        yield from to_arrays(value.data, f"{name}.data")
        yield f"{name}.columns", value.indices.astype(np.min_scalar_type(value.shape[1]))
        yield f"{name}.starts", np.r_[value.indptr, value.shape[1]]
    elif isinstance(value, str):
        yield name, np.frombuffer(value.encode(), np.uint8)
    elif isinstance(value, list) and all(isinstance(part, str) for part in value):
        yield from to_arrays("".join(f"{word}\n" for word in value), name)
    elif isinstance(value, list):
        yield name, np.array([len(value)])
        for at, part in enumerate(value):
            yield from to_arrays(part, f"{name}.{at}")
    else:
        for field in fields(value):
            yield from to_arrays(getattr(value, field.name), f"{name}.{field.name}")


def from_arrays(kind: Any, name: str, array: Callable[[str], np.ndarray]) -> Any:
    """The value of this type that `to_arrays` stored under this name."""
    if kind is np.ndarray:
        stored = array(name)
        return stored.astype(np.float32) if stored.dtype == np.float16 else stored
    if kind is csr_array:
        data, columns, starts = (
            from_arrays(np.ndarray, f"{name}.{p}", array) for p in ("data", "columns", "starts")
        )
        return csr_array((data, columns, starts[:-1]), shape=(len(starts) - 2, starts[-1]))
    if kind is str:
        return array(name).tobytes().decode()
    if kind == list[str]:
        return from_arrays(str, name, array).split("\n")[:-1]
    if not is_dataclass(kind):
        return [from_arrays(get_args(kind)[0], f"{name}.{at}", array) for at in range(array(name)[0])]
    parts = {
        field: from_arrays(hint, f"{name}.{field}", array) for field, hint in get_type_hints(kind).items()
    }
    return kind(**parts)  # type: ignore[operator]
