import os
import subprocess
import sys
import uuid

import fsspec
import pytest

from adjspark.corpus.listing import list_shards
from adjspark.errors import AdjsparkError
from adjspark.options import ReadOptions

ODD_NAMES = [
    "a b.txt",
    "a%20b.txt",
    "news[2024].txt",
    "{x}.txt",
    "a,b.txt",
    "12:30.txt",
    "café.txt",
    "_a.txt",
]
CLUTTER = [
    *("_SUCCESS", ".a.txt.crc", "a.txt.crc", "README.md", "LICENSE", ".git/config", "Thumbs.db"),
    *("_temporary/0/a.txt", "cover.jpg", "a.txt~", "old/adjspark-run.json", "old/notes.txt", "out/notes.txt"),
]


def listing(*inputs, run_folder=None):
    return list_shards([str(path) for path in inputs], ReadOptions(), run_folder=run_folder)


def names(found):
    return sorted(piece.file_name for shard in found.shards for piece in shard.pieces)


@pytest.fixture(params=["local", "file", "memory"])
def store(request, tmp_path):
    """Put files in a folder, and give its path or URL."""
    root = f"memory://{uuid.uuid4()}" if request.param == "memory" else str(tmp_path)
    filesystem = fsspec.filesystem("memory" if request.param == "memory" else "file", auto_mkdir=True)

    def store(*file_names, content=b"a tall man"):
        for name in file_names:
            with filesystem.open(f"{root}/{name}", "wb") as file:
                file.write(content)
        return f"file://{root}" if request.param == "file" else root

    return store


def test_odd_names_are_read_alone_and_in_a_folder(store, read):
    root = store(*ODD_NAMES, "news2.txt")
    for name in ODD_NAMES:
        assert read(f"{root}/{name}").ids == [name]
    assert sorted(read(root).ids) == sorted([*ODD_NAMES, "news2.txt"])


def test_globs(store):
    root = store("a.txt", "b.csv", "x/c.txt", "x/y/d.txt")
    assert names(listing(f"{root}/*.txt")) == ["a.txt"]
    assert names(listing(f"{root}/**/*.txt")) == ["a.txt", "c.txt", "d.txt"]
    assert names(listing(f"{root}/[x]")) == ["c.txt", "d.txt"]


@pytest.mark.parametrize("pattern", ["", "/", "/*", "/**", "/**/*.txt"])
def test_clutter_and_run_folders_are_left_out(store, pattern):
    root = store("a.txt", *CLUTTER)
    found = listing(root + pattern, run_folder=f"{root}/out")
    assert names(found) == ["a.txt"]
    reasons = {os.path.basename(path): reason for path, reason in found.left_out}
    assert reasons["old"] == reasons["out"] == "a run folder"
    assert pattern.endswith(".txt") or {"_SUCCESS", "README.md", "a.txt.crc"} <= reasons.keys()


def test_a_glob_within_a_folder_whose_name_looks_like_one(tmp_path, save, monkeypatch):
    save("news[2024]/a.txt", "hot tea")
    save("news2/b.txt", "hot tea")
    monkeypatch.chdir(tmp_path)
    assert names(listing("news[2024]/*.txt")) == ["a.txt"]


def test_a_readme_is_read_when_named_but_a_marker_is_not(store):
    root = store("README.md", "_SUCCESS")
    assert names(listing(f"{root}/README.md", f"{root}/_SUCCESS")) == ["README.md"]


def test_nothing_counts_twice(store):
    root = store("a.txt", "b.txt")
    found = listing(root, f"{root}/a.txt", f"{root}/*.txt", root)
    assert found.shards == listing(root).shards
    assert "given twice" in dict(found.left_out).values()


def test_links_neither_loop_nor_double(tmp_path, save):
    save("corpus/b.txt", "a tall man")
    (tmp_path / "corpus/a.txt").symlink_to("b.txt")
    (tmp_path / "corpus/loop").symlink_to(".")
    (tmp_path / "corpus/c.csv").symlink_to(save("blobs/3f2a", "text\nhot tea"))
    found = listing(tmp_path / "corpus")
    assert names(found) == ["b.txt", "c.csv"]
    assert [os.path.basename(path) for path, _ in found.left_out] == ["a.txt", "loop"]


def test_a_broken_link_is_an_error(tmp_path):
    (tmp_path / "a.txt").symlink_to("gone.txt")
    with pytest.raises(AdjsparkError, match="a.txt is a broken link"):
        listing(tmp_path)


def test_no_input_is_an_error(store):
    root = store("empty.txt", content=b"")
    for missing in ("gone.txt", "*.jsonl"):
        with pytest.raises(AdjsparkError, match="No file or folder matches"):
            listing(f"{root}/{missing}")
    with pytest.raises(AdjsparkError, match="No documents.*empty.txt: empty"):
        listing(root)


def test_an_unknown_scheme_is_an_error():
    with pytest.raises(AdjsparkError, match="nosuch://"):
        listing("nosuch://bucket/a.txt")


def test_identity_follows_the_file_and_not_its_spelling(tmp_path, save, monkeypatch):
    path = save("a.txt", "a tall man")
    monkeypatch.chdir(tmp_path)
    (shard,) = listing(path).shards
    assert {listing(spelling).shards[0].identity for spelling in (".", "a.txt", "*")} == {shard.identity}
    os.utime(path, ns=(1, 1))
    assert listing(path).shards[0].identity != shard.identity


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_name_that_is_not_utf8_gives_a_printable_id(tmp_path, save, read):
    save(os.fsdecode(b"caf\xe9\x1b.txt"), "hot tea")
    assert read(tmp_path).ids == [r"caf\udce9\x1b.txt"]


def test_listing_imports_nothing_heavy():
    code = "import sys, adjspark.corpus.listing, adjspark.corpus.reading; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"fsspec", "pyarrow", "numpy"}.intersection(modules.split())
