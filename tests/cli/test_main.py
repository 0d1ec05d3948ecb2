import subprocess
import sys

from adjspark.cli.main import main
from tests.synthetic import reviews, write_shards


def test_help_and_a_settings_error_load_nothing_heavy():
    script = (
        "import sys; from adjspark.cli.main import main;"
        "code = main(['run', 'in', '-o', 'out', '--top', '1']);"
        "print(code, *{'numpy', 'pyarrow', 'pyspark'} & set(sys.modules))"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (result.stdout, result.stderr) == ("2\n", "adjspark: top must be at least 2, not 1.\n")


def test_the_end_says_what_was_read_and_skipped_and_where_it_is(no_spark, tmp_path, capsys):
    corpus = write_shards(tmp_path / "in", [*reviews(200), {"id": "no text"}], shards=1)
    with open(corpus / "part-00.jsonl", "a") as file:
        file.write("{broken\n")
    (corpus / "_SUCCESS").touch()
    command = ["run", str(corpus), "-o", str(tmp_path / "run"), "--method", "paper"]
    assert main(command) == 0
    shown = capsys.readouterr()
    for expected in (
        "spotless",
        "Read 200 documents",
        "1 records (malformed)",
        "part-00.jsonl:202",
        "_SUCCESS",
    ):
        assert expected in shown.out
    assert str(tmp_path / "run" / "snapshots" / "000001") in shown.out
    assert "Parsing 1 shard" in shown.err

    assert main(command) == 0
    assert "Nothing changed" in capsys.readouterr().out


def test_a_file_name_cannot_drive_the_terminal(no_spark, tmp_path, capsys):
    assert main(["cluster", str(tmp_path / "\x1b[2J")]) == 1
    assert "\\x1b[2J is not a run folder" in capsys.readouterr().err
