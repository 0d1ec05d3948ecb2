"""The kinds of evidence, and what `item` holds in each."""

USE = "use"  # one of the uses below; an adjective's frequency is their sum
NOUN = "noun"  # the base form of a noun that it premodifies
SUBJECT = "subject"  # that of any other noun that it is said of: "the carpet is grubby"
STACK = "stack"  # an adjective stacked with it; counted from both sides
COORDINATION = "coordination"  # an adjective joined to it by any connective; counted from both sides
PARALLEL = "parallel"  # an adjective before the same noun close by: "large firms ... small firms"

ATTRIBUTIVE, PREDICATIVE, OTHER = "attributive", "predicative", "other"
# A verb form before a noun ("refrigerated trucks"): counted, but not enough to be chosen for clustering.
PARTICIPLE = "participle"

EXAMPLES_PER_KEY = {USE: 3}  # any other kind that has examples keeps one for each adjective and item

# These three begin the name of a kind, and a pattern's name ends it: "connective:or", "weaker:if not".
CONNECTIVE = "connective:"  # an adjective joined to it
WEAKER = "weaker:"  # an adjective that the pattern says it is weaker than
STRONGER = "stronger:"  # likewise, stronger than

DEGREE = "degree"  # for an inflected use, one of these two
COMPARATIVE, SUPERLATIVE = "comparative", "superlative"
MODIFIER = "modifier"  # the adverb just before it, and "not" for a negation of any wording
NEGATED = "not"
SPELLING = "spelling"  # how it was spelt, if not in the standard way

# These hold words of a fixed list, so an adjective's rows stay bounded however large the corpus grows.
NEIGHBOURS = {"before2": -2, "before1": -1, "after1": 1, "after2": 2}  # the word at that offset
WINDOW = "window"  # a content word up to five places away
