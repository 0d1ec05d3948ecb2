"""The one annotation that both parsers and treebanks give: a label for each token, and subjects on request.

A label of 1 or more marks an adjective that premodifies the noun so many tokens further on.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from adjspark.document import Word
from adjspark.extraction.syntax import Tree
from adjspark.extraction.tokens import BREAK, CASE, HYPHENATED, LOWER_CASE, Tokens

NOT_ADJECTIVE, PARTICIPLE, HEADLESS = -2, -1, 0
FARTHEST_HEAD = 30  # tokens; a label has eight bits, and an example quotes the whole phrase
MEASURES = ("advmod", "npadvmod", "obl:npmod", "obl:unmarked")
NOUN_MODIFIERS = ("compound", "nmod", "nummod", "nmod:unmarked")


class Parse(NamedTuple):
    labels: np.ndarray
    subjects: Callable[[np.ndarray], np.ndarray]  # from positions to the offsets of their nouns, or 0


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


def parse_from_syntax(tokens: Tokens, words: Sequence[Word], is_listed: np.ndarray) -> Parse:
    """Reduce a dependency parse of the same text. `is_listed` marks the compounds known to be adjectives."""
    labels, tree = np.full(len(tokens.words), NOT_ADJECTIVE, np.int8), Tree(words)
    token_of, word_of = align_words(tokens, words)
    describing = {token_of[at] for at, word in enumerate(words) if word.pos in ("ADJ", "NUM")}
    shapes = tokens.shapes.tolist()
    for token, index in word_of.items():
        word, is_compound = words[index], bool(shapes[token] & HYPHENATED)
        if word.pos not in ("ADJ", "VERB") and not is_compound:
            continue
        if word.form.lower() == "little" and word.relation in MEASURES:
            continue  # a little worn
        *_, first = (words[at] for at in tree.conjuncts(index))
        head = token_of[first.head]
        describes = is_compound and (is_listed[token] or token in describing)  # long-term, but not t-shirt
        premodifies = head > token and (
            first.relation == "amod" or (describes and first.relation in NOUN_MODIFIERS)
        )
        head_pos = words[word_of.get(head, first.head)].pos
        if premodifies and head_pos == "PROPN" and shapes[token] & CASE != LOWER_CASE:
            continue  # part of a name
        if word.pos == "ADJ" or (premodifies and is_compound):
            has_head = premodifies and head_pos == "NOUN" and head - token <= FARTHEST_HEAD
            labels[token] = head - token if has_head else HEADLESS
        elif premodifies:
            labels[token] = PARTICIPLE
        elif (
            tree.names_a_state(index, is_compound)
            if word.pos == "VERB"
            else describes and tree.is_predicate(index)
        ):
            labels[token] = HEADLESS

    def subject(token: int) -> int:
        noun = tree.subject(word_of[token]) if token in word_of else None
        offset = 0 if noun is None else token_of[noun] - token
        between = tokens.words[token + min(offset, 0) : token + max(offset, 0)]
        return offset if abs(offset) <= FARTHEST_HEAD and BREAK not in between else 0

    return Parse(labels, lambda positions: np.array(list(map(subject, positions.tolist())), np.int64))
