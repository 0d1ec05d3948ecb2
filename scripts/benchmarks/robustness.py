"""How the scales of the reviews stand up to halving the text, to invented words, and to a planted change."""

import json
import random
import re
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

import corpora
from gold_scores import GoldWord

import adjspark
from adjspark.api.run import Run

MIDDLING = range(100, 2000)  # uses
RESPELT, DRAWS = 20, 3


def clustered(records: list[str], work: Path, name: str) -> Run:
    corpora.counted_records(records, work, name)
    return adjspark.cluster(work / name)


def replaced(records: list[str], spellings: dict[str, str]) -> list[str]:
    pattern = re.compile(rf"\b(?:{'|'.join(spellings)})\b", re.IGNORECASE)

    def respelt(word: re.Match) -> str:
        new = spellings[word[0].lower()]
        return new.capitalize() if word[0][0].isupper() else new

    return [json.dumps({"text": pattern.sub(respelt, json.loads(line)["text"])}) + "\n" for line in records]


def dice(whole: Run, first: Run, second: Run) -> float:
    """Of the same-group pairs among the 1,000 commonest adjectives."""
    common = set(whole.totals.most_frequent(1000, 0))
    a, b = (
        {
            pair
            for group in run.groups
            for pair in combinations(sorted(common.intersection(group.adjectives)), 2)
        }
        for run in (first, second)
    )
    return 2 * len(a & b) / (len(a) + len(b))


def changes(first: Run, second: Run) -> int:
    found = first.diff(second)
    lists = (found.new_adjectives, found.lost_adjectives, found.new_scales, found.lost_scales)
    return sum(map(len, [*lists, found.changed_scales, found.changed_uses]))


def _middling(whole: Run, scales: list[GoldWord]) -> list[GoldWord]:
    membership = whole.results.membership
    return [
        each for each in scales if each.word in membership and membership[each.word][1].frequency in MIDDLING
    ]


def invented(whole: Run, records: list[str], scales: list[GoldWord], work: Path) -> Iterator[int]:
    """For each draw, how many gold words share a pole with the commonest other word of their gold pole."""
    membership = whole.results.membership
    for draw in range(DRAWS):
        chance, leaders, used = random.Random(draw), {}, set()
        for each in chance.sample(middling := _middling(whole, scales), len(middling)):
            pole = [other.word for other in scales if other[1:3] == each[1:3] and other.word in membership]
            leader = max(pole, key=lambda word: (word != each.word, membership[word][1].frequency))
            if len(pole) > 1 and len(leaders) < RESPELT and leader not in leaders and each.word not in used:
                leaders[each.word] = leader
                used.add(leader)
        spellings = {word: _invented_word(chance) for word in leaders}
        senses = clustered(replaced(records, spellings), work, f"invented-{draw}").results.senses
        places = {
            word: {(group.id, member.pole) for group, member in senses.get(word, ()) if group.is_scale}
            for word in (*spellings.values(), *leaders.values())
        }
        yield sum(bool(places[spellings[word]] & places[leader]) for word, leader in leaders.items())


def _invented_word(chance: random.Random) -> str:
    syllables = "".join(chance.choice("bdfgklmnprstvz") + chance.choice("aeiou") for _ in range(2))
    return syllables + chance.choice("bdgkmnpt") + chance.choice(["ous", "y", "ish", "ful", "ive"])


def planted(
    whole: Run, first: Run, records: list[str], scales: list[GoldWord], work: Path
) -> tuple[int, int]:
    """Ten words exchange meanings. How many does `diff` find used differently, and on another scale?"""
    one_of_each = {each.scale: each.word for each in _middling(whole, scales)}
    words = random.Random(0).sample(sorted(one_of_each.values()), 10)
    found = first.diff(
        clustered(replaced(records, dict(zip(words, words[::-1], strict=True))), work, "planted")
    )
    moved = {word for scale in found.changed_scales for word in (*scale.gained, *scale.lost)}
    return len({use.adjective for use in found.changed_uses}.intersection(words)), len(
        moved.intersection(words)
    )
