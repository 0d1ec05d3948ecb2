"""A real disk that fills up, and one that cannot be written."""

import shutil

import pytest

from tests.processes import ADJSPARK, finished, summary_of
from tests.runs import contents_of

pytestmark = pytest.mark.production


@pytest.fixture
def disk(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    if (
        not shutil.which("mount")
        or finished("mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", disk).returncode
    ):
        pytest.skip("needs the right to mount a tmpfs")
    yield disk
    finished("umount", "--lazy", disk)


def test_a_full_disk_is_named_and_loses_nothing(disk, review_run, clean_contents, long_corpus, long_contents):
    folder = shutil.copytree(review_run, disk / "run")
    (disk / "ballast").write_bytes(bytes(shutil.disk_usage(disk).free - 100_000))
    command = [*ADJSPARK, "run", long_corpus, "-o", folder, "--quiet"]
    result = finished(*command)
    assert result.returncode == 1 and result.stderr.count("\n") == 1
    assert result.stderr.startswith(f"adjspark: Cannot write {folder}") and "No space left" in result.stderr
    assert contents_of(folder) == clean_contents

    (disk / "ballast").unlink()
    assert summary_of(*command)["shards_reused"] > 0
    assert contents_of(folder) == long_contents


def test_an_unwritable_folder_is_named_and_can_still_be_read(disk, review_run, clean_contents, long_corpus):
    folder = shutil.copytree(review_run, disk / "run")
    assert finished("mount", "-o", "remount,ro", disk).returncode == 0
    for output in (folder, disk / "new"):
        result = finished(*ADJSPARK, "run", long_corpus, "-o", output)
        assert result.returncode == 1 and result.stderr.count("\n") == 1
        assert str(output) in result.stderr and "Read-only file system" in result.stderr
    assert contents_of(folder) == clean_contents
