"""A run folder's counts and results, read in process, with no JVM."""

import os
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from adjspark.analysis.groups import Group, groups_from
from adjspark.analysis.spelling import counted_forms
from adjspark.errors import AdjsparkError
from adjspark.evidence import kinds
from adjspark.explore.words import adjectives_of
from adjspark.language.morphology import degree_of
from adjspark.settings import MOST_ADJECTIVES, Settings
from adjspark.store.folder import RunFolder
from adjspark.store.snapshots import Snapshot

if TYPE_CHECKING:
    from pandas import DataFrame

    from adjspark.analysis.judgements import Judgements
    from adjspark.explore.comparison import Comparison
    from adjspark.explore.difference import Difference
    from adjspark.explore.examples import Example
    from adjspark.explore.ordering import Ordering
    from adjspark.explore.profile import Profile
    from adjspark.explore.thesaurus import Thesaurus
    from adjspark.similarity.portraits import Portraits
    from adjspark.similarity.profiles import Profiles


def open_run(path: str | os.PathLike[str], snapshot: int | None = None) -> "Run":
    """The latest results, or those of a numbered snapshot. A folder with no results yet has only counts."""
    folder = RunFolder.open(path)
    return Run(folder, folder.latest_snapshot() if snapshot is None else folder.snapshot(snapshot))


