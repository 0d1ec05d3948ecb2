"""The default method's search for groups."""

import numpy as np

from adjspark.clustering.affinity import affinity_search
from adjspark.clustering.restarts import Search
from adjspark.model.blend import bar_for, with_shared_matches
from adjspark.model.judgements import Judgements
from adjspark.model.opposites import JoiningSearch, keep_apart, plain_opposites
from adjspark.model.portraits import Portraits


def blend_search(judgements: Judgements, words: Portraits, odds: np.ndarray, clusters: int | None) -> Search:
    background = judgements.survey.background
    opposites = plain_opposites(words, background.portraits)
    are_opposed = [judgements.same_side(words.take(pair))[0, 1] < 0 for pair in opposites.T]
    opposites = opposites[:, np.array(are_opposed, bool)]
    if clusters is not None:
        odds = with_shared_matches(odds)
    search = affinity_search(keep_apart(odds, words, opposites), bar_for(background), clusters)
    return JoiningSearch(search, opposites, words["frequency"]) if clusters is None else search
