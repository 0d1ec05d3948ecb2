import sys

import pytest

from adjspark.errors import AdjsparkError
from adjspark.spark.java import usable_java_home


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a pretend Java in "home" (JAVA_HOME), "path", or "prefix/lib/jvm"."""
    monkeypatch.setenv("JAVA_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PATH", str(tmp_path / "path" / "bin"))
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "prefix"))

    def install(where, report):
        (tmp_path / where / "bin").mkdir(parents=True)
        (tmp_path / where / "bin" / "java").write_text(f"#!/bin/sh\necho '{report}' >&2\n")
        (tmp_path / where / "bin" / "java").chmod(0o755)
        return tmp_path / where

    return install


def test_no_java_gives_one_line_that_says_what_to_install(install):
    install("path", "The operation could not be completed. Unable to locate a Java Runtime.")
    with pytest.raises(
        AdjsparkError, match=r"^Spark 4.0.1 needs Java 17 or 21, and found no Java. Install.*$"
    ):
        usable_java_home("4.0.1")


def test_spark_3_refuses_java_21_which_spark_4_takes(install):
    home = install("home", 'openjdk version "21.0.4" 2024-07-16')
    assert usable_java_home("4.0.1") == home
    with pytest.raises(AdjsparkError, match="found only Java 21"):
        usable_java_home("3.5.3")


def test_an_unusable_java_gives_way_to_the_environments_own(install):
    old = install("path", 'java version "1.8.0_402"')
    own = install("prefix/lib/jvm", 'openjdk version "17.0.15"')
    assert (usable_java_home("3.5.3"), usable_java_home("4.3.0")) == (old, own)
