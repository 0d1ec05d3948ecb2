"""Step 1 of training the fast parser: parse a sample of paragraphs with the teacher pipeline."""

import argparse
import json
import random
from pathlib import Path

import fsspec
import spacy
from material import ATTRIBUTES
from spacy.tokens import DocBin

LONGEST_PARAGRAPH = 3000


def sample_paragraphs(shard: Path, words: int) -> list[str]:
    with fsspec.open(str(shard), "rt", compression="infer", encoding="utf-8") as lines:
        paragraphs = [p for line in lines for p in json.loads(line)["text"].split("\n\n")]
    random.Random(0).shuffle(paragraphs)
    tokenized = []
    for paragraph in paragraphs:
        chunks = paragraph.split()
        if chunks and len(paragraph) <= LONGEST_PARAGRAPH:
            tokenized.append(" ".join(chunks))
            words -= len(chunks)
        if words <= 0:
            break
    return tokenized


def label(shards: list[Path], teacher: str, words_per_shard: int, folder: Path) -> None:
    nlp = spacy.load(teacher, exclude=["ner", "lemmatizer"])
    folder.mkdir(parents=True, exist_ok=True)
    for shard in shards:
        parses = DocBin(attrs=ATTRIBUTES)
        for doc in nlp.pipe(sample_paragraphs(shard, words_per_shard), batch_size=64):
            parses.add(doc)
        parses.to_disk(folder / f"{shard.name.split('.')[0]}.spacy")
        print("labelled", shard.name, flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shards", nargs="+", type=Path, help="JSON lines with a text field")
    parser.add_argument("--teacher", default="en_core_web_lg")
    parser.add_argument("--words-per-shard", type=int, default=1_000_000)
    parser.add_argument("-o", "--output", type=Path, required=True)
    args = parser.parse_args()
    label(args.shards, args.teacher, args.words_per_shard, args.output)
