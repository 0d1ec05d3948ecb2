import csv
import io
import re
from dataclasses import asdict

import pyarrow.parquet as pq
import pytest

import adjspark
from adjspark.cli.main import main
from tests.runs import files_in
from tests.synthetic import reviews, write_shards


@pytest.fixture
def counted(tmp_path, no_spark):
    def counted(*texts, **settings):
        records = reviews(5) + [{"id": "own", "text": text} for text in texts]
        return adjspark.extract(write_shards(tmp_path / "in", records, 1), tmp_path / "run", **settings)

    return counted


@pytest.mark.parametrize(
    ("filters", "query"),
    [
        ({}, "score > 0"),
        ({"noun": "Towels", "negated": False}, "noun == 'towel' and not negated"),
        (
            {"negated": True, "where": ["score<3", "meta.city=oslo"]},
            "negated and score < 3 and city == 'oslo'",
        ),
        ({"modifier": "Very"}, "modifier == 'very'"),
    ],
)
def test_every_use_is_given_in_the_corpuss_order(guest_run, guest_mentions, filters, query):
    lines = guest_run.concordance("cleaner", **filters).lines
    expected = guest_mentions.query(f"adjective == 'clean' and {query}")
    assert len(lines) > 3 and {line.word for line in lines} == {"clean"}
    assert [(line.document, line.negated, line.fields["meta.city"]) for line in lines] == list(
        zip(expected.id, expected.negated, expected.city, strict=True)
    )
    assert guest_run.concordance("clean", limit=3, **filters).lines == lines[:3]


def test_the_command_aligns_on_the_word(guest_run, job, capsys):
    command, lines = (
        ["concordance", guest_run.folder.place.url, "hot", "soup"],
        guest_run.concordance("hot", "soup").lines,
    )
    assert job(*command)["lines"] == list(map(asdict, lines))
    assert job(*command, "--where", "score>10")["lines"] == []
    assert main(command) == 0
    *shown, total = capsys.readouterr().out.splitlines()
    assert total == f"{len(lines)} uses of hot"
    assert set.intersection(*({found.start() for found in re.finditer("hot", line)} for line in shown))
    assert all(text.endswith(f"[{line.document}]") for text, line in zip(shown, lines, strict=True))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (
            "Café 😀 one. Then\ta naïve,\ngreedy clerk — é left! Two.",
            ("Then a naïve, ", "greedy", " clerk — é left!"),
        ),
        ("Title\n\nA greedy clerk\n\nMore", ("A ", "greedy", " clerk")),
        (
            "it " * 30 + "a greedy clerk" + " on" * 30,
            ("…" + "it " * 11 + "a ", "greedy", " clerk" + " on" * 11 + "…"),
        ),
        (f"{'x' * 5000} a greedy clerk {'x' * 5000}", ("…a ", "greedy", " clerk…")),
        (
            "Mail jo@example.com, a greedy clerk, on 020 7946 0958.",
            ("Mail [email], a ", "greedy", " clerk, on [phone]."),
        ),
    ],
    ids=["sentence", "paragraph", "cut", "overlong", "masked"],
)
def test_the_text_to_either_side(counted, text, line):
    (found,) = counted(text).concordance("greedy").lines
    assert (found.left, found.word, found.right) == line


def test_text_drives_neither_a_terminal_nor_a_spreadsheet(counted, capsys):
    command = ["concordance", counted("=cmd \x1b[2J a greedy clerk").folder.place.url, "greedy"]
    assert main(command) == 0 and "\x1b" not in capsys.readouterr().out
    assert main([*command, "--csv"]) == 0
    assert list(csv.reader(io.StringIO(capsys.readouterr().out)))[1][1] == "'=cmd \\x1b[2J a "


def test_without_examples_no_text_is_stored_and_it_says_so(counted, job, tmp_path):
    run = counted("A greedy clerk.", examples=False)
    assert "--no-examples" in job("concordance", run.folder.place, "greedy")["error"]
    assert [pq.read_table(path).num_rows for path in files_in(tmp_path) if "passages" in path.name] == [0]
    assert run.about("clerk").others == {"greedy": 1}