class Run:
    """Words may be given in any case or degree."""

    def __init__(self, folder: RunFolder, snapshot: Snapshot | None) -> None:
        self.folder, self.snapshot = folder, snapshot
        self.totals = folder.totals(snapshot.manifest["totals"]) if snapshot else folder.latest_totals()

    def __repr__(self) -> str:
        return (
            f"<Run {self.folder.place}, {f'snapshot {self.snapshot.number}' if self.snapshot else 'counts'}>"
        )

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and bool(counted_forms(self.totals, [word]))

    @property
    def settings(self) -> dict[str, Any]:
        return (self.snapshot or self.totals).settings

    @property
    def statistics(self) -> dict[str, Any]:
        return (self.snapshot or self.totals).statistics

    def nouns(self, word: str) -> dict[str, int]:
        """The nouns that it premodifies, most frequent first. Empty for a word never counted."""
        return self._seen_with(word, kinds.NOUN)

    def stacks(self, word: str) -> dict[str, int]:
        return self._seen_with(word, kinds.STACK)

    def coordinations(self, word: str) -> dict[str, int]:
        return self._seen_with(word, kinds.COORDINATION)

    @cached_property
    def groups(self) -> list[Group]:
        if self.snapshot is None:
            raise AdjsparkError(f"These are counts without groups. Run: adjspark cluster {self.folder.place}")
        return groups_from(self.snapshot.table("groups"))

    @property
    def scales(self) -> list[Group]:
        """The groups that are ordered scales, best supported first."""
        return [group for group in self.groups if group.is_scale]

    def strengths(self, words: Iterable[str]) -> dict[str, float]:
        """For words of one pole. A difference is the log-odds that one word is stronger than another."""
        from adjspark.scales.intensity import DEGREE_STEP

        forms, portraits = self._portrayed(words)
        found = (
            dict(zip(portraits.adjectives, self.judgements.strengths(portraits).tolist(), strict=True))
            if forms
            else {}
        )
        return {word: found[base] + DEGREE_STEP * degree_of(word, base) for word, base in forms.items()}

    def order(self, words: Iterable[str]) -> list[list[str]]:
        """Words of one pole, weakest first, with ties together."""
        from adjspark.scales.intensity import tiers

        strengths = self.strengths(words)
        spelt = list(strengths)
        return [[spelt[at] for at in sorted(tier)] for tier in tiers(list(strengths.values()))]

    def poles(self, words: Iterable[str]) -> list[list[str]]:
        """Words of one scale, as the first word's side and the other side, which may be empty."""
        from adjspark.scales.poles import split_poles

        forms, portraits = self._portrayed(words)
        if not forms:
            return [[], []]
        sides = dict(
            zip(portraits.adjectives, split_poles(self.judgements.same_side(portraits)), strict=True)
        )
        first = sides[next(iter(forms.values()))]
        return [[word for word in forms if (sides[forms[word]] == first) == same] for same in (True, False)]

    def gradability(self, word: str) -> float:
        """The probability that it comes in degrees."""
        return float(self.judgements.gradability(self._portrayed([word])[1])[0])

    def is_gradable(self, word: str) -> bool:
        return self.gradability(word) > 0.5

    def show(self, word: str, top: int = 8) -> "Profile":
        """Its scale and place, its nouns by logDice, its modifiers and patterns, each with an example."""
        from adjspark.explore.profile import profile

        return profile(self, word, top)

    def examples(self, word: str, seen_with: str | None = None) -> list["Example"]:
        """Snippets of the word, or of it with a noun (in the singular) or another adjective."""
        from adjspark.explore.examples import examples_of

        adjective = self._counted([word])[word]
        return examples_of(self.totals, [adjective], seen_with).get(adjective, [])

    def similar(self, word: str, top: int = 15) -> "Thesaurus":
        from adjspark.explore.thesaurus import thesaurus

        return thesaurus(self, word, top)

    def compare(self, first: str, second: str, top: int = 6) -> "Comparison":
        from adjspark.explore.comparison import comparison

        return comparison(self, first, second, top)

    def ordering(self, words: Iterable[str]) -> "Ordering":
        """Words of either pole: `poles`, then `order` within each, and the evidence."""
        from adjspark.explore.ordering import ordering

        return ordering(self, self._counted(words))

    def diff(self, later: "Run") -> "Difference":
        from adjspark.explore.difference import difference

        return difference(self, later)

    def to_dataframe(self) -> "DataFrame":
        """A row for each grouped adjective, as in the CSV export."""
        from adjspark.report.exports import dataframe

        return dataframe(self)

    def export(self, path: str | os.PathLike[str], format: str | None = None) -> str:
        """As csv, json, parquet or lexicon; by default, as the name ends. Returns the full path."""
        from adjspark.report.exports import export

        return export(self, path, format)

    def report(self, path: str | os.PathLike[str] | None = None) -> str:
        """Where the HTML report is. Given a path, it is written there."""
        from adjspark.report.page import write_report

        return write_report(self, path)

    @cached_property
    def judgements(self) -> "Judgements":
        """The default method's view of this corpus, whichever method made the groups."""
        from adjspark.analysis.judgements import judgements_of, stored_judgements

        return stored_judgements(self.totals, self.snapshot) if self.snapshot else judgements_of(self.totals)

    def profiles(self, words: Iterable[str]) -> "Profiles":
        """Every kind of count, a row for each distinct adjective among the words, in their order."""
        from adjspark.analysis.choice import load_profiles

        return load_profiles(self.totals, list(dict.fromkeys(self._counted(words).values())))

    def modules(self, method: str | None = None) -> list[str]:
        """The similarity modules that `group` can do `without`."""
        from adjspark.analysis.methods import module_names

        return module_names(self._settings_for(method).method)

    def group(
        self,
        words: Iterable[str],
        clusters: int | None = None,
        method: str | None = None,
        without: Collection[str] = (),
    ) -> list[list[str]]:
        """Group these words as `cluster` would, with this run's restarts and seed."""
        from adjspark.analysis.judgements import judgements_of
        from adjspark.analysis.methods import blend_groups, check_method, published_groups
        from adjspark.clustering.exchange import check_cluster_count
        from adjspark.similarity.cores import one_blas_thread

        settings = self._settings_for(
            method, clusters=clusters, without=without if isinstance(without, str) else list(without)
        )
        check_method(settings)
        forms = self._counted(words)
        adjectives = sorted(set(forms.values()))
        if len(adjectives) < 2 and (clusters or 1) == 1:
            return [list(forms)] if forms else []
        check_cluster_count(clusters or 1, len(adjectives))
        if settings.method == "blend":
            judgements = self.judgements
            if set(settings.without) != set(judgements.survey.without):
                judgements = replace(judgements_of(self.totals, settings.without), weights=judgements.weights)
            with one_blas_thread():
                portraits = judgements.portraits(adjectives)
                groups = blend_groups(
                    judgements, portraits, judgements.same_property(portraits), settings
                ).groups
        else:
            groups = published_groups(self.totals, adjectives, settings).groups
        number_of = {adjectives[at]: number for number, group in enumerate(groups) for at in group}
        spelt: dict[int, list[str]] = {}
        for word, adjective in forms.items():
            spelt.setdefault(number_of[adjective], []).append(word)
        return list(spelt.values())

    def _settings_for(self, method: str | None, **changes: Any) -> Settings:
        method = method or self.settings.get("method")
        inherited = [
            "restarts",
            "seed",
            *(["measure"] if method == self.settings.get("method") else []),
        ]
        kept = {name: self.settings.get(name) for name in inherited}
        return Settings.of(method=method, top=MOST_ADJECTIVES, **kept, **changes)

    def _counted(self, words: Iterable[str]) -> dict[str, str]:
        if isinstance(words, str):
            raise AdjsparkError(f"Give a list of words, not the one string {words!r}.")
        words = list(words)
        if len(words) > MOST_ADJECTIVES:
            raise AdjsparkError(f"Cannot compare {len(words):,} words. The limit is {MOST_ADJECTIVES:,}.")
        return adjectives_of(self.totals, words)

    def _portrayed(self, words: Iterable[str]) -> tuple[dict[str, str], "Portraits"]:
        forms = self._counted(words)
        return forms, self.judgements.portraits(sorted(set(forms.values())))

    def _seen_with(self, word: str, kind: str) -> dict[str, int]:
        rows = self.totals.counts(counted_forms(self.totals, [word]).values(), kinds=[kind])
        seen = zip(rows["item"].to_pylist(), rows["count"].to_pylist(), strict=True)
        return dict(sorted(seen, key=lambda pair: -pair[1]))
