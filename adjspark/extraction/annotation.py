"""The one annotation that both parsers and treebanks give: a label for each token.

A label of 1 or more marks an adjective that premodifies the noun so many tokens further on.
"""

from collections.abc import Sequence

import numpy as np

from adjspark.document import Word
from adjspark.extraction.tokens import CASE, HYPHENATED, LOWER_CASE, Tokens

NOT_ADJECTIVE, PARTICIPLE, HEADLESS = -2, -1, 0
FARTHEST_HEAD = 30  # tokens; a label has eight bits, and an example quotes the whole phrase


def align_words(tokens: Tokens, words: Sequence[Word]) -> tuple[list[int], dict[int, int]]:
    """Each word's token, and each token's word: of a compound's parts, the one that heads it."""
    token_of = (np.searchsorted(tokens.starts, [word.start for word in words], side="right") - 1).tolist()
    token_ends = tokens.ends[token_of].tolist()
    word_of: dict[int, int] = {}
    for index, word in enumerate(words):
        if word.start >= token_ends[index]:
            continue  # the tokenizer took it for a space, as it does an asterisk
        is_head = word.head == index or token_of[word.head] != token_of[index]
        if is_head and (word.pos != "PUNCT" or token_of[index] not in word_of):
            word_of[token_of[index]] = index
    return token_of, word_of


def labels_from_syntax(tokens: Tokens, words: Sequence[Word]) -> np.ndarray:
    """Reduce a dependency parse of the same text, in spaCy's or UD's relations, to labels."""
    labels = np.full(len(tokens.words), NOT_ADJECTIVE, np.int8)
    token_of, word_of = align_words(tokens, words)
    for token, index in word_of.items():
        word = words[index]
        if word.pos not in ("ADJ", "VERB") and word.relation not in ("amod", "conj"):
            continue
        conjunct = _first_conjunct(words, word)
        head = token_of[conjunct.head]
        premodifies = conjunct.relation == "amod" and head > token
        head_pos = words[word_of.get(head, conjunct.head)].pos
        shape = tokens.shapes[token]
        if premodifies and head_pos == "PROPN" and shape & CASE != LOWER_CASE:
            continue  # part of a name
        if word.pos == "ADJ" or (premodifies and shape & HYPHENATED):
            has_head = premodifies and head_pos == "NOUN" and head - token <= FARTHEST_HEAD
            labels[token] = head - token if has_head else HEADLESS
        elif word.pos == "VERB" and premodifies:
            labels[token] = PARTICIPLE
    return labels


def _first_conjunct(words: Sequence[Word], word: Word) -> Word:
    for _ in range(20):  # a faulty treebank can hold a cycle
        if word.relation != "conj":
            break
        word = words[word.head]
    return word
