"""No command writes over an input, and every other file can be written again."""

import os
import shutil
from pathlib import Path

import pytest

import adjspark
from adjspark.cli.main import main
from tests.runs import files_in, unpacked, without_spark
from tests.synthetic import ADJECTIVES, SETS, reviews, write_shards


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A run on inputs that were named from their own folder, beside an empty folder to work in."""
    folder = tmp_path_factory.mktemp("project")
    write_shards(folder / "data", reviews(200), shards=2)
    (folder / "elsewhere").mkdir()
    (folder / "words.txt").write_text("\n".join(ADJECTIVES))
    (folder / "settings.toml").write_text('adjectives = "words.txt"')
    (folder / "points.csv").write_text("name,x,y\na,0,0\nb,0,1\nc,5,5\nd,5,6\n")
    rows = "".join(f"{number}\t{word}\n" for number, words in enumerate(SETS) for word in words)
    (folder / "judges.tsv").write_text(f"group\tword\n{rows}")
    with pytest.MonkeyPatch.context() as patch, without_spark():
        patch.chdir(folder)
        assert main("run data -o out --config settings.toml -q".split()) == 0
    return folder


@pytest.fixture
def elsewhere(project, monkeypatch):
    monkeypatch.chdir(project / "elsewhere")
    yield
    for path in Path().iterdir():
        path.unlink()


@pytest.fixture
def refuses(job):
    def refuses(command, folder=".."):
        before = files_in(Path(folder))
        outcome = job(*command.split())
        return "would be lost" in outcome.get("error", "") and files_in(Path(folder)) == before

    return refuses


def can_write_again(job, run, path):
    return [job("export", run, "-o", path, "--format", kind)["exit_code"] for kind in ("csv", "json")] == [
        0,
        0,
    ]


@pytest.mark.parametrize(
    "command",
    [
        "export ../out --format csv -o ../data/part-00.jsonl",
        "export ../out --format csv -o {project}/elsewhere/../data//part-01.jsonl",
        "export ../out --format csv -o file://{project}/data/part-00.jsonl",
        "export ../out --format csv -o local://{project}/data/part-00.jsonl",
        "export ../out --format csv -o ../words.txt",
        "export ../out --format csv -o ../settings.toml",
        "export ../out -o ../out/latest.json",
        "report ../out -o ../data/part-00.jsonl",
        "fit ../out --groups ../judges.tsv -o ../data/part-00.jsonl",
        "anchor --run ../out --adjectives ../words.txt -o ../data/part-00.jsonl",
        "anchor --run ../out --adjectives ../words.txt -o ../out/snapshots/000001/groups.parquet",
        "experiment stability ../out --adjectives ../words.txt -o ../data/part-00.jsonl",
    ],
)
def test_an_input_is_refused_from_another_folder(project, elsewhere, refuses, command):
    assert refuses(command.format(project=project))


@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize(
    "command, input",
    [
        ("export ../out --format csv -o chance.png", "data/part-00.jsonl"),
        ("evaluate ../out --judges ../judges.tsv --plots .", "judges.tsv"),
        ("anchor --points ../points.csv -o chance.png", "points.csv"),
        ("anchor --points ../points.csv --plot chance.png", "points.csv"),
        ("experiment sweep ../out --judges ../judges.tsv --clusters 4 --plot chance.png", "judges.tsv"),
        (
            "experiment sweep ../out --judges ../judges.tsv --clusters 4 --plot chance.png",
            "data/part-00.jsonl",
        ),
    ],
)
def test_a_link_to_an_input_is_refused(project, elsewhere, refuses, link, command, input):
    link(project / input, "chance.png")
    assert refuses(command)


@pytest.mark.parametrize("path", ["words.txt", "part-00.jsonl", "../data/scales.csv", "../out/scales.csv"])
def test_other_files_can_be_written_again(elsewhere, job, path):
    Path(path).write_text("Something else.")
    assert can_write_again(job, "../out", path)
    Path(path).unlink()


def test_inputs_are_known_after_the_project_has_moved(project, tmp_path, refuses):
    moved = shutil.copytree(project, tmp_path / "moved", copy_function=shutil.copyfile)
    assert refuses(f"report {moved}/out -o {moved}/data/part-00.jsonl", moved)


def test_inputs_are_known_when_the_list_of_them_is_lost(project, tmp_path, refuses):
    copy = shutil.copytree(project, tmp_path / "copy")
    next(copy.glob("out/totals/*/inputs.json")).unlink()
    assert refuses(f"report {copy}/out -o {copy}/data/part-00.jsonl", copy)


def test_the_inputs_of_an_earlier_snapshot_and_of_a_trial_count_too(job, tmp_path, refuses):
    first, second = (write_shards(tmp_path / name, reviews(120), shards=2) for name in "ab")
    job("run", first, "-o", tmp_path / "out", "--limit", 50)
    job("run", second, "-o", tmp_path / "out")
    assert refuses(f"report {tmp_path}/out -o {first}/part-01.jsonl", tmp_path)


class TestFormat1:
    """It was made beside its inputs, which were typed as reviews.jsonl and own.json."""

    @pytest.fixture(autouse=True)
    def elsewhere(self, tmp_path, monkeypatch):
        unpacked("format-1-bc6a975", tmp_path / "old")
        (tmp_path / "old" / "elsewhere").mkdir()
        monkeypatch.chdir(tmp_path / "old" / "elsewhere")

    @pytest.mark.parametrize("path", ["../reviews.jsonl", "../own.json", "soft", "hard"])
    def test_an_input_is_refused(self, refuses, path):
        os.symlink("../reviews.jsonl", "soft")
        os.link("../reviews.jsonl", "hard")
        assert refuses(f"export ../run@1 --format csv -o {path}")

    def test_an_input_that_has_grown_since_is_refused(self, refuses):
        with open("../reviews.jsonl", "a") as file:
            file.write('{"text": "A new review."}\n')
        assert refuses("report ../run -o ../reviews.jsonl")

    def test_an_input_far_from_the_run_is_refused(self, refuses, tmp_path):
        (tmp_path / "far").mkdir()
        assert refuses(f"report ../run -o {shutil.move('../reviews.jsonl', tmp_path / 'far')}", tmp_path)

    def test_an_input_is_refused_after_the_folder_has_been_upgraded(self, job, refuses):
        job("cluster", "../run")
        job("prune", "../run")
        assert refuses("report ../run -o ../reviews.jsonl")

    def test_another_file_of_that_name_can_be_written_again(self, job):
        Path("reviews.jsonl").write_text('{"text": "Something else."}\n')
        assert can_write_again(job, "../run", "reviews.jsonl")

    def test_an_export_can_be_repeated_when_the_corpus_is_gone(self):
        os.remove("../reviews.jsonl")
        for _ in range(2):
            adjspark.open_run("../run").export("reviews.jsonl", "csv")

    @pytest.mark.parametrize("typed", ["data", "data/*.*", "./data/**/*.*", "../old/data/"])
    def test_in_an_input_folder_only_what_was_read_is_refused(self, job, refuses, typed):
        os.mkdir("../data")
        shutil.move("../reviews.jsonl", "../data")
        for path in (Path("../run/latest.json"), *Path("../run").glob("snapshots/*/snapshot.json")):
            path.write_text(path.read_text().replace("reviews.jsonl", typed))
        assert refuses("report ../run -o ../data/reviews.jsonl")
        assert can_write_again(job, "../run", "../data/scales.csv")
