"""One writer at a time. A claim dies with its holder, so there is never a lock to remove by hand."""

import threading
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress

from adjspark.errors import AdjsparkError
from adjspark.store.paths import UNFINISHED, StorageError, StoragePath

HEARTBEAT_SECONDS = 2.0
PATIENCE_SECONDS = 30.0  # a lease that stands still for this long has no holder

Confirm = Callable[[], None]  # raises if the claim has been lost


class FolderInUse(AdjsparkError):
    exit_code = 75  # EX_TEMPFAIL: try again later

    def __init__(self, folder: StoragePath) -> None:
        super().__init__(f"{folder} is in use by another run. Wait for it to end, or choose another folder.")


def claim(folder: StoragePath) -> AbstractContextManager[Confirm]:
    return _locked(folder) if folder.is_local else _leased(folder)


@contextmanager
def _locked(folder: StoragePath) -> Iterator[Confirm]:
    import filelock

    lock = filelock.FileLock((folder / "claim.lock").url)
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        raise FolderInUse(folder) from None
    except OSError as error:
        raise StorageError(
            f"Cannot write in {folder}: {error.strerror}. Check its permissions, or choose another folder."
        ) from error
    try:
        yield lambda: None
    finally:
        lock.release()


@contextmanager
def _leased(folder: StoragePath) -> Iterator[Confirm]:
    """Each contender posts a lease, then looks for others', so of any two at least one sees the other.

    A lease is alive if it changes. That needs neither agreeing clocks nor conditional writes.
    """
    leases, name = folder / "claims", uuid.uuid4().hex
    mine = leases / name
    ended, lost = threading.Event(), threading.Event()

    def renew() -> None:
        while not ended.wait(HEARTBEAT_SECONDS):
            with suppress(StorageError):  # the next beat may get through
                if not mine.exists():
                    return lost.set()
                mine.write_json(time.time())
        return None

    def confirm() -> None:
        if lost.is_set() or not mine.exists():
            raise FolderInUse(folder)

    mine.write_json(time.time())
    heart = threading.Thread(target=renew, daemon=True)
    heart.start()
    try:
        rivals = [leases / other for other in leases.names() if not other.startswith((name, UNFINISHED))]
        _outlast(rivals, folder)
        yield confirm
    finally:
        ended.set()
        heart.join()
        with suppress(StorageError):
            mine.remove()


def _outlast(rivals: list[StoragePath], folder: StoragePath) -> None:
    first_seen = {rival: _beat(rival) for rival in rivals}
    deadline = time.monotonic() + PATIENCE_SECONDS
    while first_seen and time.monotonic() < deadline:
        time.sleep(HEARTBEAT_SECONDS / 4)
        for rival, earlier in list(first_seen.items()):
            beat = _beat(rival)
            if beat is None:
                del first_seen[rival]
            elif beat != earlier:
                raise FolderInUse(folder)
    for rival in first_seen:
        rival.remove()


def _beat(lease: StoragePath) -> bytes | None:
    try:
        return lease.read_bytes()
    except StorageError:
        if lease.exists():
            raise
        return None
