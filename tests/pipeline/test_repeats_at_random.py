"""Random dumps come and go, and the totals always equal a plain count of what is there."""

import random
import re

import pytest

import adjspark
from adjspark.counts.adding import add_counts, lowest_examples
from adjspark.document import Document
from adjspark.extraction import batches, copies
from adjspark.extraction.counting import extract
from adjspark.options import ExtractionOptions
from adjspark.pipeline import repeats
from tests.extraction.evidence import Evidence
from tests.runs import counts_of
from tests.synthetic import reviews, write_shards

SHORT = ["A hot bath.", "Such a tiny, dirty room!", "The bad song was very long."]
HARMLESS = [str, str, lambda text: f"<p>{text.replace(' ', '  ')}</p>", lambda text: f"{text} \r"]
TELLING = [
    *HARMLESS,
    str.upper,
    lambda text: text.replace(" old ", "-old, "),
    lambda text: text.replace(".", ""),
]


def dump(chance, spellings):
    pool = SHORT * 4 + [review["text"] for review in reviews(chance.choice([5, 60]))]
    records = []
    for _ in range(chance.randrange(5, 40)):
        paragraphs = (chance.choice(spellings)(chance.choice(pool)) for _ in range(chance.randint(1, 3)))
        records.append({"id": str(chance.randrange(30)), "text": "\n\n".join(paragraphs)})
    return records + chance.sample(records, 4)


def counted_once(records):
    """The reference: the paragraphs that count, and the number of repeats."""
    kept, seen = {}, 0
    for record in records:
        paragraphs = record["text"].split("\n\n")
        words = [tuple(re.findall(r"\w+", re.sub("</?p>", "", text))) for text in paragraphs]
        whole = (*words, record["id"] if sum(map(len, words)) < 12 else None)
        for place, text in enumerate(paragraphs):
            kept.setdefault(words[place] if len(words[place]) >= 12 else (whole, place), text)
            seen += 1
    return list(kept.values()), seen - len(kept)


def rows_of(table):
    return sorted(tuple(row.values()) for row in table.to_pylist())


def changing_corpus(seed, spellings, folder, monkeypatch):
    """After each change, the records that are there and the run on them. Odd seeds meet every bound."""
    chance, dumps = random.Random(seed), {}
    if seed % 2:
        monkeypatch.setattr(repeats, "PARAGRAPHS_PER_BUCKET", repeats.OPENING_COST // 2)
        monkeypatch.setattr(repeats, "BYTES_AT_ONCE", 200)
        monkeypatch.setattr(copies, "MOST_REMEMBERED", 9)
        monkeypatch.setattr(batches, "BATCH_CHARACTERS", 1500)
    for step in range(7):
        if len(dumps) > 1 and chance.random() < 0.4:
            dumps.pop(name := chance.choice(list(dumps)))
            (folder / "in" / f"{name}-00.jsonl").unlink()
        if not step or chance.random() < 0.8:
            is_copy = dumps and chance.random() < 0.2
            records = chance.choice(list(dumps.values())) if is_copy else dump(chance, spellings)
            dumps[name := f"{chance.random():.9f}"] = records
            write_shards(folder / "in", records, 1, prefix=name)
        yield sum(dumps.values(), []), adjspark.extract(folder / "in", folder / "run")


@pytest.mark.parametrize("seed", range(6))
def test_totals_equal_a_plain_count(seed, no_spark, tmp_path, monkeypatch):
    for records, run in changing_corpus(seed, HARMLESS, tmp_path, monkeypatch):
        texts, repeated = counted_once(records)
        once = list(extract((Document("", text) for text in texts), ExtractionOptions()))
        every = extract((Document(record["id"], record["text"]) for record in records), ExtractionOptions())
        assert rows_of(run.totals.counts()) == rows_of(add_counts([tally.counts for tally in once]))
        assert rows_of(run.totals.examples()) == rows_of(lowest_examples([tally.examples for tally in every]))
        expected = {"documents": len(records), "paragraphs": len(texts), "repeats": repeated}
        assert (expected | Evidence(once).statistics).items() <= run.statistics.items()


@pytest.mark.parametrize("seed", range(6))
def test_neither_shards_nor_history_decide_which_copy_counts(seed, no_spark, tmp_path, monkeypatch):
    for step, (records, run) in enumerate(changing_corpus(seed, TELLING, tmp_path, monkeypatch)):
        random.Random(step).shuffle(records)
        afresh = adjspark.extract(write_shards(tmp_path / f"in-{step}", records, 1), tmp_path / f"run-{step}")
        assert counts_of(tmp_path / "run") == counts_of(tmp_path / f"run-{step}")
        assert run.totals.statistics | {"shards": 1} == afresh.totals.statistics
