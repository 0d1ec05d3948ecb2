"""The adverbs that grade or negate an adjective."""

from adjspark.english.wordlists import word_set

# Adverbs of degree that do not end in -ly, and the commonest that do.
DEGREE_WORDS = word_set("""
    very too so more most less least quite rather pretty somewhat almost just really extremely fairly slightly
    highly totally completely utterly absolutely relatively downright
""")
OTHER_MODIFIERS = word_set("""
    as how bit little tad kinda sorta damn super plain outright sheer mighty real awful far much even still
    also always often sometimes somehow overall already well half near
""")
NEGATIONS = word_set("not n't never hardly scarcely")
# These grade only adjectives and adverbs, so they make one of a participle: "very dated".
ONLY_OF_ADJECTIVES = word_set("very too so quite extremely fairly pretty rather somewhat bit incredibly")
# After a copula, these too are seldom followed by anything else.
BEFORE_ADJECTIVES = word_set(
    "really super totally absolutely utterly kinda sorta hella insanely ridiculously"
)
NEVER_ADJECTIVES = DEGREE_WORDS - word_set("pretty just downright")  # "very quite" is a slip
IN_PATTERNS = ("very", "almost", "just")  # degree words that are also part of a pattern's wording

# "Absolutely freezing" but "very cold": an extreme adjective takes one set of adverbs, a mild one the other.
EXTREME = word_set("""
    absolutely utterly simply totally completely downright positively almost nearly virtually literally
""")
MILD = word_set("very fairly slightly somewhat rather relatively bit reasonably moderately mildly too less")
COMPARING = word_set("more most")
PLAINLY_GRADING = word_set("very too so quite extremely fairly absolutely utterly really")

# Degree that is not one adverb before the adjective.
HEDGES = ("kind of", "sort of")
ENOUGH = "enough"

# What each modifier does to a valence. Any other leaves it as it is.
INTENSIFYING = word_set("""
    very so really extremely highly totally completely utterly absolutely downright super most damn mighty
    awful outright plain simply truly incredibly amazingly unbelievably exceptionally especially particularly
    remarkably extraordinarily exceedingly immensely hugely thoroughly entirely perfectly deeply seriously
    terribly awfully horribly ridiculously insanely painfully disgustingly wonderfully spotlessly impeccably
    immaculately severely supremely tremendously hella real much far
""")
WEAKENING = frozenset(HEDGES) | word_set("""
    fairly somewhat relatively reasonably moderately mildly rather pretty kinda sorta almost nearly marginally
    partly partially mostly half semi sometimes occasionally
""")
SLIGHT = word_set("bit little tad slightly")  # these also make a fault of a neutral word: "a bit warm"
EXCESSIVE = word_set("too overly excessively unduly needlessly unnecessarily unreasonably")
LESSENING = word_set("less least")
