"""The default method's model of a corpus's adjectives."""
