"""Against a stand-in that describes its objects as s3fs, gcsfs and huggingface_hub do."""

import io

import fsspec
import pytest

from adjspark.corpus.listing import list_shards
from adjspark.corpus.shards import Piece
from adjspark.errors import AdjsparkError
from adjspark.options import ReadOptions


class ShortReads(io.BytesIO):
    def read(self, size):
        return super().read(min(size, 3))


class Bucket(fsspec.AbstractFileSystem):
    """Keys are flat. One that ends in a slash is listed as a file, and stands for its folder's name."""

    protocol, cachable = "bucket", False
    objects, details = {}, {}

    def info(self, path, **_):
        for key in (path.rstrip("/"), path.rstrip("/") + "/"):
            if key in self.objects:
                return {"name": key, "type": "file", "size": len(self.objects[key]), **self.details}
        raise FileNotFoundError(path)

    def find(self, path, **_):
        return {key: self.info(key) for key in self.objects if key.startswith(path.rstrip("/") + "/")}

    def _open(self, path, **_):
        return ShortReads(self.objects[path])


@pytest.fixture
def bucket():
    def bucket(objects, **details):
        fsspec.register_implementation("bucket", Bucket, clobber=True)
        Bucket.objects, Bucket.details = objects, details

    return bucket


def test_a_short_read_is_not_the_end(bucket, read):
    bucket({"b/a.txt": b"hot tea"})
    assert read("bucket://b/a.txt").texts == ["hot tea"]


def test_a_file_is_the_same_while_its_blob_id_is(bucket):
    def identity(blob_id):
        bucket({"b/a.txt": b"hot tea"}, blob_id=blob_id, last_commit=None)
        return list_shards(["bucket://b/a.txt"], ReadOptions()).shards[0].identity

    assert identity("3f2a") == identity("3f2a") != identity("77b0")


def test_an_object_that_the_store_would_decompress_is_refused(bucket, read):
    bucket({"b/a.txt": b"hot tea"}, contentEncoding="gzip")
    with pytest.raises(AdjsparkError, match="a.txt is stored with Content-Encoding: gzip.*clear-content"):
        read("bucket://b/a.txt")


@pytest.mark.parametrize("pattern", ["in", "in/", "in/**"])
def test_a_folder_made_in_the_console_is_a_folder(bucket, pattern):
    bucket({"b/in/": b"", "b/in/old.parquet/": b"", "b/in/a.txt": b"hot tea"}, ETag="1")
    listing = list_shards([f"bucket://b/{pattern}"], ReadOptions())
    assert ([shard.name for shard in listing.shards], listing.left_out) == (["bucket://b/in/a.txt"], [])
    with pytest.raises(AdjsparkError, match=r"no files to read in bucket://b/in/old.parquet\.$"):
        list_shards(["bucket://b/in/old.parquet"], ReadOptions())


def test_a_windows_path_gives_only_its_file_name_to_ids():
    assert Piece(r"C:\Users\jane.roe\reviews.csv", 1, "1").file_name == "reviews.csv"
