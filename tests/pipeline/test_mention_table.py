"""The table holds just what was counted, whatever the sharding, the order and the folder's past."""

import random
from collections import Counter
from dataclasses import astuple

import pytest

import adjspark
from adjspark.corpus import field_values
from adjspark.counts import kinds
from adjspark.errors import AdjsparkError
from adjspark.extraction import batches, copies, mention_rows, vocabulary
from adjspark.query import mentions
from adjspark.query.mentions import table_of
from tests.extraction.evidence import made_up_documents
from tests.guests import FIELDS, guests
from tests.synthetic import write_shards

pytestmark = pytest.mark.usefixtures("no_spark")
COLUMNS = ["adjective", "noun", "negated", "modifier"]


def rows_of(run, columns=COLUMNS):
    blocks = table_of(run.results).scan(columns)
    return [tuple(row.values()) for block in blocks for row in block.select(columns).to_pylist()]


def answers_of(run):
    topics = [run.about("carpet", "towel", "front desk", by=field) for field in FIELDS]
    lines = sorted(str(astuple(line)) for line in run.concordance("clean").lines)
    return topics, run.contrast("score<=4", "score>=7"), lines


@pytest.fixture
def tight_bounds(monkeypatch):
    def tighten():
        monkeypatch.setattr(batches, "BATCH_CHARACTERS", 900)
        monkeypatch.setattr(mention_rows, "BLOCK_ROWS", 50)
        monkeypatch.setattr(mentions, "BYTES_AT_ONCE", 3000)
        monkeypatch.setattr(copies, "MOST_REMEMBERED", 9)

    return tighten


def with_copies(seed):
    """Whole documents and single paragraphs recur, under the same ids and fields and under others."""
    chance, records = random.Random(seed), guests(90, seed)
    for number, other in enumerate(guests(60, seed + 100)):
        copy = chance.choice(records)
        change = [{}, {"id": f"copy-{number}"}, {"score": other["score"]}, other | {"text": copy["text"]}]
        change.append(other | {"text": f"{other['text']}\n\n{copy['text']}"})
        records.append(copy | chance.choice(change))
    return records


@pytest.mark.parametrize("seed", range(3))
def test_its_rows_are_the_mentions_of_the_text(tmp_path, tight_bounds, monkeypatch, seed):
    texts = [document.text for document in made_up_documents(seed)]
    found = [each for own in adjspark.mentions(texts) for each in own]
    if seed:
        tight_bounds()
        monkeypatch.setattr(vocabulary, "MOST_WORDS", len(vocabulary.shared_vocabulary().lexicon.words) + 40)
    corpus = write_shards(tmp_path / "in", [{"text": text} for text in texts], 2)
    run = adjspark.extract(corpus, tmp_path / "run", keep_repeats=True)
    assert rows_of(run) == [(m.adjective, m.noun or "", m.negated, m.modifier or "") for m in found]
    for adjective in ("good", "naïve", "well-known"):
        words = [line.word for line in run.concordance(adjective).lines]
        assert words == [each.adjective_text for each in found if each.adjective == adjective]


@pytest.mark.parametrize("seed", range(3))
def test_a_repeated_paragraphs_mentions_count_once_as_its_counts_do(tmp_path, seed):
    run = adjspark.extract(write_shards(tmp_path / "in", with_copies(seed), 3), tmp_path / "run", by=FIELDS)
    counts = Counter()
    for row in run.totals.counts(kinds=[kinds.NOUN, kinds.SUBJECT]).to_pylist():
        counts[row["adjective"], row["item"]] += row["count"]
    assert run.statistics["repeats"] >= 60 and len(rows_of(run)) == run.statistics["adjectives"]
    assert Counter(row for row in rows_of(run, ["adjective", "noun"]) if row[1]) == counts


@pytest.mark.parametrize("seed", range(4))
def test_neither_sharding_nor_order_nor_bounds_change_an_answer(tmp_path, tight_bounds, seed):
    records, chance = with_copies(seed), random.Random(seed)
    plain = adjspark.find_scales(write_shards(tmp_path / "a", records, 1), tmp_path / "one", by=FIELDS)
    expected = answers_of(plain)
    chance.shuffle(records)
    tight_bounds()
    corpus = write_shards(tmp_path / "b", records, chance.randint(2, 6))
    assert answers_of(adjspark.find_scales(corpus, tmp_path / "many", by=FIELDS)) == expected


