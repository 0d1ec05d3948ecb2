import pytest

from tests.extraction.evidence import evidence

# Where the language allows, each holds words that are also English adjectives.
FOREIGN = {
    "German": "Die Stadt war in der Zeit ein wichtiger Ort, so wild und warm.",
    "shouted German": "DAS IST EIN SEHR GUTES HOTEL UND ES IST MODERN",
    "French": "C'est un film excellent, une histoire simple et des acteurs formidables.",
    "terse French": "Produit excellent, livraison rapide.",
    "Spanish": "Es un hotel ideal, con personal amable y una terraza popular.",
    "Italian": "Un film davvero bello, con una storia originale e un finale solo formidabile.",
    "Portuguese": "O hotel é ideal, com uma vista natural e um serviço especial.",
    "Dutch": "Dit is een warm en modern hotel met een mooi uitzicht.",
    "Polish": "To jest bardzo dobry produkt w super cenie, polecam wszystkim.",
    "Czech": "Velmi dobrý film, skvělí herci.",
    "Swedish": "Det är en bra film med en modern historia.",
    "Finnish": "Tämä on erittäin hyvä elokuva.",
    "Turkish": "Bu çok güzel ve modern bir film.",
    "Vietnamese": "Đây là một bộ phim rất hay.",
    "Russian": "Это очень хороший фильм с отличными актёрами.",
    "terse Russian": "Отличный товар",
    "Arabic": "هذا فيلم جيد جدا",
    "Hindi": "यह एक बहुत अच्छी फिल्म है",
    "Korean": "정말 좋은 영화입니다",
    "Japanese": "これはとても良い映画です。",
    "Chinese": "这是一个非常好的产品。质量很好，我很喜欢。",
    "long Chinese": "2024年" + "这是一个非常好的产品，质量很好。" * 30,
}
ENGLISH = {
    "Great food, gud servise, nice ppl": "great",
    "Nice pic w/ da new cam": "nice",
    "Fast shipping. Good price.": "good",
    "realy good fone, batery lasts for evr": "good",
    "Great tacos, chile con carne, pico de gallo": "great",
    "Severe hepatosplenomegaly, thrombocytopenia, lymphadenopathy.": "severe",
    "Recombinant plasmids encode short polypeptide chains.": "short",
    "Small α, β, γ values give stable solutions.": "stable",
    "Smith et al. report large effects.": "large",
}


@pytest.mark.parametrize("language", FOREIGN)
def test_another_language_adds_nothing_and_is_counted(language, parser):
    found = evidence(FOREIGN[language], parser=parser)
    assert not found.counts
    assert found.statistics["foreign_words"] == found.statistics["words"] > 0


@pytest.mark.parametrize("text", ENGLISH)
def test_terse_misspelt_or_technical_english_is_kept(text, parser):
    found = evidence(text, parser=parser)
    assert ENGLISH[text] in found.adjectives
    assert found.statistics["foreign_words"] == 0


def test_only_the_foreign_sentence_of_a_paragraph_is_left_out(parser):
    found = evidence("The hotel has a nice view. Das Zimmer ist warm und modern.", parser=parser)
    assert found.adjectives == {"nice"}
    assert (found.statistics["foreign_words"], found.statistics["words"]) == (6, 12)
