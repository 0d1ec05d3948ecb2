"""Runs a tiny job, which proves an installation and leaves its kernels compiled for the first real one."""

import random
import tempfile
from pathlib import Path

import adjspark

ADJECTIVES = ["hot", "cold", "warm", "big", "small", "huge", "good", "bad", "great", "clean", "dirty", "sad"]
NOUNS = ["water", "room", "house", "meal", "film", "dog", "road", "garden"]
SENTENCE = "We saw a {} {}, and the {} was very {} and {}, if not {}."


def sentence(chance: random.Random) -> str:
    return SENTENCE.format(chance.choice(ADJECTIVES), *chance.sample(NOUNS, 2), *chance.sample(ADJECTIVES, 3))


if __name__ == "__main__":
    chance = random.Random(0)
    with tempfile.TemporaryDirectory() as folder:
        corpus = Path(folder, "corpus.txt")
        corpus.write_text("\n\n".join(sentence(chance) for _ in range(2000)), encoding="utf-8")
        run = adjspark.find_scales(corpus, Path(folder, "run"))
        for method in ("paper", "anchor"):
            run.group([word for word in ADJECTIVES if word in run], method=method)
