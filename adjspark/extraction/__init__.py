"""From text to counts: tokens, parsers, and the rules for each kind of evidence."""
