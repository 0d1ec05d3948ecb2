"""The parts of compound adjectives, which are often written without their hyphens."""

import re

from adjspark.english.wordlists import word_set

# These need a word before them: old fashioned, good sized.
NEVER_ALONE = word_set("""
    fashioned sized shaped minded hearted natured mannered priced paced haired eyed skinned headed handed
    legged bodied witted sided faced mouthed shouldered ish
""")
FRAGMENTS = word_set("non pre thy spic spick topsy turvy")  # of longer words and set phrases
BOUND_PARTS = NEVER_ALONE | word_set("tempered themed")
# These may take one: a nice looking room, cream coloured walls.
FREE_PARTS = word_set("looking smelling tasting sounding fitting coloured colored flavoured flavored")
# These need a word after them: non smoking.
BOUND_PREFIXES = word_set("non semi un")
# These may be split from a listed adjective: over priced.
FREE_PREFIXES = ("over", "under", "out", "sub")
# A hyphenated word that ends in one of these describes, whatever comes first: boutique-style.
KINDS = word_set("class grade level quality size style")
# Without their hyphens these are ordinary phrases: super friendly, no good reason, a good time.
PHRASES = re.compile(
    r"(?:a|no|not|so|super|sure|would|make|turn|with|twenty)-(?!called|frills)"
    r"|.*-than-|(?:all|good|long|one)-(?:time|night)|all-(?!inclusive|purpose)|far-(?:away|off|out)"
    r"|in-and-out|walk-to|air-conditioning|way-out|stand-out"
)
RATING = "star"  # after a number
NUMBER_WORDS = word_set("one two three four five six seven eight nine ten twelve twenty thirty hundred")

# What may stand before a premodifier, besides an adjective or an adverb.
BEFORE_MODIFIER = word_set("""
    <break> . ! ? ; : , ( " — 's a an the this that these those my your his her its our their some any no
    another and or but with for of in at from have has had is are was were
""")
# What may stand before a predicate, besides a copula or an adverb, and what may follow one.
BEFORE_PREDICATE = word_set("<break> . ! : , and but or")
AFTER_PREDICATE = word_set("""
    <break> <symbol> . ! ? ; : , ) " - — & and or but yet though although so too enough with for as at
    compared because since when which
""")
