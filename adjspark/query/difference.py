"""`diff`: what changed between two sets of results, beyond what sampling and restarts change by chance."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median

from adjspark.clustering.labels import matches
from adjspark.counts.columns import by_name
from adjspark.query.outline import Outline
from adjspark.query.sampling import ChangedUse, changed_frequencies, changed_uses
from adjspark.query.stability import RestartAgreement
from adjspark.results.groups import Group
from adjspark.results.record import Results
from adjspark.settings import GROUPING, RULES

FIRM = 0.8  # how much the share of restarts that keep words together must change
LEAST_SHIFT = 0.75  # of strength, in log-odds
LEAST_RESTARTS = 8  # with fewer, chance alone often passes FIRM


@dataclass
class Arrival:
    """An adjective that only one side grouped."""

    adjective: str
    per_million_before: float
    per_million_after: float


@dataclass
class Shift:
    """Strengths are from the middle of the words that are on its pole on both sides."""

    adjective: str
    before: float
    after: float


@dataclass
class ScaleChange:
    before: Outline
    after: Outline
    gained: list[str]
    lost: list[str]
    changed_pole: list[str]
    shifts: list[Shift]


@dataclass
class Difference:
    new_adjectives: list[Arrival]  # those whose frequency rose most come first
    lost_adjectives: list[Arrival]
    new_scales: list[Outline]
    lost_scales: list[Outline]
    changed_scales: list[ScaleChange]
    unchanged_scales: int
    within_noise: int  # scales that differ, but only as two samples or two restarts do
    is_noise_known: bool  # False if a side had too few restarts to tell
    changed_uses: list[ChangedUse]  # the most changed first
    is_like_for_like: bool  # False if the settings or the model differ, which can change any scale


class _Side:
    def __init__(self, results: Results) -> None:
        self.results, self.restarts = results, RestartAgreement(results)
        self.groups = {group.id: group for group in results.groups}
        self.members = {member.adjective: member for group in results.groups for member in group.members}
        self.homes = {adjective: group.id for group in results.groups for adjective in group.adjectives}

    def hold(self, words: list[str]) -> float:
        """The share of restarts that keep a pair of these together, on average."""
        size = len(words)
        return float(self.restarts.together(words, words).sum() - size) / (size * (size - 1))


def difference(before: Results, after: Results) -> Difference:
    old, new = _Side(before), _Side(after)
    is_like_for_like = _method_of(before) == _method_of(after)
    uses = changed_uses(before, after, sorted(old.members.keys() & new.members.keys()))
    # With one method, a word can really have moved only if the text uses it differently.
    words = sorted(old.members.keys() | new.members.keys())
    moved = {use.adjective for use in uses} | changed_frequencies(before, after, words)
    moved = moved if is_like_for_like else set(words)
    matched = matches(old.homes, new.homes)
    changed, unchanged, noise = [], 0, 0
    for now in after.groups:
        was = old.groups.get(matched.get(now.id, 0))
        if was is None or not (was.is_scale or now.is_scale):
            continue
        change = _change(old, new, was, now, moved)
        has_same_words = set(was.adjectives) == set(now.adjectives)
        changed_kind = has_same_words and was.is_scale != now.is_scale and _has_moved(now, moved)
        if change.gained or change.lost or change.changed_pole or change.shifts or changed_kind:
            changed.append(change)
        else:
            unchanged, noise = unchanged + has_same_words, noise + (not has_same_words)
    earlier = set(matched.values())
    appeared = [scale for scale in after.scales if scale.id not in matched]
    vanished = [scale for scale in before.scales if scale.id not in earlier]
    new_scales = [Outline.of(scale) for scale in appeared if _is_only_in(new, old, scale, moved)]
    lost_scales = [Outline.of(scale) for scale in vanished if _is_only_in(old, new, scale, moved)]
    return Difference(
        [Arrival(word, there, here) for word, here, there in _only_grouped_in(new, old, moved)],
        [Arrival(word, here, there) for word, here, there in _only_grouped_in(old, new, moved)],
        new_scales,
        lost_scales,
        changed,
        unchanged,
        noise + len(appeared) + len(vanished) - len(new_scales) - len(lost_scales),
        not any(0 < len(side.restarts.objectives) < LEAST_RESTARTS for side in (old, new)),
        uses,
        is_like_for_like,
    )


def _method_of(results: Results) -> list[object]:
    settings = [results.settings.get(name) for name, rule in RULES.items() if rule.stage == GROUPING]
    return [*settings, results.snapshot and results.snapshot.facts.get("model"), results.corrections]


def _only_grouped_in(side: _Side, other: _Side, moved: set[str]) -> list[tuple[str, float, float]]:
    """Each with its frequency per million here and there."""
    words = [word for word in side.members if word not in other.members and word in moved]
    elsewhere = by_name(other.results.totals.adjectives())
    rates = [
        (
            word,
            side.results.per_million(side.members[word].frequency),
            other.results.per_million(elsewhere.get(word, 0)),
        )
        for word in words
    ]
    return sorted(rates, key=lambda rate: (-(rate[1] + 1) / (rate[2] + 1), rate[0]))


def _has_moved(scale: Group, moved: set[str]) -> bool:
    return 2 * len(moved.intersection(scale.adjectives)) >= len(scale.members)


def _is_only_in(side: _Side, other: _Side, scale: Group, moved: set[str]) -> bool:
    common = [word for word in scale.adjectives if word in other.members]
    return _has_moved(scale, moved) and (len(common) < 2 or side.hold(common) - other.hold(common) >= FIRM)


def _change(old: _Side, new: _Side, was: Group, now: Group, moved: set[str]) -> ScaleChange:
    core = [word for word in now.adjectives if old.homes.get(word) == was.id]
    by_poles: dict[tuple[int | None, int | None], list[str]] = defaultdict(list)
    for word in core if was.is_scale and now.is_scale else ():
        by_poles[old.members[word].pole, new.members[word].pole].append(word)
    shifts = [
        shift for words in by_poles.values() for shift in _shifts(old, new, words) if shift.adjective in moved
    ]
    # Which pole is called which can change, so it is the smaller party that crossed.
    parties = (
        [w for poles, words in by_poles.items() if (poles[0] == poles[1]) == same for w in words]
        for same in (0, 1)
    )
    lists = _firmly_in(new, old, now, core), _firmly_in(old, new, was, core), min(parties, key=len)
    gained, lost, crossed = ([word for word in words if word in moved] for words in lists)
    return ScaleChange(Outline.of(was), Outline.of(now), gained, lost, crossed, shifts)


def _firmly_in(side: _Side, other: _Side, group: Group, core: list[str]) -> list[str]:
    """Members that the restarts of one side keep with the core, and those of the other do not."""
    extra = [word for word in group.adjectives if word not in core]
    if not extra:
        return []
    held = dict(zip(extra, side.restarts.together(extra, core).mean(axis=1), strict=True))
    known = [word for word in extra if word in other.members]
    held_there = dict(zip(known, other.restarts.together(known, core).mean(axis=1), strict=True))
    return [word for word in extra if held[word] - held_there.get(word, 0) >= FIRM]


def _shifts(old: _Side, new: _Side, words: list[str]) -> Iterator[Shift]:
    was, now = (_centred({word: side.members[word].strength or 0.0 for word in words}) for side in (old, new))
    for word in words:
        if abs(was[word] - now[word]) >= LEAST_SHIFT:
            yield Shift(word, round(was[word], 2), round(now[word], 2))


def _centred(scores: dict[str, float]) -> dict[str, float]:
    middle = median(scores.values())
    return {word: score - middle for word, score in scores.items()}
