"""From documents to evidence: tokens, the two parsers, and the one set of rules after them."""
