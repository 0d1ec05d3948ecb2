"""One writer at a time. A claim dies with its holder, so there is never a lock to remove by hand."""

import errno
import threading
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count

from adjspark.errors import AdjsparkError
from adjspark.store.paths import UNFINISHED, StorageError, StoragePath

HEARTBEAT_SECONDS = 2.0
PATIENCE_SECONDS = 30.0  # a lease that stands still for this long has no holder
NO_LOCKS = (errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP)

Confirm = Callable[[], None]  # raises if the claim has been lost


class FolderInUse(AdjsparkError):
    exit_code = 75  # EX_TEMPFAIL: try again later

    def __init__(self, folder: StoragePath) -> None:
        super().__init__(f"{folder} is in use by another run. Wait for it to end, or choose another folder.")


@contextmanager
def claim(folder: StoragePath) -> Iterator[Confirm]:
    with ExitStack() as held:
        is_locked = folder.is_local and _lock(folder, held)
        yield (lambda: None) if is_locked else held.enter_context(_leased(folder))


def _lock(folder: StoragePath, held: ExitStack) -> bool:
    """False on a disk without locks. filelock's own fallback, a marker file, would outlive a crash."""
    import filelock

    lock = filelock.FileLock((folder / "claim.lock").url, fallback_to_soft=False)
    try:
        held.enter_context(lock.acquire(blocking=False))
    except filelock.Timeout:
        raise FolderInUse(folder) from None
    except OSError as error:
        if error.errno in NO_LOCKS:
            return False
        raise StorageError(
            f"Cannot write in {folder}: {error.strerror}. Check its permissions, or choose another folder."
        ) from error
    return True


@contextmanager
def _leased(folder: StoragePath) -> Iterator[Confirm]:
    """Each contender posts a lease, then looks for others', so of any two at least one sees the other.

    A lease is alive if it changes, which needs neither agreeing clocks nor conditional writes. Each beat
    is a new file, HOLDER.BEAT, since on HDFS a file vanishes for a moment when it is replaced.
    """
    leases, holder = folder / "claims", uuid.uuid4().hex
    beats = (leases / f"{holder}.{number}" for number in count())
    mine = next(beats)
    ended, renewing = threading.Event(), threading.Lock()

    def renew() -> None:
        nonlocal mine
        while not ended.wait(HEARTBEAT_SECONDS):
            with renewing, suppress(StorageError):  # the next beat may get through
                (beat := next(beats)).write_json(time.time())
                if not mine.exists():
                    return beat.remove()
                earlier, mine = mine, beat
                earlier.remove()
        return None

    def confirm() -> None:
        with renewing:
            if not mine.exists():
                raise FolderInUse(folder)

    mine.write_json(time.time())
    heart = threading.Thread(target=renew, daemon=True)
    heart.start()
    try:
        _outlast(
            {_holder(name) for name in leases.names() if not name.startswith(UNFINISHED)} - {holder}, folder
        )
        yield confirm
    finally:
        ended.set()
        heart.join()
        with suppress(StorageError):
            mine.remove()


def _outlast(rivals: set[str], folder: StoragePath) -> None:
    def beats() -> set[str]:
        return {name for name in (folder / "claims").names() if _holder(name) in rivals}

    first_seen = seen = beats()
    deadline = time.monotonic() + PATIENCE_SECONDS
    while seen:
        if time.monotonic() < deadline:
            time.sleep(HEARTBEAT_SECONDS / 4)
        else:
            for name in seen:
                (folder / "claims" / name).remove()
        if (seen := beats()) - first_seen:
            raise FolderInUse(folder)


def _holder(lease: str) -> str:
    return lease.partition(".")[0]
