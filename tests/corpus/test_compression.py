import bz2
import gzip
import lzma

import pytest
import zstandard

from adjspark.errors import AdjsparkError

LINES = b"".join(b'{"text": "hot tea %d"}\n' % n for n in range(50))
TEXTS = [f"hot tea {n}" for n in range(50)]
CODECS = {
    "gz": gzip.compress,
    "bz2": bz2.compress,
    "xz": lzma.compress,
    "zst": zstandard.ZstdCompressor(write_checksum=True).compress,
}
each_codec = pytest.mark.parametrize(("suffix", "compress"), CODECS.items(), ids=CODECS)


@each_codec
@pytest.mark.parametrize("name", ["a.jsonl.{}", "a.json.{}", "RC_2019-01.{}", "misnamed.jsonl"])
def test_every_member_is_read(save, read, name, suffix, compress):
    archive = compress(LINES[:333]) + compress(b"") + compress(LINES[333:]) + bytes(8)
    assert read(save(name.format(suffix), archive)).texts == TEXTS


@each_codec
def test_a_cut_anywhere_fails_and_names_the_file(save, read, suffix, compress):
    member = compress(LINES)
    for length in set(range(2 * len(member))) - {len(member)}:
        with pytest.raises(AdjsparkError, match=f"a.jsonl.{suffix} is truncated"):
            read(save(f"a.jsonl.{suffix}", (member * 2)[:length]))


@each_codec
def test_a_damaged_later_member_fails(save, read, suffix, compress):
    member = compress(LINES)
    with pytest.raises(AdjsparkError, match="damaged"):
        read(save(f"a.jsonl.{suffix}", member + b"??" + member[2:]))


def test_zstd_with_a_two_gigabyte_window_and_skippable_frames(save, read):
    parameters = zstandard.ZstdCompressionParameters(window_log=31, compression_level=1)
    compressor = zstandard.ZstdCompressor(compression_params=parameters).compressobj()
    frame = compressor.compress(LINES) + compressor.flush()
    assert zstandard.get_frame_parameters(frame).window_size == 1 << 31
    assert read(save("RC.zst", b"\x50\x2a\x4d\x18\x04\0\0\0skip" + frame)).texts == TEXTS


def test_a_file_that_a_browser_has_decompressed(save, read):
    assert read(save("a.jsonl.gz", LINES)).texts == TEXTS
