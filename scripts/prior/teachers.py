"""What WordNet, Roget, VADER and the encoders say of every adjective, before any label is seen."""

from dataclasses import dataclass
from pathlib import Path

import encoders
import lexical
import numpy as np
from scipy.sparse import csr_array

from adjspark.english.affixes import plain_forms
from adjspark.english.morphology import is_well_spelt
from adjspark.extraction.lexicon import load_lexicon

MOST_SYNSETS = 12  # of one word


@dataclass
class Teachers:
    """An entry is one WordNet sense of a word. Each word also has one entry that stands for it as a whole."""

    words: list[str]
    word_vectors: np.ndarray
    predicate_vectors: np.ndarray
    vader: np.ndarray  # 0 for a word that it lacks
    owners: np.ndarray  # each entry's word, ascending
    ranks: np.ndarray  # 0 for the word as a whole, 1 for its commonest sense, and so on
    definitions: np.ndarray  # entries x dimensions
    head_definitions: np.ndarray
    is_relational: np.ndarray
    synonyms: list[csr_array]  # entries x words, for each way of being a synonym
    antonyms: list[csr_array]


def consult(folder: Path, labelled: list[str], cache: Path) -> Teachers:
    wordnet = lexical.read_wordnet(folder / "english-wordnet.tar.zst")
    words = sorted({*wordnet.senses, *labelled, *_parsers_adjectives()})
    entries = [
        (word, rank, key)
        for word in words
        for rank, key in enumerate([None, *wordnet.senses.get(word, [])[:MOST_SYNSETS]])
    ]
    rows = {word: row for row, word in enumerate(words)}
    synsets, clusters, thesaurus, negations = wordnet.synsets, {}, {}, {}
    for synset in synsets.values():
        clusters.setdefault(synset.head, []).extend(synset.words)
    for paragraph in lexical.read_roget(folder / "roget-1911.txt.zst"):
        for word in paragraph:
            thesaurus.setdefault(word, []).extend(paragraph)
    for word in words:
        for plain in plain_forms(word):
            negations.setdefault(word, []).append(plain)
            negations.setdefault(plain, []).append(word)

    def related(others) -> csr_array:
        cells = [
            (entry, rows[other])
            for entry, (word, _, key) in enumerate(entries)
            for other in others(word, synsets.get(key))
            if other != word and other in rows
        ]
        return csr_array(
            (np.ones(len(cells), np.float32), np.array(cells).T), shape=(len(entries), len(words))
        )

    def defined(keys: list[str | None]) -> np.ndarray:
        texts = [
            f"{', '.join(synsets[key].words[:5])}: {synsets[key].definition}"
            if key
            else f"It is very {word}."
            for key, (word, _, _) in zip(keys, entries, strict=True)
        ]
        return encoders.sentence_vectors(texts, cache)

    vader = lexical.read_vader()
    return Teachers(
        words,
        encoders.sentence_vectors(words, cache),
        encoders.predicate_vectors(words, cache),
        np.array([vader.get(word, 0) for word in words], np.float32),
        np.array([rows[word] for word, _, _ in entries]),
        np.array([rank for _, rank, _ in entries]),
        defined([key for _, _, key in entries]),
        defined([key and synsets[key].head for _, _, key in entries]),
        np.array([bool(key) and synsets[key].is_relational for _, _, key in entries]),
        synonyms=[
            related(lambda _, synset: synset.words if synset else ()),
            related(lambda _, synset: synsets[synset.head].words if synset else ()),
            related(lambda _, synset: clusters[synset.head] if synset else ()),
            related(lambda word, _: thesaurus.get(word, ())),
            related(lambda word, _: word.split("-")[-1:] + word.split("-")[:1]),
        ],
        antonyms=[
            related(
                lambda _, s: [word for head in s.opposites for word in clusters.get(head, ())] if s else ()
            ),
            related(lambda word, _: negations.get(word, ())),
        ],
    )


def _parsers_adjectives() -> list[str]:
    """Those of its openly licensed training text, many of them compounds that WordNet lacks."""
    lexicon = load_lexicon()
    is_adjective = (lexicon.adjective_count >= 3) & (3 * lexicon.adjective_count > lexicon.count)
    found = (lexicon.words[row] for row in np.flatnonzero(is_adjective))
    return [word for word in found if is_well_spelt(word) and lexicon.adjective_base(word)[0] == word]
