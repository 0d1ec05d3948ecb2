"""The experiments' reports as text for a terminal."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

from adjspark.escaping import printable

Report = dict[str, Any]

_METRICS = ("recall", "precision", "fallout", "f")
_HEADINGS = ("recall", "precision", "fallout", "F")
_MOST_LISTED = 12


def scores(report: Report) -> Iterator[str]:
    judges = f"{report['judges']} judges" if report["judges"] > 1 else "one gold partition"
    yield from (f"{report['groups']} groups against {judges}, on {report['words']} words", "")
    rows = [["These groups", *(report[metric] for metric in _METRICS)]]
    if each := report["each_judge"]:
        for name, summary in (("lowest", min), ("mean", fmean), ("highest", max)):
            columns = ([judge[metric] for judge in each.values()] for metric in _METRICS)
            rows.append([f"A judge against the others, {name}", *map(summary, columns)])
    if chance := report["chance"]:
        rows.append([f"{chance['trials']:,} random partitions, mean", *(chance[m]["mean"] for m in _METRICS)])
        rows.append(["p, of doing as well by chance", *(_p(chance[m]["p"]) for m in _METRICS)])
    yield from _table(["", *_HEADINGS], rows)

    item, participant = report["agreement"]["by_item"], report["agreement"]["by_participant"]
    yield from ("", f"Agreement by item         {item['mean']:.3f}  (mode {_mode(item)})")
    yield f"Agreement by participant  {participant['mean']:.3f}"
    if report["kappa"] is not None:
        yield f"Kappa among the judges    {report['kappa']:.3f}"
    if cubed := report["b_cubed"]:
        yield f"Adjusted Rand index       {report['adjusted_rand']:.3f}"
        yield "B-cubed F                 {f:.3f}  (precision {precision:.3f}, recall {recall:.3f})".format(
            **cubed
        )
        yield "Silhouette                {mean:.3f}  (distances from the {distances})".format(
            **report["silhouette"]
        )
    else:
        yield "The groups overlap, so the measures that need a partition are left out."
    yield from _gaps(report)
    if report["missing"]:
        yield "A missing word loses all its pairs in recall; precision and fallout say nothing about it."
    if report.get("plots"):
        yield from ("", "Plots: " + ", ".join(report["plots"]))


def order(report: Report) -> Iterator[str]:
    yield from (f"{report['pairs']:,} pairs in {report['scales']:,} scales", "")
    yield f"Three-way accuracy  {report['accuracy']:.3f}"
    yield f"Kendall's tau-b     {_cell(report['tau_b'])}"
    yield from listed("Missing, so wrong in every pair", report["missing"])
    yield from listed("Not in the gold, so not scored", report["unjudged"])


def sweep(report: Report) -> Iterator[str]:
    keys = ["clusters", *_METRICS, "silhouette"]
    yield from _table(
        ["clusters", *_HEADINGS, "silhouette"], [[row[k] for k in keys] for row in report["sweep"]]
    )
    yield ""
    yield f"F is highest at {report['best_f']} clusters, and the silhouette at {report['best_silhouette']}."
    yield from listed("Not counted, so scored as alone", report["missing"])


def ablation(report: Report) -> Iterator[str]:
    yield from (f"The {report['method']} method, with {report['clusters']} clusters", "")
    rows = [
        [f"without {row['without']}", *(row[m] for m in _METRICS), f"{row['change']['f']:+.3f}"]
        for row in report["ablation"]
    ]
    rows[0][0], rows[0][-1] = "all modules", ""
    yield from _table(["", *_HEADINGS, "change in F"], rows)
    yield from listed("Not counted, so scored as alone", report["missing"])


def stability(report: Report) -> Iterator[str]:
    yield from (f"With {', '.join(map(str, report['clusters']))} clusters", "")
    rows = [[word, entry["stability"]] for word, entry in report["words"].items()]
    notes = ["companions, and how often"] + [
        ", ".join(f"{word} {share:.0%}" for word, share in list(entry["companions"].items())[:4])
        for entry in report["words"].values()
    ]
    for line, note in zip(_table(["", "stability"], rows), notes, strict=True):
        yield f"{line}  {note or 'always alone'}"
    yield from listed("Too general to cluster", report["too_general"])
    yield from listed("Not counted", report["missing"])


def domains(report: Report) -> Iterator[str]:
    keys = ["type", "items", "participants", "kappa"]
    yield from _table(["domain", *keys], [[name, *map(d.get, keys)] for name, d in report["domains"].items()])
    for test in report["kappa_tests"]:
        yield f"Kappa, {_t_test(test)}"
    for unit in ("item", "participant"):
        part = report[f"by_{unit}"]
        rows = [
            [f"{row['type']}, {row['algorithm']}", row["n"], row["mean"], _mode(row)]
            for row in part["scores"]
        ]
        yield ""
        yield from _table([f"By {unit}", "n", "mean", "mode"], rows)
        for test in part["t_tests"]:
            yield f"In {test['type']} domains, {_t_test(test)}"
        for name, effect in part["anova"].items():
            yield "Effect of {0}: F({df}, {residual_df}) = {f:.2f}, p {1}".format(
                name, _is_p(effect["p"]), **effect
            )
    for name, domain in report["domains"].items():
        for gap, meaning in (("missing", "missing from"), ("unjudged", "not judged, in")):
            for algorithm, words in domain[gap].items():
                yield from listed(f"{name}: {meaning} {algorithm}", words)
        yield from listed(f"{name}: judges who left out words", list(domain["left_out_by_judges"]))


def listed(meaning: str, words: Sequence[str]) -> Iterator[str]:
    if words:
        more = ", ... (--json lists all)" if len(words) > _MOST_LISTED else ""
        yield from ("", f"{meaning} ({len(words):,}): {', '.join(words[:_MOST_LISTED])}{more}")


def _gaps(report: Report) -> Iterator[str]:
    omissions = [
        f"{judge} ({' '.join(words[:3])}{' ...' * (len(words) > 3)})"
        for judge, words in report["left_out_by_judges"].items()
    ]
    yield from listed("Judges who left out words, which count as alone for them", omissions)
    yield from listed("Placed by no judge, so not scored", report["unjudged"])
    yield from listed("Missing from the groups", report["missing"])


def _table(headings: list[str], rows: Sequence[Sequence[Any]]) -> Iterator[str]:
    lines = [headings, *([_cell(value) for value in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for first, *rest in lines:
        yield "  ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])])


def _cell(value: object) -> str:
    return "-" if value is None else f"{value:.3f}" if isinstance(value, float) else printable(str(value))


def _mode(summary: Report) -> str:
    return f"{summary['mode']:.2f}, {summary['mode_share']:.0%}"


def _p(p: float) -> str:
    return "<0.001" if p < 0.001 else f"{p:.3f}"


def _is_p(p: float) -> str:
    return "< 0.001" if p < 0.001 else f"= {p:.3f}"


def _t_test(test: Report) -> str:
    pair = f"{test['first']} against {test['second']}"
    if test["t"] is None:
        return f"{pair}: no test, since the scores do not vary"
    return f"{pair}: t({test['df']}) = {test['t']:.2f}, p {_is_p(test['p'])}"
