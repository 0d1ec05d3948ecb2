"""How one word comes to be spelt in several ways: by region, by hyphen, for emphasis or by mistake."""

import re
import unicodedata
from os.path import commonprefix

from adjspark.english.wordlists import word_set

# Each rewrites towards one key, which need not be a right spelling. Two syllables keep "filled" from "filed".
_SYLLABLE = r"([aeiouy][^aeiouy]+"
_REGIONAL = [
    (re.compile(pattern), replacement)
    for pattern, replacement in {
        "grey": "gray",
        _SYLLABLE + r"i?)our": r"\1or",
        _SYLLABLE + r"[aeiou]?[iy])s(?=ed|ing|e?able|e$)": r"\1z",
        _SYLLABLE + r"[aeiou]+)([lnprt])\2(?=ed|ing|able|ous|en$|ful|$)": r"\1\2",
        r"([bgt])re(?=d?$|less)": r"\1er",
        r"ered$": "erd",
        r"(?<=[^aeiou])e(?=y$|able$|ing$|mental)": "",
        r"[ao]e(?=[^aeiou][a-z]{2})": "e",
        "ible$": "able",
        r"(?<=m)oul": "ol",
        r"(?<=fe)nce": "nse",
        "cosy": "cozy",
        "sceptic": "skeptic",
        "sulph": "sulf",
        "skill(?=ful)": "skil",
        "will(?=ful)": "wil",
        "draught": "draft",
        "^blond$": "blonde",
    }.items()
]
# So common that the word lists hold them, or else a slip that no rule reaches.
ESTABLISHED_SLIPS = {
    "miniscule": "minuscule",
    **dict.fromkeys(("cliche", "cliché", "cliched"), "clichéd"),
    **dict.fromkeys(("anticlimatic", "anti-climatic"), "anti-climactic"),
}
_NEED_THEIR_HYPHEN = word_set("""
    re-collected re-covered re-formed re-laid re-marked re-pressed re-served re-signed re-solved re-sorted
    re-strained re-tired un-ionised un-ionized
""")
_VOWELS = "aeiouy"
_CONSONANT_CLASSES = str.maketrans("ckqzxgjn", "sssssssm", _VOWELS + "hw-")
_ALIKE = word_set("cs sc ck kc sz zs mn nm gj jg cq qc ct tc st ts xs sx dt td fv vf uw wu cx xc cg gc bp pb")
_SILENT = re.compile(r"c[kq]|dg|(?<=[tcswrx])h")
_ENDS_IN_Y = re.compile(r"(?:y.?|i|ie|ee)$")
_KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm"
REPEATED = re.compile(r"(.)\1+")

# The cost of each slip.
DOUBLING, SWAP, SOUND, LETTER, NEXT_KEY, FIRST_LETTER, FORBIDDEN = 3, 5, 5, 8, 9, 4, 99

_PREFIX = re.compile(r"(?:un|non|re|de|mis|pre|post|over|under|out|sub|semi|anti|super|ultra)-?")
_SUFFIX = re.compile(r"(?:e?s|ed|ing|e?st|er|ly|y|ish|able|less|like|esque|ness)$")
COINABLE = re.compile(r".{3,6}(?:y|ed)")
VERB_SUFFIXES = ("ed", "ing", "able")
_SHORT_ENDING = re.compile(r"(?:qu|[^aeiou])[aeiou][^aeiouwxy]$")  # which doubles before a vowel, if stressed
_UNSTRESSED = ("er", "en", "on", "or", "it", "al", "el", "om")
BEFORE_LOST_SPACE = word_set("a after and at be but by in is my of our so the to very was we")
AFTER_LOST_SPACE = word_set("all and but the there they this very was we with")


def variant_key(word: str) -> str:
    """The same for colour and color, and for over-priced and overpriced."""
    word = word if word in _NEED_THEIR_HYPHEN else word.replace("-", "")
    for pattern, replacement in _REGIONAL:
        word = pattern.sub(replacement, word)
    return word


