import os
import subprocess
import sys

import adjspark
from adjspark.cli.main import main
from adjspark.pipeline.jobs import Job
from tests.processes import PROJECT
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


def exit_code_with_no_reader(*arguments):
    script = (
        "import sys; from adjspark.cli.main import main; from tests.runs import without_spark\n"
        "with without_spark(): sys.exit(main(sys.argv[1:]))"
    )
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        command = [sys.executable, "-c", script, *map(str, arguments)]
        return subprocess.run(command, stdout=pipe, stderr=pipe, cwd=PROJECT).returncode


def test_a_run_finishes_although_its_log_is_closed(review_corpus, tmp_path):
    assert exit_code_with_no_reader("run", review_corpus, "-o", tmp_path) == 0
    assert adjspark.open_run(tmp_path).scales


def test_a_failure_keeps_its_exit_code_although_its_log_is_closed():
    assert exit_code_with_no_reader("run", "in", "-o", "out", "--top", 1, "--json") == 2


def test_another_broken_pipe_is_no_success(job, monkeypatch):
    def break_pipe(*_):
        raise BrokenPipeError

    monkeypatch.setattr(Job, "cluster", break_pipe)
    assert job("cluster", "out")["exit_code"] == 1
