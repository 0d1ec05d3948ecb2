import errno
import fcntl
import os
import subprocess
import sys

import pytest

from adjspark.store import claim as claims
from adjspark.store.claim import FolderInUse, claim
from adjspark.store.paths import StoragePath


@pytest.fixture
def remote(tmp_path, monkeypatch):
    monkeypatch.setattr(claims, "HEARTBEAT_SECONDS", 0.02)
    monkeypatch.setattr(claims, "PATIENCE_SECONDS", 1)
    return StoragePath.at(f"memory://{tmp_path.name}")


def test_a_local_claim_holds_until_its_process_dies(tmp_path):
    script = (
        "import sys; from adjspark.store.claim import claim; from adjspark.store.paths import StoragePath\n"
        "with claim(StoragePath.at(sys.argv[1])): print('held', flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, tmp_path], **pipes) as holder:
        assert holder.stdout.readline().strip() == b"held"
        with pytest.raises(FolderInUse), claim(StoragePath.at(tmp_path)):
            pass
        holder.kill()
    with claim(StoragePath.at(tmp_path)) as confirm:
        confirm()


def test_a_live_lease_turns_others_away_and_survives_them(remote):
    with claim(remote) as confirm:
        with pytest.raises(FolderInUse), claim(remote):
            pass
        confirm()
    assert (remote / "claims").names() == []


def test_a_dead_lease_is_taken_over(remote):
    (remote / "claims" / "dead").write_json(0)
    with claim(remote):
        assert not (remote / "claims" / "dead").exists()


def test_a_holder_that_was_taken_for_dead_may_not_commit(remote, monkeypatch):
    monkeypatch.setattr(claims, "HEARTBEAT_SECONDS", 60)
    with claim(remote) as confirm:
        (remote / "claims").remove()
        with pytest.raises(FolderInUse):
            confirm()


@pytest.mark.parametrize("code", [errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP])
def test_on_a_disk_without_locks_a_crashed_claim_expires_from_any_host(remote, tmp_path, monkeypatch, code):
    script = (
        "import fcntl, os, socket, sys\n"
        f"def refuse(*_): raise OSError({code}, 'no locks')\n"
        "fcntl.flock, socket.gethostname = refuse, lambda: 'another-host'\n"
        "from adjspark.store.claim import claim; from adjspark.store.paths import StoragePath\n"
        "with claim(StoragePath.at(sys.argv[1])): os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True)

    def refuse(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(fcntl, "flock", refuse)
    with claim(StoragePath.at(tmp_path)) as confirm:
        with pytest.raises(FolderInUse), claim(StoragePath.at(tmp_path)):
            pass
        confirm()
    assert list((tmp_path / "claims").iterdir()) == []
