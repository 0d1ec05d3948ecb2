"""How good some groups or orderings are, by the measures of both papers and a few newer ones."""
