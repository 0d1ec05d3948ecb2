"""Base forms of adjectives and nouns. Pure spelling rules: the lexicon chooses among their candidates."""

import re
import unicodedata

POSITIVE, COMPARATIVE, SUPERLATIVE = range(3)
LOWER_CASE, CAPITALISED, CAPITALS, NO_CASE = range(4)

IRREGULAR_DEGREES = {
    "better": ("good", COMPARATIVE),
    "best": ("good", SUPERLATIVE),
    "worse": ("bad", COMPARATIVE),
    "worst": ("bad", SUPERLATIVE),
    "farther": ("far", COMPARATIVE),
    "farthest": ("far", SUPERLATIVE),
    "furthest": ("far", SUPERLATIVE),
    "eldest": ("old", SUPERLATIVE),
}
IRREGULAR_PLURALS = dict(
    pair.split(":")
    for pair in """
    children:child feet:foot teeth:tooth geese:goose mice:mouse lice:louse oxen:ox lives:life wives:wife
    knives:knife leaves:leaf halves:half selves:self shelves:shelf wolves:wolf thieves:thief loaves:loaf
    calves:calf scarves:scarf elves:elf hooves:hoof dwarves:dwarf housewives:housewife criteria:criterion
    phenomena:phenomenon analyses:analysis crises:crisis theses:thesis hypotheses:hypothesis
    diagnoses:diagnosis indices:index matrices:matrix vertices:vertex fungi:fungus nuclei:nucleus
    stimuli:stimulus larvae:larva formulae:formula genera:genus quizzes:quiz
    """.split()
)
SAME_IN_THE_PLURAL = frozenset("series species means news clothes headquarters thanks odds pants".split())
SINGULAR_ENDINGS = ("us", "is", "ics", "men")  # an unknown noun that ends so is not taken for a plural

ORDINAL = re.compile(r"[0-9]{1,3}(?:st|nd|rd|th)")
MEASURE = re.compile(r"[0-9]{1,4}(?:\.[0-9]|st|nd|rd|th)?(?:-[a-z]{2,12}){1,3}")  # 5-star, 19th-century
WELL_SPELT = re.compile(r"[a-zß-öø-ɏ]+(?:['-][a-zß-öø-ɏ]+)*")
TRIPLED_LETTER = re.compile(r"(.)\1\1+")


def is_in_letters(word: str) -> bool:
    return bool(1 < len(word) <= 40 and WELL_SPELT.fullmatch(word))


def is_well_spelt(word: str) -> bool:
    """False for most keyboard noise (sooo, b4)."""
    return is_in_letters(word) and not TRIPLED_LETTER.search(word)


def degree_candidates(word: str) -> tuple[list[str], int]:
    """The adjectives that `word` might be a comparative or superlative of, and which degree that would be."""
    if word in IRREGULAR_DEGREES:
        base, degree = IRREGULAR_DEGREES[word]
        return [base], degree
    stem, degree = (
        (word[:-3], SUPERLATIVE) if word.endswith("est") else (word.removesuffix("er"), COMPARATIVE)
    )
    if stem == word or len(stem) < 3:
        return [], POSITIVE
    if stem.endswith("i"):
        return [stem[:-1] + "y", stem + "e"], degree
    if stem[-1] == stem[-2]:
        return [stem, stem[:-1]], degree
    # A short vowel would have doubled its consonant: "finer" is from "fine", not "fin".
    has_short_ending = re.search(r"(?<![aeiou])[aeiou][^aeiouwy]$", stem)
    return ([stem + "e", stem] if has_short_ending else [stem, stem + "e"]), degree


def inflections(adjective: str, degree: int) -> list[str]:
    """The ways in which its comparative or superlative might be spelt."""
    stems = (adjective.removesuffix("e"), adjective + adjective[-1], adjective[:-1] + "i")
    irregular = [form for form, meaning in IRREGULAR_DEGREES.items() if meaning == (adjective, degree)]
    return irregular or [stem + ("er" if degree == COMPARATIVE else "est") for stem in stems]


def singular_candidates(word: str) -> list[str]:
    """The nouns that `word` might be the plural of; the first is the best guess from spelling alone."""
    if word in IRREGULAR_PLURALS:
        return [IRREGULAR_PLURALS[word]]
    if word.endswith("men"):
        return [word[:-3] + "man"]
    if len(word) < 3 or not word.endswith("s") or word.endswith("ss") or word in SAME_IN_THE_PLURAL:
        return []
    if word.endswith("ies"):
        return [word[:-3] + "y", word[:-1]]
    if word.endswith(("sses", "xes", "ches", "shes", "zzes", "oes")):
        return [word[:-2], word[:-1]]
    return [word[:-1], word[:-2]] if word.endswith(("ses", "zes")) else [word[:-1]]


def fold(word: str) -> str:
    """A word as a user might type it, spelt as the tables spell it."""
    return unicodedata.normalize("NFC", word.strip()).lower().replace("’", "'").replace("‑", "-")


def degree_of(word: str, base: str) -> int:
    """The degree of a word whose base form is `base`."""
    return POSITIVE if fold(word) == base else degree_candidates(fold(word))[1]
