"""What the prefixes and endings of a word say about it."""

import re

from adjspark.english.wordlists import word_set

ADVERB_ENDING = "ly"
PARTICIPLE_ENDINGS = ("ed", "ing")
RELATIONAL_ENDINGS = ("al", "ic", "ary", "ian", "ar", "ine", "oid", "ist", "ese")
QUALITY_ENDINGS = ("ful", "less", "ing", "ble", "ed", "some")
# An unknown word that ends so is likelier to be technical or misspelt English than foreign.
ENGLISH_ENDINGS = tuple("ed ing ly ous ness ful less ity thy ogy tic itis osis".split())

# A prefix takes the form that suits the next letter: impossible, illegal, irregular.
NEGATIVE_PREFIX = re.compile(r"(?:un-?|non-?|dis|anti-|im(?=[bmp])|il(?=l)|ir(?=r)|in(?![blmpr]))(?=\w{3})")
NOT_NEGATIONS = word_set("""
    invaluable indifferent infamous inflammable intense impending immediate impassive incoming inborn ingrown
    innumerable impertinent uneasy uncanny untold disinterested distressed discovered informed
    improved imposed imposing impressed impressing imported impaired insistent displaced disposed
""")
# Endings that make adjectives of one verb or noun. Others, such as -al and -ous, join too many strangers.
DERIVING_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|e?able|ful|less)$")


def plain_forms(word: str) -> list[str]:
    """The words that this one might be the negation of: happy for unhappy, careful for careless."""
    prefix = None if word in NOT_NEGATIONS else NEGATIVE_PREFIX.match(word)
    forms = [word[prefix.end() :]] if prefix else []
    return [*forms, word.removesuffix("less") + "ful"] if word.endswith("less") else forms


def stem(word: str) -> str:
    """What interesting, interested and uninteresting share. Only un- and non- are surely prefixes."""
    plain = plain_forms(word)[0] if word.startswith(("un", "non")) and plain_forms(word) else word
    return DERIVING_ENDING.sub("", plain)
