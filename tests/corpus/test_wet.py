import gzip

import pytest

from adjspark.errors import AdjsparkError


def record(kind, body, url="", language="eng,fra"):
    headers = f"WARC-Type: {kind}\r\nWARC-Target-URI: {url}\r\nWARC-Identified-Content-Language: {language}"
    return f"WARC/1.0\r\n{headers}\r\nContent-Length: {len(body.encode())}\r\n\r\n{body}\r\n\r\n".encode()


RECORDS = [
    record("warcinfo", "publisher: nobody\r\n"),
    record("conversion", "Café\nWARC/1.0\nhot tea", "https://example.org/a"),
    record("conversion", ""),
    record("conversion", "thé chaud\n", "https://example.org/b", "fra"),
]


def test_pages_are_documents(save, read):
    path = save("a.warc.wet.gz", b"".join(map(gzip.compress, RECORDS)))
    result = read(path)
    assert result.texts == ["Café\n\nWARC/1.0\n\nhot tea", "thé chaud"]
    assert result.counts == {"documents": 2, "no_text": 2}
    assert read(path, where=(("language", "eng"),)).ids == ["https://example.org/a"]


def test_a_truncated_file_fails(save, read):
    with pytest.raises(AdjsparkError, match="truncated"):
        read(save("a.wet", b"".join(RECORDS)[:-9]))


def test_raw_pages_are_refused(save, read):
    with pytest.raises(AdjsparkError, match="WET files instead"):
        read(save("a.warc", record("response", "HTTP/1.1 200 OK")))
