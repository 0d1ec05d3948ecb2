"""The stages of a run, in order: counting shards, totalling them, and publishing results."""
