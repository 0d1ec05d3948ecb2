import shutil
import subprocess
import sys

import pandas
import pytest

import adjspark
from adjspark.errors import AdjsparkError
from tests.runs import contents_of
from tests.synthetic import ADJECTIVES, SETS


@pytest.fixture(scope="module")
def run(review_run):
    return adjspark.open_run(review_run)


def test_counts_are_found_in_any_case_or_degree(run):
    assert "Hotter" in run and "BETTER" in run and "purple" not in run
    assert set(run.nouns("hot")) == set(SETS["hot", "warm", "cool", "cold"])
    assert run.nouns("Hottest") == run.nouns("hot")
    assert list(run.nouns("hot").values()) == sorted(run.nouns("hot").values(), reverse=True)
    assert run.stacks("big")["old"] == run.stacks("old")["big"] > 0
    assert run.coordinations("hot")["cold"] == run.coordinations("cold")["hot"] > 0
    assert run.nouns("purple") == {}


def test_the_paper_method_finds_the_planted_sets(run):
    assert run.group(ADJECTIVES, clusters=4, method="paper") == [list(words) for words in SETS]


def test_group_gives_back_the_callers_spelling(run):
    groups = run.group(["Hotter", "BIG", "cold", "hot", "smallest"], clusters=2, method="paper")
    assert groups == [["Hotter", "cold", "hot"], ["BIG", "smallest"]]


def test_group_names_the_words_it_lacks(run):
    with pytest.raises(AdjsparkError, match="purple"):
        run.group(["hot", "cold", "purple"])


def test_group_agrees_with_cluster(review_run, tmp_path, no_spark):
    folder = shutil.copytree(review_run, tmp_path / "run")
    (tmp_path / "words.txt").write_text("\n".join(reversed(ADJECTIVES)))
    run = adjspark.cluster(folder, adjectives=tmp_path / "words.txt", clusters=7, method="paper", seed=3)
    stored = {frozenset(group.adjectives) for group in run.groups}
    assert stored == set(map(frozenset, run.group(ADJECTIVES, clusters=7)))


def test_a_moved_folder_reads_the_same(review_run, clean_contents, tmp_path):
    assert contents_of(shutil.copytree(review_run, tmp_path / "moved [1] é")) == clean_contents


def test_a_look_up_loads_nothing_heavy(review_run):
    script = (
        "import sys, adjspark; run = adjspark.open_run(sys.argv[1]); assert run.nouns('hot') and run.groups;"
        "print(*{'pandas', 'pyspark', 'numba', 'scipy', 'spacy', 'pyarrow.dataset'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, review_run], text=True).strip() == ""


def test_an_unknown_module_is_refused_with_the_known_ones(run):
    with pytest.raises(AdjsparkError, match="'stack'.*nouns, stacks"):
        run.group(ADJECTIVES, method="paper", without=["stack"])


def test_the_totals_are_where_the_docs_say(run):
    counts = pandas.read_parquet(f"{run.totals.place}/counts", filters=[("kind", "=", "noun")])
    assert counts.query("adjective == 'hot'").set_index("item")["count"].to_dict() == run.nouns("hot")
