"""Step 2 of training the fast parser: learn from the teacher's parses, then from an expert's."""

import argparse
import re
from copy import deepcopy
from itertools import chain
from pathlib import Path

import numpy as np
import spacy
import torch
from fitting import beliefs, fit
from hard_cases import hard_sentences, second_opinions
from material import Material, documents_of, material_of, stored_parses, treebank
from reviews import GRAMMAR, Writer
from student import Student
from word_facts import build_lexicon, count_tags
from word_lists import read_sources

VECTOR_WIDTH = 128
WRITTEN_TEXTS, HARD_SENTENCES, FIRST_STEPS, SECOND_STEPS, LAST_STEPS = 200_000, 82_000, 16_000, 24_000, 1200
TUNINGS = 3
SURE, AGREED = 0.9, 0.5  # the student's belief in what the teacher says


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


def mean_weights(states: list[dict[str, torch.Tensor]]) -> dict[str, torch.Tensor]:
    return {name: torch.stack([state[name] for state in states]).mean(0) for name in states[0]}


def train(args: argparse.Namespace) -> None:
    torch.manual_seed(0)
    args.output.mkdir(parents=True, exist_ok=True)
    paths, scale = sorted(args.parses.glob("*.spacy")), args.scale
    vectors, capitalised = teacher_words(args.teacher)
    documents = chain(documents_of(stored_parses(paths)), treebank(args.treebank))
    lexicon = build_lexicon(
        documents, count_tags(stored_parses(paths)), read_sources(args.lexical), vectors, capitalised
    )
    writer = Writer(lexicon, seed=0)
    taught = material_of(documents_of(stored_parses(paths)), lexicon)
    gold = material_of(treebank(args.treebank), lexicon)
    written = material_of((writer.document() for _ in range(round(WRITTEN_TEXTS * scale))), lexicon)
    student = Student(
        lexicon, reduced_vectors(lexicon.words, vectors), set(re.findall("[a-z]+", GRAMMAR.read_text()))
    )
    fit(
        student,
        lexicon,
        [(taught, 0.9, 0.75), (gold, 0.02, 0.03), (written, 0.08, 0.22)],
        round(FIRST_STEPS * scale),
        3e-3,
    )

    # Where student and teacher differ, the teacher is often wrong too: there the expert takes over.
    believed = beliefs(student, taught)
    if not (opinions := args.output / "expert.spacy").exists():
        doubted = np.vstack(
            [examples.places[belief < SURE] for examples, belief in zip(taught, believed, strict=True)]
        )
        sentences = hard_sentences(
            stored_parses(paths), np.random.default_rng(0).permutation(doubted), round(HARD_SENTENCES * scale)
        )
        second_opinions(sentences, args.expert).to_disk(opinions)
    hard = material_of(documents_of(stored_parses([opinions])), lexicon)
    easy = Material(
        *(examples.only(belief > AGREED) for examples, belief in zip(taught, believed, strict=True))
    )
    mixture = [(easy, 0.45, 0.35), (hard, 0.37, 0.35), (gold, 0.08, 0.05), (written, 0.1, 0.25)]
    earlier = deepcopy(student.state_dict())
    fit(student, lexicon, mixture, round(SECOND_STEPS * scale), 3e-3)

    # By now it knows the treebank by heart. A mean of short tunings from halfway back generalises better.
    halfway, tuned = mean_weights([earlier, student.state_dict()]), []
    mixture = [(easy, 0.4, 0.35), (hard, 0.35, 0.35), (gold, 0.2, 0.05), (written, 0.05, 0.25)]
    for tuning in range(TUNINGS):
        student.load_state_dict(halfway)
        fit(student, lexicon, mixture, round(LAST_STEPS * scale) + tuning, 1.5e-3)  # the steps seed the draws
        tuned.append(deepcopy(student.state_dict()))
    student.load_state_dict(mean_weights(tuned))
    lexicon.save(args.output / "lexicon.npz")
    student.export(args.output / "network.npz")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parses", type=Path, help="the folder that label.py wrote")
    parser.add_argument("treebank", type=Path, help="gold CoNLL-U to tune on")
    parser.add_argument("lexical", type=Path, help="the folder of WordNet and Roget's Thesaurus")
    parser.add_argument("--teacher", default="en_core_web_lg")
    parser.add_argument("--expert", default="en_core_web_trf", help="parses the hard sentences")
    parser.add_argument("-o", "--output", type=Path, required=True)
    parser.add_argument("--scale", type=float, default=1, help="of the steps and hard sentences, for a trial")
    train(parser.parse_args())
