"""Every English word list, affix and pattern that the rules rely on."""
