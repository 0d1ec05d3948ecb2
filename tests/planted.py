"""Text that uses four scales and one unordered set as English does."""

import random

# Each scale's nouns, then its two poles, weakest first.
SCALES = {
    "water soup tea bath": (["cool", "cold", "icy"], ["warm", "hot", "fiery"]),
    "floor towel kitchen shirt": (["dusty", "dirty", "filthy"], ["cleanish", "clean", "spotless"]),
    "film story song plan": (["mediocre", "bad", "terrible"], ["decent", "good", "excellent"]),
    "room house garden box": (["small", "tiny"], ["big", "huge"]),
}
RELATIONAL = ["economic", "financial", "political", "legal"]


def sentence(chance):
    if chance.random() < 0.15:
        first, second = chance.sample(RELATIONAL, 2)
        noun = chance.choice(["reform", "system", "crisis", "policy"])
        return chance.choice([f"They debated the {first} {noun}.", f"We study {first} and {second} {noun}."])
    nouns, poles = chance.choice(list(SCALES.items()))
    noun, (pole, other) = chance.choice(nouns.split()), chance.sample(poles, 2)
    weaker, stronger = (pole[at] for at in sorted(chance.sample(range(len(pole)), 2)))
    return chance.choice(
        [
            f"We had the {chance.choice(pole)} {noun} there.",
            f"She saw a {weaker} {noun} today.",
            f"The {noun} was very {weaker}.",
            f"The {noun} was absolutely {pole[-1]}.",
            f"The {noun} is {weaker}, if not {stronger}.",
            f"The {noun} seemed {weaker} and {stronger}.",
            f"The {noun} is either {pole[-2]} or {other[-2]}.",
        ]
    )


def planted_text(seed=0, sentences=6000):
    chance = random.Random(seed)
    return "\n\n".join([*(sentence(chance) for _ in range(sentences)), "The soup was tepid."])
