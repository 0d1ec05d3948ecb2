import sys

import pytest

from tests.processes import (
    ADJSPARK,
    SPARK_SUBMIT,
    finished,
    free_ports,
    is_listening,
    running,
    spark_environment,
    summary_of,
    wait_until,
)
from tests.runs import contents_of

pytestmark = pytest.mark.production

FROM_A_DATAFRAME = """
import sys, adjspark
from pyspark.sql import SparkSession
url, corpus, output = sys.argv[1:]
spark = SparkSession.builder.remote(url).getOrCreate()
adjspark.find_scales(spark.read.json(corpus), output)
print(spark.range(3).count())
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder, (port,) = tmp_path_factory.mktemp("connect"), free_ports(1)
    command = [
        *(SPARK_SUBMIT, "--master", "local[2]", "--conf", "spark.ui.enabled=false"),
        *("--conf", "spark.connect.grpc.binding.address=127.0.0.1"),
        *("--conf", f"spark.connect.grpc.binding.port={port}"),
        *("--class", "org.apache.spark.sql.connect.service.SparkConnectServer"),
    ]
    with running(
        *command, log=folder / "log", cwd=folder, env=spark_environment(PYSPARK_PYTHON=sys.executable)
    ):
        wait_until(lambda: is_listening(port), "the Connect server")
        yield f"sc://127.0.0.1:{port}"


def test_the_command_needs_no_java_and_gives_the_same(server, review_corpus, clean_contents, tmp_path):
    without_java = spark_environment(PATH="", JAVA_HOME="")
    summary_of(*ADJSPARK, "run", review_corpus, "-o", tmp_path, "--master", server, env=without_java)
    assert contents_of(tmp_path) == clean_contents


def test_a_dataframe_gives_the_same_and_its_session_lives_on(server, review_corpus, clean_contents, tmp_path):
    result = finished(sys.executable, "-c", FROM_A_DATAFRAME, server, review_corpus, tmp_path)
    assert result.stdout == "3\n", result.stderr
    assert contents_of(tmp_path) == clean_contents
