"""The rules, on parses written out here."""

import pytest

from adjspark.corpus.listing import list_shards
from adjspark.corpus.log import ReadLog
from adjspark.corpus.reading import read_documents
from adjspark.document import Document, Word
from adjspark.extraction import batches
from adjspark.options import ReadOptions
from tests.extraction.evidence import couples, evidence, parsed

PARSES = {
    "a big/ADJ/amod/3 red/ADJ/amod/3 ball/NOUN/root/3": "big+ball red+ball",
    "the tall/ADJ/amod/4 man/NOUN/poss/4 +'s wife/NOUN/root/4": "tall+man",
    "ice/NOUN/obl/2 +-/PUNCT/punct/2 +cold/ADJ/amod/3 beer/NOUN/root/3": "ice-cold+beer",
    "non/ADJ/amod/3 +-/ADJ/amod/3 +toxic/ADJ/amod/3 paint/NOUN/root/3": "non-toxic+paint",
    "well/ADV/advmod/2 +-/PUNCT/punct/2 +known/VERB/amod/3 actors/NOUN/root/3": "well-known+actor",
    "in New/ADJ/amod/2 York/PROPN/root/2": "",
    "other/ADJ/amod/1 things/NOUN/root/1": "",
    "goooood/ADJ/amod/1 food/NOUN/root/1": "good+food",
    "money/NOUN/root/0 available/ADJ/amod/0": "",
    "refrigerated/VERB/amod/1 trucks/NOUN/root/1": "",
    "big/ADJ/amod/2 */SYM/dep/2 house/NOUN/root/2": "big+house",
    "big/ADJ/conj/1 red/ADJ/conj/0 house/NOUN/root/2": "",
}


@pytest.mark.parametrize("notation", PARSES)
def test_pairs_of_a_parse(notation):
    assert evidence(parsed(notation))["noun"] == couples(PARSES[notation])


@pytest.mark.parametrize("distance", [31, 127, 128, 256, 300])
def test_a_head_too_far_off_is_no_head(distance):
    found = evidence(
        parsed(f"big/ADJ/amod/{distance} {'stone ' * (distance - 1)} house/NOUN/root/{distance}")
    )
    assert found.adjectives == {"big"}
    assert not found["noun"]


# Each in the relations of Universal Dependencies, and then in spaCy's.
SUBJECTS = {
    "beds/NOUN/nsubj/2 are/AUX/cop/2 hard/ADJ/root/2 and lumpy/ADJ/conj/2": "hard+bed lumpy+bed",
    "beds/NOUN/nsubj/1 are/AUX/ROOT/1 hard/ADJ/acomp/1 and lumpy/ADJ/conj/2": "hard+bed lumpy+bed",
    "beds/NOUN/root/0 which/PRON/nsubj/2 look/VERB/acl:relcl/0 new/ADJ/xcomp/2": "new+bed",
    "beds/NOUN/ROOT/0 which/PRON/nsubj/2 look/VERB/relcl/0 new/ADJ/acomp/2": "new+bed",
    "men/NOUN/nsubj/1 found/VERB/root/1 staff/NOUN/obj/1 rude/ADJ/xcomp/1": "rude+staff",
    "men/NOUN/nsubj/1 found/VERB/ROOT/1 staff/NOUN/nsubj/3 rude/ADJ/ccomp/1": "rude+staff",
    "lift/NOUN/nsubj:pass/2 was/AUX/aux:pass/2 broken/VERB/root/2": "broken+lift",
    "lift/NOUN/nsubjpass/2 was/AUX/auxpass/2 broken/VERB/ROOT/2": "broken+lift",
    "lift/NOUN/nsubj:pass/2 was/AUX/aux:pass/2 broken/VERB/root/2 by/ADP/case/4 men/NOUN/obl/2": "",
    "lift/NOUN/nsubjpass/2 was/AUX/auxpass/2 broken/VERB/ROOT/2 by/ADP/agent/2 men/NOUN/pobj/3": "",
    "some/DET/nsubj/4 of/ADP/case/2 beds/NOUN/nmod/0 are/AUX/cop/4 hard/ADJ/root/4": "hard+bed",
    "some/PRON/nsubj/3 of/ADP/prep/0 beds/NOUN/pobj/1 are/AUX/ROOT/3 hard/ADJ/acomp/3": "hard+bed",
    "it/PRON/nsubj/2 is/AUX/cop/2 lovely/ADJ/root/2": "",
    "it/PRON/nsubj/1 is/AUX/ROOT/1 lovely/ADJ/acomp/1": "",
}


