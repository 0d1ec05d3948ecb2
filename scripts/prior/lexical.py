"""Adjectives in Open English WordNet, Roget's Thesaurus and VADER's lexicon."""

import re
import tarfile
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import yaml
import zstandard

from adjspark.english.morphology import is_well_spelt


class Synset(NamedTuple):
    words: list[str]
    definition: str
    head: str  # the synset that it is a satellite of, or its own id
    opposites: list[str]  # the heads opposed to its head
    is_relational: bool


class WordNet(NamedTuple):
    synsets: dict[str, Synset]
    senses: dict[str, list[str]]  # each adjective's synsets, commonest first


def read_wordnet(archive: Path) -> WordNet:
    raw: dict[str, dict] = {}
    entries: dict[str, list[dict]] = {}
    with zstandard.open(archive) as stream, tarfile.open(fileobj=stream, mode="r|") as members:
        for member in members:
            name = Path(member.name).name
            if not name.startswith(("adj.", "entries-")):
                continue
            content = yaml.load(members.extractfile(member), yaml.CBaseLoader)
            if name.startswith("adj."):
                raw |= {key: synset | {"file": name} for key, synset in content.items()}
                continue
            for word, parts in content.items():
                found = [sense for part in parts if part[0] in "as" for sense in parts[part]["sense"]]
                entries.setdefault(_spelt(word), []).extend(found)
    every = [sense for senses in entries.values() for sense in senses]
    synset_of = {sense["id"]: sense["synset"] for sense in every}
    opposed: dict[str, set[str]] = {}
    for sense in every:
        opposed.setdefault(sense["synset"], set()).update(
            synset_of[key] for key in sense.get("antonym", ()) if key in synset_of
        )
    synsets = {}
    for key, synset in sorted(raw.items()):
        head = synset["similar"][0] if synset["partOfSpeech"] == "s" and "similar" in synset else key
        words = list(map(_spelt, synset["members"]))
        is_relational = synset["file"] == "adj.pert.yaml"
        synsets[key] = Synset(
            words, synset["definition"][0], head, sorted(opposed.get(head, ())), is_relational
        )
    senses = {
        word: list(dict.fromkeys(sense["synset"] for sense in found))
        for word, found in sorted(entries.items())
    }
    return WordNet(synsets, {word: keys for word, keys in senses.items() if keys and is_well_spelt(word)})


def read_roget(path: Path) -> list[list[str]]:
    """Each paragraph of adjectives."""
    with zstandard.open(path, "rt", encoding="utf-8", errors="replace") as file:
        sections = re.findall(r"^Adj\. (.*?)(?=^\S*(?:Adv|Phr|Int)\.|^\s*$)", file.read(), re.M | re.S)
    paragraphs = (paragraph for section in sections for paragraph in re.split(r"\n {3,}", section))
    entries = (
        [re.sub(r"&c.*|\[.*|\^", "", entry, flags=re.S) for entry in re.split("[,;.]", p)] for p in paragraphs
    )
    return [[word for word in map(_spelt, each) if is_well_spelt(word)] for each in entries]


def read_vader() -> dict[str, float]:
    """From -1 to 1."""
    lines = (files("vaderSentiment") / "vader_lexicon.txt").read_text(encoding="utf-8").splitlines()
    return {word: float(rating) / 4 for word, rating, *_ in (line.split("\t") for line in lines)}


def _spelt(word: str) -> str:
    """As a corpus's tokens would have it: "run down" is counted as run-down."""
    return "-".join(word.lower().split())
