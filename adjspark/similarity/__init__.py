"""How alike two adjectives are: one file per source of evidence, and their combinations."""
