import pytest

from tests.language.evidence import needs_spacy


@pytest.fixture(params=["fast", pytest.param("spacy", marks=needs_spacy)])
def parser(request):
    return request.param
