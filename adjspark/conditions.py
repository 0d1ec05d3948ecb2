"""Conditions on a field, such as `score<=4`, for --where and the look-ups alike. Quick to import."""

import operator
import re
from typing import NamedTuple

from adjspark.errors import AdjsparkError

ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
# The first = always ends the field, so that a name may hold < or >, and a value anything.
_CONDITION = re.compile(r"([^=]*?)([<>!]?=)(.*)|([^<>]*)([<>])(.*)", re.DOTALL)
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")
_DATE = re.compile(r"\d{4}(-\d\d(-\d\d([ T].*)?)?)?")


class Condition(NamedTuple):
    field: str
    value: str
    operator: str = "="

    @classmethod
    def parse(cls, text: str) -> "Condition":
        found = _CONDITION.fullmatch(text) if isinstance(text, str) else None
        if not found or not (found[1] or found[4]):
            raise AdjsparkError(
                f"A condition is FIELD=VALUE, or has !=, <, <=, > or >=, as in 'score<=4'; not {text!r}. "
                "A shell needs the quotes."
            )
        field, sign, value = (part for part in found.groups() if part is not None)
        if sign != "=" or field.endswith(" "):
            field, value = field.strip(), value.strip()
        if sign in ORDERINGS and not (_NUMBER.fullmatch(value) or _DATE.fullmatch(value)):
            raise AdjsparkError(f"In {text!r}, {sign} needs a number, or a date such as 2009-06-30.")
        return cls(field, value, sign)

    def bounds(self, value: str) -> bool:
        """For one of ORDERINGS. A date is read only as far as the bound goes, so June 2009 is <=2009."""
        is_in_order, value = ORDERINGS[self.operator], value.strip()
        if _NUMBER.fullmatch(value) and _NUMBER.fullmatch(self.value):
            return is_in_order(float(value), float(self.value))
        if _DATE.fullmatch(value) and _DATE.fullmatch(self.value):
            return is_in_order(value[: len(self.value)].replace("T", " "), self.value.replace("T", " "))
        return False
