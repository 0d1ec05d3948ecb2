from collections import Counter

from tests.extraction.evidence import evidence, made_up_documents, parsed

INFLECTED = {"good": "better", "bad": "worst", "man": "men"}


def quotes(found, kind):
    return {(row["adjective"], row["item"]): row["text"] for row in found.examples if row["kind"] == kind}


def test_an_example_holds_its_words_and_names_its_document(parser):
    documents = made_up_documents(0, 80)
    texts = {document.id: " ".join(document.text.replace("&amp;", "&").split()) for document in documents}
    examples = evidence(*documents, parser=parser).examples
    assert len(examples) > 100
    for example in examples:
        assert " ".join(example["text"].split()) in texts[example["document"]]
        for word in [example["adjective"]] + [example["item"]] * (example["kind"] != "use"):
            assert word in example["text"].lower() or INFLECTED[word] in example["text"].lower()


def test_three_examples_of_a_use_and_one_of_a_noun():
    found = evidence(*(f"We saw a big house in {year}." for year in range(1900, 1950)))
    assert Counter(example["kind"] for example in found.examples) == {"use": 3, "noun": 1}


def test_a_sentence_is_preferred_to_a_fragment():
    sentence = "We all saw a big house there."
    assert quotes(evidence("big house", sentence, "a big house"), "noun") == {("big", "house"): sentence}


def test_a_distant_noun_is_quoted_even_past_a_full_stop():
    document = parsed(f"big/ADJ/amod/15 St +. {'stone ' * 12} house/NOUN/root/15")
    assert quotes(evidence(document), "noun") == {("big", "house"): document.text}


def test_both_ends_of_a_long_list_are_quoted():
    colours = "red green blue pink black white gray".split()
    document = parsed(" +, ".join(f"{colour}/ADJ/dep/0" for colour in colours))
    assert quotes(evidence(document), "connective:,")["red", "gray"] == document.text


def test_junk_inside_a_phrase_is_cut_short():
    document = parsed(f"big/ADJ/amod/2 {'a:' * 9000} house/NOUN/root/2")
    assert quotes(evidence(document), "noun") == {("big", "house"): "big … house"}
