"""Failures that a user can put right."""


class AdjsparkError(Exception):
    """Its message names the cause and the remedy, and is shown without a traceback."""
