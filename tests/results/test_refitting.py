import json
import shutil

import pytest

import adjspark
from adjspark.cli.main import main
from adjspark.model.weights import load_weights


@pytest.fixture
def tables(scales, tmp_path):
    rows = [
        f"{word.title()};{group};{group}-{side};{side};{rank}"
        for group, poles in enumerate(scales)
        for side, pole in enumerate(poles)
        for rank, word in enumerate(pole)
    ]
    path = tmp_path / "gold.csv"
    path.write_text("\r\n".join(["Adjective;Group;Scale;Pole;Rank", *rows, "blorpy;0;0-0;0;5"]), "utf-8-sig")
    return path


def test_weights_fitted_on_a_users_gold_are_used(planted, tables, tmp_path, job):
    folder, weights = shutil.copytree(str(planted.folder.place), tmp_path / "run"), tmp_path / "weights.json"
    summary = job("fit", folder, "--groups", tables, "--order", tables, "-o", weights)
    assert summary["cases"] == {"groups": 22 * 21 // 2, "poles": 3 * 15 + 6, "intensity": 2 * (6 * 3 + 2)}
    assert summary["missing"] == ["blorpy"]

    assert job("cluster", folder, "--weights", weights)["changed"]
    fitted = json.loads(weights.read_text())
    weights.unlink()  # the run keeps its own copy
    run = adjspark.open_run(folder)
    assert run.results.model.weights == load_weights() | fitted != load_weights()
    assert run.order(["filthy", "dusty"]) == [["dusty"], ["filthy"]]
    assert run.group(["hot", "bad", "cold", "good"], 2) == [["hot", "cold"], ["bad", "good"]]


@pytest.mark.parametrize(
    ("option", "text", "message"),
    [
        ("--groups", "group,word\n1,hot\n1,cold\n2,bad", "Too little gold data"),
        ("--groups", "group,word\n1,blorpy", "Too little gold data"),
        ("--gradable", "adjective,class\nhot,maybe", "'maybe' is not a class"),
        ("--order", "word,rank\nhot,1", "needs a header row"),
    ],
)
def test_bad_gold_is_named(planted, tmp_path, capsys, option, text, message):
    (tmp_path / "gold.csv").write_text(text)
    assert main(
        ["fit", str(planted.folder.place), option, str(tmp_path / "gold.csv"), "-o", str(tmp_path / "w")]
    )
    assert message in capsys.readouterr().err
    assert not (tmp_path / "w").exists()


@pytest.mark.parametrize("text", ["", "[]", '{"groups": {"bias": 1}}', '{"colour": {}}', '{"poles": 3}'])
def test_a_file_that_is_not_weights_is_refused(tmp_path, text):
    (tmp_path / "weights.json").write_text(text)
    with pytest.raises(adjspark.AdjsparkError, match="adjspark fit"):
        load_weights(str(tmp_path / "weights.json"))


def test_a_run_that_left_a_module_out_still_fits_its_weights(planted, tables, tmp_path, no_spark):
    folder = shutil.copytree(str(planted.folder.place), tmp_path / "run")
    fits = [
        adjspark.fit_weights([adjspark.cluster(folder, without=without)], groups=[tables]).weights
        for without in (["prior"], ["prior", "nouns", "prefixes"])
    ]
    assert fits[0] == fits[1]
    assert all(fits[1]["corpus groups"].values())
