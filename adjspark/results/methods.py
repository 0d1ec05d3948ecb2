"""The one choice of method. Quick to import, since each method imports its own parts."""

from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from adjspark.clustering.labels import groups_of
from adjspark.clustering.restarts import Best, Runner, Search, best_partition
from adjspark.counts import kinds
from adjspark.errors import AdjsparkError
from adjspark.settings import Settings
from adjspark.store.totals import Totals

if TYPE_CHECKING:
    from adjspark.model.scale_model import ScaleModel

ADJECTIVES_PER_GROUP = 4  # for the 1993 method, when no count is given


class Grouping(NamedTuple):
    groups: list[list[int]]  # positions among the adjectives
    search: Best | None  # None for a method with no restarts


class Task(NamedTuple):
    totals: Totals
    adjectives: Sequence[str]
    settings: Settings
    run: Runner
    model: Callable[[], "ScaleModel"]  # called only by a method that `uses_model`


class Method(NamedTuple):
    name: str
    group: Callable[[Task], Grouping]
    modules: tuple[str, ...]  # what `without` may name
    uses_model: bool = False
    has_restarts: bool = True

    def check_left_out(self, without: Collection[str]) -> None:
        if without and not self.modules:
            raise AdjsparkError(f"The {self.name} method has no modules to leave out.")
        for name in without:
            if name not in self.modules:
                choices = ", ".join(self.modules)
                raise AdjsparkError(f"There is no module {name!r} to leave out. Choose from: {choices}.")


def _blend(task: Task) -> Grouping:
    from adjspark.model.grouping import blend_search

    model = task.model()
    words = model.transform(task.adjectives)
    return _best_of(blend_search(model, words, model.same_property(words), task.settings.clusters), task)


def _paper(task: Task) -> Grouping:
    from adjspark.clustering.exchange import PhiSearch

    clusters = task.settings.clusters or max(1, round(len(task.adjectives) / ADJECTIVES_PER_GROUP))
    return _best_of(PhiSearch(_distances(task, task.settings.without), clusters), task)


def _anchor(task: Task) -> Grouping:
    from adjspark.papers.anchors import anchor_clusters

    return Grouping(anchor_clusters(_distances(task, ["stacks"])), None)


def _distances(task: Task, without: Collection[str]) -> np.ndarray:
    from adjspark.papers.dissimilarity import distances_by
    from adjspark.results.selection import load_matrices

    matrices = load_matrices(task.totals, task.adjectives, [kinds.NOUN, kinds.STACK])
    return distances_by(task.settings.measure, matrices, without)


def _best_of(search: Search, task: Task) -> Grouping:
    best = best_partition(search, task.settings.restarts, seed=task.settings.seed, run=task.run)
    return Grouping(groups_of(best.labels), best)


_BLEND_MODULES = "prior contexts nouns neighbours window coordinations contrasts nearby stacks prefixes"
METHODS = {
    "blend": Method("blend", _blend, tuple(_BLEND_MODULES.split()), uses_model=True),
    "paper": Method("paper", _paper, ("nouns", "stacks")),
    "anchor": Method("anchor", _anchor, (), has_restarts=False),
}
