"""Hashing paragraphs, so that repeats can be found without keeping any text.

Copies of a paragraph share a fingerprint. They share a variant only if they are sure to give the same counts.
"""

import hashlib
import re
from bisect import bisect_left
from typing import NamedTuple
from zlib import crc32

import numpy as np

from adjspark.compiled import inlined, kernel
from adjspark.counts.adding import cumcount
from adjspark.counts.schemas import NO_FINGERPRINT
from adjspark.document import Word
from adjspark.extraction.batches import Batch
from adjspark.extraction.characters import CLASSES, DIGIT, FOLDED, INVISIBLE, NEWLINE, code_points

FEWEST_WORDS = 12
RANK_ID_BYTES, RANK_HASH_BITS = 5, 23
# What readers call a record that has no id. It changes with the sharding.
POSITIONAL_ID = re.compile(r"\A\Z|[:@#]\d+(\.\d+)?\Z")

LINE_END, GAP, MARK = range(3)
# One of those three for each character, or its lower case if it is a letter or a digit.
ROLES = np.where(CLASSES < DIGIT, MARK, FOLDED)
ROLES[CLASSES <= INVISIBLE] = GAP
ROLES[CLASSES == NEWLINE] = LINE_END


class Paragraphs(NamedTuple):
    """Parallel arrays, in the order of a batch's text."""

    starts: np.ndarray
    ends: np.ndarray
    documents: np.ndarray  # places among the batch's ids
    id_hashes: np.ndarray
    fingerprints: np.ndarray
    variants: np.ndarray
    ranks: np.ndarray  # of their documents, to choose among copies of one variant


def find_paragraphs(batch: Batch) -> Paragraphs:
    """A long one is known by its letters, a short one by its document's, and a short document by id too."""
    starts, ends, words, letters, variants = _scan(code_points(batch.text + "\n\n\n"), ROLES)
    documents = batch.documents_at(starts)
    id_hashes = np.array([text_hash(id) for id in batch.ids], np.int64)[documents]
    if batch.words is not None:
        spans = zip(starts.tolist(), ends.tolist(), strict=True)
        variants ^= np.array([_annotation_hash(batch.words, *span) for span in spans], np.int64)

    def of_document(values: np.ndarray) -> np.ndarray:
        sums = np.zeros(len(batch.ids), np.int64)
        np.add.at(sums, documents, values)
        return sums[documents]

    places, is_brief = cumcount(documents), of_document(words) < FEWEST_WORDS
    offsets = np.array(batch.offsets, np.int64)[documents]
    wholes = _combined(of_document(_combined(letters, places)) ^ (id_hashes * is_brief), offsets)
    is_fragment = (offsets > 0) & (of_document(words) == words)  # of a paragraph that had to be cut
    fingerprints = np.where((words >= FEWEST_WORDS) & ~is_fragment, letters, _combined(wholes, places))
    lasting_ids = ["" if POSITIONAL_ID.search(id) else id for id in batch.ids]
    has_id = np.array(list(map(bool, lasting_ids)))[documents]
    fingerprints[is_brief & ~has_id] = NO_FINGERPRINT
    ranks = np.array(list(map(_rank, lasting_ids, batch.cells)), np.int64)[documents]
    ranks ^= of_document(letters) & 2**RANK_HASH_BITS - 1
    return Paragraphs(starts, ends, documents, id_hashes, fingerprints, variants, ranks)


def without(batch: Batch, paragraphs: Paragraphs, is_dropped: np.ndarray) -> Batch:
    """Spaces take their place, so that all else stays where it was."""
    pieces, done = [], 0
    spans = paragraphs.starts[is_dropped].tolist(), paragraphs.ends[is_dropped].tolist()
    for start, end in zip(*spans, strict=True):
        pieces += [batch.text[done:start], " " * (end - start)]
        done = end
    return batch._replace(text="".join([*pieces, batch.text[done:]]))


def text_hash(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest(), signed=True)


def _rank(id: str, cells: tuple[str, ...]) -> int:
    """The id's opening above a hash. Examples need the copy of the lowest id, so it is parsed anyway."""
    spelt = id.encode(errors="replace")
    opening = int.from_bytes(spelt[:RANK_ID_BYTES].ljust(RANK_ID_BYTES, b"\0"))
    return opening << RANK_HASH_BITS | crc32("\0".join(cells).encode(), crc32(spelt)) % 2**RANK_HASH_BITS


def _annotation_hash(words: list[Word], start: int, end: int) -> int:
    first, last = (bisect_left(words, place, key=lambda word: word.start) for place in (start, end))
    rows = (
        f"{pos} {head - first} {relation} {at - start}" for _, pos, head, relation, at in words[first:last]
    )
    return text_hash(" ".join(rows))


@inlined
def _mixed(code: int, value: int) -> int:
    product = np.uint64(code ^ value) * np.uint64(0x9E3779B97F4A7C15)
    return int(np.int64(product ^ product >> np.uint64(29)))


@kernel
def _combined(codes: np.ndarray, values: np.ndarray) -> np.ndarray:
    """Mixed so well that sums of them differ too."""
    combined = np.empty_like(codes)
    for n in range(len(codes)):
        combined[n] = _mixed(_mixed(_mixed(codes[n], values[n]), 0), 0)
    return combined


@kernel
def _scan(text: np.ndarray, roles: np.ndarray) -> np.ndarray:
    """Rows of start, end, words, a hash of the letters and a hash of everything, for each run of full lines.

    The text ends in three newlines, so the last paragraph is closed and looking one ahead is safe.
    """
    found = np.empty((len(text) // 2, 5), np.int64)
    count = i = start = end = words = letters = everything = 0
    while i < len(text) - 1:
        is_blank, is_in_word = True, False
        while (role := roles[text[i]] if text[i] < len(roles) else text[i]) != LINE_END:
            is_letter = role > MARK
            everything = _mixed(everything, text[i])
            letters ^= (letters ^ _mixed(letters, role)) & -int(is_letter)  # an `if` doubles the time
            words += is_letter & (not is_in_word)
            is_in_word = is_letter | (is_in_word & (role != GAP))
            is_blank &= role == GAP
            i += 1
        line_end = i
        i += 2 if text[i] == 13 and text[i + 1] == 10 else 1
        if not is_blank:
            end, everything = line_end, _mixed(everything, text[line_end] * (i - line_end))
            found[count] = start, end, words, letters, everything
        if is_blank or text[line_end] == 0x2029:
            count += end > start
            start, words, letters, everything = i, 0, 0, 0
    return found[:count].T.copy()
