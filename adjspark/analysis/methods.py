"""Each method's way from adjectives to groups."""

from collections.abc import Sequence
from typing import NamedTuple

from adjspark.analysis.choice import load_profiles
from adjspark.clustering.anchors import anchor_clusters
from adjspark.clustering.exchange import PhiSearch
from adjspark.clustering.labels import groups_of
from adjspark.clustering.restarts import Best, Runner, best_partition, in_process
from adjspark.errors import AdjsparkError
from adjspark.evidence import kinds
from adjspark.settings import Settings
from adjspark.similarity import paper
from adjspark.similarity.lin import lin_distances
from adjspark.similarity.module import check_left_out
from adjspark.similarity.stacks import STACKS
from adjspark.store.totals import Totals

ADJECTIVES_PER_GROUP = 4  # when no count is given


class Grouping(NamedTuple):
    groups: list[list[int]]  # positions among the adjectives
    search: Best | None  # the anchor method makes no search


def module_names(method: str) -> list[str]:
    """What `without` may name."""
    return [module.name for module in paper.MODULES] if method == "paper" else []


def check_method(settings: Settings) -> None:
    if settings.without and not module_names(settings.method):
        raise AdjsparkError(f"The {settings.method} method has no modules to leave out.")
    check_left_out(settings.without, module_names(settings.method))
    if settings.weights:
        raise AdjsparkError("The blend method has no weights to replace yet. Leave out weights.")


def find_groups(
    totals: Totals, adjectives: Sequence[str], settings: Settings, run: Runner = in_process
) -> Grouping:
    check_method(settings)
    profiles = load_profiles(totals, adjectives, [kinds.NOUN, kinds.STACK])
    if settings.measure == "lin":
        distances = lin_distances(profiles)
    else:
        without = settings.without if settings.method == "paper" else [STACKS.name]
        distances = paper.paper_distances(profiles, without=without)
    if settings.method == "anchor":
        return Grouping(anchor_clusters(distances), None)
    clusters = settings.clusters or max(1, round(len(adjectives) / ADJECTIVES_PER_GROUP))
    best = best_partition(PhiSearch(distances, clusters), settings.restarts, seed=settings.seed, run=run)
    return Grouping(groups_of(best.labels), best)
