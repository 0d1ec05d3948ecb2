"""Builds the speller's lists from WordNet, Roget's Thesaurus, the prior's adjectives and the lexicon."""

import csv
import re
import tarfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import zstandard

from adjspark.english.adverbs import DEGREE_WORDS
from adjspark.english.compounds import FREE_PREFIXES
from adjspark.english.morphology import is_well_spelt
from adjspark.english.spelling import variant_key
from adjspark.extraction.dictionary import Speller, WordLists
from adjspark.extraction.lexicon import Lexicon
from adjspark.extraction.tokens import LOWER_CASE

SENSES = Path(__file__).parents[1] / "prior" / "labels" / "senses.tsv"
LEAST_COUNT = 5  # in the edited training text, for a word to be real
RIVALS = 12_000  # a slip for one of so many frequent words is not taken for an adjective
LIKELIEST = 3000  # of the common words: a real word is taken for a slip only for one of these
ENTRY = re.compile(r"^(\S.*):\n((?: .*\n)+)", re.MULTILINE)
PART_OF_SPEECH = re.compile(r"^  ([anrv])\S*:\n((?:   .*\n)+)", re.MULTILINE)


class Sources(NamedTuple):
    words: set[str]  # of any part of speech
    verbs: set[str]
    synsets: dict[str, set[str]]  # of WordNet's adjectives
    labelled: dict[str, str]  # the prior's adjectives, each with its class

    @property
    def gradable(self) -> set[str]:
        return {word for word, kind in self.labelled.items() if kind == "gradable"}

    @property
    def adjectives(self) -> set[str]:
        return self.synsets.keys() | {
            word
            for word, kind in self.labelled.items()
            if kind != "participle" or word.endswith(("ed", "ing"))
        }


def read_sources(lexical: Path) -> Sources:
    words, verbs, synsets = set(), set(), defaultdict(set)
    with zstandard.open(lexical / "english-wordnet.tar.zst") as file, tarfile.open(None, "r|", file) as tar:
        pages = [tar.extractfile(page).read().decode() for page in tar if "entries-" in page.name]
    for word, entry in ENTRY.findall("".join(pages)):
        words.add(word.lower())
        for part, senses in PART_OF_SPEECH.findall(entry):
            words.update(re.findall(r"^    - ([a-z]+)$", senses, re.MULTILINE))  # irregular forms
            verbs.update([word] * (part == "v" and word.isalpha()))
            if part == "a" and is_well_spelt(word.lower()):
                synsets[word.lower()].update(re.findall(r"synset: (\S+)", senses))
    with zstandard.open(lexical / "roget-1911.txt.zst", "rt", encoding="utf-8", errors="replace") as file:
        # A bracket marks a word as foreign or obsolete.
        words.update(re.findall(r"(?<=[,;] )[a-z]+(?=[,;.])", " ".join(file.read().split())))
    with SENSES.open(encoding="utf-8") as file:
        classes = {row["adjective"].lower(): row["class"] for row in csv.DictReader(file, delimiter="\t")}
    return Sources(set(filter(is_well_spelt, words | classes.keys())), verbs, dict(synsets), classes)


