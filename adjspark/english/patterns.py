"""The wordings that join two adjectives, X and Y."""

CONNECTIVE, X_WEAKER, X_STRONGER = range(3)

# By name: what the pattern says of X and Y, and its wordings. Commas are optional throughout.
PATTERNS: dict[str, tuple[int, str, *tuple[str, ...]]] = {
    ",": (CONNECTIVE, "X, Y"),
    "to": (CONNECTIVE, "X to Y"),
    "and": (CONNECTIVE, "X and Y", "X & Y", "X as well as Y", "X and also Y"),
    "or": (CONNECTIVE, "X or Y", "X / Y", "X and / or Y", "X nor Y", "X or not Y"),
    "but": (CONNECTIVE, "X but Y", "X yet Y", "X though Y", "X but also Y", "X but still Y", "X and yet Y"),
    "either": (
        CONNECTIVE,
        "either X or Y",
        "neither X nor Y",
        "whether X or Y",
        "both X and Y",
        "between X and Y",
    ),
    "from": (CONNECTIVE, "from X to Y"),
    "than": (CONNECTIVE, "X than Y", "X rather than Y", "X instead of Y", "X versus Y", "X vs Y", "X not Y"),
    "but not": (X_WEAKER, "X but not Y", "X but never Y"),
    "if not": (X_WEAKER, "X if not Y"),
    "though not": (X_WEAKER, "X though not Y", "X although not Y"),
    "even": (
        X_WEAKER,
        "X even Y",
        "X and even Y",
        "X or even Y",
        "X and / or even Y",
        "X perhaps even Y",
        "X maybe even Y",
    ),
    "almost": (X_WEAKER, "X almost Y", "X and almost Y", "X or almost Y", "X and / or almost Y"),
    "not only": (
        X_WEAKER,
        "not only X but Y",
        "not just X but Y",
        "not only X but also Y",
        "not merely X but Y",
    ),
    "downright": (
        X_WEAKER,
        "X downright Y",
        "X and downright Y",
        "X or downright Y",
        "X or outright Y",
        "X nay Y",
    ),
    "sometimes": (X_WEAKER, "X sometimes Y", "X and sometimes Y", "X and occasionally Y", "X and at times Y"),
    "not, just": (X_STRONGER, "not X just Y", "not X but just Y"),
    "not, still": (X_STRONGER, "not X still Y", "not X but still Y"),
    "or very": (X_STRONGER, "X or very Y"),
    "at least": (X_STRONGER, "X or at least Y"),
}
LISTING, CONTRASTING = ("and", ","), ("or", "either", "from", "than")  # two sorts of connective


def template(pattern: str) -> str:
    """Its first wording, with {0} and {1} for the adjectives. In an intensity pattern {0} is the weaker."""
    meaning, wording = PATTERNS[pattern][0], PATTERNS[pattern][1]
    x, y = ("{1}", "{0}") if meaning == X_STRONGER else ("{0}", "{1}")
    return wording.replace("X", x).replace("Y", y)


def wording(pattern: str, first: str, second: str) -> str:
    return template(pattern).format(first, second)
