"""A field's values: whether conditions admit them, how --by stores them, and how many there may be."""

import math
from collections.abc import Callable, Iterable
from decimal import Decimal
from functools import partial
from typing import Any

from adjspark.conditions import ORDERINGS, Condition
from adjspark.corpus.field_paths import ABSENT, matches, plain_spelling
from adjspark.errors import AdjsparkError

MOST_VALUES = 10_000
LONGEST_VALUE = 200  # characters; the rest is cut off
SEPARATOR = "\x1f"  # between the values of a list, in a cell


class TooManyValues(AdjsparkError):
    """Reading on could not help."""


def predicates_by_field(conditions: Iterable[Condition]) -> dict[str, Callable[[Any], bool]]:
    """Several = on one field are alternatives. Every other condition must hold."""
    by_field: dict[str, list[Condition]] = {}
    for condition in conditions:
        by_field.setdefault(condition.field, []).append(condition)

    def test(own: list[Condition]) -> Callable[[Any], bool]:
        wanted, unwanted = ([plain_spelling(c.value) for c in own if c.operator == op] for op in ("=", "!="))
        return partial(_passes, wanted, unwanted, [each for each in own if each.operator in ORDERINGS])

    return {field: test(own) for field, own in by_field.items()}


def _passes(wanted: list[str], unwanted: list[str], limits: list[Condition], value: Any) -> bool:
    if (wanted and not matches(value, wanted)) or (unwanted and matches(value, unwanted)):
        return False
    return not limits or any(all(limit.bounds(one) for limit in limits) for one in _spellings(value))


def cell_of(value: Any) -> str:
    """Its distinct values in one string, each spelt so that FIELD=VALUE selects it. Empty if it has none."""
    values = {one[:LONGEST_VALUE].replace(SEPARATOR, " ") for one in _spellings(value)} - {""}
    return SEPARATOR.join(sorted(values)).encode(errors="replace").decode()


def _spellings(value: Any) -> list[str]:
    if isinstance(value, list):
        return [spelling for item in value for spelling in _spellings(item)]
    if value is ABSENT or value != value:
        return []
    if isinstance(value, float | Decimal) and not float(value).is_integer():
        short = float(f"{value:.7g}")  # a 32-bit 4.1 arrives as 4.0999999
        value = short if math.isclose(value, short, rel_tol=1e-7) else float(value)
    return [plain_spelling("null" if value is None else str(value))]


class DistinctValues:
    """Of one field, up to the limit."""

    def __init__(self, field: str) -> None:
        self.field = field
        self.values: set[str] = set()

    def add(self, cell: str) -> str:
        self.values.update(cell.split(SEPARATOR) if cell else ())
        if len(self.values) > MOST_VALUES:
            raise TooManyValues(
                f"The field {self.field!r} has more values than the limit of {MOST_VALUES:,} for --by. "
                "Count by a coarser field, or choose records with --where."
            )
        return cell
