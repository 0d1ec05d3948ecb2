"""The prior proposes, and the corpus decides."""

import random

import pytest

from tests.planted import planted_text

BEDS = ("bed mattress pillow cushion", "soft firm squishy")
TASKS = ("task problem question exam", "easy difficult tricky effortless")


def text_with(word, uses):
    """Two scales, each with its nouns. `word` takes part in each as often as `uses` says."""
    chance, lines = random.Random(0), []
    for (nouns, adjectives), times in zip((BEDS, TASKS), uses, strict=True):
        for first in adjectives.split() * 200 + [word] * times:
            noun, second = chance.choice(nouns.split()), chance.choice(adjectives.split())
            forms = ["We had a {0} {2} there.", "The {2} was very {0}.", "The {2} is either {0} or {1}."]
            lines.append(chance.choice(forms).format(first, second, noun))
    return planted_text(sentences=3000) + "\n\n" + "\n\n".join(lines)


@pytest.mark.parametrize(
    ("uses", "name", "fellow"), [((200, 0), "hardness", "soft"), ((0, 200), "difficulty", "easy")]
)
def test_one_word_lands_differently_in_two_corpora(run_on, uses, name, fellow):
    scale = run_on(text_with("hard", uses)).scale_of("Harder")
    assert (scale.name, fellow in scale.adjectives) == (name, True)


def test_a_word_stands_on_a_second_scale_in_a_second_sense(run_on):
    run = run_on(text_with("hard", (200, 200)))
    main = run.scale_of("hard")
    (second,) = (
        scale for scale in run.scales if scale.second_senses and scale.second_senses[0].adjective == "hard"
    )
    assert {main.name, second.name} == {"hardness", "difficulty"}
    assert run.show("hard").place.also_fits == second.id
    assert "hard" in str(second) and "hard" not in second.adjectives
    for weaker in ("firm", "tricky"):
        assert run.order(["hard", weaker]) == [[weaker], ["hard"]]
        assert run.compare("hard", weaker).are_grouped
    assert list(run.to_dataframe().adjective).count("hard") == 1


def test_the_noun_chooses_the_scale(run_on):
    run = run_on(text_with("hard", (200, 200)))
    nouns = ("bed", "Mattresses", "kitchen floor", "task", "decisions")
    assert [run.scale_of("hard", noun).name for noun in nouns] == ["hardness"] * 3 + ["difficulty"] * 2
    assert run.scale_of("hard", "blorp") is run.scale_of("hard", "") is run.scale_of("hard")
    assert run.scale_of("blorpy", "bed") is None
    senses = {sense.name: sense for sense in run.show("hard").senses}
    assert "bed" in senses["hardness"].nouns and "exam" in senses["difficulty"].nouns
    assert sum(sense.count for sense in senses.values()) <= run.show("hard").frequency


def test_a_noun_can_choose_a_sense_that_the_corpus_never_uses(run_on):
    run = run_on(text_with("hard", (0, 200)))
    assert "hard" not in str(run.scale_of("soft"))
    scale = run.scale_of("hard", "mattress")
    assert scale.id == run.scale_of("soft").id
    assert scale.intensities["hard"] * scale.intensities["soft"] < 0
    assert run.scale_of("hard", "taskmaster") is None  # the run has no scale of strictness


def test_plain_praise_stays_on_the_scale_of_quality(planted):
    assert (
        planted.scale_of("good", "breakfast") is planted.scale_of("good", "deed") is planted.scale_of("good")
    )


def test_an_invented_word_joins_the_pole_that_the_text_uses_it_on(run_on):
    run = run_on(planted_text().replace("filthy", "skrundy"))
    assert run.scale_of("skrundy").name == "cleanliness"
    assert run.poles(["dirty", "skrundy", "clean"]) == [["dirty", "skrundy"], ["clean"]]
    assert run.valence("skrundy") < 0
    likeness = run.compare("skrundy", "dirty").likeness
    assert likeness.from_prior == 0 < likeness.from_corpus


def test_a_known_word_takes_the_new_meaning_that_the_text_gives_it(run_on):
    assert run_on(planted_text().replace("filthy", "punctual")).scale_of("punctual").name == "cleanliness"


def test_the_corpus_alone_names_a_scale_by_its_words(run_on):
    run = run_on(planted_text(), without="prior")
    assert run.scale_of("dirty").name in ("dirty–clean", "clean–dirty")
    assert "prior" not in run.compare("dirty", "clean").likeness.contributions


@pytest.mark.parametrize("method", ["paper", "anchor"])
def test_the_papers_methods_never_ask_the_model(planted, monkeypatch, method):
    monkeypatch.setattr(planted.results, "model_without", None)
    assert len(planted.group(["hot", "cold", "dirty", "clean"], method=method)) in (1, 2)


def test_names_valences_and_the_left_pole(planted):
    assert {scale.name for scale in planted.scales} == {"temperature", "cleanliness", "quality", "size"}
    assert [scale.poles[0][0] for scale in map(planted.scale_of, ("hot", "clean", "big"))] == [
        ["cool"],
        ["dusty"],
        ["small"],
    ]
    assert -1 <= planted.valence("terrible") < planted.valence("bad") < 0 < planted.valence("good") <= 1
    assert planted.scale_of("legal") is planted.scale_of("blorpy") is None
