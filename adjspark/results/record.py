"""The record of one snapshot, which is all that look-ups and reports are given."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from adjspark.corpus.scale_list import Corrections
from adjspark.errors import AdjsparkError
from adjspark.results.groups import RARE_SENSES, Group, Member, groups_from, members_from
from adjspark.store.folder import RunFolder
from adjspark.store.snapshots import Snapshot
from adjspark.store.totals import Totals

if TYPE_CHECKING:
    from adjspark.model.scale_model import ScaleModel


@dataclass
class Results:
    """Totals, groups and model. The last two are read only when they are asked for."""

    folder: RunFolder
    totals: Totals
    snapshot: Snapshot | None  # None for counts that have not been clustered

    @classmethod
    def of(cls, folder: RunFolder, snapshot: Snapshot | None) -> "Results":
        totals = folder.totals(snapshot.manifest["totals"]) if snapshot else folder.latest_totals()
        return cls(folder, totals, snapshot)

    @property
    def settings(self) -> dict[str, Any]:
        return (self.snapshot or self.totals).settings

    @property
    def statistics(self) -> dict[str, Any]:
        return (self.snapshot or self.totals).statistics

    @property
    def inputs(self) -> list[RunFolder]:
        """What it was made from and is kept in, none of which an export may replace."""
        return [self.folder]

    def check_grouped(self) -> Snapshot:
        if self.snapshot is None:
            raise AdjsparkError(f"These are counts without groups. Run: adjspark cluster {self.folder.place}")
        return self.snapshot

    @cached_property
    def groups(self) -> list[Group]:
        snapshot = self.check_grouped()
        names = (name for name in snapshot.manifest["tables"] if name != RARE_SENSES)
        return groups_from({name: snapshot.table(name) for name in names})

    @property
    def corrections(self) -> Corrections:
        """Those that were applied, in counted adjectives."""
        stored = self.snapshot.facts.get("corrections") if self.snapshot else None
        return Corrections(**stored) if stored else Corrections({}, {})

    @property
    def scales(self) -> list[Group]:
        return [group for group in self.groups if group.is_scale]

    @cached_property
    def membership(self) -> dict[str, tuple[Group, Member]]:
        """Each grouped adjective's group, and its entry there."""
        groups = self.groups if self.snapshot else []
        return {member.adjective: (group, member) for group in groups for member in group.members}

    @cached_property
    def senses(self) -> dict[str, list[tuple[Group, Member]]]:
        """The same, followed by any scales that print it in another sense."""
        found = {adjective: [entry] for adjective, entry in self.membership.items()}
        for group in self.groups if found else ():
            for member in group.second_senses:
                found[member.adjective].append((group, member))
        return found

    def every_sense(self, adjectives: Iterable[str]) -> dict[str, list[tuple[Group, Member]]]:
        """Of grouped adjectives: those, then the rare ones, each alone if the run has no group for it."""
        found = {adjective: list(self.senses[adjective]) for adjective in adjectives}
        groups = {group.id: group for group in self.groups} if found else {}
        for adjective, senses in found.items():
            for number, member in self._rare_senses[adjective]:
                group = groups.get(number) or Group(0, [member], False, 0, 0, [], member.sense)
                senses.append((group, member))
        return found

    @cached_property
    def _rare_senses(self) -> dict[str, list[tuple[int, Member]]]:
        rows = defaultdict(list)
        if self.snapshot and RARE_SENSES in self.snapshot.manifest["tables"]:
            for number, member in members_from(self.snapshot.table(RARE_SENSES)):
                rows[member.adjective].append((number, member))
        return rows

    @cached_property
    def model(self) -> "ScaleModel":
        """The default method's model of this corpus, whichever method made the groups."""
        from adjspark.model.scale_model import ScaleModel
        from adjspark.model.storage import stored_model
        from adjspark.model.weights import load_weights

        if self.snapshot is None:
            return ScaleModel.fit(self.totals, load_weights())
        return stored_model(self.totals, self.snapshot)

    def model_without(self, modules: Collection[str]) -> "ScaleModel":
        """With the same weights, and just these modules left out."""
        stored = self.model
        is_same = set(modules) == set(stored.reference.without)
        return stored if is_same else stored.fit(self.totals, stored.weights, modules)

    def per_million(self, frequency: int) -> float:
        return round(frequency * 1e6 / self.statistics["words"], 2)
