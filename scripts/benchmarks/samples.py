"""Inputs for the speed benchmark: the same text in other formats, sizes and numbers of files."""

import csv
import json
import random
import shutil
import string
from collections.abc import Iterator
from pathlib import Path

import fsspec
import pyarrow as pa
import pyarrow.parquet as pq

from adjspark.corpus.listing import list_shards
from adjspark.corpus.log import ReadLog
from adjspark.corpus.reading import read_documents
from adjspark.document import Document
from adjspark.options import ReadOptions


def documents_of(*paths: Path) -> Iterator[Document]:
    for shard in list_shards(list(map(str, paths)), ReadOptions(), run_folder=None).shards:
        yield from read_documents(shard, ReadOptions(), ReadLog())


def words_in(texts: list[str]) -> int:
    return sum(len(text.split()) for text in texts)


def paragraphs(texts: list[str], words: int) -> list[str]:
    """A seeded sample of about so many words."""
    every = [paragraph for text in texts for paragraph in text.split("\n\n") if 0 < len(paragraph) < 10_000]
    random.Random(0).shuffle(every)
    return every[: round(len(every) * words / words_in(every))]


def write_json_lines(path: Path, texts: list[str]) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    with fsspec.open(str(path), "wt", compression="infer", encoding="utf-8") as file:
        file.writelines(json.dumps({"text": text}) + "\n" for text in texts)
    return path


def dealt(folder: Path, texts: list[str], files: int) -> Path:
    for number in range(files):
        write_json_lines(folder / f"{number // 1000}" / f"{number}.jsonl", texts[number::files])
    return folder


def every_format(folder: Path, texts: list[str]) -> Iterator[Path]:
    for codec in ("", ".gz", ".bz2", ".xz", ".zst"):
        yield write_json_lines(folder / f"text.jsonl{codec}", texts)
    pq.write_table(pa.table({"text": texts}), folder / "text.parquet")
    with open(folder / "text.csv", "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("id", "text"), *enumerate(texts)])
    (folder / "text.txt").write_text("\n\n".join(texts), encoding="utf-8")
    articles = (f'<doc id="{n}" url="" title="{n}">\n{text}\n</doc>\n' for n, text in enumerate(texts))
    (folder / "wiki_00").write_text("".join(articles), encoding="utf-8")
    head = b"WARC/1.0\r\nWARC-Type: conversion\r\nContent-Length: %d\r\n\r\n%b\r\n\r\n"
    (folder / "text.wet").write_bytes(b"".join(head % (len(body), body) for body in map(str.encode, texts)))
    yield from (folder / name for name in ("text.parquet", "text.csv", "text.txt", "wiki_00", "text.wet"))


def copies(folder: Path, shards: list[Path], count: int) -> Path:
    folder.mkdir(parents=True)
    for number in range(count):
        for shard in shards:
            shutil.copyfile(shard, folder / f"{number}-{shard.name}")
    return folder


def ever_new_tokens(folder: Path, shards: int) -> Path:
    """A million words a shard, of which one in five, adjectives and nouns too, never comes again."""
    chance, common = random.Random(0), ("old", "new", "big", "small")

    def new() -> str:
        return "".join(chance.choices(string.ascii_lowercase, k=9))

    for shard in range(shards):
        texts = [
            f"She saw the {new()}ous {new()} in the very {chance.choice(common)} house."
            for _ in range(100_000)
        ]
        write_json_lines(folder / f"{shard}.jsonl", texts)
    return folder
