import pytest

import adjspark
from tests.guests import FIELDS, guests
from tests.runs import without_spark
from tests.synthetic import write_shards


@pytest.fixture(scope="session")
def guest_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("guests")
    with without_spark():
        return adjspark.find_scales(write_shards(folder / "in", guests(500), 3), folder / "run", by=FIELDS)


@pytest.fixture(scope="session")
def guest_mentions(guest_run):
    """The same mentions by another way, as a DataFrame with their documents' fields."""
    records = guests(500)
    frame = guest_run.annotate([record["text"] for record in records])
    own = [records[int(number)] for number in frame.document]
    cities = [record["meta"]["city"] for record in own]
    return frame.assign(
        city=cities, **{name: [each[name] for each in own] for name in ("id", "score", "tags")}
    )
