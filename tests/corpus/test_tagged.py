import pytest

from adjspark.errors import AdjsparkError

LOOSE = (
    "<DOC>\n<ID>{n}</ID>\n<AUTHOR>angry dad</AUTHOR><STARS>{stars}</STARS>\n"
    "<TEXT>tea & milk <3 {n}</TEXT>\n</DOC>\n"
)
XML = '<?xml version="1.0"?>\n<!DOCTYPE all>\n<!-- <text>no</text> -->\n<all><by>angry dad</by>{}</all>\n'
LAYOUTS = {
    "loose": ("<DOCNO>cars</DOCNO>\n{}", LOOSE),
    "with web pages": ("{}", LOOSE.replace("angry dad", "<html>angry dad</html>")),
    "below a title": ("Reviews of 2009\n\n{}", LOOSE),
    "elements": (
        XML,
        '<r id="{n}"><by>angry dad</by><Text>tea &amp; milk &lt;3 {n}</Text><stars>{stars}</stars></r>',
    ),
    "attributes": (XML, "<row Id='{n}' By='angry dad' Stars='{stars}' Text='tea &amp; milk &#60;3 {n}' />\n"),
    "CDATA": (XML, '<r id="{n}" stars="{stars}"><x/><text>\n  <![CDATA[tea & milk <3 {n}]]>\n</text></r>'),
    "no element for a record": (
        XML,
        "<id>{n}</id><stars>{stars}</stars><text>tea &amp; milk &lt;3 {n}</text>",
    ),
    "like wikiextractor": (
        "{}",
        '<doc id="{n}" stars="{stars}">\n<by>angry dad</by><text>tea & milk <3 {n}</text></doc>\n',
    ),
}


def layout(name):
    whole, record = LAYOUTS[name]
    return whole.format("".join(record.format(n=n, stars=n % 2) for n in range(60)))


@pytest.mark.parametrize("file_name", ["a.xml", "2009_cars"])
@pytest.mark.parametrize("name", LAYOUTS)
def test_a_document_for_each_record(save, read_in_ranges, name, file_name):
    path = save(file_name, layout(name))
    result = read_in_ranges(path, 1)
    assert result.texts == [f"tea & milk <3 {n}" for n in range(60)]
    assert result.ids == [str(n) for n in range(60)]
    assert read_in_ranges(path, 1, where=(("stars", "1"),)).ids == result.ids[1::2]


def test_markup_within_the_text_is_kept_for_extraction(save, read):
    path = save("a.xml", "<r><body><head>hot</head><p>a <i>big</i> dog<br></body></r>\n<r><by>Ann</by></r>")
    result = read(path, text_field="body")
    assert (result.texts, result.counts["no_text"]) == (["<head>hot</head><p>a <i>big</i> dog<br>"], 1)


def test_faulty_records_lose_only_themselves(save, read):
    content = layout("loose").replace("3 7</TEXT>", "").encode().replace(b"3 9", b"\xe9")
    result = read(save("a", content))
    assert result.counts == {"documents": 58, "malformed": 1, "invalid_bytes": 1}
    assert [problem.rpartition("/")[2][:5] for problem in result.problems] == ["a:40:", "a:47:"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (layout("loose").replace("TEXT", "BODY"), "fields are: docno, id, author, stars, body.*--text-field"),
        (layout("loose").replace("TEXT", "BODY") * 300, "fields are: docno, id, author, stars, body"),
        (layout("elements")[:-30], "truncated, as <text> is never closed"),
        ("<text>a</text>" + "<x>" * 1000, "nested too deeply"),
    ],
    ids=["no text", "no text for long", "cut", "deep"],
)
def test_messages_name_the_cause(save, read, content, message):
    with pytest.raises(AdjsparkError, match=message):
        read(save("a", content))


@pytest.mark.parametrize(
    "text",
    ["<p>hot <b>tea</b></p>", "<html><svg><path d='1'/></svg>tea", "<s> hot <unk> </s>", "<ann> hot tea"],
)
def test_text_with_markup_is_still_text(save, read, text):
    assert read(save("a.txt", text)).texts == [text]
