"""adjspark and Spark as the processes that a user starts."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pyspark

from adjspark.spark.java import usable_java_home

PROJECT = Path(__file__).parents[1]
TOOLS = PROJECT / ".tools"  # what the production tests install
SPARK_HOME = Path(pyspark.__path__[0])
ADJSPARK = [sys.executable, "-m", "adjspark"]
SPARK_SUBMIT = SPARK_HOME / "bin" / "spark-submit"
LONGEST_WAIT = 300


def spark_environment(**more):
    return {
        **os.environ,
        "SPARK_HOME": str(SPARK_HOME),
        "JAVA_HOME": str(usable_java_home()),
        "SPARK_LOCAL_IP": "127.0.0.1",
        "PYSPARK_DRIVER_PYTHON": sys.executable,
        **{name: str(value) for name, value in more.items()},
    }


def finished(*command, **options):
    return subprocess.run(
        list(map(str, command)), capture_output=True, text=True, timeout=LONGEST_WAIT, **options
    )


def summary_of(*command, **options):
    result = finished(*command, "--json", **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return json.loads(result.stdout[result.stdout.index("{\n") :])


@contextmanager
def running(*command, log, **options):
    """A process in the background. It and its descendants end with the block."""
    with open(log, "w") as output:
        process = psutil.Popen(
            list(map(str, command)), stdin=subprocess.DEVNULL, stdout=output, stderr=output, **options
        )
    try:
        yield process
    finally:
        kill_with_descendants(process)
        process.wait()


def kill_with_descendants(process):
    with suppress(psutil.NoSuchProcess):
        for member in [process, *process.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                member.kill()


def wait_until(condition, what):
    deadline = time.monotonic() + LONGEST_WAIT
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.005)


def free_ports(count):
    sockets = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [held.getsockname()[1] for held in sockets]
    for held in sockets:
        held.close()
    return ports


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
