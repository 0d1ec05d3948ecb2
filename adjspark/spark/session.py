"""Where the SparkSession comes from: the caller, spark-submit, a Connect server, or a JVM of our own."""

import os
import re
import sys
import tempfile
import threading
from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from adjspark.errors import AdjsparkError
from adjspark.spark.interrupts import interrupt_deferred
from adjspark.spark.java import usable_java_home

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

ALL_LOCAL_CORES = "local[*]"

PROPERTIES = {
    "spark.app.name": "adjspark",
    "spark.ui.showConsoleProgress": "false",
    "spark.sql.catalogImplementation": "in-memory",
    "spark.sql.adaptive.enabled": "false",
    # Shuffled rows are few, large and already compressed.
    "spark.sql.execution.arrow.maxRecordsPerBatch": "16",
    "spark.shuffle.compress": "false",
}


def local_cores(master: str | None) -> int | None:
    match = re.fullmatch(r"local(?:\[(\d+|\*)(?:, *\d+)?\])?", master or "")
    if not match:
        return None
    if match[1] != "*":
        return int(match[1] or 1)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def is_submitted() -> bool:
    return "PYSPARK_GATEWAY_PORT" in os.environ


class Session:
    """Starts on first use. Stops only what it started."""

    def __init__(
        self, master: str | None, properties: Mapping[str, str], given: "SparkSession | None"
    ) -> None:
        self._master = master or properties.get("spark.master") or os.environ.get("SPARK_REMOTE")
        self._properties, self._given = dict(properties), given
        self._starting: Future[SparkSession] | None = None
        self._gateway: Any = None
        self._is_ours = False
        self.log: Path | None = None

    def start(self) -> None:
        """Begin starting Spark, and return as soon as the driver can get on with something else."""
        if self._starting is not None:
            return
        existing = self._given or _active()
        if existing is None and not is_submitted() and (self._master or "").startswith("sc://"):
            existing, self._is_ours = _connected(str(self._master)), True
        elif existing is None and (is_submitted() or _has_jvm()):
            existing = _in_running_jvm(self._master or ALL_LOCAL_CORES, self._properties)
        if existing is not None:
            self._starting = Future()
            self._starting.set_result(existing)
            return
        master = self._master or ALL_LOCAL_CORES
        conf = self._launch_jvm(master)
        starter = ThreadPoolExecutor(1)
        self._starting, self._is_ours = starter.submit(_session_on, self._gateway, conf), True
        starter.shutdown(wait=False)

    def get(self) -> "SparkSession":
        self.start()
        assert self._starting is not None
        return self._starting.result()

    def stop(self, *, keep_log: bool) -> None:
        if self._is_ours and self._starting is not None:
            with suppress(Exception):  # it may never have started, or be dead already
                self._starting.result().stop()
        if self._gateway is not None:
            from pyspark import SparkContext

            self._gateway.shutdown()
            self._gateway.proc.stdin.close()  # the JVM's signal to exit
            threading.Thread(target=self._gateway.proc.wait, daemon=True).start()
            # Let the caller's next session start a JVM with its own options.
            SparkContext._gateway = SparkContext._jvm = None
        if self.log is not None and not keep_log:
            with suppress(OSError):  # Windows refuses while the JVM has it open
                self.log.unlink()
        self._is_ours, self._gateway = False, None

    def _launch_jvm(self, master: str) -> Any:
        import pyspark
        from pyspark.java_gateway import launch_gateway

        java_home = usable_java_home(pyspark.__version__)
        properties = PROPERTIES | _local_properties(master) | self._properties | {"spark.master": master}
        conf = pyspark.SparkConf(loadDefaults=False).setAll(list(properties.items()))
        with (
            tempfile.NamedTemporaryFile(prefix="adjspark-", suffix=".log", delete=False) as log,
            _environment(JAVA_HOME=str(java_home), **_local_environment(master)),
            interrupt_deferred(),
        ):
            self.log = Path(log.name)
            self._gateway = launch_gateway(conf, popen_kwargs={"stdout": log, "stderr": log})
        return conf


def _local_properties(master: str) -> dict[str, str]:
    cores = local_cores(master)
    if cores is None:
        return {}
    return {
        "spark.ui.enabled": "false",
        "spark.driver.host": "127.0.0.1",
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.driver.memory": f"{768 + 256 * cores}m",
        # This JVM only passes bytes along: compiling its code well would cost more than it saves.
        "spark.driver.defaultJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData",
        # Workers keep freed memory for the next array: faulting it in afresh took a third of totalling.
        "spark.executorEnv.MALLOC_MMAP_MAX_": "0",
        "spark.executorEnv.MALLOC_TRIM_THRESHOLD_": str(2**30),
        "spark.executorEnv.ARROW_DEFAULT_MEMORY_POOL": "system",
    }


def _local_environment(master: str) -> dict[str, str]:
    return {} if local_cores(master) is None else {"SPARK_LOCAL_IP": "127.0.0.1"}


def _session_on(gateway: Any, conf: Any) -> "SparkSession":
    from pyspark import SparkContext
    from pyspark.sql import SparkSession

    return _with_right_python(SparkSession(SparkContext(conf=conf, gateway=gateway)))


def _active() -> "SparkSession | None":
    from pyspark.errors import PySparkRuntimeError
    from pyspark.sql import SparkSession

    try:
        return SparkSession.active()
    except PySparkRuntimeError:
        return None


def _has_jvm() -> bool:
    from pyspark import SparkContext

    return SparkContext._gateway is not None


def _in_running_jvm(master: str, properties: Mapping[str, str]) -> "SparkSession":
    """Whoever started the JVM, usually spark-submit, has the first word on its settings, and ends it."""
    from pyspark import SparkConf, SparkContext
    from pyspark.sql import SparkSession

    SparkContext._ensure_initialized()  # only then does a SparkConf show what was submitted
    conf = SparkConf()
    for key, value in (
        PROPERTIES | {"spark.log.level": "WARN", "spark.master": master} | dict(properties)
    ).items():
        conf.setIfMissing(key, value)
    return _with_right_python(SparkSession.builder.config(conf=conf).getOrCreate())


def _with_right_python(spark: "SparkSession") -> "SparkSession":
    context = spark.sparkContext
    if local_cores(context.master) is not None:
        context.pythonExec = sys.executable
    else:
        context.pythonExec = context.getConf().get("spark.pyspark.python", context.pythonExec)
    return spark


def _connected(url: str) -> "SparkSession":
    from pyspark.sql import SparkSession

    try:
        return SparkSession.builder.remote(url).create()
    except ImportError as error:
        raise AdjsparkError(
            f"Spark Connect needs more packages: pip install 'pyspark[connect]'. {error}"
        ) from error


@contextmanager
def _environment(**variables: str) -> Iterator[None]:
    earlier = {name: os.environ.get(name) for name in variables}
    os.environ.update(variables)
    try:
        yield
    finally:
        for name, value in earlier.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value
