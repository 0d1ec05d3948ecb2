"""Against a server on the loopback address that can be told how to behave."""

import gzip
import io
import json
import re
import threading
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import adjspark
from adjspark.corpus.listing import list_shards
from adjspark.corpus.log import ReadLog
from adjspark.corpus.reading import read_documents
from adjspark.corpus.word_list import read_word_list
from adjspark.errors import AdjsparkError
from adjspark.options import ReadOptions
from tests.synthetic import reviews

TEXTS = [f"hot tea {n}" for n in range(3000)]
LINES = "".join(json.dumps({"text": text}) + "\n" for text in TEXTS).encode()
SIGNATURE = "X-Amz-Credential=key%2F2024&X-Amz-Signature=s3cr3t/a.b%3D"
ENCODERS = {"gzip": gzip.compress, "deflate": zlib.compress}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def log_message(self, *_):
        pass

    def do_HEAD(self):
        self.do_GET()

    def do_GET(self):
        site, (path, _, query) = self.server, self.path.partition("?")
        status, headers, body = site.status, dict(site.extra), site.files.get(unquote(path)[1:])
        if path == "/":
            body = "".join(f'<a href="{name}">{name}</a>\n' for name in ["?C=N", *site.files]).encode()
            headers["Content-Type"] = "text/html"
        elif body is None or query != site.query:
            status, body = 404 if body is None else 403, b"no"
        elif site.ranges and (span := re.match(r"bytes=(\d+)-(\d+)", self.headers.get("Range", ""))):
            status, body = 206, body[int(span[1]) : int(span[2]) + 1]
        elif site.encoding:
            body, headers["Content-Encoding"] = ENCODERS[site.encoding](body), site.encoding
        headers |= {"Transfer-Encoding": "chunked"} if site.chunked else {"Content-Length": len(body)}
        if site.chunked:
            chunks = [body[at : at + 999] for at in range(0, len(body) + 999, 999)]
            body = b"".join(b"%x\r\n%s\r\n" % (len(chunk), chunk) for chunk in chunks)
        self.send_response(status)
        for name, value in (headers | {"Connection": "close"}).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body[: site.cut])


class Site(ThreadingHTTPServer):
    status, query, ranges, chunked, encoding, cut = 200, "", False, False, None, None

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files, self.extra = {}, {}

    def handle_error(self, *_):  # a client that has seen enough hangs up
        pass

    def serve(self, name, content, **behaviour):
        self.files[name] = content
        vars(self).update(behaviour)
        return self.url(name)

    def url(self, name):
        return f"http://127.0.0.1:{self.server_port}/{name}" + f"?{self.query}" * bool(self.query)


@pytest.fixture
def site():
    with Site() as site:
        threading.Thread(target=site.serve_forever, args=(0.01,), daemon=True).start()
        yield site
        site.shutdown()


def parquet():
    buffer = io.BytesIO()
    pq.write_table(pa.table({"text": TEXTS}), buffer)
    return buffer.getvalue()


def shards_of(url):
    return list_shards([url], ReadOptions()).shards


FILES = {
    "naïve plan.jsonl": LINES,
    "a.jsonl.gz": gzip.compress(LINES),
    "a.csv": "\n".join(["text", *TEXTS]).encode(),
    "a.parquet": parquet(),
}


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("encoding", [None, *ENCODERS])
@pytest.mark.parametrize("chunked", [True, False])
def test_a_reply_is_read_whole(site, read, name, encoding, chunked):
    assert read(site.serve(name, FILES[name], chunked=chunked, encoding=encoding)).texts == TEXTS


@pytest.mark.parametrize(("ranges", "shards"), [(False, 1), (True, 2)])
def test_a_large_file_is_split_only_if_the_server_answers_ranges(site, read, ranges, shards):
    url = site.serve("a.jsonl", b'{"text": "%s"}\n' % (b"x" * 10_000) * 1500, ranges=ranges)
    assert (len(shards_of(url)), len(read(url).texts)) == (shards, 1500)


