import os
import random
import subprocess
import sys

import pytest

from adjspark.errors import AdjsparkError
from adjspark.extraction import phrases, spacy_parser
from adjspark.extraction.mentions import pairs
from adjspark.options import ExtractionOptions
from tests.extraction.evidence import evidence, invented_word, needs_spacy

COUNT_THREADS = """
import psutil
from adjspark.extraction.mentions import pairs
pairs(["We saw a big house."], "spacy")
before = {thread.id: thread.user_time for thread in psutil.Process().threads()}
pairs(["We saw a big house over there."] * 500, "spacy")
print(sum(thread.user_time > before.get(thread.id, 0) for thread in psutil.Process().threads()))
"""


def test_a_missing_model_gives_the_line_that_installs_it(tmp_path):
    with pytest.raises(AdjsparkError, match="python -m spacy download en_core_web_none"):
        pairs(["a big house"], "spacy", model="en_core_web_none")
    with pytest.raises(AdjsparkError, match="not a spaCy pipeline"):
        ExtractionOptions("spacy", str(tmp_path)).check()


def test_a_pipeline_that_does_not_parse_is_refused(tmp_path):
    import spacy

    spacy.blank("en").to_disk(tmp_path)
    with pytest.raises(AdjsparkError, match="does not tag and parse English"):
        pairs(["a big house"], "spacy", model=str(tmp_path))


@needs_spacy
def test_the_model_is_loaded_once(monkeypatch):
    import spacy

    loaded, load = [], spacy.load
    monkeypatch.setattr(spacy, "load", lambda name, **options: loaded.append(name) or load(name, **options))
    phrases._parser.cache_clear()
    spacy_parser._load.cache_clear()
    for _ in range(2):
        assert pairs(["a big house"], "spacy")[0] and evidence("a big house", parser="spacy")["noun"]
    assert loaded == ["en_core_web_sm"]


@needs_spacy
def test_spacy_forgets_new_words():
    chance, strings = random.Random(0), spacy_parser._load("en_core_web_sm").vocab.strings
    sizes = []
    for _ in range(3):
        evidence(*(f"It is the {invented_word(chance)} of it." for _ in range(100)), parser="spacy")
        sizes.append(len(strings))
    assert sizes[2] - sizes[0] < 10


@needs_spacy
def test_a_worker_parses_on_one_thread():
    from adjspark.spark.tasks import _THREAD_VARIABLES

    environment = os.environ | dict.fromkeys(_THREAD_VARIABLES, "1")
    assert subprocess.check_output([sys.executable, "-c", COUNT_THREADS], env=environment).split() == [b"1"]
