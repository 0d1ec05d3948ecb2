"""Builds the lexicon from the training material and the teacher's list of common words."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from spacy.tokens import Doc
from word_lists import Sources, build_lists

from adjspark.document import Document
from adjspark.english import compounds, grammar, wordlists
from adjspark.english.morphology import TRIPLED_LETTER
from adjspark.english.predicates import STATES, STATES_IN_ING
from adjspark.extraction.annotation import NOT_ADJECTIVE, parse_from_syntax
from adjspark.extraction.batches import batches
from adjspark.extraction.dictionary import WordLists
from adjspark.extraction.lexicon import Lexicon
from adjspark.extraction.sentences import ROW_BITS
from adjspark.extraction.tokens import CAPITALISED, CASE, FIXED_WORDS, LOWER_CASE, NO_CASE, Tokenizer

SIZE = 80_000
LEAST_COUNT = 5
LEAST_ADJECTIVE_SHARE = 0.004
LEAST_UNLISTED_SHARE = 0.25  # for a word that the dictionaries have, but not as an adjective
INFLECTION_TAGS = ("JJ", "JJR", "JJS", "NN", "NNS")

Tags = Counter[tuple[str, str]]  # by word and Penn tag


def count_tags(parses: Iterable[Doc]) -> Tags:
    return Counter((word.lower_, word.tag_) for doc in parses for word in doc if word.tag_ in INFLECTION_TAGS)


def build_lexicon(
    documents: Iterable[Document],
    tags: Tags,
    sources: Sources,
    known: Iterable[str],
    usually_capitalised: set[str],
) -> Lexicon:
    """`known` are the words that the teacher has vectors for, commonest first."""
    tokenizer, scans = Tokenizer(), []
    for batch in batches(documents):
        tokens = tokenizer(batch.text)
        labels = parse_from_syntax(tokens, batch.words, np.zeros(len(tokens.words), bool)).labels
        scans.append((tokens.words.copy(), tokens.shapes & CASE, labels))
    seen, cases, labels = map(np.concatenate, zip(*scans, strict=True))
    counts = dict(zip(tokenizer.words, np.bincount(seen).tolist(), strict=True))
    plain = [word for word in known if word.isascii() and word.isalpha() and not TRIPLED_LETTER.search(word)]
    common_words = [word for word in plain if word in sources.labelled]
    common_words += [word for word in plain if word not in usually_capitalised]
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

    def among(listed: Iterable[str]) -> np.ndarray:
        listed = set(listed)
        return np.array([word in listed for word in words])

    is_word = np.array([word[0].isalpha() or word[0] == "*" or word == "<compound>" for word in words])
    is_inflected = np.array([word.endswith(("ed", "ing", "ly")) for word in words])
    is_listed = among(sources.adjectives)
    is_unlisted = among(sources.words) & ~is_listed & ~is_inflected
    is_rare = (count < 40) & (case == LOWER_CASE) & ~is_unlisted
    is_seen = (
        labelled
        > np.where(is_unlisted, LEAST_UNLISTED_SHARE, LEAST_ADJECTIVE_SHARE) * count + 2 * is_unlisted
    )
    is_gradable = among(STATES | STATES_IN_ING | sources.gradable) & (count < 2000)
    candidate = (
        is_word & ~among(wordlists.CLOSED_CLASS) & (is_rare | is_seen | is_gradable | among(["<compound>"]))
    )
    noun_count, plurals = (np.array([tags[word, tag] for word in words]) for tag in ("NN", "NNS"))
    is_new = (count < LEAST_COUNT) & is_word & ~is_listed & ~is_inflected & ~among(["<compound>"])
    nominal = (3 * (noun_count + plurals) > count) | is_new
    uninflected = np.array([_only_looks_inflected(word, tags, counts.get(word, 0)) for word in words])
    names = _names(rows, cases, mid_sentence)
    lexicon = Lexicon(
        words, case, adjective_count, noun_count, count, nominal, uninflected, candidate, names, WordLists()
    )
    return replace(lexicon, lists=build_lists(sources, lexicon))


def _choose_words(counts: dict[str, int], common_words: list[str]) -> list[str]:
    frequent = sorted(
        (w for w in counts if counts[w] >= LEAST_COUNT and not w[0].isdigit()), key=lambda w: (-counts[w], w)
    )
    listed = (
        wordlists.SENTENCE_ENDS
        | wordlists.MINOR_WORDS
        | wordlists.ENGLISH_MARKERS
        | wordlists.FOREIGN_MARKERS
        | compounds.BOUND_PARTS
        | {word for words in grammar.CLASSES.values() for word in words.split()}
    )
    words = list(dict.fromkeys([*FIXED_WORDS, *frequent, *sorted(listed), *common_words]))[:SIZE]
    rare = [word for word in counts if counts[word] < LEAST_COUNT and word.isalpha() and len(word) > 3]
    endings = Counter("*" + word[-size:] for word in rare for size in (2, 3))
    return [*words, "*", *sorted(ending for ending in endings if endings[ending] >= 15)]


def _only_looks_inflected(word: str, tags: Tags, count: int) -> bool:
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
