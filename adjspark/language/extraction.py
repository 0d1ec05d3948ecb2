"""The one pass over the text."""

from collections.abc import Iterable, Iterator

from adjspark.document import Document
from adjspark.evidence.schemas import Tally
from adjspark.language.batches import batches
from adjspark.language.ledger import Ledger
from adjspark.language.options import LanguageOptions
from adjspark.language.phrases import find_phrases
from adjspark.language.vocabulary import one_at_a_time, shared_vocabulary


def extract(documents: Iterable[Document], options: LanguageOptions) -> Iterator[Tally]:
    """At least one tally, and another whenever memory calls for it."""
    ledger = Ledger(shared_vocabulary(), options.examples)
    for batch in batches(documents):
        if ledger.is_full:
            yield ledger.tally()
            ledger = Ledger(shared_vocabulary(), options.examples)
        with one_at_a_time:
            ledger.add(batch, find_phrases(batch, ledger.vocabulary, options.parser, options.model))
    yield ledger.tally()
