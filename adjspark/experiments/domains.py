"""The comparison of Gatt (2006): algorithms against participants, across types of domain."""

from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from adjspark.corpus.spreadsheet import read_table
from adjspark.errors import AdjsparkError
from adjspark.evaluation.agreement import Agreement, agreement, kappa, summarise
from adjspark.evaluation.significance import TTest, anova, independent_t, paired_t
from adjspark.experiments.cells import FilePath, filled_rows, spelling
from adjspark.experiments.judges import Panel, Placement, load_panel
from adjspark.experiments.scoring import Report, place_judged
from adjspark.experiments.sources import groups_from

_COLUMNS = ["domain", "type", "algorithm", "groups", "judges"]


class _Domain(NamedTuple):
    type: str
    panel: Panel
    outputs: dict[str, Placement]  # by algorithm


def compare_domains(design: FilePath) -> Report:
    """Run the comparison that a table lays out, with a row for each algorithm in each domain.

    Its columns are domain, type, algorithm, groups and judges; the last two are paths, relative to the table.
    """
    domains = _read_design(design)
    types = list(dict.fromkeys(domain.type for domain in domains.values()))
    algorithms = list(dict.fromkeys(name for domain in domains.values() for name in domain.outputs))
    agreements: dict[tuple[str, str], list[Agreement]] = {(a, t): [] for t in types for a in algorithms}
    for name, domain in domains.items():
        for algorithm in algorithms:
            if algorithm not in domain.outputs:
                raise AdjsparkError(
                    f"{design} has no row for {algorithm!r} in the domain {name!r}. Every algorithm needs "
                    "every domain, so give baselines that stand in for each other one name."
                )
            groups = domain.outputs[algorithm].groups
            agreements[algorithm, domain.type].append(agreement(groups, domain.panel.partitions))

    described = {name: _describe(domain) for name, domain in domains.items()}
    report: Report = {"domains": described, "kappa_tests": _kappa_tests(list(described.values()))}
    for unit in Agreement._fields:
        scores = {
            cell: np.concatenate([getattr(one, unit) for one in each]) for cell, each in agreements.items()
        }
        report[unit] = {
            "scores": [
                {"type": kind, "algorithm": algorithm, "n": len(values), **summarise(values)._asdict()}
                for (algorithm, kind), values in scores.items()
            ],
            "t_tests": [
                {"type": kind, "first": a, "second": b, **_test(paired_t(scores[a, kind], scores[b, kind]))}
                for kind in types
                for a, b in combinations(algorithms, 2)
            ],
            "anova": {name: effect._asdict() for name, effect in anova(scores).items()},
        }
    return report


def _read_design(path: FilePath) -> dict[str, _Domain]:
    folder = Path(path).parent
    domains: dict[str, _Domain] = {}
    settled: dict[str, tuple[str, Path]] = {}
    for line, (*names, groups, judges) in filled_rows(path, read_table(path, _COLUMNS), _COLUMNS):
        name, kind, algorithm = map(spelling, names)
        if settled.setdefault(name, (kind, folder / judges)) != (kind, folder / judges):
            raise AdjsparkError(f"{path}:{line}: {name!r} had another type or other judges above. Keep one.")
        if name not in domains:
            domains[name] = _Domain(kind, load_panel(folder / judges), {})
        _, panel, outputs = domains[name]
        if algorithm in outputs:
            raise AdjsparkError(f"{path}:{line}: {algorithm!r} already has a row for {name!r}. Keep one.")
        outputs[algorithm] = place_judged(groups_from(folder / groups, panel.words), panel)
    return domains


def _describe(domain: _Domain) -> Report:
    panel = domain.panel
    return {
        "type": domain.type,
        "items": len(panel.words),
        "participants": len(panel.judges),
        "kappa": kappa(panel.partitions) if len(panel.judges) > 1 else None,
        "missing": {name: output.missing for name, output in domain.outputs.items() if output.missing},
        "unjudged": {name: output.unjudged for name, output in domain.outputs.items() if output.unjudged},
        "left_out_by_judges": panel.left_out,
    }


def _kappa_tests(domains: list[Report]) -> list[Report]:
    kappas: dict[str, list[float]] = {}
    for domain in domains:
        if domain["kappa"] is not None:
            kappas.setdefault(domain["type"], []).append(domain["kappa"])
    return [
        {"first": a, "second": b, **_test(independent_t(np.array(kappas[a]), np.array(kappas[b])))}
        for a, b in combinations(kappas, 2)
    ]


def _test(result: TTest | None) -> dict[str, Any]:
    return result._asdict() if result else dict.fromkeys(TTest._fields)
