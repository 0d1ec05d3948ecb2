import pytest

from adjspark.english.morphology import COMPARATIVE, POSITIVE, SUPERLATIVE, degree_of, fold
from adjspark.extraction.lexicon import load_lexicon
from tests.extraction.evidence import couples

COMPARATIVES = couples(
    "better+good worse+bad happier+happy nicer+nice bigger+big lower+low drier+dry freer+free fuller+full"
    " simpler+simple eerier+eerie stranger+strange"
)
SUPERLATIVES = couples("best+good worst+bad finest+fine hottest+hot latest+late silliest+silly")
UNINFLECTED = (
    "honest bitter former later upper inner clever modest proper earnest lesser exhausted 21st".split()
)
PLURALS = couples(
    "men+man women+woman movies+movie cities+city series+series glasses+glass analyses+analysis buses+bus"
    " houses+house shoes+shoe heroes+hero lives+life headaches+headache lens+lens omen+omen physics+physics"
    " singer-songwriters+singer-songwriter blorfs+blorf"
)


@pytest.mark.parametrize(
    ("word", "base", "degree"),
    [(*pair, COMPARATIVE) for pair in COMPARATIVES]
    + [(*pair, SUPERLATIVE) for pair in SUPERLATIVES]
    + [(word, word, POSITIVE) for word in UNINFLECTED],
)
def test_adjective(word, base, degree):
    assert load_lexicon().adjective_base(word) == (base, degree)
    assert degree_of(word.upper(), base) == degree


@pytest.mark.parametrize("word", ["many", "other", "own", "fewer", "sooo", "b4", "x", "хороший", "ab" * 21])
def test_dropped_adjective(word):
    assert load_lexicon().adjective_base(word)[0] is None


@pytest.mark.parametrize(("word", "base"), PLURALS)
def test_noun(word, base):
    assert load_lexicon().noun_base(word) == base


def test_a_typed_word_is_spelt_as_the_tables_spell_it():
    assert fold(" Nai\u0308ve ") == "naïve"
