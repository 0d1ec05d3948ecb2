"""Made-up reviews with fields, in which the poorly scored ones complain."""

import random

from tests.synthetic import reviews

PRAISE = ["The carpet was spotless.", "We had a very clean towel.", "The front desk was excellent."]
BLAME = [
    "The carpets were filthy.",
    "The towel was not clean.",
    "Our desk was tiny, and the film was terrible.",
]


def guests(count, seed=0):
    chance, records = random.Random(seed), []
    for review in reviews(count, seed):
        score = chance.randint(1, 10)
        verdicts = [chance.choice(BLAME if chance.random() > score / 10 else PRAISE) for _ in range(2)]
        fields = {"score": score, "meta": {"city": chance.choices(["oslo", "rome", "=bern"], [20, 20, 1])[0]}}
        tags = {"tags": chance.sample(["spa", "pets", "golf"], chance.randrange(3))}
        records.append({"id": review["id"], "text": " ".join([review["text"], *verdicts]), **fields, **tags})
    return records


FIELDS = ["score", "meta.city", "tags"]
