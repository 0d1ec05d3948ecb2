"""The experiments that need a run, through the command line, on counts made up to have a known answer."""

import json

import pyarrow as pa
import pytest

from adjspark.cli.main import main
from adjspark.clustering.restarts import in_process
from adjspark.counts.margins import adjective_totals, noun_totals
from adjspark.counts.schemas import COUNTS, EXAMPLES
from adjspark.results.analysis import analyse
from adjspark.settings import Settings
from adjspark.store.folder import RunFolder

SCALES = {
    "cold hot warm": "soup tea water",
    "big huge small": "box house room",
    "dark light pale": "hair sky wall",
}
GROUPS = [scale.split() for scale in SCALES]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    rows = [("stack", "big", "huge", 1), ("stack", "huge", "big", 1)]
    for scale, nouns in SCALES.items():
        for adjective in scale.split():
            rows.append(("use", adjective, "attributive", 60))
            rows += [("noun", adjective, noun, 10 * times) for times, noun in enumerate(nouns.split(), 1)]
    counts = pa.Table.from_pylist([dict(zip(COUNTS.names, row, strict=True)) for row in sorted(rows)], COUNTS)
    path = tmp_path_factory.mktemp("run")
    folder = RunFolder.open_or_create(path)
    totals = folder.totals("made-up")
    totals.write_part("counts", 0, counts)
    totals.write_part("adjectives", 0, adjective_totals(counts))
    totals.write_part("nouns", 0, noun_totals(counts))
    totals.write_part("examples", 0, EXAMPLES.empty_table())
    totals.finish(parts=1, shard_keys=[], statistics={}, settings={})
    results = analyse(totals, Settings.of(method="paper", without=["stacks"], clusters=3), None, in_process)
    with folder.claimed() as claimed:
        snapshot = claimed.next_snapshot()
        snapshot.write(results, {"totals": totals.identity, "settings": {}, "statistics": {}})
        claimed.move_latest(totals=totals.identity, snapshot=snapshot.number)
    return path


@pytest.fixture
def judges(tmp_path):
    rows = [f"{number},{word}\n" for number, group in enumerate(GROUPS) for word in group]
    (tmp_path / "judges.csv").write_text("".join(["group,word\n", *rows, "9,absent\n"]))
    return tmp_path / "judges.csv"


@pytest.fixture
def ask(capsys):
    """Run a command twice, for its report and for its text."""

    def answer(*arguments):
        assert main([*map(str, arguments), "--json"]) == 0
        report = json.loads(capsys.readouterr().out)
        assert main(list(map(str, arguments))) == 0
        return report, capsys.readouterr().out

    return answer


def test_a_runs_groups_are_scored_on_judged_words_in_any_degree(run, ask, tmp_path):
    (tmp_path / "gold.csv").write_text("group,adjective\n1,Hotter\n1,cold\n1,tepid\n2,big\n")
    report, text = ask("evaluate", run, "--judges", tmp_path / "gold.csv")
    assert (report["precision"], report["recall"], report["missing"]) == (1, 1 / 3, ["tepid"])
    assert "hot" not in report["unjudged"] and "warm" in report["unjudged"]
    assert "Missing from the groups (1): tepid" in text


def test_the_judged_words_can_be_clustered_anew(run, judges, ask):
    report, _ = ask("evaluate", run, "--judges", judges, "--method", "paper", "--clusters", 1)
    assert (report["groups"], report["recall"], report["missing"]) == (1, 1, ["absent"])


def test_a_sweep_scores_each_count_as_evaluate_does(run, judges, ask, tmp_path):
    common = [run, "--judges", judges, "--method", "paper"]
    report, text = ask(
        "experiment", "sweep", *common, "--clusters", "1,3-5", "--plot", tmp_path / "sweep.pdf"
    )
    assert (
        [row["clusters"] for row in report["sweep"]]
        == [len(row["groups"]) for row in report["sweep"]]
        == [1, 3, 4, 5]
    )
    assert (
        report["sweep"][2]["f"] == ask("evaluate", *common, "--clusters", 4)[0]["f"] == pytest.approx(7 / 8)
    )
    assert (report["best_f"], report["missing"]) == (4, ["absent"])
    assert "F is highest at 4" in text
    assert (tmp_path / "sweep.pdf").read_bytes().startswith(b"%PDF")


def test_ablation_shows_a_false_veto_doing_harm(run, judges, ask):
    report, text = ask(
        "experiment", "ablation", run, "--judges", judges, "--method", "paper", "--clusters", 3
    )
    rows = {row["without"]: row for row in report["ablation"]}
    assert list(rows) == [None, "nouns", "stacks"]
    assert rows["stacks"]["f"] == 1 > rows[None]["f"]
    assert rows["stacks"]["change"]["f"] == 1 - rows[None]["f"]
    assert "without stacks" in text


def test_stability_filters_out_the_word_that_changes_company(run, ask, tmp_path):
    (tmp_path / "words.txt").write_text("cold\nhot\nwarm\ndark\npale\nbig\nabsent\n")
    options = ["--method", "paper", "--clusters", "2,3", "-o", tmp_path / "kept.txt"]
    report, text = ask("experiment", "stability", run, "--adjectives", tmp_path / "words.txt", *options)
    assert report["words"]["hot"] == {"stability": 1, "companions": {"cold": 1, "warm": 1}}
    assert (report["too_general"], report["missing"]) == (["big"], ["absent"])
    assert (tmp_path / "kept.txt").read_text().split() == ["cold", "dark", "hot", "pale", "warm"]
    assert "Too general to cluster (1): big" in text


@pytest.mark.parametrize("measure", ["lin", "kendall"])
@pytest.mark.parametrize(
    ("option", "groups"),
    [
        ("--adjectives", [["Hot", "colder"], ["big", "huge"]]),
        ("--nouns", [["Tea", "soups"], ["boxes", "room"]]),
    ],
)
def test_anchors_cluster_adjectives_or_nouns_as_typed(option, groups, measure, run, ask, tmp_path):
    (tmp_path / "words.txt").write_text("\n".join([*groups[0], "absent", *groups[1]]))
    report, _ = ask("anchor", "--run", run, option, tmp_path / "words.txt", "--measure", measure)
    assert (report["groups"], report["missing"]) == (groups, ["absent"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["sweep", "--clusters", "8-10"], "10 clusters of 9 words"),
        (["ablation", "--without", "x"], "no module 'x'"),
    ],
)
def test_an_impossible_study_is_refused(arguments, cause, run, judges, capsys):
    assert main(["experiment", *arguments, str(run), "--judges", str(judges), "--method", "paper"]) == 1
    assert cause in capsys.readouterr().err
