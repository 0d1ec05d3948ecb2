"""Finding a Java that this Spark can use. Needs only the standard library."""

import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from adjspark.errors import AdjsparkError


def supported_javas(spark_version: str) -> tuple[int, ...]:
    release = tuple(map(int, spark_version.split(".")[:2]))
    if release < (4, 0):
        return (8, 11, 17)
    return (17, 21) if release < (4, 2) else (17, 21, 25)


def usable_java_home(spark_version: str | None = None) -> Path:
    """The first that will do of JAVA_HOME, the PATH's Java, and one inside the Python environment."""
    spark_version = spark_version or version("pyspark")
    supported = supported_javas(spark_version)
    unusable = []
    for command in _java_commands():
        if described := _describe(command):
            release, home = described
            if release in supported:
                return home
            unusable.append(release)
    found = f"found only Java {unusable[0]}" if unusable else "found no Java"
    raise AdjsparkError(
        f"Spark {spark_version} needs Java {' or '.join(map(str, supported))}, and {found}. "
        "Install OpenJDK 17 (apt install openjdk-17-jre-headless, or conda install openjdk=17), "
        "or set JAVA_HOME."
    )


def _java_commands() -> list[str]:
    home = os.environ.get("JAVA_HOME")
    commands = [
        shutil.which("java", path=os.path.join(home, "bin")) if home else None,
        shutil.which("java"),
        shutil.which("java", path=os.path.join(sys.prefix, "lib", "jvm", "bin")),
    ]
    return [command for command in commands if command]


def _describe(command: str) -> tuple[int, Path] | None:
    """Asks Java itself, since the command may be a version manager's shim or macOS's empty stub."""
    try:
        report = subprocess.run(
            [command, "-XshowSettings:properties", "-version"],
            capture_output=True,
            text=True,
            errors="replace",
        ).stderr
    except OSError:
        return None
    release = re.search(r'version "(?:1\.)?(\d+)', report)
    home = re.search(r"java\.home = (.+)", report)
    if not release:
        return None
    return int(release[1]), Path(home[1].strip()) if home else Path(command).resolve().parents[1]
