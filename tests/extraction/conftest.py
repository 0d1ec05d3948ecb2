import pytest

from tests.extraction.evidence import needs_spacy


@pytest.fixture(params=["fast", pytest.param("spacy", marks=needs_spacy)])
def parser(request):
    return request.param
