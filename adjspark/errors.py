"""Failures that a user can put right."""

from adjspark.escaping import without_secrets


class AdjsparkError(Exception):
    """Its message names the cause and the remedy, and is shown without a traceback."""

    def __str__(self) -> str:
        return without_secrets(super().__str__())
