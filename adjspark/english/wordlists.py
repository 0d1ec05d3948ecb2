"""The closed classes of English that the rules rely on."""


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Taggers call these adjectives, but they count or point rather than describe.
CLOSED_CLASS = word_set("""
    many much more most few fewer fewest less least several other another own such enough very some any all
    each every both either neither no none this that these those the an my your his her its our their whose
    which what whatever one not
""")

# May stay in lower case in a headline.
MINOR_WORDS = word_set("a an the and or but nor of in on at to for by with from as is are it vs via into per")
# A text hardly ever ends in one of these.
PHRASE_OPENERS = MINOR_WORDS - {"it"} | word_set("my your his its our their was were which")

# Only words that other languages in Latin letters do not also use much.
ENGLISH_MARKERS = word_set("""
    the and that with this it you they are were be been have has had not but from which would there their
    she his very what when about or at by its my your than too n't 's of to
""")
FOREIGN_MARKERS = word_set("""
    le la les un une des du de et est il elle ils nous vous je ne pas que qui dans sur avec ce cette ces sont
    mais au aux très tout été être ou où
    el los las una unos y es en del por para con muy pero su sus se lo al como más está este esta
    der das ein eine einen einem einer und ist nicht ich sie wir mit von zu auf für dem den sich auch sehr
    aber im sind wird es nach bei
    di che è gli della dei nel non sono una molto questo alla più uma um não da os em com foi muito são
    het een van niet zijn ik op voor dat zeer ook naar och att är det som på av jag inte og er af ikke til
    nie się jest że na z ja ei että oli ve bir bu için çok yang dan ini itu untuk dengan tidak și în cu
    sunt sed quod ut cum
""")

SENTENCE_ENDS = word_set("<break> . ! ? ; :")

NEGATED_COPULAS = word_set("isnt wasnt arent werent aint")
COPULAS = NEGATED_COPULAS | word_set("""
    be is are was were been being am 's 're 'm seem seems seemed become becomes became becoming look looks
    looked feel feels felt sound sounds sounded remain remains remained get gets got getting grow grows grew
    appear appears appeared prove proves proved stay stays stayed taste tastes tasted smell smells smelled
""")
