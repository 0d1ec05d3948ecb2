import pytest

from adjspark.errors import AdjsparkError


def sentence(*rows):
    lines = []
    for row in rows:
        number, form, pos, head, relation, misc = [*row.split(), *"____"][:6]
        lines.append("\t".join([number, form, "_", pos, "_", "_", head, relation, "_", misc]) + "\n")
    return "".join(lines) + "\n"


TEA = sentence("1 Hot ADJ 2 amod", "2 tea NOUN 0 root SpaceAfter=No", "3 ! PUNCT 2 punct")
CONTRACTED = sentence(
    *("1-2 Isn't", "1 Is AUX 5 cop", "2 n't PART 5 advmod", "2.1 it PRON"),
    *("3-4 del", "3 de ADP 5 case", "4 el DET 5 det", "5 mar NOUN 0 root"),
)


@pytest.mark.parametrize(("name", "line_end"), [("a.conllu", "\n"), ("a.txt", "\r\n")])
def test_annotation_is_aligned_with_the_text(save, read, name, line_end):
    content = f"# newdoc id = one\n{TEA}# text = ...\n{CONTRACTED}# newdoc id = two\n{TEA}".rstrip()
    first, second = read(save(name, content.replace("\n", line_end))).documents
    assert (first.id, first.text) == ("one", "Hot tea!\n\nIsn't de el mar")
    assert [word.head for word in first.words] == [1, 1, 1, 7, 7, 7, 7, 7]
    assert all(first.text.startswith(word.form, word.start) for word in first.words)
    assert (second.id, second.words[0]) == ("two", ("Hot", "ADJ", 1, "amod", 0))


@pytest.mark.parametrize("fault", [sentence("1 a X 9 dep"), sentence("2 a X 0 root"), "1\tshort\n\n"])
def test_a_broken_sentence_is_skipped(save, read, fault):
    result = read(save("a.conllu", TEA + fault + TEA))
    assert result.texts == ["Hot tea!\n\nHot tea!"]
    assert "a.conllu:5: " in result.problems[0]


def test_a_treebank_without_documents_streams(save, read):
    assert [len(document.words) for document in read(save("a.conllu", TEA * 7000)).documents] == [20_001, 999]


def test_tags_without_dependencies_are_refused(save, read):
    with pytest.raises(AdjsparkError, match="no dependency annotation"):
        read(save("a.conllu", sentence("1 Hot ADJ", "2 tea NOUN")))
