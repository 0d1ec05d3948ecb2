"""A run folder's counts and results, read in process, with no JVM."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, Any

from adjspark.counts import kinds
from adjspark.query import intensity
from adjspark.results.groups import Group
from adjspark.results.methods import METHODS
from adjspark.results.record import Results
from adjspark.results.words import adjectives_of, counted_forms
from adjspark.settings import Settings
from adjspark.store.folder import RunFolder
from adjspark.store.paths import Location
from adjspark.store.snapshots import Snapshot

if TYPE_CHECKING:
    from pandas import DataFrame

    from adjspark.query.about import About
    from adjspark.query.comparison import Comparison
    from adjspark.query.concordance import Concordance
    from adjspark.query.contrast import Contrast
    from adjspark.query.difference import Difference
    from adjspark.query.examples import Example
    from adjspark.query.mentions import Texts
    from adjspark.query.ordering import Ordering
    from adjspark.query.thesaurus import Thesaurus
    from adjspark.query.word_summary import WordSummary


def open_run(path: Location, snapshot: int | None = None) -> "Run":
    """The latest results, or those of a numbered snapshot. A folder with no results yet has only counts."""
    folder = RunFolder.open(path)
    return Run(folder, folder.latest_snapshot() if snapshot is None else folder.snapshot(snapshot))


class Run:
    """Words may be given in any case or degree."""

    def __init__(self, folder: RunFolder, snapshot: Snapshot | None) -> None:
        self.results = Results.of(folder, snapshot)
        self.folder, self.totals, self.snapshot = folder, self.results.totals, snapshot

    def __repr__(self) -> str:
        return (
            f"<Run {self.folder.place}, {f'snapshot {self.snapshot.number}' if self.snapshot else 'counts'}>"
        )

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and bool(counted_forms(self.totals, [word]))

    @property
    def settings(self) -> dict[str, Any]:
        return self.results.settings

    @property
    def statistics(self) -> dict[str, Any]:
        return self.results.statistics

    def nouns(self, word: str) -> dict[str, int]:
        """The nouns that it premodifies, most frequent first. Empty for a word never counted."""
        return self._seen_with(word, kinds.NOUN)

    def stacks(self, word: str) -> dict[str, int]:
        return self._seen_with(word, kinds.STACK)

    def coordinations(self, word: str) -> dict[str, int]:
        return self._seen_with(word, kinds.COORDINATION)

    @property
    def groups(self) -> list[Group]:
        return self.results.groups

    @property
    def scales(self) -> list[Group]:
        """The groups that are ordered scales, most used first."""
        return self.results.scales

    def scale_of(self, word: str, noun: str | None = None) -> Group | None:
        """Its main scale, or the one that it is on when said of this noun. None if there is none."""
        from adjspark.query.senses import scale_of

        return scale_of(self.results, word, noun)

    def valence(self, word: str) -> float:
        """How favourable it is in this corpus's main sense, from -1 to 1."""
        return intensity.valence(self.results, word)

    def strengths(self, words: Iterable[str]) -> dict[str, float]:
        """For words of one pole. A difference is the log-odds that one word is stronger than another."""
        return intensity.WordList(self.results, words).strengths

    def order(self, words: Iterable[str]) -> list[list[str]]:
        """Words of one pole, weakest first, with ties together."""
        given = intensity.WordList(self.results, words)
        return given.tiers(given.forms)

    def poles(self, words: Iterable[str]) -> list[list[str]]:
        """Words of one scale, as the first word's side and the other side, which may be empty."""
        given = intensity.WordList(self.results, words)
        sides = {word: given.poles[adjective] for word, adjective in given.forms.items()}
        first = next(iter(sides.values()), 0)
        return [[word for word, side in sides.items() if (side == first) == same] for same in (True, False)]

    def gradability(self, word: str) -> float:
        """The probability that it comes in degrees."""
        return intensity.gradability(self.results, word)

    def is_gradable(self, word: str) -> bool:
        return self.gradability(word) > 0.5

    def show(self, word: str, top: int = 8) -> "WordSummary":
        """Its scale and place, its nouns by logDice, its modifiers and patterns, each with an example."""
        from adjspark.query.word_summary import word_summary

        return word_summary(self.results, word, top)

    def examples(self, word: str, seen_with: str | None = None) -> list["Example"]:
        """Snippets of the word, or of it with a noun (in the singular) or another adjective."""
        from adjspark.query.examples import examples_of

        adjective = adjectives_of(self.totals, [word])[word]
        return examples_of(self.totals, [adjective], seen_with).get(adjective, [])

    def similar(self, word: str, top: int = 15) -> "Thesaurus":
        from adjspark.query.thesaurus import thesaurus

        return thesaurus(self.results, word, top)

    def compare(self, first: str, second: str, top: int = 6) -> "Comparison":
        from adjspark.query.comparison import comparison

        return comparison(self.results, first, second, top)

    def ordering(self, words: Iterable[str]) -> "Ordering":
        """Words of either pole: `poles`, then `order` within each, and the evidence."""
        from adjspark.query.ordering import ordering

        return ordering(self.results, words)

    def about(self, *nouns: str, by: str | None = None, scale: "Texts" = (), where: "Texts" = ()) -> "About":
        """The scales used of these nouns, as one topic. With `by`, its `table` has a row for each value."""
        from adjspark.query.about import about

        return about(self.results, nouns, by, scale, where)

    def contrast(
        self,
        first: "Texts",
        second: "Texts",
        noun: "Texts" = (),
        *,
        where: "Texts" = (),
        top: int | None = 20,
    ) -> "Contrast":
        """The adjectives that tell two subsets apart, each given as a condition such as "score<=4"."""
        from adjspark.query.contrast import contrast

        return contrast(self.results, first, second, noun, where, top)

    def concordance(self, word: str, noun: "Texts" = None, **filters: Any) -> "Concordance":
        """Every use of it. The filters are `where`, `negated`, `modifier` and `limit`."""
        from adjspark.query.concordance import concordance

        found = concordance(self.results, word, noun, **filters)
        found.lines = list(found.lines)
        return found

    def grow(self, words: Iterable[str]) -> Group:
        """A scale of these seeds and of every adjective that fits them, in the sense that the seeds share."""
        from adjspark.query.growing import grow

        return grow(self.results, words)

    def annotate(self, texts: Iterable[str]) -> "DataFrame":
        """A row for each mention: its text's number as `document`, its fields, `scale` and `valence`."""
        from adjspark.query.annotation import annotated_texts

        return annotated_texts(self.results, texts)

    def diff(self, later: "Run") -> "Difference":
        from adjspark.query.difference import difference

        return difference(self.results, later.results)

    def to_dataframe(self) -> "DataFrame":
        """A row for each grouped adjective, as in the CSV export."""
        from adjspark.report.exports import dataframe

        return dataframe(self.results)

    def export(self, path: Location, format: str | None = None) -> str:
        """As csv, json, parquet or lexicon; by default, as the name ends. Returns the full path."""
        from adjspark.report.exports import export

        return export(self.results, path, format)

    def report(self, path: Location | None = None) -> str:
        """Where the HTML report is. Given a path, it is written there."""
        from adjspark.report.page import write_report

        return write_report(self.results, path)

    def modules(self, method: str | None = None) -> list[str]:
        """The similarity modules that `group` can do `without`."""
        return list(METHODS[Settings.of(method=method or self.settings.get("method")).method].modules)

    def group(
        self,
        words: Iterable[str],
        clusters: int | None = None,
        method: str | None = None,
        without: Collection[str] = (),
    ) -> list[list[str]]:
        """Group these words as `cluster` would, with this run's restarts and seed."""
        from adjspark.query.grouping import group

        return group(self.results, words, clusters, method, without)

    def _seen_with(self, word: str, kind: str) -> dict[str, int]:
        rows = self.totals.counts(counted_forms(self.totals, [word]).values(), kinds=[kind])
        seen = zip(rows["item"].to_pylist(), rows["count"].to_pylist(), strict=True)
        return dict(sorted(seen, key=lambda pair: -pair[1]))
