"""Look-ups on a snapshot."""
