"""Grouping a user's own words as `cluster` would, in this process."""

from collections.abc import Collection, Iterable

from adjspark.clustering.exchange import check_cluster_count
from adjspark.clustering.restarts import in_process
from adjspark.results.methods import METHODS, Task
from adjspark.results.record import Results
from adjspark.results.words import adjectives_of
from adjspark.settings import MOST_ADJECTIVES, Settings
from adjspark.threads import one_blas_thread


def group(
    results: Results, words: Iterable[str], clusters: int | None, name: str | None, without: Collection[str]
) -> list[list[str]]:
    settings = _settings(results, name, clusters, without)
    method = METHODS[settings.method]
    method.check_left_out(settings.without)
    forms = adjectives_of(results.totals, words)
    adjectives = sorted(set(forms.values()))
    if len(adjectives) < 2 and (clusters or 1) == 1:
        return [list(forms)] if forms else []
    check_cluster_count(clusters or 1, len(adjectives))
    with one_blas_thread():
        task = Task(
            results.totals, adjectives, settings, in_process, lambda: results.model_without(settings.without)
        )
        groups = method.group(task).groups
    number_of = {adjectives[at]: number for number, rows in enumerate(groups) for at in rows}
    spelt: dict[int, list[str]] = {}
    for word, adjective in forms.items():
        spelt.setdefault(number_of[adjective], []).append(word)
    return list(spelt.values())


def _settings(
    results: Results, method: str | None, clusters: int | None, without: Collection[str]
) -> Settings:
    stored = results.settings
    method = method or stored.get("method")
    inherited = ["restarts", "seed", *(["measure"] if method == stored.get("method") else [])]
    return Settings.of(
        method=method,
        top=MOST_ADJECTIVES,
        clusters=clusters,
        without=without if isinstance(without, str) else list(without),
        **{name: stored.get(name) for name in inherited},
    )
