"""Listing a corpus as shards, and reading their documents."""