@pytest.mark.parametrize("has_ids", [True, False])
@pytest.mark.parametrize("keep_repeats", [True, False])
def test_adding_a_shard_gives_a_clean_runs_answers(tmp_path, keep_repeats, has_ids):
    records = [record | ({} if has_ids else {"id": None}) for record in with_copies(9)]
    corpus, settings = (
        write_shards(tmp_path / "in", records[:100], 2),
        {"by": FIELDS, "keep_repeats": keep_repeats},
    )
    adjspark.extract(corpus, tmp_path / "grown", **settings)
    write_shards(corpus, records[100:], 1, prefix="first")
    grown, clean = (adjspark.find_scales(corpus, tmp_path / name, **settings) for name in ("grown", "clean"))
    assert answers_of(grown) == answers_of(clean) and grown.concordance("hot") == clean.concordance("hot")


@pytest.mark.parametrize("condition", ["score=3", "meta.city=rome", "tags=spa", "score<=4", "tags!=spa"])
def test_a_values_counts_equal_those_of_a_run_on_that_value(tmp_path, condition):
    corpus = write_shards(tmp_path / "in", with_copies(5), 3)
    whole = adjspark.extract(corpus, tmp_path / "whole", by=FIELDS, keep_repeats=True)
    part = adjspark.extract(corpus, tmp_path / "part", where=condition, keep_repeats=True)
    within, alone = whole.about("carpet", "desk", where=condition), part.about("carpet", "desk")
    assert (within.others, within.others_negated) == (alone.others, alone.others_negated)
    side = whole.contrast(condition, "score>0").sides[0]
    assert (side.documents, side.mentions) == (part.statistics["documents"], part.statistics["adjectives"])
    field, _, value = condition.partition("=")
    if field in FIELDS:
        row = whole.about("carpet", "desk", by=field).table.set_index(field).loc[value]
        assert (row.documents, row.mentions) == (alone.overall.documents, alone.mentions)
        assert row.of_documents == part.statistics["documents"]


def test_a_long_document_is_one_document(tmp_path, tight_bounds):
    tight_bounds()
    records = [{"text": f"We saw a big dog on day {n}. " * 500, "kind": "long"} for n in range(3)]
    run = adjspark.extract(
        write_shards(tmp_path / "in", records, 1), tmp_path / "run", by="kind", keep_repeats=True
    )
    (row,) = run.about("dog", by="kind").subsets
    assert (row.documents, row.of_documents, row.mentions) == (3, 3, 1500)


@pytest.mark.parametrize(("repeated", "parsed"), [(1, 0), (200, 5)])
def test_too_many_values_are_refused_early_or_else_before_totalling(
    job, tmp_path, monkeypatch, repeated, parsed
):
    monkeypatch.setattr(field_values, "MOST_VALUES", 4)
    records = [{"text": "A hot bath.", "user": user} for user in range(5) for _ in range(repeated)]
    outcome = job("run", write_shards(tmp_path / "in", records, 5), "-o", tmp_path / "run", "--by", "user")
    assert "'user' has more values than the limit of 4" in outcome["error"]
    assert (
        len(list(tmp_path.glob("run/shards/*.json"))) == parsed and not (tmp_path / "run" / "totals").exists()
    )


def test_pruning_keeps_the_table_of_each_kept_snapshot_and_no_other(job, tmp_path):
    corpus, folder = write_shards(tmp_path / "in", with_copies(1), 2), tmp_path / "run"
    before = answers_of(adjspark.find_scales(corpus, folder, by=FIELDS))
    adjspark.find_scales(corpus, folder, examples=False)
    assert job("prune", folder, "--keep", 2)["shards_removed"] == 2
    assert answers_of(adjspark.open_run(folder, 1)) == before
    job("prune", folder)
    assert len(list(folder.glob("shards/*.passages.parquet"))) == 2
    assert adjspark.open_run(folder).about("towel").scales[0].examples == []


@pytest.mark.parametrize(
    "lost", ["shards/*.mentions.parquet", "shards/*.repeats.arrows", "totals/*/shards.json"]
)
def test_a_lost_file_gives_an_error_and_no_partial_answer(tmp_path, lost):
    run = adjspark.extract(write_shards(tmp_path / "in", with_copies(1), 2), tmp_path / "run")
    min((tmp_path / "run").glob(lost)).unlink()
    with pytest.raises(AdjsparkError, match="repeat `adjspark run`"):
        run.about("towel")


def test_a_store_that_is_no_disk(tmp_path):
    corpus = write_shards(tmp_path / "in", with_copies(2), 2)
    runs = (
        adjspark.find_scales(corpus, place, by=FIELDS)
        for place in (tmp_path / "run", f"memory://{tmp_path.name}")
    )
    assert answers_of(next(runs)) == answers_of(next(runs))
