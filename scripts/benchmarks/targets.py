"""How often an adjective's noun is what it is said of: both parsers, beside rules on spaCy's own parse."""

import argparse
import csv
from collections import defaultdict
from pathlib import Path

import spacy
from spacy.tokens import Token

import adjspark

Links = list[tuple[str, str | None]]  # a sentence's adjectives, each with its noun, as written


def noun_by_rules(word: Token) -> Token | None:
    """By `amod`, the subject of a complement, conjuncts and relative clauses."""
    while True:
        subject = next((child for child in word.children if child.dep_ in ("nsubj", "nsubjpass")), None)
        if word.dep_ == "amod" or (
            word.dep_ == "relcl" and (subject is None or subject.tag_ in ("WDT", "WP"))
        ):
            return word.head
        if subject is not None or word.dep_ not in ("conj", "acomp", "attr", "oprd", "xcomp"):
            return subject
        word = word.head


def dependency_links(texts: list[str], model: str) -> list[Links]:
    """Of every word, so that the peer loses nothing by its tagger's doubts about what is an adjective."""
    docs = spacy.load(model, exclude=["ner", "lemmatizer"]).pipe(texts)
    found = ([(word, noun_by_rules(word)) for word in doc] for doc in docs)
    return [
        [(w.text, n.text) for w, n in links if n is not None and n.pos_ in ("NOUN", "PROPN")]
        for links in found
    ]


def product_links(texts: list[str], parser: str, model: str) -> list[Links]:
    return [
        [(m.adjective_text, m.noun_text) for m in found]
        for found in adjspark.mentions(texts, parser, model=model)
    ]


def scores(found: list[Links], gold: list[list[tuple[str, str]]]) -> tuple[float, float, float]:
    """Precision, recall and F over the adjectives that the gold lists. A right noun is in a gold phrase."""
    given = right = recalled = 0
    for links, rows in zip(found, gold, strict=True):
        listed = {adjective for adjective, _ in rows}
        own = {(a.lower(), noun.lower()) for a, noun in links if noun and a.lower() in listed}
        matches = [
            (link, row) for link in own for row in rows if link[0] == row[0] and link[1] in row[1].split()
        ]
        given += len(own)
        right += len({link for link, _ in matches})
        recalled += len({row for _, row in matches})
    precision, recall = right / given, recalled / sum(map(len, gold))
    return precision, recall, 2 * precision * recall / (precision + recall)


def report(path: Path, model: str) -> None:
    domains: dict[str, dict[str, set]] = defaultdict(lambda: defaultdict(set))
    with path.open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            domains[row["domain"]][row["sentence"]].add((row["adjective"].lower(), row["target"].lower()))
    for domain, sentences in domains.items():
        texts, gold = list(sentences), list(map(list, sentences.values()))
        systems = {
            f"{model} rules": dependency_links(texts, model),
            "premodifiers alone": [[pair[2:] for pair in found] for found in adjspark.pairs(texts)],
        }
        systems |= {f"--parser {name}": product_links(texts, name, model) for name in ("spacy", "fast")}
        print(f"{domain:24}", *(f"{heading:>10}" for heading in ("precision", "recall", "F")))
        for name, found in systems.items():
            print(f"{name:24}", *(f"{score:10.3f}" for score in scores(found, gold)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", type=Path, help="a TSV file with domain, adjective, target and sentence")
    parser.add_argument("--model", default="en_core_web_sm")
    args = parser.parse_args()
    report(args.targets, args.model)
