import re
from pathlib import Path

import pytest

from adjspark.settings import RULES, Settings, SettingsError

PROJECT = Path(__file__).parents[1]


@pytest.fixture
def config(tmp_path):
    def config(text, encoding="utf-8"):
        (tmp_path / "settings.toml").write_bytes(text.encode(encoding))
        return tmp_path / "settings.toml"

    return config


def test_a_flag_overrides_the_file_which_overrides_the_default(config):
    settings = Settings.of(config("top = 50\nseed = 4\nmin-count = 2"), top=60, seed=None)
    assert (settings.top, settings.seed, settings.min_count, settings.parser) == (60, 4, 2, "fast")


def test_a_file_saved_by_notepad_reads_the_same(config):
    assert Settings.of(config("top = 50\r\nseed = 4\r\n", "utf-8-sig")) == Settings.of(top=50, seed=4)


def test_paths_in_a_file_start_from_its_folder(config, tmp_path):
    assert Settings.of(config('adjectives = "words.txt"')).adjectives == str(tmp_path / "words.txt")


def test_spark_properties_merge_however_they_are_spelt(config):
    path = config('[spark]\nexecutor.memory = "4g"\n"spark.speculation" = true\n"task.cpus" = 1')
    assert dict(Settings.of(path, spark={"task.cpus": 2}).spark) == {
        "spark.executor.memory": "4g",
        "spark.speculation": "true",
        "spark.task.cpus": "2",
    }


def test_fields_and_columns_are_a_string_or_a_list(config):
    for given in (Settings.of(text_field="body"), Settings.of(config('text_field = "body"'))):
        assert given.reading.text_fields == ("body",)
    assert Settings.of(config('text_field = ["pros", "cons"]')).reading.text_fields == ("pros", "cons")
    for columns in ("id, text", ["id", "text"]):
        assert Settings.of(columns=columns).reading.columns == ("id", "text")


def test_the_order_of_conditions_makes_no_difference():
    assert Settings.of(where=["a=1", "b=x=y"]).reading == Settings.of(where=["b=x=y", "a=1"]).reading
    assert Settings.of(where="b=x=y").reading.where == (("b", "x=y", "="),)


@pytest.mark.parametrize(
    "text, message",
    [
        ("clustres = 9", "no setting 'clustres'. Did you mean clusters"),
        ('top = "many"', "top must be a whole number, not 'many'"),
        ("top = true", "top must be a whole number"),
        ("top = 20001", "top must be at most 20,000"),
        ("restarts = 0", "restarts must be at least 1"),
        ("max_bad_share = nan", "max_bad_share must be"),
        ('method = "kmeans"', "one of blend, paper, anchor"),
        ("where = [1]", "where must be a list of texts"),
        ('where = ["films"]', "FIELD=VALUE"),
        ('encoding = "klingon"', "Unknown encoding"),
        ('text_field = ""', "text_field is empty"),
        ('method = "anchor"\nclusters = 3', "finds the number of groups itself"),
        ('measure = "lin"', "needs --method anchor"),
        ('model = "en_core_web_lg"', "needs --parser spacy"),
        ('noun = "problem"\nadjectives = "a.txt"', "only one"),
        ("top = 5\nclusters = 6", "Cannot make 6 clusters"),
        pytest.param("where = " + "[" * 1000 + "]" * 1000, "nested too deeply", id="deep arrays"),
        pytest.param(
            "[spark]\na = " + "{a = " * 1000 + "1" + "}" * 1000, "nested too deeply", id="deep tables"
        ),
        pytest.param("spark" + ".a" * 50_000 + " = 1", "nested too deeply", id="deep keys"),
        pytest.param("top = " + "9" * 5000, "not valid TOML", id="a long number"),
        pytest.param("\n" * (2 << 20), "over the limit", id="a long file"),
        (r'adjectives = "C:\Users\words.txt"', "backslashes in single quotes"),
        ("top = ", "not valid TOML"),
    ],
)
def test_a_bad_setting_is_named(config, text, message):
    with pytest.raises(SettingsError, match=message):
        Settings.of(config(text))


def test_an_unreadable_file_is_named(config, tmp_path):
    with pytest.raises(SettingsError, match="nowhere.toml"):
        Settings.of(tmp_path / "nowhere.toml")
    with pytest.raises(SettingsError, match="not UTF-8"):
        Settings.of(config("top = 5", "utf-16"))


def test_the_sample_file_holds_the_defaults_and_mentions_every_setting():
    sample = PROJECT / "conf" / "adjspark.toml"
    assert Settings.of(sample) == Settings()
    assert set(re.findall(r"^(?:# |\[)?(\w+)(?: =|\])", sample.read_text(), re.M)) == set(RULES)


def test_the_manual_lists_every_setting():
    assert set(re.findall(r"^\| `(\w+)` \|", (PROJECT / "docs" / "settings.md").read_text(), re.M)) == set(
        RULES
    )
