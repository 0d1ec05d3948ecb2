import gzip
import io
import random
import tarfile
import zipfile

import pytest

from adjspark.errors import AdjsparkError


def zipped():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("a.txt", "hot tea")
    return buffer.getvalue()


def tarred():
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        archive.addfile(tarfile.TarInfo("a.txt"))
    return buffer.getvalue()


REFUSED = {
    "a.zip": (zipped(), "zip archive. Unpack"),
    "a.xlsx": (zipped(), "Save it as CSV"),
    "a.tar.gz": (gzip.compress(tarred()), "Unpack it first"),
    "a.pdf": (b"%PDF-1.7\n1 0 obj", "PDF"),
    "a.xml": (b'<mediawiki xmlns="">', "wikiextractor"),
    "a.json": (b"{'user_id': 'ann', 'text': 'hot tea'}", "Python's literals"),
    "a.txt": (b"product/id: 1\nreview/name: angry dad\nreview/text: hot tea\n", "a field on each line"),
    "a.bin": (random.Random(0).randbytes(9000), "binary"),
}
FILES = {
    "a.txt": "a naïve “plan”",
    "a.csv": "id,text\n1,a naïve “plan”",
    "a.json": '{"text": "a naïve “plan”"}',
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_is_not_text_is_refused_by_name(tmp_path, save, read, name):
    content, remedy = REFUSED[name]
    save("good.txt", "hot tea")
    save(name, content)
    with pytest.raises(AdjsparkError, match=f"{name} .*{remedy}"):
        read(tmp_path)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("name", FILES)
def test_other_encodings_are_asked_for_and_never_guessed(save, read, name, encoding):
    path = save(name, FILES[name].encode(encoding))
    with pytest.raises(AdjsparkError, match="--encoding"):
        read(path)
    assert read(path, encoding=encoding).texts == ["a naïve “plan”"]


def test_an_encoding_that_contradicts_the_file(save, read):
    with pytest.raises(AdjsparkError, match="marked as utf-8"):
        read(save("a.txt", "\ufeffnaïve"), encoding="cp1252")
    with pytest.raises(AdjsparkError, match="--encoding"):
        read(save("a.txt", "a tall man"), encoding="utf-16")


@pytest.mark.parametrize("opening", ["[Illustration]", '["Hot," he said]', "{sic}", "# Title", "BZh", "PAR1"])
def test_prose_is_not_taken_for_a_format(save, read, opening):
    assert read(save("a.txt", f"{opening} hot tea")).texts == [f"{opening} hot tea"]
