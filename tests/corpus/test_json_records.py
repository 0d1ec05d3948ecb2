import json
import random

import pytest

from adjspark.errors import AdjsparkError

RECORDS = [{"id": n, "tags": ["a"], "text": f"a naïve plan, “{n}”"} for n in range(40)]
TEXTS = [record["text"] for record in RECORDS]
LINES = [json.dumps(record, ensure_ascii=False) for record in RECORDS]
LAYOUTS = {
    "crlf": "\r\n".join(LINES),
    "cr": "\r".join(LINES),
    "blank lines": "\n \n".join(["", *LINES, ""]),
    "joined files with BOMs": "".join(f"\ufeff{line}\n" for line in LINES),
    "trailing commas": ",\n".join(LINES),
    "array": json.dumps(RECORDS),
    "array of lines": "\ufeff[\r\n" + ",\r\n".join(LINES) + "\r\n]",
    "indented array": json.dumps(RECORDS, indent=2, ensure_ascii=False),
    "indented objects": "\n".join(json.dumps(record, indent=2) for record in RECORDS),
}


@pytest.mark.parametrize("name", ["a.json", "a.jsonl", "a"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(save, read_in_ranges, name, layout):
    for blocks in (1, 100):
        result = read_in_ranges(save(name, LAYOUTS[layout]), blocks)
        assert result.texts == TEXTS
        assert result.ids == [str(n) for n in range(40)]
        assert result.counts == {"documents": 40}


@pytest.mark.parametrize("ending", [-1, -20])
def test_a_truncated_array_fails(save, read, ending):
    with pytest.raises(AdjsparkError, match="a.json:1: truncated"):
        read(save("a.json", LAYOUTS["array"][:ending]))


def test_a_lone_surrogate_loses_only_itself(save, read):
    result = read(save("a.jsonl", r'{"id": "x\udc00", "text": "big\ud83d dog \ud83d\ude00"}'))
    assert (result.ids, result.texts, result.problems) == (["x"], ["big dog 😀"], [])


def test_what_python_writes_though_json_forbids_it(save, read):
    result = read(save("a.jsonl", '{"stars": NaN, "text": "hot\u2028tea"}\n{"text": NaN}\n{"text": "a\tb"}'))
    assert result.texts == ["hot\u2028tea", "a\tb"]
    assert result.counts == {"documents": 2, "no_text": 1}


def test_faults_are_counted_with_file_and_line(save, read):
    good = "\n".join(LINES).encode() + b"\n"
    path = save("a.jsonl", good + b'{"text": "cut\n' + good + b'{"text": "caf\xe9"}\n42\n')
    result = read(path)
    assert result.counts == {"documents": 80, "malformed": 2, "invalid_bytes": 1}
    assert [problem.split(": ")[0] for problem in result.problems] == [f"{path}:{n}" for n in (41, 82, 83)]


@pytest.mark.parametrize("seed", range(12))
def test_byte_ranges_change_nothing(save, read_in_ranges, seed):
    rng = random.Random(seed)
    lines = [b'{"text": "%s"}' % (b"x" * rng.choice([1, 2, 3, 9, 40, 40, 1500])) for _ in range(300)]
    for fault in (b"{oops", b'{"text": "\xff"}', b"{}", b"") * 3:
        lines.insert(rng.randrange(1, 300), fault)
    path = save("a.jsonl", [b"\n", b"\r\n", b"\r"][seed % 3].join(lines))
    whole = read_in_ranges(path, 10_000, max_bad_share=1)
    assert whole.counts == {"documents": 300, "malformed": 3, "invalid_bytes": 3, "no_text": 3}
    assert len(set(whole.ids)) == 300
    for blocks in (1, 3):
        assert vars(read_in_ranges(path, blocks, max_bad_share=1)) == vars(whole)


@pytest.mark.parametrize("depth", [1000, 100_000])
@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"text":', "}")])
def test_deep_nesting_is_skipped_or_refused(save, read, depth, opening, closing):
    deep = f'{{"text":{opening * depth}"a"{closing * depth}}}'
    assert read(save("a.jsonl", "\n".join([deep, *LINES]))).counts == {"documents": 40, "malformed": 1}
    with pytest.raises(AdjsparkError, match="nested too deeply"):
        read(save("a.json", f"[{deep}]"))
    with pytest.raises(AdjsparkError, match="no field 'body'|nested too deeply"):
        read(save("a.jsonl", deep), text_field="body")