@pytest.mark.parametrize("behaviour", [{}, {"chunked": True}, {"encoding": "gzip"}])
def test_a_reply_that_is_cut_fails(site, read, behaviour):
    with pytest.raises(AdjsparkError, match="a.jsonl: the server's reply was cut short"):
        read(site.serve("a.jsonl", LINES, cut=4000, **behaviour))


def test_a_cut_archive_served_as_a_content_encoding_fails(site, read):
    with pytest.raises(AdjsparkError, match="cut short"):
        read(site.serve("a.txt", gzip.compress(LINES)[:-9], extra={"Content-Encoding": "gzip"}))


def test_a_word_list_is_read_whole(site):
    words = [f"word{n}" * 9 for n in range(9000)]
    assert read_word_list(site.serve("words.txt", "\n".join(words).encode(), chunked=True)) == words


@pytest.mark.parametrize("name", ["a.jsonl", "*.jsonl"])
@pytest.mark.parametrize("header", ["Last-Modified", "ETag"])
def test_a_file_is_the_same_while_its_version_is(site, header, name):
    site.serve("a.jsonl", LINES)
    assert shards_of(site.url(name))[0].identity != shards_of(site.url(name))[0].identity
    site.extra[header] = "Mon, 01 Jan 2024 00:00:00 GMT"
    (shard,) = shards_of(site.url(name))
    assert shards_of(site.url(name))[0].identity == shard.identity
    site.extra[header] = "Tue, 02 Jan 2024 00:00:00 GMT"
    assert shards_of(site.url(name))[0].identity != shard.identity
    with pytest.raises(AdjsparkError, match="a.jsonl changed after"):
        list(read_documents(shard, ReadOptions(), ReadLog()))


def test_an_index_page_is_refused_but_serves_a_glob(site, read):
    site.serve("a.jsonl", LINES)
    with pytest.raises(AdjsparkError, match="is a web page, such as a folder's index.*glob"):
        read(site.url(""))
    assert read(site.url("*")).texts == TEXTS


def test_data_served_under_the_type_of_a_page_is_read(site, read):
    assert read(site.serve("export.php", LINES, extra={"Content-Type": "text/html"})).texts == TEXTS


@pytest.mark.parametrize(
    ("status", "message"),
    [(503, "503 Service Unavailable. Try again"), (403, "403 Forbidden. Check the URL"), (404, "No file")],
)
def test_a_failure_is_named_without_the_signature(site, read, status, message):
    with pytest.raises(AdjsparkError, match=message) as caught:
        read(site.serve("a.jsonl", LINES, status=status, query=SIGNATURE))
    assert "s3cr3t" not in str(caught.value)


def test_a_signature_is_stored_nowhere(site, no_spark, tmp_path):
    rows = [f'{review["stars"]};"{review["text"]}"' for review in reviews(100)]
    site.query = SIGNATURE
    corpus = site.serve("a.csv", "\n".join(["stars;text", *rows, '1;"never closed']).encode())
    inputs = [corpus, corpus, site.serve("empty.txt", b"")]
    run = adjspark.find_scales(inputs, tmp_path, adjectives=site.serve("words.txt", b"hot\ncold\ngood\nbad"))
    assert run.statistics["problems"][0].startswith(f"{corpus.partition('?')[0]}:102: ")
    tables = [pq.read_table(path) for path in tmp_path.rglob("*.parquet")]
    tables += [pa.ipc.open_stream(path.read_bytes()).read_all() for path in tmp_path.rglob("*.arrows")]
    stored = [str(table.to_pydict()).encode() for table in tables]
    stored += [path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()]
    assert any(b"'a.csv:2'" in data for data in stored)
    assert not any(b"s3cr3t" in data or b"X-Amz" in data or b"%3D" in data for data in stored[: len(tables)])
    assert not any(b"s3cr3t" in data for data in stored)
