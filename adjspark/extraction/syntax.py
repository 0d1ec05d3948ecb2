"""Reading a dependency parse, in spaCy's relations or those of Universal Dependencies."""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set

from adjspark.document import Word
from adjspark.english import predicates, wordlists
from adjspark.english.adverbs import ONLY_OF_ADJECTIVES
from adjspark.english.wordlists import word_set

LONGEST_PATH = 20  # a faulty treebank can hold a cycle
NOUNS = word_set("NOUN PROPN")
SUBJECTS = word_set("nsubj nsubjpass nsubj:pass nsubj:outer")
NO_SUBJECT = word_set("csubj csubjpass csubj:pass expl")
OBJECTS = word_set("obj dobj")
COPULAS = word_set("cop auxpass aux:pass")
RELATIVE_CLAUSES = word_set("relcl acl:relcl")
OF_ITS_HEAD = word_set("amod acl appos advmod") | RELATIVE_CLAUSES
COMPLEMENTS = word_set("acomp attr oprd xcomp")
CLAUSES = word_set("xcomp ccomp")
# A participle that has one of these tells of an event.
OF_A_VERB = word_set("agent obl:agent iobj dative xcomp ccomp oprd prt compound:prt") | OBJECTS
BEFORE_A_NOTE = word_set("compound npadvmod nmod dep")  # what parsers make of the noun in "Service slow"


class Tree:
    def __init__(self, words: Sequence[Word]) -> None:
        self.words = words
        self._children = defaultdict(list)
        for index, word in enumerate(words):
            if word.head != index:
                self._children[word.head].append(index)

    def conjuncts(self, index: int) -> Iterator[int]:
        """The word, and then those that it is joined to, back to the first."""
        for _ in range(LONGEST_PATH):
            yield index
            if self.words[index].relation != "conj":
                return
            index = self.words[index].head

    def is_predicate(self, index: int) -> bool:
        """With no article, and after a linking verb, on its own or in a list."""
        if self._child(index, {"det"}) is not None:
            return False
        for at in self.conjuncts(index):
            word = self.words[at]
            if word.relation in ("acomp", "attr") or self._child(at, COPULAS) is not None:
                return True
            if word.relation in COMPLEMENTS and self._form(word.head) in predicates.LINKING_VERBS:
                return True
            if word.pos == "VERB" and self._child(at, SUBJECTS | {"aux"}) is not None:
                return False
        return False

    def names_a_state(self, index: int, is_compound: bool) -> bool:
        """Whether a verb is a participle that stands as an adjective: "was broken", but not "by a guest"."""
        word, form = self.words[index], self._form(index)
        if form in predicates.STATES_IN_ING:
            is_progressive = self._child(index, {"aux"}, wordlists.COPULAS) is not None
            return (is_progressive or self.is_predicate(index)) and not self._is_completed(index)
        is_known = is_compound or form in predicates.STATES
        if not (is_known or form.endswith(("ed", *predicates.IRREGULAR_PARTICIPLES))):
            return False
        if not self.is_predicate(index):
            return False
        if self._child(index, {"advmod"}, ONLY_OF_ADJECTIVES) is not None:
            return True
        has_agent = any(self._child(at, {"case"}, {"by"}) is not None for at in self._children[index])
        if has_agent or self._is_completed(index):
            return False
        is_felt = self._child(index, SUBJECTS, {"i", "we", "you"}) is not None  # "you won't be disappointed"
        auxiliaries = (self._child(at, COPULAS, predicates.EVENT_AUXILIARIES) for at in self.conjuncts(index))
        if not is_felt and any(at is not None for at in auxiliaries):
            return False
        is_complement = word.relation in COMPLEMENTS and self._child(index, COPULAS) is None
        return is_known or (is_complement and self._form(word.head) in predicates.LINKING_VERBS)

    def subject(self, index: int) -> int | None:
        """The noun or name that a word is said of."""
        described = None  # as the hotel is in "It is a good hotel, and clean"
        may_refer = True  # unlike the pronoun in "it is easy to park"
        for step in range(LONGEST_PATH):
            word, head = self.words[index], self.words[index].head
            if self._child(index, NO_SUBJECT) is not None:
                return None
            clause = self._child(index, CLAUSES) or 0
            may_refer &= clause <= index or self.words[clause].pos == "ADJ"
            if (subject := self._child(index, SUBJECTS)) is not None:
                if self._form(subject) in ("it", "they") and may_refer and described is None:
                    return self._referent(subject)
                return self._noun(self._antecedent(index, subject), described)
            if word.relation in ("oprd", "xcomp") and (thing := self._child(head, OBJECTS)) is not None:
                return self._noun(thing, described)
            is_aside = self._child(index, {"mark", "aux"}, {"to", "if"}) is not None  # "to be honest"
            if word.relation in OF_ITS_HEAD and self.words[head].pos in NOUNS and not is_aside:
                return head
            if word.relation == "conj" and self.words[head].pos == "NOUN" and described is None:
                described = head
            is_depictive = word.relation == "advcl" and word.pos == "ADJ" and not is_aside
            if head == index or not (is_depictive or word.relation in COMPLEMENTS | {"conj"}):
                is_note = word.pos == "ADJ" or not step
                return self._noun(
                    self._child(index, BEFORE_A_NOTE, before=True) if is_note else None, described
                )
            index = head
        return None

    def _is_completed(self, verb: int) -> bool:
        """By what follows it, since spaCy also makes a complement of an earlier clause."""
        return (self._child(verb, OF_A_VERB) or 0) > verb

    def _antecedent(self, clause: int, subject: int) -> int | None:
        if self._form(subject) not in predicates.RELATIVE_PRONOUNS:
            return subject
        *_, first = (self.words[at] for at in self.conjuncts(clause))
        return first.head if first.relation in RELATIVE_CLAUSES else None

    def _noun(self, index: int | None, otherwise: int | None) -> int | None:
        if index is not None and self._form(index) in predicates.PARTITIVES:  # "some of the rooms"
            preposition = self._child(index, {"prep"}, {"of"})
            index = (
                self._child(index, {"nmod"}) if preposition is None else self._child(preposition, {"pobj"})
            )
        return index if index is not None and self.words[index].pos in NOUNS else otherwise

    def _referent(self, pronoun: int) -> int | None:
        """The one subject or object before it that it can stand for: "we had the soup and it was cold"."""
        sentence, is_plural = self._root(pronoun), self._form(pronoun) == "they"
        found = [
            at
            for at in range(max(pronoun - LONGEST_PATH, 0), pronoun)
            if self.words[at].pos in NOUNS
            and self.words[at].relation in SUBJECTS | OBJECTS
            and bool(predicates.PLURAL.search(self._form(at))) == is_plural
            and self._form(at) not in predicates.SELDOM_REFERRED_TO
            and self._root(at) == sentence
        ]
        return found[0] if len(found) == 1 else None

    def _root(self, index: int) -> int:
        for _ in range(LONGEST_PATH):
            index = self.words[index].head
        return index

    def _child(
        self, index: int, relations: Set[str], forms: Set[str] | None = None, *, before: bool = False
    ) -> int | None:
        """The last of that description."""
        for at in reversed(self._children.get(index, ())):
            is_described = self.words[at].relation in relations and (not forms or self._form(at) in forms)
            if is_described and (at < index or not before):
                return at
        return None

    def _form(self, index: int) -> str:
        return self.words[index].form.lower()
