"""The exchange method and its restarts, on arrays."""
