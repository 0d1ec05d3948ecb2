"""What the prefixes and endings of a word say about it."""

import re

ADVERB_ENDING = "ly"
PARTICIPLE_ENDINGS = ("ed", "ing")
RELATIONAL_ENDINGS = ("al", "ic", "ary", "ian", "ar", "ine", "oid", "ist", "ese")
QUALITY_ENDINGS = ("ful", "less", "ing", "ble", "ed", "some")
# An unknown word that ends so is likelier to be technical or misspelt English than foreign.
ENGLISH_ENDINGS = tuple("ed ing ly ous ness ful less ity thy ogy tic itis osis".split())

NEGATIVE_PREFIXES = ("un", "in", "im", "il", "ir", "dis", "non", "non-", "un-", "ab", "anti-")
NOT_NEGATIONS = frozenset(
    """invaluable indifferent infamous inflammable intense impending immediate impassive incoming inborn
    ingrown innumerable impertinent uneasy uncanny untold disinterested distressed discovered absent
    absolute""".split()
)
SUFFIX = re.compile(
    r"(?<=\w{3})(e?able|ible|ant|ent|ing|ed|ive|ical|al|ic|i?ous|ful|less|ory|ary|some|ish|y|e)$"
)


def plain_forms(word: str) -> list[str]:
    """The words that this one might be the negation of."""
    if word in NOT_NEGATIONS:
        return []
    forms = [word.removeprefix(prefix) for prefix in NEGATIVE_PREFIXES if word.startswith(prefix)]
    forms += [word.removesuffix("less") + "ful"] if word.endswith("less") else []
    return [form for form in forms if len(form) > 2]
