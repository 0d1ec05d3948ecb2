import json

import pytest

import adjspark
from adjspark.cli.main import main
from adjspark.spark.session import Session
from tests.planted import SCALES, planted_text
from tests.runs import contents_of, without_spark
from tests.synthetic import reviews, write_shards


@pytest.fixture(scope="session")
def review_corpus(tmp_path_factory):
    """600 made-up reviews in three shards. Do not change it."""
    return write_shards(tmp_path_factory.mktemp("reviews"), reviews(600), shards=3)


@pytest.fixture(scope="session")
def review_run(review_corpus, tmp_path_factory):
    """The folder of a finished run on `review_corpus`. Copy it before changing it."""
    folder = tmp_path_factory.mktemp("review-run")
    with without_spark():
        adjspark.find_scales(review_corpus, folder)
    return folder


@pytest.fixture(scope="session")
def clean_contents(review_run):
    return contents_of(review_run)


@pytest.fixture
def no_spark():
    with without_spark():
        yield


@pytest.fixture
def job(no_spark, capsys):
    """Runs a command in this process with --json. Returns what it printed, with the key `exit_code`."""

    def job(*arguments):
        capsys.readouterr()
        code = main([*map(str, arguments), "--json"])
        return json.loads(capsys.readouterr().out) | {"exit_code": code}

    return job


@pytest.fixture(scope="module")
def spark():
    """A real local session. It ends with the module, since a job would otherwise take it for the user's."""
    session = Session("local[2]", {}, None)
    yield session.get()
    session.stop(keep_log=False)


@pytest.fixture(scope="session")
def scales():
    return list(SCALES.values())


@pytest.fixture(scope="session")
def run_on(tmp_path_factory):
    """Makes a run of a text, with any settings."""

    def run_on(text, **settings):
        folder = tmp_path_factory.mktemp("text")
        (folder / "text.txt").write_text(text, encoding="utf-8")
        with without_spark():
            return adjspark.find_scales(folder / "text.txt", folder / "run", **settings)

    return run_on


@pytest.fixture(scope="session")
def planted(run_on):
    return run_on(planted_text())