def noun_key(word: str) -> str:
    """The same for décor and decor, wi-fi and wifi, and harbour and harbor, but not for alley and ally."""
    plain = unicodedata.normalize("NFD", word).encode("ascii", "ignore").decode().replace("-", "")
    return re.sub("tre$", "ter", re.sub(_SYLLABLE + "i?)our", r"\1or", plain)) or word


def consonants(word: str) -> str:
    """What is left alone by the commonest mistakes: a wrong vowel, a doubling, one sound spelt as another."""
    return REPEATED.sub(r"\1", word.replace("ph", "f").translate(_CONSONANT_CLASSES))


def outline(word: str) -> bytes:
    """Its opening, and each of its other consonants once."""
    letters = word.encode()
    return letters[:2] + bytes(dict.fromkeys(letters[2:].translate(None, b"aeiouy")))


def other_negations(word: str) -> list[str]:
    """What may have been meant by the wrong prefix: impolite for unpolite."""
    return [prefix + word[2:] for prefix in ("in", "im") if word.startswith("un")]


def unprefixed(word: str) -> str:
    prefix = _PREFIX.match(word)
    return word[prefix.end() :] if prefix and len(word) - prefix.end() > 3 else ""


def stems(word: str) -> list[str]:
    """The words that a suffix would rightly turn into this one: lag for laggy, but not noise for noisey."""
    if not (suffix := _SUFFIX.search(word)) or len(stem := word[: suffix.start()]) < 3:
        return []
    if suffix[0][0] not in _VOWELS:
        return [re.sub("i$", "y", stem)]
    if stem[-1] == stem[-2]:
        return [stem, stem + "e", stem[:-1]] if _SHORT_ENDING.search(stem[:-1]) else [stem]
    if _SHORT_ENDING.search(stem) and not stem.endswith(_UNSTRESSED):
        return [stem + "e"]
    return [] if stem.endswith("e") else [stem, stem + "e", re.sub("i$", "y", stem)]


def slip_cost(typed: str, meant: str, most: int) -> int:
    """Edit distance, in which the mistakes that people make are cheap and the others are ruled out.

    Any cost above `most` may come back as FORBIDDEN.
    """
    typed, meant = (word.replace("-", "").replace("ph", "f") for word in (typed, meant))
    if typed.endswith(("ly", "ley", "ry")) and not meant.endswith("y"):
        return FORBIDDEN  # "terriblly" is a slip for the adverb
    if typed.endswith("e") and meant.endswith("ed") and not typed.endswith("de"):
        return FORBIDDEN  # and "encourge" for the verb
    start = max(len(commonprefix([typed, meant])) - 1, 0)
    shared = len(commonprefix([typed[:start:-1], meant[:start:-1]]))
    rows, columns = (range(start, len(word) - max(shared - 1, 0)) for word in (typed, meant))
    missing = [_gap_cost(meant, j) for j in columns]
    costs = [[sum(missing[:n]) for n in range(len(missing) + 1)]]
    for i in rows:
        extra, above = _gap_cost(typed, i), costs[-1]
        row = [above[0] + extra]
        for n, j in enumerate(columns):
            cost = min(above[n] + _change_cost(typed[i], meant[j]), above[n + 1] + extra, row[n] + missing[n])
            if n and i > start and typed[i] == meant[j - 1] and typed[i - 1] == meant[j]:
                cost = min(cost, costs[-2][n - 1] + SWAP)
            row.append(cost)
        if min(row) > most and min(above) + SWAP > most:
            return FORBIDDEN
        costs.append(row)
    endings_differ = bool(_ENDS_IN_Y.search(typed)) != bool(_ENDS_IN_Y.search(meant))
    return costs[-1][-1] + FIRST_LETTER * (typed[0] != meant[0]) + LETTER * endings_differ


def _gap_cost(word: str, at: int) -> int:
    if at and word[at] == word[at - 1]:
        return DOUBLING
    return SOUND if word[at] in _VOWELS or _SILENT.match(word, at) else LETTER


def _change_cost(typed: str, meant: str) -> int:
    if typed == meant:
        return 0
    if (typed in _VOWELS and meant in _VOWELS) or typed + meant in _ALIKE:
        return SOUND
    return NEXT_KEY if typed + meant in _KEYBOARD or meant + typed in _KEYBOARD else FORBIDDEN
