"""Adjective–noun pair F1 on treebanks: both parsers, beside spaCy's own dependency parse."""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import fsspec
import spacy

from adjspark.english.wordlists import CLOSED_CLASS
from adjspark.extraction.mentions import pairs
from adjspark.extraction.vocabulary import shared_vocabulary

Pairs = Counter[tuple[str, str]]


def sentences(path: Path) -> Iterator[tuple[str, Pairs]]:
    """A gold pair is an ADJ that is amod of a later NOUN, by lower-cased form."""
    with fsspec.open(str(path), "rt", compression="infer", encoding="utf-8") as file:
        blocks = file.read().strip().split("\n\n")
    for lines in map(str.splitlines, blocks):
        text = next(line.removeprefix("# text = ") for line in lines if line.startswith("# text = "))
        words = [fields for line in lines if (fields := line.split("\t"))[0].isdigit()]
        heads = ((word, words[int(word[6]) - 1]) for word in words if word[3] == "ADJ" and word[7] == "amod")
        yield (
            text,
            Counter(
                (w[1].lower(), h[1].lower()) for w, h in heads if h[3] == "NOUN" and int(h[0]) > int(w[0])
            ),
        )


def dependency_pairs(texts: list[str], model: str) -> list[Pairs]:
    return [
        Counter(
            (token.lower_, token.head.lower_)
            for token in doc
            if (token.pos_, token.dep_, token.head.pos_) == ("ADJ", "amod", "NOUN") and token.head.i > token.i
        )
        for doc in spacy.load(model, exclude=["ner", "lemmatizer"]).pipe(texts)
    ]


def product_pairs(texts: list[str], parser: str) -> list[Pairs]:
    return [
        Counter((p.adjective_text.lower(), p.noun_text.lower()) for p in found)
        for found in pairs(texts, parser)
    ]


def open_class(found: Pairs, text: str) -> Pairs:
    return Counter({pair: count for pair, count in found.items() if pair[0] not in CLOSED_CLASS})


def outside_compounds(found: Pairs, text: str) -> Pairs:
    """Treebanks split "ice-cold" and "top notch" and the rules keep them whole, so the forms cannot match."""
    tokens = shared_vocabulary().tokenize(text).tokens
    forms = {text[start:end].lower() for start, end in zip(tokens.starts, tokens.ends, strict=True)}
    parts = {part for form in forms if " " in form.strip() for part in (form, *form.split())}
    text = text.lower()
    parts |= {
        word for pair in found for word in pair if "-" in word or f"{word}-" in text or f"-{word}" in text
    }
    return Counter({pair: count for pair, count in open_class(found, text).items() if parts.isdisjoint(pair)})


VIEWS = {
    "all pairs": lambda found, text: found,
    "open class": open_class,
    "and no compounds": outside_compounds,
}


def f1(found: list[Pairs], gold: list[Pairs]) -> float:
    right = sum((a & b).total() for a, b in zip(found, gold, strict=True))
    return 2 * right / sum(each.total() for each in found + gold)


def report(path: Path, model: str) -> None:
    texts, gold = map(list, zip(*sentences(path), strict=True))
    systems = {f"{model} parse": dependency_pairs(texts, model)}
    systems |= {f"--parser {parser}": product_pairs(texts, parser) for parser in ("spacy", "fast")}
    print(f"{path.name:24}", *(f"{view:>17}" for view in VIEWS))
    for name, found in systems.items():
        scores = (f1(list(map(view, found, texts)), list(map(view, gold, texts))) for view in VIEWS.values())
        print(f"{name:24}", *(f"{score:17.3f}" for score in scores))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebanks", nargs="+", type=Path)
    parser.add_argument("--model", default="en_core_web_sm")
    args = parser.parse_args()
    for treebank in args.treebanks:
        report(treebank, args.model)
