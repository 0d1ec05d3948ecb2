"""Stand-ins for stores that cannot run here, each with the one habit that its documentation describes."""

import errno
import os
import threading

import fsspec
import psutil
import pytest
from fsspec.implementations.memory import MemoryFileSystem

from adjspark.spark.session import Session
from adjspark.store import claim as claims
from adjspark.store import paths
from adjspark.store.folder import RunFolder
from adjspark.store.paths import StoragePath
from adjspark.store.staging import staged
from tests.runs import contents_of


class Store(MemoryFileSystem):
    protocol = "stand-in"

    @classmethod
    def _strip_protocol(cls, path):
        return super()._strip_protocol(path.removeprefix("stand-in://"))


@pytest.fixture
def url_on(tmp_path):
    def url_on(store):
        store.store, store.pseudo_dirs = {}, [""]
        fsspec.register_implementation("stand-in", store, clobber=True)
        return f"stand-in://{tmp_path.name}/run"

    return url_on


@pytest.mark.parametrize("ending", ["/", ""])
def test_a_folder_made_in_a_console_is_empty(url_on, job, review_corpus, ending):
    class Bucket(Store):
        """s3fs lists the console's key as it is, and some versions of gcsfs without its slash."""

        def ls(self, path, detail=True, **options):
            entries = super().ls(path, detail, **options)
            return entries if detail or not path.endswith("/run") else [path + ending, *entries]

    url = url_on(Bucket)
    Bucket().mkdir(url)
    assert job("extract", review_corpus, "-o", url)["exit_code"] == 0


def test_on_hdfs_the_latest_results_never_seem_to_vanish(url_on, job, review_corpus):
    class Hdfs(Store):
        """Arrow's `move` deletes an existing target, and then renames."""

        def mv(self, source, target, **_):
            if self.store.pop(target, None):
                seen.append(RunFolder.open(url).latest().totals)
            self.store[target] = self.store.pop(source)

    url, seen = url_on(Hdfs), []
    for shard in sorted(review_corpus.iterdir()):
        assert job("extract", shard, "-o", url)["exit_code"] == 0
    assert seen and all(seen)


def test_on_hdfs_a_lease_never_seems_to_vanish(url_on, monkeypatch):
    class Hdfs(Store):
        def mv(self, source, target, **_):
            self.store.pop(target, None)
            leases.append([path for path in list(self.store) if paths.UNFINISHED not in path])
            self.store[target] = self.store.pop(source)
            if len(leases) > 3:
                has_beaten.set()

    monkeypatch.setattr(claims, "HEARTBEAT_SECONDS", 0.01)
    leases, has_beaten = [], threading.Event()
    with claims.claim(StoragePath.at(url_on(Hdfs))) as confirm:
        assert has_beaten.wait(60)
        confirm()
    assert all(leases[1:])


def test_a_store_that_keeps_the_target_of_a_move_still_gets_new_results(
    url_on, job, review_corpus, clean_contents
):
    class WebHdfs(Store):
        """RENAME answers false if the target exists, and fsspec does not look at the answer."""

        def mv(self, source, target, **_):
            if target not in self.store:
                self.store[target] = self.store.pop(source)

    url = url_on(WebHdfs)
    job("run", min(review_corpus.iterdir()), "-o", url)
    job("run", review_corpus, "-o", url)
    assert contents_of(url) == clean_contents


def test_a_mounted_bucket_that_cannot_rename_is_refused(job, review_corpus, tmp_path, monkeypatch):
    def as_on_mountpoint(*_):
        raise OSError(errno.ENOSYS, os.strerror(errno.ENOSYS))

    monkeypatch.setattr(os, "replace", as_on_mountpoint)
    error = job("run", review_corpus, "-o", tmp_path)["error"]
    assert "cannot rename" in error and "s3://" in error
    assert list(tmp_path.iterdir()) == []


def in_use(*_, **__):
    raise PermissionError(errno.EACCES, "The file is being used by another process")


def test_on_windows_an_upload_is_closed_before_it_is_opened_by_name(url_on, monkeypatch):
    class Bucket(Store):
        def put_file(self, source, target, **options):
            if source in [file.path for file in psutil.Process().open_files()]:
                in_use()
            super().put_file(source, target, **options)

    monkeypatch.setattr(paths, "OBJECT_STORES", {"stand-in"})
    file = StoragePath.at(url_on(Bucket))
    file.write_bytes(b"whole")
    assert file.read_bytes() == b"whole"


def test_on_windows_a_log_or_an_array_that_is_still_open_fails_no_run(tmp_path, monkeypatch):
    session = Session(None, {}, None)
    session.log = tmp_path / "spark.log"
    with monkeypatch.context() as patch:
        patch.setattr(os, "unlink", in_use)
        session.stop(keep_log=False)
        (tmp_path / "mapped").touch()
        with staged(None, StoragePath.at(tmp_path)):
            pass
