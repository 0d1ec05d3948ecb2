import random
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from itertools import zip_longest

import pytest

from adjspark.document import Document
from adjspark.extraction import batches, counting, phrases, vocabulary
from adjspark.extraction.counting import extract
from adjspark.extraction.lexicon import load_lexicon
from adjspark.extraction.mentions import pairs
from adjspark.options import ExtractionOptions
from tests.extraction.evidence import Evidence, evidence, invented_word, made_up_documents


def start_afresh():
    vocabulary._current_vocabulary.cache_clear()
    phrases._parser.cache_clear()


@pytest.fixture
def cramped(monkeypatch):
    """Makes batches tiny, and the vocabulary full after so many new words."""

    def cramp(new_words):
        monkeypatch.setattr(batches, "BATCH_CHARACTERS", 600)
        monkeypatch.setattr(vocabulary, "MOST_WORDS", len(load_lexicon().words) + new_words)
        start_afresh()

    return cramp


@pytest.mark.parametrize("seed", range(3))
def test_order_and_sharding_change_nothing(seed, parser):
    documents = made_up_documents(seed, 60)
    whole = evidence(*documents, parser=parser)
    random.Random(seed).shuffle(documents)
    shards = [evidence(*documents[start : start + 7], parser=parser) for start in range(0, 60, 7)]
    assert Evidence(tally for shard in shards for tally in shard.tallies).everything == whole.everything
    assert whole.statistics["pairs"] > 50


@pytest.mark.parametrize("limit", ["MOST_CHARACTERS", "MOST_COOCCURRENCES", None])
def test_batching_flushes_and_new_vocabularies_change_nothing(limit, cramped, monkeypatch):
    documents = made_up_documents(3)
    whole = evidence(*documents)
    cramped(10**5 if limit else 20)
    if limit:
        monkeypatch.setattr(counting, limit, 2000)
    in_pieces = evidence(*documents)
    assert len(in_pieces.tallies) > 3
    assert in_pieces.everything == whole.everything


def test_interleaved_extractions_do_not_disturb_each_other(cramped, monkeypatch):
    corpora = [made_up_documents(seed) for seed in (4, 5)]
    alone = [evidence(*corpus).everything for corpus in corpora]
    cramped(40)
    monkeypatch.setattr(counting, "MOST_CHARACTERS", 1500)
    turns = list(zip_longest(*(extract(corpus, ExtractionOptions()) for corpus in corpora)))
    assert [Evidence(filter(None, tallies)).everything for tallies in zip(*turns, strict=True)] == alone


def test_threads_do_not_disturb_each_other(cramped):
    def work(seed):
        documents = made_up_documents(seed)
        return evidence(*documents).everything, pairs([document.text for document in documents])

    alone = list(map(work, range(4)))
    cramped(300)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(4))) == alone


def test_memory_levels_off_under_endless_new_words(cramped, monkeypatch):
    cramped(3000)
    monkeypatch.setattr(batches, "BATCH_CHARACTERS", 10_000)
    chance = random.Random(0)
    texts = (" ".join(f"the {invented_word(chance)}ous dog" for _ in range(100)) for _ in range(400))
    evidence("a big house")
    tracemalloc.start()
    try:
        tallies = extract((Document("", text) for text in texts), ExtractionOptions())
        held = [tracemalloc.get_traced_memory()[0] for _ in tallies]
    finally:
        tracemalloc.stop()
    assert len(held) > 8
    assert max(held[-4:]) < max(held[1:4]) + 300_000  # keeping the words would take over 2 MB


def test_no_documents_give_one_empty_tally():
    (tally,) = evidence().tallies
    assert (tally.counts.num_rows, tally.examples.num_rows, tally.statistics["words"]) == (0, 0, 0)


def test_examples_can_be_turned_off():
    documents = made_up_documents(6)
    without = evidence(*documents, examples=False)
    assert not without.examples
    assert without.counts == evidence(*documents).counts