def build_lists(sources: Sources, lexicon: Lexicon) -> WordLists:
    def place(word: str) -> tuple[int, bool, str]:
        return lexicon.rows.get(word, len(lexicon.words)), "-" in word, word

    attested = {
        word for word, count in zip(lexicon.words, lexicon.count, strict=True) if count >= LEAST_COUNT
    }
    real = sources.words | set(filter(is_well_spelt, attested))
    variants = _variants(sources, real, place)
    adjectives = sources.adjectives - variants.keys()
    graded = {
        word for word in real if lexicon.inflection(word)[0] in sources.labelled
    } - sources.labelled.keys()
    adjectives |= graded

    def unlikeliness(word: str) -> tuple[int, str]:
        """People who misspell use more gradable words than edited text does."""
        row = place(word)[0]
        return int(20 * row**0.6) if word in gradable else 3 * row, word

    frequent = {word for word in lexicon.words[:RIVALS] if lexicon.case[lexicon.rows[word]] == LOWER_CASE}
    gradable = sources.gradable
    known = (sources.labelled.keys() | graded) & lexicon.rows.keys()
    common = sorted((known | gradable | frequent) & real, key=unlikeliness)
    lists = (
        sorted(adjectives),
        sorted(sources.verbs),
        sorted(real - adjectives - sources.verbs),
        dict.fromkeys(variants.get(word, word) for word in common),
        sorted(map(" ".join, variants.items())),
        sorted(_compounds(sources, lexicon)),
    )
    draft = WordLists(*("\n".join(entries) for entries in lists))
    others = (real - adjectives - variants.keys()) & lexicon.rows.keys()
    mistaken = _mistaken(
        others, sources, lexicon, Speller(draft._replace(common="\n".join(common[:LIKELIEST])))
    )
    return draft._replace(variants="\n".join([draft.variants, *(f"{word} " for word in sorted(mistaken))]))


def _mistaken(words: set[str], sources: Sources, lexicon: Lexicon, speller: Speller) -> Iterator[str]:
    """Real words that a parser only takes for adjectives by mistake, its own or the writer's."""
    adjectives = sources.adjectives
    for word in words:
        if word.endswith(("ed", "ing")) or len(word) < 4:
            continue
        if "-" in word:
            yield from [word] * (word in sources.words)  # check-in, t-shirt
        elif not lexicon.is_adjective[lexicon.rows[word]]:
            meant = speller.nearest(word)
            if meant in adjectives and not meant.startswith(word):
                yield word  # cheep, but not trash for trashy


def _variants(sources: Sources, real: set[str], place: Callable[[str], tuple]) -> dict[str, str]:
    def preference(word: str) -> tuple:
        is_prefixed = word.startswith(("non-", "anti-")) and word.partition("-")[2] in adjectives
        return word not in sources.labelled, not is_prefixed, not _is_american(word), place(word)

    adjectives, groups, variants = sources.adjectives, defaultdict(list), {}
    for word in real:
        groups[variant_key(word)].append(word)
    for key, words in groups.items():
        if not (listed := adjectives.intersection(words)):
            continue
        standard = min(listed, key=preference)
        spellings = [word for word in words if _are_one(word, standard, sources)]
        variants |= {word: standard for word in spellings + [key] * (key not in real) if word != standard}
    return variants


def _is_american(word: str) -> bool:
    return not re.search(r"our|[iy]s(ed|ing)|[bgt]re|ll(ed|ing|ous)|[ao]e|grey|cosy|moul|scept|draught", word)


def _are_one(word: str, standard: str, sources: Sources) -> bool:
    """Not holey and holy."""
    if word.replace("-", "") == standard.replace("-", ""):
        return True
    if word in sources.synsets and standard in sources.synsets:
        return bool(sources.synsets[word] & sources.synsets[standard])
    return word in sources.adjectives or word not in sources.words


def _compounds(sources: Sources, lexicon: Lexicon) -> set[str]:
    def is_adjective(word: str) -> bool:
        row = lexicon.rows[word]
        return 2 * lexicon.adjective_count[row] > lexicon.count[row] and not word.endswith(("ed", "ing"))

    def has_an_adjective_at_its_head(parts: list[str]) -> bool:
        """As have "dark blue", "very good" and "black and white"."""
        is_modifier = is_adjective(parts[0]) or parts[0] in DEGREE_WORDS or parts[0].endswith("ly")
        return is_modifier and is_adjective(parts[-1])

    adjectives = sources.adjectives
    split = {
        f"{prefix}-{word.removeprefix(prefix)}"
        for prefix in FREE_PREFIXES
        for word in sources.labelled
        if word.startswith(prefix) and word.endswith(("ed", "ing"))
    }
    parts = (word.split("-") for word in adjectives | split if "-" in word)
    known = (each for each in parts if all(part in lexicon.rows for part in each))
    return {"-".join(each) for each in known if not has_an_adjective_at_its_head(each)}
