import random
from itertools import permutations

import numpy as np
import pytest

from adjspark.counts.schemas import NO_FINGERPRINT
from adjspark.document import Document
from adjspark.extraction.batches import batches
from adjspark.extraction.counting import extract
from adjspark.extraction.paragraphs import find_paragraphs, without
from adjspark.options import ExtractionOptions
from tests.extraction.evidence import Evidence, made_up_documents

DOZEN = "We had a café's big, well-lit room & a view on day 12."


def paragraphs_of(*texts, id="a"):
    (batch,) = batches(Document(id, text) for text in texts)
    return find_paragraphs(batch)


@pytest.mark.parametrize(
    "copy",
    [
        DOZEN.replace(" a ", "\r\na "),
        f" \t{DOZEN.replace(' ', '  ')} ",
        DOZEN.replace(" ", "\xa0").replace("'", "’").replace("é", "e\u0301"),
        DOZEN.replace("big", "**big**"),
        DOZEN.upper(),
    ],
)
def test_a_paragraph_saved_otherwise_is_another_variant_of_the_same(copy):
    found = paragraphs_of(DOZEN, f"A title\r\n \r\n{copy}")
    assert found.fingerprints[0] == found.fingerprints[2] and found.variants[0] != found.variants[2]


def test_html_is_no_part_of_a_paragraph():
    marked = DOZEN.replace("big", "<b>big</b>").replace("&", "&amp;")
    found = paragraphs_of(DOZEN, f"<h1>A title</h1><p>{marked}</p>")
    assert found.fingerprints[0] == found.fingerprints[2]


def test_any_other_letter_or_digit_makes_another_paragraph():
    texts = [DOZEN.replace("12", f"{number} {chr(0x4E00 + number % 7)}") for number in range(3000)]
    texts += [DOZEN, DOZEN.replace("big", "bog"), DOZEN.replace("We had", "Had we")]
    assert len(set(paragraphs_of(*texts).fingerprints)) == len(texts)


def test_under_a_dozen_words_it_is_known_only_within_its_document():
    eleven = DOZEN.removeprefix("We ")
    found = paragraphs_of(*(f"{eleven}\n\n{eleven}\n\n{end}" for end in ("Yes.", "No.", "Yes.")))
    first, second, third = found.fingerprints.reshape(3, 3).tolist()
    assert first == third and len({*first, *second}) == 6


def test_the_same_short_paragraphs_in_another_order_are_another_document():
    lines = [f"It was day {number}." for number in range(6)]
    found = paragraphs_of(*("\n\n".join(order) for order in permutations(lines)))
    assert len(set(found.fingerprints)) == 720 * 6


def test_a_short_document_is_known_only_with_an_id_of_its_own():
    ids = ("a", "a", "b", "", "x.jsonl@0", "x.csv:2", "x.json#1.2")
    first, again, other, *unnamed = (paragraphs_of("A big room.", id=id).fingerprints[0] for id in ids)
    assert first == again != other and set(unnamed) == {NO_FINGERPRINT}


@pytest.mark.parametrize("seed", range(4))
def test_the_counts_of_paragraphs_add_up_to_those_of_their_text(seed, parser):
    """Repeats can be taken off only while no rule of extraction reaches from one paragraph into another."""
    chance = random.Random(seed)
    gaps = [" "] * 30 + [
        "\n",
        "\r\n",
        "\r",
        "\n\n",
        "\r\n\r\n",
        "\r\r",
        "\n * \n",
        "\u2029",
        "\n\u200d\f",
        "<p>",
    ]
    documents = [
        Document(each.id, "".join(word + chance.choice(gaps) for word in each.text.split(" ")))
        for each in made_up_documents(seed, 30)
    ]

    def half(side):
        def select(batch):
            found = find_paragraphs(batch)
            return without(batch, found, np.arange(len(found.starts)) % 2 == side)

        return list(extract(documents, ExtractionOptions(parser), select))

    whole, halves = Evidence(extract(documents, ExtractionOptions(parser))), Evidence(half(0) + half(1))
    assert (halves.counts, halves.statistics) == (whole.counts, whole.statistics)
    assert 0 < Evidence(half(0)).statistics["pairs"] < whole.statistics["pairs"]
