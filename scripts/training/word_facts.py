"""Builds the lexicon from the training material and the teacher's list of common words."""

from collections import Counter

import numpy as np
from material import Material

from adjspark.english import wordlists
from adjspark.extraction.annotation import NOT_ADJECTIVE
from adjspark.extraction.lexicon import Lexicon
from adjspark.extraction.sentences import ROW_BITS
from adjspark.extraction.tokens import CAPITALISED, CASE, FIXED_WORDS, LOWER_CASE, NO_CASE, Tokenizer

SIZE = 80_000
LEAST_COUNT = 5
LEAST_ADJECTIVE_SHARE = 0.004


def build_lexicon(
    materials: list[Material], common_words: list[str], usually_capitalised: set[str]
) -> Lexicon:
    tokenizer = Tokenizer()
    scans = [tokenizer(text) for material in materials for text in material.texts]
    seen = np.concatenate([scan.words for scan in scans])
    cases = np.concatenate([scan.shapes for scan in scans]) & CASE
    labels = np.concatenate([labels for material in materials for labels in material.labels])
    counts = dict(zip(tokenizer.words, np.bincount(seen).tolist(), strict=True))
    words = _choose_words(counts, common_words)

    row_of = {word: row for row, word in enumerate(words)}
    rows = np.array([row_of.get(word) or row_of.get("*" + word[-3:]) or row_of["*"] for word in counts])[seen]
    count, adjective_count, labelled = (
        np.bincount(rows[mask], minlength=len(words))
        for mask in (slice(None), labels >= 0, labels > NOT_ADJECTIVE)
    )
    mid_sentence = np.roll((cases != NO_CASE) | (rows == row_of[","]), 1)
    by_case = np.zeros((len(words), NO_CASE + 1))
    np.add.at(by_case, (rows[mid_sentence], cases[mid_sentence]), 1)
    # The teacher's word list settles the case of words that the material hardly has.
    by_case[
        np.arange(len(words)), [CAPITALISED if w in usually_capitalised else LOWER_CASE for w in words]
    ] += 3
    by_case[:, LOWER_CASE] *= 2
    case = by_case[:, :NO_CASE].argmax(1).astype(np.uint8)

    is_word = np.array([word[0].isalpha() or word[0] == "*" or word == "<number>-" for word in words])
    is_open = np.array([word not in wordlists.CLOSED_CLASS for word in words])
    is_rare = (count < 40) & (case == LOWER_CASE)
    candidate = is_word & is_open & (is_rare | (labelled > LEAST_ADJECTIVE_SHARE * count))
    tags = sum((material.tags for material in materials), Counter())
    noun_count = np.array([tags[word, "NN"] for word in words])
    uninflected = np.array([_only_looks_inflected(word, tags, counts.get(word, 0)) for word in words])
    names = _names(rows, cases, mid_sentence)
    return Lexicon(words, case, adjective_count, noun_count, count, uninflected, candidate, names)


def _choose_words(counts: dict[str, int], common_words: list[str]) -> list[str]:
    frequent = sorted(
        (w for w in counts if counts[w] >= LEAST_COUNT and not w[0].isdigit()), key=lambda w: (-counts[w], w)
    )
    listed = (
        wordlists.SENTENCE_ENDS
        | wordlists.MINOR_WORDS
        | wordlists.ENGLISH_MARKERS
        | wordlists.FOREIGN_MARKERS
    )
    words = list(dict.fromkeys([*FIXED_WORDS, *frequent, *sorted(listed), *common_words]))[:SIZE]
    rare = [word for word in counts if counts[word] < LEAST_COUNT and word.isalpha() and len(word) > 3]
    endings = Counter("*" + word[-size:] for word in rare for size in (2, 3))
    return [*words, "*", *sorted(ending for ending in endings if endings[ending] >= 15)]


def _only_looks_inflected(word: str, tags: Counter[tuple[str, str]], count: int) -> bool:
    if word.endswith(("ier", "iest")):
        return False
    if word.endswith(("er", "est")):
        graded = tags[word, "JJR"] + tags[word, "JJS"]
        return 3 * graded < tags[word, "JJ"] or (graded == 0 and count >= LEAST_COUNT)
    return tags[word, "NN"] > max(tags[word, "NNS"], 1)


def _names(rows: np.ndarray, cases: np.ndarray, mid_sentence: np.ndarray) -> np.ndarray:
    """Pairs of words that are nearly always capitalised when side by side."""
    codes = (rows[:-1].astype(np.int64) << ROW_BITS) | rows[1:]
    capitalised = (cases[:-1] == CAPITALISED) & (cases[1:] == CAPITALISED)
    names, as_name = np.unique(codes[capitalised & mid_sentence[:-1]], return_counts=True)
    otherwise = np.sort(codes[cases[1:] == LOWER_CASE])
    as_words = np.searchsorted(otherwise, names, "right") - np.searchsorted(otherwise, names)
    return names[(as_name >= 3) & (as_name > 5 * as_words)]
