"""Each method's way from adjectives to groups."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from adjspark.analysis.choice import load_profiles
from adjspark.analysis.judgements import Judgements
from adjspark.analysis.weights import load_weights
from adjspark.clustering.affinity import affinity_search
from adjspark.clustering.anchors import anchor_clusters
from adjspark.clustering.exchange import PhiSearch
from adjspark.clustering.labels import groups_of
from adjspark.clustering.restarts import Best, Runner, Search, best_partition, in_process
from adjspark.errors import AdjsparkError
from adjspark.evidence import kinds
from adjspark.scales.opposites import JoiningSearch, keep_apart, plain_opposites
from adjspark.settings import Settings
from adjspark.similarity import paper
from adjspark.similarity.blend import bar_for, with_shared_matches
from adjspark.similarity.lin import lin_distances
from adjspark.similarity.module import check_left_out
from adjspark.similarity.pairing import MEASURES
from adjspark.similarity.portraits import Portraits
from adjspark.similarity.stacks import STACKS
from adjspark.store.totals import Totals

ADJECTIVES_PER_GROUP = 4  # for the 1993 method, when no count is given


class Grouping(NamedTuple):
    groups: list[list[int]]  # positions among the adjectives
    search: Best | None  # the anchor method makes no search


def module_names(method: str) -> list[str]:
    """What `without` may name."""
    return {"paper": [module.name for module in paper.MODULES], "blend": list(MEASURES)}.get(method, [])


def check_method(settings: Settings) -> None:
    if settings.without and not module_names(settings.method):
        raise AdjsparkError(f"The {settings.method} method has no modules to leave out.")
    check_left_out(settings.without, module_names(settings.method))
    load_weights(settings.weights)


def blend_groups(
    judgements: Judgements, words: Portraits, odds: np.ndarray, settings: Settings, run: Runner = in_process
) -> Grouping:
    background = judgements.survey.background
    opposites = plain_opposites(words, background.portraits)
    are_opposed = [judgements.same_side(words.take(pair))[0, 1] < 0 for pair in opposites.T]
    opposites = opposites[:, np.array(are_opposed, bool)]
    if settings.clusters is not None:
        odds = with_shared_matches(odds)
    search: Search = affinity_search(
        keep_apart(odds, words, opposites), bar_for(background), settings.clusters
    )
    if settings.clusters is None:
        search = JoiningSearch(search, opposites, words["frequency"])
    return _best_of(search, settings, run)


def published_groups(
    totals: Totals, adjectives: Sequence[str], settings: Settings, run: Runner = in_process
) -> Grouping:
    """By the method of either paper."""
    profiles = load_profiles(totals, adjectives, [kinds.NOUN, kinds.STACK])
    if settings.measure == "lin":
        distances = lin_distances(profiles)
    else:
        without = settings.without if settings.method == "paper" else [STACKS.name]
        distances = paper.paper_distances(profiles, without=without)
    if settings.method == "anchor":
        return Grouping(anchor_clusters(distances), None)
    clusters = settings.clusters or max(1, round(len(adjectives) / ADJECTIVES_PER_GROUP))
    return _best_of(PhiSearch(distances, clusters), settings, run)


def _best_of(search: Search, settings: Settings, run: Runner) -> Grouping:
    best = best_partition(search, settings.restarts, seed=settings.seed, run=run)
    return Grouping(groups_of(best.labels), best)
