"""Step 2 of training the fast parser: learn from the teacher's parses, then from an expert and a treebank."""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np
import spacy
import torch
from hard_cases import beliefs, hard_sentences, second_opinions
from material import Material, gold_material, teacher_material
from spacy.tokens import DocBin
from student import Student
from word_facts import build_lexicon

from adjspark.extraction.annotation import HEADLESS, NOT_ADJECTIVE
from adjspark.extraction.lexicon import Lexicon
from adjspark.extraction.network import AFTER, BEFORE, WINDOW, candidates, windows
from adjspark.extraction.tokens import BREAK, CASE, NO_CASE
from adjspark.extraction.vocabulary import Vocabulary
from adjspark.options import PARSER_FOLDER

BATCH = 1024
VECTOR_WIDTH = 128


class Examples(NamedTuple):
    rows: np.ndarray
    shapes: np.ndarray
    labels: np.ndarray


def examples_of(material: Material, lexicon: Lexicon) -> Examples:
    vocabulary, parts = Vocabulary(lexicon), []
    for text, labels in zip(material.texts, material.labels, strict=True):
        tokenized = vocabulary.tokenize(text)
        positions = candidates(tokenized)
        targets = np.where(labels[positions] > AFTER, HEADLESS, labels[positions]) - NOT_ADJECTIVE
        parts.append((*windows(positions, tokenized.rows, tokenized.tokens.shapes), targets))
    return Examples(*map(np.concatenate, zip(*parts, strict=True)))


def teacher_words(teacher: str) -> tuple[dict[str, np.ndarray], set[str]]:
    """Its word vectors by lower-case spelling, commonest first, and the words it mostly saw capitalised."""
    vocab = spacy.load(teacher, exclude=["ner", "parser", "tagger", "lemmatizer", "tok2vec"]).vocab
    vectors: dict[str, np.ndarray] = {}
    capitalised = set()
    for key, row in vocab.vectors.key2row.items():
        word = vocab.strings[key]
        if word.lower() not in vectors:
            vectors[word.lower()] = vocab.vectors.data[row]
            if not word.islower():
                capitalised.add(word.lower())
    return vectors, capitalised


def reduced_vectors(words: list[str], vectors: dict[str, np.ndarray]) -> np.ndarray:
    known = np.array([word in vectors and word != "*" for word in words])
    matrix = np.array([vectors[word] for word, is_known in zip(words, known, strict=True) if is_known])
    matrix /= np.linalg.norm(matrix, axis=1, keepdims=True) + 1e-9
    matrix -= matrix.mean(0)
    spreads, axes = np.linalg.eigh(np.cov(matrix.T))
    reduced = np.zeros((len(words), VECTOR_WIDTH), np.float32)
    reduced[known] = matrix @ axes[:, -VECTOR_WIDTH:] / np.sqrt(spreads[-VECTOR_WIDTH:]) * 0.5
    return reduced


class Roughener:
    """Makes edited prose look more like what users bring: unknown words, no capitals, no full stops."""

    def __init__(self, lexicon: Lexicon, random: np.random.Generator) -> None:
        rows = lexicon.rows
        self._endings = np.array(
            [rows.get("*" + w[-3:]) or rows.get("*" + w[-2:]) or rows["*"] for w in rows]
        )
        self._forgetting = 0.01 + 0.25 * 20 / (20 + lexicon.count)
        self._stop, self._random = rows["."], random

    def __call__(self, rows: np.ndarray, shapes: np.ndarray) -> tuple[torch.Tensor, torch.Tensor]:
        chance = self._random.random
        rows = np.where(
            (chance(rows.shape) < self._forgetting[rows]) & (shapes != NO_CASE), self._endings[rows], rows
        )
        shapes = np.where(
            (chance((len(rows), 1)) < 0.04) & (shapes != NO_CASE), shapes & ~np.uint8(CASE), shapes
        )
        stops = (rows == self._stop) & (chance((len(rows), 1)) < 0.15)
        cut = np.zeros((len(rows), WINDOW), bool)
        cut[:, BEFORE:] = stops[:, BEFORE:].cumsum(1) > 0
        cut[:, :BEFORE] = stops[:, :BEFORE][:, ::-1].cumsum(1)[:, ::-1] > 0
        return torch.tensor(np.where(cut, BREAK, rows)), torch.tensor(np.where(cut, NO_CASE, shapes)).long()


