"""The embedding models that adjspark is compared with, and how their vectors are clustered."""

import json
import re
import tempfile
from pathlib import Path

import fsspec
import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage

PRETRAINED = "sentence-transformers/all-mpnet-base-v2"
TOKEN = re.compile(r"[a-z]+(?:['-][a-z]+)*")


def train_word2vec(shards: list[Path], cores: int):
    """gensim's CBOW, 100 dimensions and 5 epochs, in its fastest mode: from a file of tokenized lines."""
    from gensim.models import Word2Vec

    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as tokenized:
        for shard in shards:
            with fsspec.open(str(shard), "rt", compression="infer", encoding="utf-8") as lines:
                for line in lines:
                    for paragraph in json.loads(line)["text"].lower().split("\n\n"):
                        print(*TOKEN.findall(paragraph), file=tokenized)
        tokenized.flush()
        return Word2Vec(corpus_file=tokenized.name, vector_size=100, epochs=5, workers=cores).wv


def pretrained_vectors(words: list[str]) -> dict[str, np.ndarray]:
    from sentence_transformers import SentenceTransformer

    return dict(
        zip(words, SentenceTransformer(PRETRAINED, device="cpu").encode(words, batch_size=128), strict=True)
    )


def average_linkage(vectors: dict[str, np.ndarray], words: list[str], clusters: int) -> dict[str, int]:
    known = [word for word in words if word in vectors]
    merges = linkage([vectors[word] for word in known], "average", metric="cosine")
    return dict(zip(known, fcluster(merges, clusters, "maxclust").tolist(), strict=True))
