"""Finds the adjective scales that an English corpus uses."""