@pytest.mark.parametrize("notation", SUBJECTS)
def test_subjects_of_a_parse(notation):
    found = evidence(parsed(notation))
    assert found["subject"] == couples(SUBJECTS[notation])
    assert not found["noun"]


def test_uses_and_modifiers():
    found = evidence(
        parsed("it is not very big/ADJ/root/4"),
        parsed("a remarkably old/ADJ/amod/3 house/NOUN/root/3"),
        parsed("paint it red/ADJ/xcomp/0"),
        parsed("refrigerated/VERB/amod/1 trucks/NOUN/root/1"),
    )
    assert found["use"] == couples("big+predicative old+attributive red+other refrigerated+participle")
    assert found["modifier"] == couples("big+very big+not old+remarkably")


def test_an_adjective_before_another_is_not_its_adverb():
    assert not evidence(parsed("a little/ADJ/amod/3 old/ADJ/amod/3 house/NOUN/root/3"))["modifier"]
    assert evidence(parsed("a little old/ADJ/root/2"))["modifier"] == couples("old+little")


def test_neighbours_stop_at_the_edge_of_the_paragraph():
    found = evidence(parsed("garden"), parsed("a big/ADJ/amod/2 house/NOUN/root/2 burned"), parsed("kitchen"))
    neighbours = [found[kind] for kind in ("before2", "before1", "after1", "after2")]
    assert neighbours == [couples(f"big+{word}") for word in ("<break>", "a", "house", "burned")]
    assert found["window"] == couples("big+house big+burned")


def test_parallel_adjectives():
    found = evidence(parsed("large/ADJ/amod/1 firms/NOUN/dep/1 buy up small/ADJ/amod/5 firms/NOUN/dep/5"))
    assert found["parallel"] == couples("large+small small+large")


def test_repetition_is_no_stack():
    found = evidence(parsed("big/ADJ/amod/2 big/ADJ/amod/2 dog/NOUN/root/2"))
    assert found["noun"] == {("big", "dog"): 2}
    assert not found["stack"]


def test_conllu_annotation_overrules_what_a_parser_would_say(tmp_path):
    rows = [("A", "DET", 4, "det"), ("big", "NOUN", 4, "compound"), ("table", "ADJ", 4, "amod")]
    lines = [
        f"{n}\t{form}\t_\t{pos}\t_\t_\t{head}\t{relation}\t_\t_\n"
        for n, (form, pos, head, relation) in enumerate([*rows, ("dog", "NOUN", 0, "root")], 1)
    ]
    (tmp_path / "a.conllu").write_text("".join([*lines, "\n"]) * 3)
    (shard,) = list_shards([str(tmp_path)], ReadOptions(), run_folder=None).shards
    found = evidence(*read_documents(shard, ReadOptions(), ReadLog()), "a red ball")
    assert found["noun"] == {("table", "dog"): 3, ("red", "ball"): 1}


def test_a_huge_annotated_document_is_cut_between_sentences(monkeypatch):
    words = []
    for n in range(500):
        words += [Word("big", "ADJ", 2 * n + 1, "amod", 9 * n), Word("dog", "NOUN", 1, "dep", 9 * n + 4)]
    document = Document("huge", "big dog\n\n" * 500, tuple(words))
    whole = evidence(document)
    monkeypatch.setattr(batches, "BATCH_CHARACTERS", 100)
    assert max(len(batch.text) for batch in batches.batches([document])) < 300
    assert evidence(document).everything == whole.everything
    assert whole["noun"] == {("big", "dog"): 500}
