"""The words of English, and the one spelling that each adjective is counted under.

Nothing here looks at the corpus, so a shard's counts depend on that shard alone.
"""

from bisect import bisect
from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from adjspark.english import spelling
from adjspark.english.morphology import TRIPLED_LETTER

# By a word's letters, the most that its slips may cost: a short word is one slip away from many others.
MOST_COST = (0, 0, 0, 0, 4, 8, 9, 10, 11, 13, 14)
MOST_IF_COINED = 4  # for a short word that could be made from a rare one: skunky, porched
# A rare word is seldom what was meant. Each of these places in the list of common words costs one more.
RARITY = (1500, 4000, 8000, 13_000)
# Past this place in the list, an adjective must win by a margin, and a short slip must have the same letters.
FAMILIAR, MARGIN = 9000, 3
LONG_WORD = 7  # letters


class WordLists(NamedTuple):
    """Each has an entry to a line."""

    adjectives: str = ""  # in their standard spellings
    verbs: str = ""
    others: str = ""  # every other real word
    common: str = ""  # the words that a misspelling may be of, likeliest first
    variants: str = ""  # a spelling or its `variant_key`, a space, and the standard spelling if it has one
    compounds: str = ""  # hyphenated adjectives that are also written with spaces


class Speller:
    def __init__(self, lists: WordLists) -> None:
        self._lists = lists
        self._adjectives = set(lists.adjectives.split())
        self._variants = (
            dict(line.split(" ") for line in lists.variants.splitlines()) | spelling.ESTABLISHED_SLIPS
        )

    def __call__(self, word: str) -> str | None:
        """An adjective's standard spelling, which for an invented word is its own.

        None for a slip that cannot be put right: two words run together (hotelthe), or another word (cheep).
        """
        if word in self._variants:
            return self._variants[word] or None
        if self._is_listed(word):
            return word
        for key in (spelling.variant_key(word), *spelling.other_negations(word)):
            if self._variants.get(key) or key in self._adjectives:
                return self._variants.get(key, key)
        first, hyphen, last = word.rpartition("-")
        if all(self._is_word(part) or (hyphen and len(part) < 4) for part in word.split("-")):
            return first + hyphen + (self._variants.get(last) or last)
        if meant := self.nearest(word):
            return meant if meant in self._adjectives else None
        return None if self._is_run_together(word) else word

    def nearest(self, word: str) -> str | None:
        """The common word that it is likeliest to be a slip for, if any is near enough."""
        if TRIPLED_LETTER.search(word):
            return self._unstretched(word) or self.nearest(TRIPLED_LETTER.sub(r"\1\1", word))
        may_be_coined = spelling.COINABLE.fullmatch(word) and any(map(self._is_listed, spelling.stems(word)))
        # The parser expects an adjective, and a long word is seldom near one by chance.
        rival_cost = 6 if len(word) > LONG_WORD else 1
        costs = []
        for place in self._candidates(word):
            other = self._common[place]
            is_rival = other not in self._adjectives
            if other == word or (is_rival and word == other + "y"):
                continue
            most = MOST_COST[min(len(other), len(MOST_COST) - 1)]
            most = min(most, MOST_IF_COINED) if may_be_coined and other != word[:-1] + "ly" else most
            cost = bisect(RARITY, place)
            cost += spelling.slip_cost(word, other, most - cost)
            if cost <= most:
                costs.append((cost + rival_cost * is_rival, place))
        if not costs:
            return None
        (cost, place), *others = sorted(costs)
        meant = self._common[place]
        if place < FAMILIAR or meant not in self._adjectives:
            return meant
        is_contested = any(other <= cost + MARGIN for other, _ in others)
        is_risky = len(word) < LONG_WORD or meant.endswith("er")
        return None if is_contested or (is_risky and set(word) != set(meant)) else meant

    def sounding_like(self, word: str) -> str:
        """A quick guess, for every unknown word: a common adjective with other vowels or doublings, or ""."""
        meant = self._by_outline.get(spelling.outline(word), "")
        return meant if abs(len(meant) - len(word)) < 2 else ""

    def _is_listed(self, word: str) -> bool:
        return word in self._adjectives or word in self._others or word in self._verbs

    def _is_word(self, word: str) -> bool:
        """Listed, or made from a listed word by the rules of English."""
        if word.endswith("y") and word[:-1] + "ly" in self._adjectives:
            return self._is_listed(word)
        rest = spelling.unprefixed(word)
        bases = self._verbs if word.endswith(spelling.VERB_SUFFIXES) else self._bases
        if self._is_listed(word) or not bases.isdisjoint(spelling.stems(word)):
            return True
        return rest in self._adjectives or rest in self._bases or not bases.isdisjoint(spelling.stems(rest))

    def _is_run_together(self, word: str) -> bool:
        """As are hotelthe, agreat and roomservice, but not kidfriendly."""
        for cut in range(1, len(word) - 1):
            first, last = word[:cut], word[cut:]
            if last in spelling.AFTER_LOST_SPACE and cut > 2 and self._is_word(first):
                return True
            if len(last) > 2 and last in self._bases and not last.endswith("ed"):
                is_nominal = cut > 3 and first in self._bases and last not in self._adjectives
                if is_nominal or first in spelling.BEFORE_LOST_SPACE:
                    return True
        return False

    def _unstretched(self, word: str) -> str | None:
        letters = spelling.REPEATED.sub(r"\1", word)
        for meant in map(self._common.__getitem__, self._places.get(spelling.consonants(word), ())):
            doubles = (double[0] for double in spelling.REPEATED.finditer(meant))
            is_stretched = meant in self._adjectives and spelling.REPEATED.sub(r"\1", meant) == letters
            if is_stretched and all(double in word for double in doubles):
                return meant
        return None

    def _candidates(self, word: str) -> list[int]:
        """Those with its consonants, its opening or its ending, and about its length and letters."""
        places = {at for key in _keys(word, spelling.consonants(word)) for at in self._places.get(key, ())}
        letters, common, size = set(word), self._common, len(word)
        alike = (at for at in places if -2 <= len(common[at]) - size <= 2)
        return [at for at in alike if len(letters.symmetric_difference(common[at])) <= 2 + (size > 7)]

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places = defaultdict(list)
        consonants = spelling.consonants(self._lists.common).split("\n")
        for place, keys in enumerate(map(_keys, self._common, consonants)):
            for key in keys:
                places[key].append(place)
        return places

    @cached_property
    def _by_outline(self) -> dict[bytes, str]:
        likeliest = (word for word in self._common[RARITY[1] :: -1] if word in self._adjectives)
        return {spelling.outline(word): word for word in likeliest if len(word) >= LONG_WORD}

    @cached_property
    def _common(self) -> list[str]:
        return self._lists.common.split()

    @cached_property
    def _bases(self) -> set[str]:
        return set(self._common)

    @cached_property
    def _verbs(self) -> set[str]:
        return set(self._lists.verbs.split())

    @cached_property
    def _others(self) -> set[str]:
        return set(self._lists.others.split())


def _keys(word: str, consonants: str) -> tuple[str, str, str]:
    return consonants, word[:4] + ">", word[0] + "<" + word[-3:]
