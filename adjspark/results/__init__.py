"""Groups and scales: choosing adjectives, grouping them, and the record of a snapshot."""
