"""A small made-up corpus of reviews, whose adjectives fall into known sets."""

import json
import random

# Each set's adjectives, with the nouns that they modify.
SETS = {
    ("hot", "warm", "cool", "cold"): ("water", "soup", "tea", "weather", "wind", "bath"),
    ("huge", "big", "small", "tiny"): ("room", "house", "garden", "box", "window", "table"),
    ("excellent", "good", "bad", "terrible"): ("film", "story", "actor", "idea", "plan", "song"),
    ("filthy", "dirty", "clean", "spotless"): ("floor", "towel", "kitchen", "shirt", "carpet", "sheet"),
}
ADJECTIVES = [adjective for adjectives in SETS for adjective in adjectives]
SENTENCES = (
    "We had the {0} {noun} there.",
    "They gave us some {0} {noun} in the morning.",
    "It was a very {0} {noun}.",
    "The {noun} was {0}.",
    "I have seen both {0} and {1} {noun} in this town.",
    "The {noun} is {0}, but not {1}.",
    "She liked the {0} old {noun} on day {number}.",
)


def reviews(count, seed=0):
    chance = random.Random(seed)

    def sentence():
        adjectives, nouns = chance.choice(list(SETS.items()))
        template = chance.choice(SENTENCES)
        return template.format(
            *chance.sample(adjectives, 2), noun=chance.choice(nouns), number=chance.randrange(99)
        )

    return [
        {"id": f"{seed}-{number}", "stars": number % 5 + 1, "text": " ".join(sentence() for _ in range(6))}
        for number in range(count)
    ]


def write_shards(folder, records, shards, prefix="part"):
    """Deals the records out to JSON lines files, in order."""
    folder.mkdir(parents=True, exist_ok=True)
    for shard in range(shards):
        dealt = records[len(records) * shard // shards : len(records) * (shard + 1) // shards]
        lines = "".join(json.dumps(record) + "\n" for record in dealt)
        (folder / f"{prefix}-{shard:02d}.jsonl").write_text(lines, encoding="utf-8")
    return folder
