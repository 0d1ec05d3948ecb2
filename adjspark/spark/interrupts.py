"""Making Ctrl-C always end as KeyboardInterrupt, and never while a JVM is being launched."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def interrupt_kept() -> Iterator[None]:
    """Libraries may lose it: pyspark cleans up over the connection that it broke, and raises that instead."""
    earlier: Any = signal.getsignal(signal.SIGINT)
    raised: list[KeyboardInterrupt] = []

    def handle(*arguments: Any) -> None:
        try:
            earlier(*arguments)
        except KeyboardInterrupt as interrupt:
            raised.append(interrupt)
            raise

    try:
        with _handled_by(handle):
            yield
    finally:
        if raised:
            raise raised[0] from None


@contextmanager
def interrupt_deferred() -> Iterator[None]:
    """A JVM whose launch is interrupted never exits, so Ctrl-C waits the second that a launch takes."""
    received: list[int] = []
    try:
        with _handled_by(lambda number, _: received.append(number)):
            yield
    finally:
        if received:
            signal.raise_signal(signal.SIGINT)


@contextmanager
def _handled_by(handler: Callable[[int, Any], None]) -> Iterator[None]:
    earlier = signal.getsignal(signal.SIGINT)
    if threading.current_thread() is not threading.main_thread() or not callable(earlier):
        yield
        return
    signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, earlier)
