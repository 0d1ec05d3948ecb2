import os
import subprocess
import sys
from pathlib import Path

import pytest

from adjspark.extraction.tokens import SLOTS, Tokenizer

WORDS = {
    "Don't, it's O'Neil’s": "do n't , it 's o'neil 's",
    "the boys' ice-cold beer--yes": "the boys 's ice-cold beer — yes",
    "1,000.5 3-year 1990s 21st": "<number> 3-year <number> 21st",
    "see www.a.org/b_c, a@b.org.": "see <address> , <address> .",
    "it 's a hotelThe iPhone 's'": "it 's a hotel the iphone ' s 's",
    "U.S. law!!! 😀": "u.s . law ! <symbol>",
    "_a_ *b*\nc\n\nd\u2029e": "a b c <break> d <break> e",
}


@pytest.mark.parametrize("text", WORDS, ids=ascii)
def test_words(text):
    tokenizer = Tokenizer()
    assert [tokenizer.words[word] for word in tokenizer(text).words[1:-1]] == WORDS[text].split()


def test_a_full_table_is_refused_rather_than_overrun():
    letters = [chr(code) for code in range(0x4E00, 0x4E00 + 1500)]
    assert len(letters) ** 2 > SLOTS
    with pytest.raises(OverflowError):
        Tokenizer()(" ".join(first + f" {first}".join(letters) for first in letters))


def test_kernels_stay_in_bounds_on_random_input():
    """In a process of its own, since the kernels must be compiled afresh, with checks."""
    environment = os.environ | {"NUMBA_BOUNDSCHECK": "1", "NUMBA_OPT": "0"}
    result = subprocess.run(
        [sys.executable, "-m", "tests.extraction.fuzzing"],
        cwd=Path(__file__).parents[2],
        env=environment,
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
