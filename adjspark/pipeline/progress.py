"""Telling the user what is going on, on a terminal or in a scheduler's log."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from adjspark.errors import AdjsparkError

SECONDS_BETWEEN_LOG_LINES = 30


class Progress:
    def __init__(self, stream: TextIO | None = None) -> None:
        """Silent without a stream."""
        self._stream = stream
        self._redraws = stream is not None and stream.isatty()

    @contextmanager
    def stage(self, title: str, status: Callable[[], str] = str) -> Iterator[None]:
        if self._stream is None:
            yield
            return
        started, ended = time.monotonic(), threading.Event()

        def show(detail: str) -> None:
            self._write(f"{title}: {detail}{', ' if detail else ''}{time.monotonic() - started:.0f} s")

        def watch() -> None:
            pause = 0.5 if self._redraws else SECONDS_BETWEEN_LOG_LINES
            while not ended.wait(pause):
                asked = time.monotonic()
                with suppress(AdjsparkError):
                    show(status())
                pause = max(pause, 20 * (time.monotonic() - asked))  # asking may mean listing a large bucket

        self._write(title)
        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        try:
            yield
        finally:
            ended.set()
            watcher.join()
            if self._redraws:
                show("")
                self._print("\n")

    def _write(self, line: str) -> None:
        self._print(f"\r{line}\x1b[K" if self._redraws else f"{line}\n")

    def _print(self, text: str) -> None:
        with suppress(OSError):  # a log that nobody reads any more is no reason to stop
            print(text, end="", file=self._stream, flush=True)
