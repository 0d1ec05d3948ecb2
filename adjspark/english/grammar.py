"""Two small grammars, as regular expressions over a text in which each token is the letter of its class."""

import re

from adjspark.english.adverbs import BEFORE_ADJECTIVES, ONLY_OF_ADJECTIVES
from adjspark.english.wordlists import COPULAS, NEGATED_COPULAS, word_set

# The classes that are not listed below. A parser's adjectives take the place of any other class.
OTHER, CONTENT, NOUN, ADVERB = "-", "x", "N", "r"
PREMODIFIER, PREDICATE, COMPARED_PREMODIFIER, COMPARED_PREDICATE, SUPERLATIVE = "APKQS"

# A word has the last class that lists it.
CLASSES = {
    "r": "all at any ever yet longer either near much soon ago away back here there now then again well far",
    "g": " ".join(ONLY_OF_ADJECTIVES | BEFORE_ADJECTIVES),
    "h": """
        have has had having 've find found see seen saw receive received experience experienced offer offers
        offered provide provides provided give gives gave make makes made serve serves served include includes
        included call called consider considered describe keep keeps kept get gets got come comes came take
        takes took produce produces deliver delivers supply sell sells use uses contain contains leave
    """,
    "l": " ".join(COPULAS - word_set("get gets got")),
    "i": "to going would will 'd",
    "c": "is are was were am 's 're 'm",
    "t": "think thought believe say said",
    "n": "not n't hardly scarcely barely dont doesnt dosent didnt wont wouldnt shouldnt hasnt havent hadnt",
    "u": " ".join(NEGATED_COPULAS),
    "v": "never rarely seldom",
    "k": "can ca could",
    "q": "cannot cant couldnt",
    "o": "no neither nor without",
    "z": "none nothing nobody noone nowhere",
    "j": "only just merely simply",
    "s": "so",
    "m": "more such this that",
    "a": "a an other another",
    "d": "the my your his her its our their these those",
    "p": "i you he she it we they me him us them what one",
    "w": "means way",
    "f": "of",
    "F": "far",
    "G": "from",
    "L": "less",
    "T": "than",
    "Y": "anything",
    "B": "but",
    "O": "or",
    ".": '<break> . ! ? ; : ( ) " - — <symbol> & and though although because since when which for',
    "W": "with",
    ",": ",",
}

_ADVERBS = "[rgsmjLF]*"
_PHRASE = "(?:p|[adm]?[AKS]*[Nx]{1,3})"
_VERBS = f"(?:[lih]{_ADVERBS}){{1,4}}"
_ANY = "[APKQS]"
# The last letter of the group is negated. What comes before the group only looks like a negation.
NEGATION = re.compile(
    rf"""
    (?=[nuvkqozFLYO])
    (?: [nu]j | [nu]o | [oz]LT | [nu]FG  # not only, not without, nothing less than, not far from
      | (?:v|kn|q) r* (?:[lih]r*){{1,4}} {_PHRASE}? a? (?:[sm]a?{_ADVERBS}[AP]|[KQ])  # could not be happier
      | (?:[nu]{_VERBS}a?|o) K  # will not find a better one
      | ( [nuvq] {_ADVERBS} (?:[li]{_ADVERBS}){{0,3}} [ad]? {_ADVERBS} {_ANY}  # is not a very good one
        | [nuvq] {_ADVERBS} {_VERBS} (?:W?a?{_ADVERBS}A|{_ADVERBS}P|dS)  # not have a smooth ride
        | [nuvq] {_ADVERBS} {_VERBS} {_PHRASE} [li]* {_ADVERBS} [PQ]  # not find it rude
        | [nvq] {_ADVERBS} [tli] m? {_PHRASE} [cli]+ {_ADVERBS} [ad]? {_ADVERBS} {_ANY}  # not think it is
        | [nu] ppi?h a? {_ADVERBS} [AP]  # not what I would call clean
        | o w? l? {_ADVERBS} (?:a{_ADVERBS})? {_ANY} | z {_ADVERBS} P  # no hot water, nothing special
        | (?<=[.,BW]) [oz] (?:f?{_PHRASE})? [cli]+ {_ADVERBS} P  # none of the rooms were clean
        | o c {_PHRASE} {_ADVERBS} P | o {_PHRASE} o {_PHRASE} [cli]+ {_ADVERBS} P  # nor was it clean
        | (?<=c) n , [^,.APKQS]{{1,4}} , {_ADVERBS} P  # was not, however, clean
        | (?:(?<=o[NA]N)|(?<=oN)) O {_ADVERBS} A  # no towels or hot water
        | FG l? {_ADVERBS} P | LT {_ADVERBS} [AP] | YB {_ADVERBS} P  # far from, less than, anything but
        )
    )
    """.encode(),
    re.VERBOSE,
)
NOT_IN_SLOTS = re.compile(r"(?:[^s]s|ing)$")  # "are really friends", "is really raining"
# Only an adjective can stand where either group does: "is so dope", "a very meh film".
ADJECTIVE_SLOT = re.compile(
    rb"[gs](?:(?:(?<=[clu][gs])|(?<=cn[gs]))[gs]*([Nx])(?=[.,BWOmlp])|(?<=a[gs])([Nx])(?=N))"
)
