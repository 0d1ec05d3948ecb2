"""Nested dataclasses as plain arrays and a JSON outline, so that they are stored without pickles."""

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from typing import Any

import numpy as np
from scipy.sparse import csr_array


def pack(value: Any, arrays: dict[str, np.ndarray], prefix: str) -> Any:
    """Returns the outline, and adds the arrays that it names to `arrays`."""

    def packed(part: Any) -> Any:
        return pack(part, arrays, prefix)

    if isinstance(value, np.ndarray):
        name = f"{prefix}{len(arrays):03d}"
        arrays[name] = value
        return ["array", name]
    if isinstance(value, csr_array):
        return ["sparse", [packed(part) for part in (value.data, value.indices, value.indptr)], value.shape]
    if isinstance(value, list) and value and isinstance(value[0], str):
        return ["words", packed(np.frombuffer("\n".join(value).encode(), np.uint8))]
    if isinstance(value, list):
        return ["list", [packed(part) for part in value]]
    if isinstance(value, dict):
        return ["dict", [[name, packed(part)] for name, part in value.items()]]
    if is_dataclass(value):
        return [type(value).__name__, [packed(getattr(value, field.name)) for field in fields(value)]]
    return ["plain", value]


def unpack(outline: Any, array: Callable[[str], np.ndarray], classes: Mapping[str, type]) -> Any:
    form, content = outline[:2]

    def unpacked(part: Any) -> Any:
        return unpack(part, array, classes)

    match form:
        case "plain":
            return content
        case "array":
            return array(content)
        case "words":
            return unpacked(content).tobytes().decode().split("\n")
        case "dict":
            return {name: unpacked(part) for name, part in content}
        case "list":
            return [unpacked(part) for part in content]
        case "sparse":
            return csr_array(tuple(map(unpacked, content)), shape=tuple(outline[2]))
    return classes[form](*map(unpacked, content))
