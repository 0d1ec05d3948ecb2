import gzip

import pytest

from adjspark.corpus.listing import list_shards
from adjspark.corpus.log import MAX_PROBLEMS, ReadLog
from adjspark.corpus.reading import check_readable, read_documents
from adjspark.errors import AdjsparkError
from adjspark.options import ReadOptions

GOOD = '{"text": "hot tea"}\n'


def test_too_many_faults_fail_the_shard(save, read):
    path = save("a.jsonl", GOOD * 400 + "{oops\n" * 30)
    with pytest.raises(AdjsparkError, match=r"30 of 430 records are malformed.*a.jsonl:401"):
        read(path)
    result = read(path, max_bad_share=0.1)
    assert (result.counts["malformed"], len(result.problems)) == (30, MAX_PROBLEMS)


def test_faults_bunched_at_the_opening_do_not_fail_a_sound_shard(save, read):
    assert read(save("a.jsonl", "{oops\n" * 30 + GOOD * 1000)).counts == {"documents": 1000, "malformed": 30}


def test_one_malformed_record_passes_unless_none_is_allowed(save, read):
    path = save("a.jsonl", GOOD + "{oops")
    assert read(path).counts == {"documents": 1, "malformed": 1}
    with pytest.raises(AdjsparkError, match="malformed"):
        read(path, max_bad_share=0)


@pytest.mark.parametrize("line", [b'{"body": "hot tea"}\n', b'{"text": "caf\xe9"}\n'])
def test_the_first_look_finds_a_wrong_field_or_encoding(save, line):
    shards = list_shards([str(save("a.jsonl", line * 30_000))], ReadOptions()).shards
    with pytest.raises(AdjsparkError, match="--text-field|--encoding"):
        check_readable(shards, ReadOptions())


def test_limit(save, read):
    assert read(save("a.jsonl", GOOD * 9), limit=4).counts == {"documents": 4}


def test_a_six_million_character_document(save, read):
    text = "naïve " * 999_999 + "ending"
    assert read(save("a.jsonl", [{"text": text}])).texts == [text]
    assert read(save("a.csv", f'id,text\n1,"{text}"\n')).texts == [text]


@pytest.mark.parametrize(("name", "opening"), [("a.jsonl", '{"text":"'), ("a.json", '[{"text":"'), ("a", "")])
def test_a_record_past_the_limit_is_refused(save, read, monkeypatch, name, opening):
    monkeypatch.setattr("adjspark.corpus.source.MAX_RECORD_BYTES", 2 << 20)
    with pytest.raises(AdjsparkError, match="over the limit of 2 MiB"):
        read(save(name, opening + "x" * (5 << 20)))


def test_packed_files_read_as_they_do_alone(tmp_path, save, read):
    paths = [save(f"{n:03}.txt", f"hot tea {n}") for n in range(150)]
    assert len(list_shards([str(tmp_path)], ReadOptions()).shards) == 1
    assert read(tmp_path).documents == read(*paths[:75]).documents + read(*paths[75:]).documents


def test_a_file_that_has_gone_since_it_was_listed(save):
    path = save("a.txt", "hot tea")
    (shard,) = list_shards([str(path)], ReadOptions()).shards
    path.unlink()
    with pytest.raises(AdjsparkError, match="Cannot read .*a.txt"):
        list(read_documents(shard, ReadOptions(), ReadLog()))


@pytest.mark.parametrize(
    "setting", [{"encoding": "ansi"}, {"format": "yaml"}, {"limit": 0}, {"max_bad_share": 5}]
)
def test_bad_options_are_quoted(setting):
    with pytest.raises(AdjsparkError, match=str(*setting.values())):
        ReadOptions(**setting)


BEFORE_BLANKS = {"a.jsonl": GOOD, "a.csv": "text\nhot tea\n", "a.txt": "hot tea\n"}


@pytest.mark.parametrize("name", BEFORE_BLANKS)
def test_endless_blank_lines_are_refused(save, read, monkeypatch, name):
    monkeypatch.setattr("adjspark.corpus.source.MAX_RECORD_BYTES", 4 << 20)
    members = gzip.compress(BEFORE_BLANKS[name].encode()) + gzip.compress(b"\n" * (1 << 20)) * 6
    with pytest.raises(AdjsparkError, match="over the limit of 4 MiB of blank lines"):
        read(save(f"{name}.gz", members))


@pytest.mark.parametrize("blank", ["\n", " \r\n", "\r"])
@pytest.mark.parametrize(("name", "fault"), [("a.jsonl", "{oops"), ("a.csv", '"oops')])
def test_lines_are_counted_across_many_blank_ones(save, read, name, fault, blank):
    result = read(save(name, BEFORE_BLANKS[name] + blank * 2_000_000 + fault))
    assert result.texts == ["hot tea"]
    assert f":{BEFORE_BLANKS[name].count(chr(10)) + 2_000_001}: " in result.problems[0]
