"""Dotted names into nested records, in any case, with `*` for every key or item."""

import math
import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice
from typing import Any

ABSENT: Any = object()
_DEEPEST_NAME = 8
_MOST_PARTS = 10  # a longer list is more likely many documents than the parts of one
_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_NUMBER_AS_SAVED = re.compile(r"-?\d{1,20}(\.0+|(\.\d{1,20})?[eE][-+]\d\d?)")


def look_up(value: Any, name: str) -> Any:
    """Follow a name, through lists too. A key that itself contains dots comes first."""
    if isinstance(value, dict):
        found = _member(value, name)
        if found is ABSENT and "." in name:
            outer, _, inner = name.partition(".")
            return look_up(_member(value, outer), inner)
        return found
    if _is_map(value):
        return look_up(dict(value), name)
    if isinstance(value, list):
        return [found for item in value if (found := look_up(item, name)) is not ABSENT] or ABSENT
    return ABSENT


def _member(record: dict[Any, Any], name: str) -> Any:
    """Merged exports have both `text` and `Text`, with a gap in one of them."""
    found = record.get(name, ABSENT)
    if not is_gap(found):
        return found
    if name == "*":
        return list(record.values())
    name = name.lower()
    for key in record:
        if str(key).strip().lower() == name and is_gap(found):
            found = record[key]
    return found


def _is_map(value: Any) -> bool:
    """Arrow gives a map as a list of pairs."""
    return isinstance(value, list) and bool(value) and isinstance(value[0], tuple)


def is_gap(value: Any) -> bool:
    return value is ABSENT or value is None or value == "" or value != value  # pandas writes a gap as NaN


def each_item(value: Any, steps: list[str]) -> Iterator[tuple[Any, Any]]:
    """Each item that the steps lead to, with a copy of the value in which they lead to no other."""
    if _is_map(value):
        value = dict(value)
    if isinstance(value, list):
        for item in value:
            yield from each_item({"*": item} if steps[:1] == ["*"] else item, steps)
    elif not steps:
        yield value, value
    elif isinstance(value, dict):
        step, *rest = steps
        for member in value.values() if step == "*" else [_member(value, step)]:
            for item, narrowed in each_item(member, rest):
                yield item, ({} if step == "*" else value) | {step: narrowed}


def leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, list):
        for item in value:
            yield from leaves(item)
    elif not is_gap(value):
        yield value


def field_names(value: Any, prefix: str = "", depth: int = _DEEPEST_NAME) -> Iterator[str]:
    if depth and isinstance(value, list) and value:
        are_records = len(value) > _MOST_PARTS and isinstance(value[0], dict)
        yield from field_names(value[0], prefix + ".*" * are_records, depth - 1)
    elif depth and isinstance(value, dict) and (value or not prefix):
        members = [("*", next(iter(value.values())))] if _is_keyed_by_ids(value) else value.items()
        for key, inner in members:
            yield from field_names(inner, f"{prefix}.{key}" if prefix else key, depth - 1)
    else:
        yield prefix


def _is_keyed_by_ids(record: dict[str, Any]) -> bool:
    keys = list(islice(record, 5))
    if not all(isinstance(record[key], dict | list) for key in keys):
        return all(map(str.isdecimal, keys))
    shapes = {tuple(islice(field_names(record[key], depth=2), 2)) for key in keys}
    return len(shapes) == 1 and (len(keys) > 2 or all(re.search(r"\d", key) for key in keys))


def matches(value: Any, wanted: list[str]) -> bool:
    """Whether a value, or any item of it, is one of those wanted, which are given in their plain spelling."""
    if isinstance(value, list):
        return any(matches(item, wanted) for item in value)
    if isinstance(value, float | Decimal) and not float(value).is_integer():
        # A 32-bit 4.1 arrives as 4.0999999.
        return any(math.isclose(value, float(one), rel_tol=1e-7) for one in wanted if _NUMBER.fullmatch(one))
    return value is not ABSENT and plain_spelling("null" if value is None else str(value)) in wanted


def plain_spelling(value: str) -> str:
    """pandas may save 5 as 5.0. Excel may save it as 5.00E+00, and saves true as TRUE."""
    if _NUMBER_AS_SAVED.fullmatch(value):
        return f"{Decimal(value).normalize():f}"
    return value.lower() if value in ("TRUE", "True", "FALSE", "False") else value