def fit(
    student: Student,
    lexicon: Lexicon,
    taught: Examples,
    gold: Examples,
    steps: int,
    rate: float,
    gold_share: float,
) -> None:
    random = np.random.default_rng(steps)
    roughen = Roughener(lexicon, random)
    dense = [weight for name, weight in student.named_parameters() if not name.startswith("embedding")]
    optimisers = [
        torch.optim.AdamW(dense, rate, weight_decay=0.05, fused=True),
        torch.optim.SparseAdam(student.embedding.parameters(), rate),
    ]
    from_gold = int(BATCH * gold_share)
    for step in range(steps):
        picks = (
            random.integers(len(taught.rows), size=BATCH - from_gold),
            random.integers(len(gold.rows), size=from_gold),
        )
        rows, shapes, labels = (
            np.concatenate([a[picks[0]], b[picks[1]]]) for a, b in zip(taught, gold, strict=True)
        )
        loss = torch.nn.functional.cross_entropy(student(*roughen(rows, shapes)), torch.tensor(labels).long())
        loss.backward()
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = rate * min((step + 1) / 50, 1 - step / steps)
            optimiser.step()
            optimiser.zero_grad()
        if step % 2000 == 0:
            print(f"step {step} of {steps}: loss {loss.item():.3f}", flush=True)


def train(parses: Path, treebank: Path, teacher: str, expert: str, folder: Path, scale: float) -> None:
    torch.manual_seed(0)
    paths = sorted(parses.glob("*.spacy"))
    materials = [teacher_material(DocBin().from_disk(path) for path in paths), gold_material(treebank)]
    vectors, capitalised = teacher_words(teacher)
    common = [word for word in vectors if word.isascii() and word.isalpha() and word not in capitalised]
    lexicon = build_lexicon(materials, common, capitalised)
    taught, gold = (examples_of(material, lexicon) for material in materials)
    student = Student(lexicon, reduced_vectors(lexicon.words, vectors))
    fit(student, lexicon, taught, gold, steps=round(14_000 * scale), rate=3e-3, gold_share=0.02)

    # Where student and teacher differ, the teacher is often wrong too: there the expert takes over.
    opinions = second_opinions(hard_sentences(student, materials[0], lexicon, round(30_000 * scale)), expert)
    hard = examples_of(teacher_material([opinions]), lexicon)
    agreed = beliefs(student, taught.rows, taught.shapes)[np.arange(len(taught.labels)), taught.labels] > 0.6
    easy = Examples(*(column[agreed] for column in taught))
    best = Examples(*map(np.concatenate, zip(hard, gold, gold, strict=True)))
    fit(student, lexicon, easy, best, steps=round(1000 * scale), rate=2e-3, gold_share=0.5)
    folder.mkdir(parents=True, exist_ok=True)
    lexicon.save(folder / "lexicon.npz")
    student.export(folder / "network.npz")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parses", type=Path, help="the folder that label.py wrote")
    parser.add_argument("treebank", type=Path, help="gold CoNLL-U to tune on")
    parser.add_argument("--teacher", default="en_core_web_lg")
    parser.add_argument("--expert", default="en_core_web_trf", help="parses the hard sentences")
    parser.add_argument("-o", "--output", type=Path, default=PARSER_FOLDER)
    parser.add_argument("--scale", type=float, default=1, help="of the steps and hard sentences, for a trial")
    args = parser.parse_args()
    train(args.parses, args.treebank, args.teacher, args.expert, args.output, args.scale)
