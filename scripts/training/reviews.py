"""Labelled review-like text, drawn from `reviews.grammar`. Edited prose has little of this kind."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from adjspark.document import Document, Word
from adjspark.english.predicates import STATES, STATES_IN_ING
from adjspark.extraction.lexicon import Lexicon

GRAMMAR = Path(__file__).with_name("reviews.grammar")
FROM_THE_LEXICON = 0.25  # the share of nouns and adjectives
LONGEST_TEXT = 70  # words
ITEM = re.compile(r"([^=/]*)(?:=(\w))?(?:/(\d))?")
# By mark: the part of speech, and the relation to the thing's noun.
SYNTAX = {"n": ("NOUN", "root"), "a": ("ADJ", "acl"), "m": ("ADJ", "amod"), "p": ("VERB", "amod")}
UNCOUNTED = re.compile(r"(?:s|ing|staff|people|food|life|ware|music|furniture|wifi|decor)$")


@dataclass(eq=False)
class Thing:
    is_plural: bool


Marked = tuple[str, str | None, Thing]


class Writer:
    def __init__(self, lexicon: Lexicon, seed: int) -> None:
        self._chance = random.Random(seed)
        self._rules: dict[str, list[str]] = defaultdict(list)
        self._rules["STATES"].append("|".join(sorted(STATES)))
        self._rules["STATES_IN_ING"].append("|".join(sorted(STATES_IN_ING)))
        symbol = ""
        for line in GRAMMAR.read_text(encoding="utf-8").splitlines():
            if line.startswith(" "):
                times, alternative = re.fullmatch(r" +(?:(\d+)\* )?(.*)", line).groups()
                self._rules[symbol] += [alternative] * int(times or 1)
            elif line and not line.startswith("#"):
                symbol = line
        is_plain = (lexicon.case == 0) & np.array(
            [word.isascii() and word.isalpha() for word in lexicon.words]
        )
        self._pools = {
            "NOUNS": [
                lexicon.words[row]
                for row in np.flatnonzero(is_plain & (2 * lexicon.noun_count > lexicon.count))[:5000]
            ],
            "ADJECTIVES": [
                word
                for word in lexicon.lists.common.split()[:8000]
                if word in lexicon.rows
                and lexicon.is_adjective[lexicon.rows[word]]
                and lexicon.adjective_base(word)[0]
            ],
        }

    def document(self) -> Document:
        marked: list[Marked] = []
        while not 0 < len(marked) <= LONGEST_TEXT:
            marked = list(self._expand("TEXT", None, self._thing()))
        nouns = {thing: at for at, (_, mark, thing) in enumerate(marked) if mark == "n"}
        text, words, style = "", [], self._chance.random()
        for at, (form, mark, thing) in enumerate(marked):
            pos, relation = SYNTAX.get(mark, ("X", "dep"))
            head = at + 1 if mark == "p" else nouns.get(thing, at) if mark else at
            if form == "a" and at + 1 < len(marked) and marked[at + 1][0][0] in "aeiou":
                form = "an"
            opens = not at or marked[at - 1][0] in (".", "!", "!!", "?")
            is_stressed = mark == "n" and self._chance.random() < (0.5 if style > 0.93 else 0.02)
            text += " " * bool(at and not form.startswith(("'", "n't")))
            words.append(Word(form, pos, head, relation, len(text)))
            text += form[0].upper() + form[1:] if (opens and style > 0.15) or is_stressed else form
        return Document("", text, tuple(words))

    def _thing(self) -> Thing:
        return Thing(self._chance.random() < 0.3)

    def _expand(self, symbol: str, mark: str | None, own: Thing) -> Iterator[Marked]:
        chance = self._chance
        if symbol in self._pools and chance.random() < FROM_THE_LEXICON:
            line = chance.choice(self._pools[symbol])
        else:
            line = chance.choice(self._rules[symbol])
        line = re.sub(r"\[(.*?)\]", lambda optional: optional[1] * (chance.random() < 0.4), line)
        things = defaultdict(self._thing, {"0": own})
        for choices in line.split():
            name, own_mark, number = ITEM.fullmatch(chance.choice(choices.split("|"))).groups()
            thing = things[number] if number else own if mark else self._thing()
            if name in self._rules:
                yield from self._expand(name, own_mark, thing)
                continue
            form = name.split("~")[-thing.is_plural]
            if (own_mark or mark) == "n" and thing.is_plural and not UNCOUNTED.search(form):
                form = re.sub(r"(?<=[^aeiou])y$", "ie", form) + "e" * form.endswith(("sh", "ch", "x")) + "s"
            yield from ((part, own_mark or mark, thing) for part in form.split("_") if part)
