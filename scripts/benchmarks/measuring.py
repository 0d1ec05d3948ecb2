"""Wall time and peak memory of a whole process, with everything that it starts."""

import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

BIN = Path(sys.executable).parent


class Measure(NamedTuple):
    seconds: float
    peaks: Counter[str]  # bytes, of the largest single process in each role
    output: str

    def __str__(self) -> str:
        memory = ", ".join(f"{role} {peak / 2**30:.2f} GB" for role, peak in sorted(self.peaks.items()))
        return f"{self.seconds:.2f} s" + (f" ({memory})" if self.seconds > 2 else "")


def measure(*command: object, env: dict[str, str] | None = None) -> Measure:
    peaks: Counter[str] = Counter()
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        process = psutil.Popen(list(map(str, command)), stdout=output, stderr=errors, env=env)
        while process.poll() is None:
            with suppress(psutil.Error):
                for each in (process, *process.children(recursive=True)):
                    words = " ".join(each.cmdline())
                    role = "JVM" if "java" in each.name() else "worker" if "daemon" in words else "driver"
                    peaks[role] = max(peaks[role], each.memory_info().rss)
            with suppress(psutil.TimeoutExpired):
                process.wait(0.5)
        seconds = time.perf_counter() - start
        output.seek(0), errors.seek(0)
        if process.returncode:
            raise subprocess.SubprocessError(f"{command} failed:\n{errors.read()[-2000:]}")
        return Measure(seconds, peaks, output.read())


def adjspark(*arguments: object) -> Measure:
    return measure(BIN / "adjspark", *arguments)


def python(code: str, *arguments: object) -> Measure:
    return measure(sys.executable, "-c", code, *arguments)
