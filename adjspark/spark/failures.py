"""Spark wraps a failure in pages of Java. This carries ours through, and recognises the common others."""

import re
from pathlib import Path

from adjspark.errors import AdjsparkError

_PACK = (
    "Pack the driver's environment with scripts/pack.sh and pass it with --archives (see docs/clusters.md)."
)
_KNOWN = {
    r"No module named '(\w+)": "The workers' Python lacks the package {0}. " + _PACK,
    r"worker has different version:? \(?(\d+)[.,] ?(\d+)": (
        "The workers run Python {0}.{1}, which is not the driver's version. " + _PACK
    ),
    r'Cannot run program "([^"]+)"': "The workers cannot start Python as {0}. " + _PACK,
    r"DirectByteBuffer\.<init>\(long, int\) not available": (
        "This Spark cannot use Arrow on this Java. Install OpenJDK 17 on every machine, and set JAVA_HOME."
    ),
    r"No space left on device": (
        "Spark's scratch disk is full. Free some space, or set spark.local.dir, and run again. "
        "Earlier results are whole."
    ),
    r"Could not parse Master URL: '([^']*)'|Master must either be": (
        "Spark does not know that master. Give local[N], spark://HOST:PORT, yarn, k8s://URL or sc://HOST:PORT."
    ),
    r"All masters are unresponsive": "The Spark master does not answer. Check --master, and that it is up.",
    r"Python worker exited unexpectedly": (
        "A Python worker died, perhaps for want of memory. Allow 2 GB for each core (4 GB for .zst files "
        "with a long window, such as Reddit's), or use fewer cores, and run again: finished shards are kept."
    ),
}


def in_transit(error: AdjsparkError) -> RuntimeError:
    """What a task raises in its place. As hex, the message survives any quoting and indenting."""
    return RuntimeError(f"adjspark-error:{str(error).encode(errors='replace').hex()}.")


def recognised(error: Exception, log: Path | None) -> AdjsparkError | None:
    if ours := re.search(r"adjspark-error:([0-9a-f]+)\.", str(error)):
        return AdjsparkError(bytes.fromhex(ours[1]).decode())
    # Why Spark could not start is only in its log; a task's failure speaks for itself.
    is_from_task = "Traceback" in str(error)
    for report in (str(error), log.read_text(errors="replace") if log and not is_from_task else ""):
        for pattern, message in _KNOWN.items():
            if match := re.search(pattern, report):
                return AdjsparkError(message.format(*match.groups()))
    return None


def unrecognised(error: Exception, log: Path | None) -> AdjsparkError:
    """A Python traceback ends with its cause, and a Java one begins with it."""
    lines = [line.strip() for line in str(error).splitlines() if line.strip()] or [type(error).__name__]
    in_python = [line for line in lines if re.match(r"[\w.]*Error: ", line)]
    in_java = [line for line in lines if re.search(r"(Exception|Error): ", line)]
    cause = (in_python[-1:] or in_java or lines)[0].lstrip(": ")[:400].rstrip(".")
    where = f"Its log is {log}" if log else "See its logs"
    return AdjsparkError(f"Spark failed: {cause}. {where}. Finished shards are kept for the next run.")
