import json
import os
import shutil

import pytest

import adjspark
from adjspark.cli.main import main
from adjspark.extraction import counting
from adjspark.pipeline import repeats
from tests.runs import EngineWithoutSpark, contents_of, counts_of, files_in, unpacked
from tests.synthetic import reviews, write_shards

SPAM = "Book our purple hotel now, with its hot but not filthy rooms and a tiny, even huge, pool."
LINE = "They gave us a {} towel and then they left us all alone there."


@pytest.fixture
def counted(no_spark, tmp_path):
    """Counts dumps of texts, or of whole records, into one folder. Returns the summary's statistics."""

    def counted(*dumps, **settings):
        for number, dump in enumerate(dumps):
            records = [each if isinstance(each, dict) else {"text": each} for each in dump]
            write_shards(tmp_path / "in", records, 1, prefix=str(number))
        return adjspark.extract(tmp_path / "in", tmp_path / "run", **settings).statistics

    return counted


@pytest.fixture
def words_parsed(monkeypatch):
    sizes, add = [], counting.CountAccumulator.add

    def watched(self, batch, *rest):
        sizes.append(len(batch.text.split()))
        add(self, batch, *rest)

    monkeypatch.setattr(counting.CountAccumulator, "add", watched)
    return sizes


def words_in(records):
    return sum(len(record["text"].split()) for record in records)


def test_the_same_review_5000_times_counts_once(counted, tmp_path, words_parsed):
    statistics = counted([SPAM] * 3000, [f"A grim tale\n\n{SPAM}"] * 2000)
    run = adjspark.open_run(tmp_path / "run")
    assert (run.nouns("purple"), run.nouns("grim")) == ({"hotel": 1}, {"tale": 1})
    assert (statistics["documents"], statistics["paragraphs"], statistics["repeats"]) == (5000, 2, 6998)
    assert sum(words_parsed) < 200


def test_a_footer_on_every_page_counts_once_and_short_paragraphs_always(counted, tmp_path):
    pages = [f"{review['text']}\n\nA grim tale\n\n{SPAM}" for review in reviews(30)]
    assert counted(pages[:20], [*pages[20:], *["A grim tale"] * 5], ["A grim tale"] * 5)["repeats"] == 29
    run = adjspark.open_run(tmp_path / "run")
    assert (run.nouns("purple"), run.nouns("grim")) == ({"hotel": 1}, {"tale": 40})


def test_a_dump_saved_twice_with_spam_gives_the_clean_runs_scales(no_spark, tmp_path):
    brief = [{"id": f"brief-{number}", "text": "A very hot bath."} for number in range(9)]
    spam = [{"id": f"spam-{number}", "text": SPAM} for number in range(5000)]
    write_shards(tmp_path / "once", reviews(200) + brief + spam[:1], 1)
    write_shards(tmp_path / "twice", (reviews(200) + brief) * 2 + spam[::-1], 13)
    for name in ("once", "twice"):
        adjspark.find_scales(tmp_path / name, tmp_path / f"{name}-run")
    once, twice = contents_of(tmp_path / "once-run"), contents_of(tmp_path / "twice-run")
    assert twice.pop("statistics") == once.pop("statistics") | {"documents": 5418, "repeats": 5208}
    assert twice == once


def test_the_summaries_say_how_many_were_repeats_unless_they_are_kept(job, tmp_path, capsys):
    corpus = write_shards(tmp_path / "in", reviews(60) + [{"text": SPAM}] * 1235, 2)
    command = ["run", str(corpus), "-o", str(tmp_path / "run")]
    for flags, said, shown, purple in (
        ([], "1,234 paragraphs (repeats)", "1,234", 1),
        (["--keep-repeats"], "nothing", "all were counted", 1235),
    ):
        assert main(command + flags) == 0 and f"Skipped {said}." in capsys.readouterr().out
        summary = job(*command, *flags)
        assert summary["repeats"] == (None if flags else 1234)
        with open(summary["report"], encoding="utf-8") as report:
            assert f"Repeated paragraphs</th><td>{shown}<" in report.read()
        assert adjspark.open_run(tmp_path / "run").nouns("purple") == {"hotel": purple}


def test_a_folder_with_no_count_of_repeats_regroups_and_reports(job, tmp_path):
    summary = job("cluster", unpacked("format-1", tmp_path))
    assert (summary["snapshot"], summary["repeats"]) == (2, None)
    with open(summary["report"], encoding="utf-8") as report:
        assert "all were counted" in report.read()


def test_copies_that_parse_differently_leave_nothing_of_the_one_not_counted(counted, tmp_path):
    joined, parted = LINE.format("dark-blue"), LINE.format("dark. Blue")
    counted([joined], [parted])
    one_way = counts_of(tmp_path / "run")
    counted([parted, joined], [])
    assert counts_of(tmp_path / "run")["counts"] == one_way["counts"]
    assert {row[:3] for row in one_way["examples"]} <= {row[:3] for row in one_way["counts"]}
    alone = []
    for text in (joined, parted):
        counted([text, SPAM], [])
        alone.append(counts_of(tmp_path / "run"))
    counted([joined], [parted, SPAM])
    assert [counts_of(tmp_path / "run")[name] for name in ("counts", "adjectives", "nouns")] in [
        [each[name] for name in ("counts", "adjectives", "nouns")] for each in alone
    ]


