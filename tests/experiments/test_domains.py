import json

import numpy as np
import pytest
from scipy.stats import ttest_ind, ttest_rel

from adjspark.cli.main import main
from adjspark.errors import AdjsparkError
from adjspark.experiments.domains import compare_domains
from adjspark.experiments.scoring import evaluate

TYPES = ["spatial", "spatial", "semantic", "semantic"]


@pytest.fixture
def design(tmp_path):
    generator = np.random.default_rng(0)
    lines = ["domain,type,algorithm,groups,judges"]
    for domain, kind in enumerate(TYPES):
        for name, judges in (("judges", 5), ("target", 1), ("baseline", 1)):
            labels = generator.integers(3, size=(judges, 6))
            rows = [f"{judge},{group},e{item}\n" for (judge, item), group in np.ndenumerate(labels)]
            (tmp_path / f"{name}{domain}.csv").write_text("".join(["judge,group,word\n", *rows]))
        lines += [f"{domain},{kind},{a},{a}{domain}.csv,judges{domain}.csv" for a in ("target", "baseline")]
    (tmp_path / "design.csv").write_text("\n".join(lines))
    return tmp_path / "design.csv"


def test_the_comparison_tests_the_scores_that_evaluate_gives(design):
    def single(algorithm, domain):
        return evaluate(
            design.parent / f"{algorithm}{domain}.csv", design.parent / f"judges{domain}.csv", trials=0
        )

    report = compare_domains(design)
    kappas = [single("target", domain)["kappa"] for domain in range(4)]
    assert report["kappa_tests"][0]["p"] == pytest.approx(ttest_ind(kappas[:2], kappas[2:]).pvalue)
    for unit, per_domain in (("by_item", 6), ("by_participant", 5)):
        target, baseline = (
            [score for domain in (2, 3) for score in single(name, domain)["agreement"][unit]["each"].values()]
            for name in ("target", "baseline")
        )
        test = report[unit]["t_tests"][1]
        assert (test["type"], test["t"]) == ("semantic", pytest.approx(ttest_rel(target, baseline).statistic))
        assert report[unit]["anova"]["algorithm x type"]["residual_df"] == 8 * per_domain - 4


def test_the_command_names_a_missing_item(design, capsys):
    table = design.parent / "target0.csv"
    table.write_text("\n".join(table.read_text().splitlines()[:-1]))
    assert main(["experiment", "domains", str(design), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["domains"]["0"]["missing"] == {"target": ["e5"]}
    assert main(["experiment", "domains", str(design)]) == 0
    text = capsys.readouterr().out
    assert "0: missing from target (1): e5" in text and "Effect of algorithm x type: F(1, 44)" in text


def test_every_algorithm_needs_every_domain(design):
    design.write_text("\n".join(design.read_text().splitlines()[:-1]))
    with pytest.raises(AdjsparkError, match="no row for 'baseline' in the domain '3'"):
        compare_domains(design)
