"""Input and run folder on a real S3 server, SeaweedFS, on loopback."""

import json
import os
import sys
from contextlib import suppress

import pytest
import s3fs

from tests.processes import (
    ADJSPARK,
    PROJECT,
    TOOLS,
    finished,
    free_ports,
    is_listening,
    running,
    summary_of,
    wait_until,
)
from tests.runs import contents_of
from tests.synthetic import reviews, write_shards

pytestmark = pytest.mark.production

KEY, SECRET, REGION = "dummy-key", "dummy-secret", "us-east-1"
HOLD_THE_CLAIM = """
import sys, time
from adjspark.store.folder import RunFolder
with RunFolder.open_or_create(sys.argv[1]).claimed():
    print("held", flush=True)
    time.sleep(300)
"""


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    """A client of the bucket `test`. Meanwhile the environment points every client at this server alone."""
    weed = TOOLS / "seaweedfs" / "bin" / "weed"
    if not weed.exists():
        install = finished(
            sys.executable, PROJECT / "scripts/conda_forge.py", "programs", weed.parents[1], "seaweedfs"
        )
        assert install.returncode == 0, install.stderr
    folder = tmp_path_factory.mktemp("seaweedfs")
    identity = {
        "name": "test",
        "credentials": [{"accessKey": KEY, "secretKey": SECRET}],
        "actions": ["Admin"],
    }
    (folder / "s3.json").write_text(json.dumps({"identities": [identity]}))
    names = [f"{part}.port{kind}" for part in ("s3", "master", "volume", "filer") for kind in ("", ".grpc")]
    ports = dict(zip(names, free_ports(len(names)), strict=True))
    command = [
        *(weed, "server", "-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false", f"-dir={folder}"),
        *("-s3", f"-s3.config={folder / 's3.json'}", "-s3.port.iceberg=0", "-master.volumeSizeLimitMB=64"),
        *("-volume.max=32", *(f"-{name}={port}" for name, port in ports.items())),
    ]
    with running(*command, log=folder / "log", cwd=folder), pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(("AWS_", "FSSPEC_"))]:
            patch.delenv(name)
        for name, value in {
            "AWS_ENDPOINT_URL": f"http://127.0.0.1:{ports['s3.port']}",
            "AWS_ACCESS_KEY_ID": KEY,
            "AWS_SECRET_ACCESS_KEY": SECRET,
            "AWS_DEFAULT_REGION": REGION,
            "AWS_EC2_METADATA_DISABLED": "true",
            "AWS_CONFIG_FILE": os.devnull,
            "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
        }.items():
            patch.setenv(name, value)
        wait_until(lambda: is_listening(ports["s3.port"]), "SeaweedFS")
        client = s3fs.S3FileSystem(endpoint_url=os.environ["AWS_ENDPOINT_URL"], use_listings_cache=False)
        client.mkdir("test")

        def takes_data():
            with suppress(OSError):
                return bool(client.pipe_file("test/ready", bytes(100_000)))

        wait_until(takes_data, "a volume")
        yield client


def files_in(store, folder):
    """SeaweedFS goes on listing an emptied folder for a while, as an entry of no size."""
    return [path for path, details in store.find(folder, detail=True).items() if details["size"]]


def upload(store, folder, prefix):
    for path in folder.iterdir():
        store.put_file(str(path), f"{prefix}/{path.name}")


def test_a_scheduled_life_on_s3(store, review_corpus, clean_contents, tmp_path):
    url = "s3://test/runs/reviews [1]"
    command = [*ADJSPARK, "run", "s3://test/corpus", "-o", url]
    upload(store, write_shards(tmp_path / "old", reviews(40, seed=1), shards=1, prefix="old"), "test/corpus")
    upload(store, review_corpus, "test/corpus")
    store.rm_file("test/corpus/part-02.jsonl")
    assert summary_of(*command)["shards_parsed"] == 3

    store.rm_file("test/corpus/old-00.jsonl")
    store.put_file(str(review_corpus / "part-02.jsonl"), "test/corpus/part-02.jsonl")
    summary = summary_of(*command)
    assert (summary["shards_parsed"], summary["shards_reused"], summary["snapshot"]) == (1, 2, 2)

    pruned = summary_of(*ADJSPARK, "prune", url)
    assert (pruned["snapshots_removed"], pruned["totals_removed"], pruned["shards_removed"]) == ([1], 1, 1)
    assert files_in(store, f"{url}/snapshots/000002") and not files_in(store, f"{url}/snapshots/000001")
    assert summary_of(*command)["status"] == "unchanged"
    assert contents_of(url) == clean_contents


def test_a_live_claim_refuses_a_second_run(store, review_corpus, tmp_path):
    with running(sys.executable, "-c", HOLD_THE_CLAIM, "s3://test/live", log=tmp_path / "log"):
        wait_until(lambda: (tmp_path / "log").read_text(), "the claim")
        result = finished(*ADJSPARK, "run", review_corpus, "-o", "s3://test/live")
    assert result.returncode == 75 and "in use" in result.stderr


@pytest.mark.lengthy
def test_a_dead_claim_does_not_block_the_next_run(store, review_corpus, tmp_path):
    with running(sys.executable, "-c", HOLD_THE_CLAIM, "s3://test/dead", log=tmp_path / "log"):
        wait_until(lambda: (tmp_path / "log").read_text(), "the claim")
    assert files_in(store, "test/dead/claims")
    assert summary_of(*ADJSPARK, "extract", review_corpus, "-o", "s3://test/dead")["shards_parsed"] == 3
    assert not files_in(store, "test/dead/claims")


def test_a_folder_made_in_the_console_is_empty(store, review_corpus):
    store.call_s3("put_object", Bucket="test", Key="console/")
    assert summary_of(*ADJSPARK, "extract", review_corpus, "-o", "s3://test/console")["shards_parsed"] == 3


def test_damage_is_mended_and_the_input_is_spared(store, review_corpus, clean_contents):
    upload(store, review_corpus, "test/kept")
    command = [*ADJSPARK, "run", "s3://test/kept", "-o", "s3://test/damaged"]
    summary_of(*command)
    store.pipe_file("test/damaged/snapshots/000001/groups.parquet", b"PAR1")
    store.rm_file("test/damaged/latest.json")
    assert summary_of(*command)["redone"] == ["latest.json", "snapshots/000001/groups.parquet"]
    assert contents_of("s3://test/damaged") == clean_contents
    export = [*ADJSPARK, "export", "s3://test/damaged", "-o"]
    assert "is an input" in finished(*export, "s3a://test/kept/part-00.jsonl", "--format", "csv").stderr
    for format in ("csv", "json"):
        assert finished(*export, "s3://test/kept/scales", "--format", format).returncode == 0


def test_mistakes_are_named_and_nothing_is_written(store, review_corpus):
    store.pipe_file("test/thesis/chapter.txt", b"years of work")
    command = [*ADJSPARK, "run", review_corpus, "-o"]
    assert "not a run folder" in finished(*command, "s3://test/thesis").stderr
    assert store.find("test/thesis") == ["test/thesis/chapter.txt"]
    wrong_key = finished(*command, "s3://test/new", env=os.environ | {"AWS_SECRET_ACCESS_KEY": "mistyped"})
    assert wrong_key.stderr.startswith("adjspark: Cannot list s3://test/new") and wrong_key.returncode == 1