@pytest.mark.parametrize("gap", [" ", "\n\n"])
@pytest.mark.parametrize("name", ["long.txt", "long.jsonl"])
def test_the_pieces_of_a_long_document_are_no_repeats_of_each_other(no_spark, tmp_path, name, gap):
    sentences = 110_000
    text = f"{'We saw a big dog.':>{32 - len(gap)}}{gap}" * sentences  # so that every cut falls alike
    for folder in ("a", "b"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / name).write_text(text if name == "long.txt" else json.dumps({"text": text}))
    run = adjspark.extract([tmp_path / "a", tmp_path / "b"], tmp_path / "run")
    assert run.nouns("big") == {"dog": sentences}


def test_where_and_limit_choose_documents_before_repeats_are_sought(counted):
    dumps = [[{"stars": stars, "text": SPAM} for stars in (first, 2, 2)] for first in (1, 3)]
    assert counted(*dumps, where="stars=3")["repeats"] == 0
    assert counted(where="stars=2")["repeats"] == 3
    statistics = counted(limit=4)
    assert (statistics["documents"], statistics["paragraphs"], statistics["repeats"]) == (4, 1, 3)


def test_treebanks_repeat_by_the_sentence_and_keep_their_annotation(no_spark, tmp_path):
    def sentence(word, pos="ADJ", relation="amod"):
        syntax = {word: (pos, 6, relation), "towel": ("NOUN", 2, "obj"), "gave": ("VERB", 0, "root")}
        rows = [(form, *syntax.get(form, ("X", 2, "dep"))) for form in LINE.format(word).split()]
        return "".join("{}\t{}\t_\t{}\t_\t_\t{}\t{}\t_\t_\n".format(n, *row) for n, row in enumerate(rows, 1))

    def nouns_of(*treebanks):
        shutil.rmtree(tmp_path / "in", ignore_errors=True)
        (tmp_path / "in").mkdir()
        for number, sentences in enumerate(treebanks):
            (tmp_path / "in" / f"{number}.conllu").write_text("\n".join(sentences))
        run = adjspark.extract(tmp_path / "in", tmp_path / "run")
        return [run.nouns(word) if word in run else None for word in ("wet", "dry", "red")]

    wet, dry, red = map(sentence, ("wet", "dry", "red"))
    assert nouns_of([wet, wet, dry], [red, dry, wet]) == [{"towel": 1}] * 3
    both = [dry, sentence("dry", "NOUN", "compound")]
    assert nouns_of([wet, *both]) == nouns_of([wet, *both[::-1]]) == nouns_of([wet], *zip(both))


def test_a_new_shard_costs_little_more_than_its_own_parse(counted, tmp_path, words_parsed):
    old = reviews(100)
    counted(old, reviews(100, seed=1) + old[:50])
    for number, new in enumerate(
        [
            old,
            reviews(100, seed=2) + old[:3],
            [{"text": f" {review['text']}"} for review in old[45:55]] + reviews(90, seed=3),  # other variants
        ]
    ):
        words_parsed.clear()
        write_shards(tmp_path / "in", new, 1, prefix=f"+{number}")  # first by path, although the newest
        counted()
        assert words_in(new) <= sum(words_parsed) <= 1.15 * words_in(new)


def test_a_corpus_of_usual_size_needs_no_shuffle_of_its_own(counted, monkeypatch):
    relays, shuffle = [], EngineWithoutSpark.shuffle
    monkeypatch.setattr(
        EngineWithoutSpark, "shuffle", lambda *given: relays.append(given[5:]) or shuffle(*given)
    )
    counted([SPAM], [SPAM])
    assert not any(relays)
    monkeypatch.setattr(repeats, "PARAGRAPHS_PER_BUCKET", repeats.OPENING_COST)
    assert counted([SPAM], [SPAM], [SPAM])["repeats"] == 2 and any(relays)


def test_a_shard_that_changed_unseen_is_refused_and_nothing_is_lost(job, tmp_path):
    records = reviews(20) + [{"text": SPAM}, {"text": SPAM}] + reviews(20, seed=1)
    corpus = write_shards(tmp_path / "in", records, 2)
    job("extract", corpus, "-o", tmp_path / "run")
    before, changed = counts_of(tmp_path / "run"), corpus / "part-01.jsonl"
    stamp = changed.stat().st_mtime_ns
    changed.write_text(changed.read_text().replace("purple", "orange"))
    os.utime(changed, ns=(stamp, stamp))
    next(tmp_path.glob("run/shards/*-*.json")).unlink()
    assert "part-01.jsonl has changed" in job("extract", corpus, "-o", tmp_path / "run")["error"]
    assert counts_of(tmp_path / "run") == before
    changed.touch()
    assert job("extract", corpus, "-o", tmp_path / "run")["repeats"] == 0


def test_pruning_keeps_the_deductions_in_use_and_no_text(job, tmp_path):
    corpus = write_shards(tmp_path / "in", [{"text": SPAM}] * 3, 3)
    command = ("extract", corpus, "-o", tmp_path / "run", "--no-examples")
    job(*command)
    (corpus / "part-00.jsonl").unlink()
    job(*command)
    assert job("prune", tmp_path / "run")["shards_removed"] == 1
    assert len(list(tmp_path.glob("run/shards/*-*.json"))) == 1
    assert job(*command)["status"] == "unchanged"
    assert not any(b"purple hotel" in content for content in files_in(tmp_path / "run").values())
