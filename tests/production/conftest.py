import pytest

import adjspark
from tests.runs import contents_of, without_spark
from tests.synthetic import reviews, write_shards


@pytest.fixture(scope="session")
def long_corpus(tmp_path_factory):
    """Enough shards that a stage can be caught in the middle, and repeats in the last few."""
    return write_shards(tmp_path_factory.mktemp("long-corpus"), reviews(5400) + reviews(600), shards=24)


@pytest.fixture(scope="session")
def long_contents(long_corpus, tmp_path_factory):
    folder = tmp_path_factory.mktemp("long-run")
    with without_spark():
        adjspark.find_scales(long_corpus, folder)
    return contents_of(folder)
