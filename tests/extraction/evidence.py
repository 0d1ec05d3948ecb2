"""What extraction finds, in plain Python values, and made-up text to find it in."""

import importlib.util
import random
from collections import Counter

import pytest

from adjspark.counts.adding import lowest_examples
from adjspark.document import Document, Word
from adjspark.extraction.counting import extract
from adjspark.options import ExtractionOptions

needs_spacy = pytest.mark.skipif(
    not importlib.util.find_spec("en_core_web_sm"), reason="en_core_web_sm is not installed"
)


class Evidence:
    def __init__(self, tallies):
        self.tallies = list(tallies)
        self.counts, self.statistics = Counter(), Counter()
        for tally in self.tallies:
            self.statistics.update(tally.statistics)
            for row in tally.counts.to_pylist():
                self.counts[row["kind"], row["adjective"], row["item"]] += row["count"]

    def __getitem__(self, kind):
        return Counter({key[1:]: count for key, count in self.counts.items() if key[0] == kind})

    @property
    def adjectives(self):
        return {adjective for adjective, _ in self["use"]}

    @property
    def strengths(self):
        return {key for key in self.counts if key[0].startswith(("weaker:", "stronger:"))}

    @property
    def examples(self):
        return lowest_examples([tally.examples for tally in self.tallies]).to_pylist()

    @property
    def everything(self):
        return self.counts, self.statistics, self.examples


def evidence(*texts, parser="fast", examples=True):
    documents = [
        text if isinstance(text, Document) else Document(str(n), text) for n, text in enumerate(texts)
    ]
    return Evidence(extract(documents, ExtractionOptions(parser, examples=examples)))


def parsed(notation):
    """Words are written form/POS/relation/head, counting from 0; a leading + joins one to the last."""
    text, words = "", []
    for index, entry in enumerate(notation.split()):
        form, *annotation = entry.removeprefix("+").split("/")
        pos, relation, head = annotation or ("X", "dep", index)
        text += " " * bool(text and not entry.startswith("+"))
        words.append(Word(form, pos, int(head), relation, len(text)))
        text += form
    return Document("parsed", text, tuple(words))


def couples(notation):
    """'big+ball red+ball' as a Counter of pairs."""
    return Counter(tuple(pair.split("+")) for pair in notation.split())


ADJECTIVES = "big small hot cold good great better worst tired well-known naïve terrible 19th".split()
NOUNS = "house dogs water plan men films battery".split()
FRAMES = [
    "We saw a {a} {n}.",
    "The {n} was not very {a}, {a} or {a}!",
    "A {a}, if not {a}, {n} and the {a} man's {n}",
    "{A} {N} BUT {A} {N}",
    "It is {a} but not {a};<br />a {a} {a} {n} &amp; a {new}ous {new}",
    "Das ist ein {a} Haus und die {new} ist nicht {a}.",
    "not only {a}",
    "but {a}",
    "\n\n",
    "",
]


def invented_word(chance):
    return "".join(chance.choice("bdfgklmnprstv") + chance.choice("aeiou") for _ in range(4))


def made_up_documents(seed, count=150):
    chance = random.Random(seed)
    fillers = {
        "{a}": lambda: chance.choice(ADJECTIVES),
        "{n}": lambda: chance.choice(NOUNS),
        "{A}": lambda: chance.choice(ADJECTIVES).upper(),
        "{N}": lambda: chance.choice(NOUNS).upper(),
        "{new}": lambda: invented_word(chance),
    }
    documents = []
    for number in range(count):
        text = chance.choice(" \n").join(chance.choices(FRAMES, k=chance.randint(0, 5)))
        for blank, filler in fillers.items():
            while blank in text:
                text = text.replace(blank, filler(), 1)
        documents.append(Document(f"d{number}", text))
    return documents
