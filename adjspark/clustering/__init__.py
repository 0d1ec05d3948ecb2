"""From distances to groups."""
