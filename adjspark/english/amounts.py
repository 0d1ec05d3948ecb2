"""Adjectives of amount, which are favourable or not according to their noun: a low price, but low quality."""

from adjspark.english.wordlists import word_set

_MUCH = word_set("""
    high sky-high elevated large big huge enormous massive vast giant gigantic immense sizable substantial
    considerable significant major hefty heavy long lengthy extended endless wide broad extensive
""")
_LITTLE = word_set("low rock-bottom reduced small tiny minuscule minimal negligible short brief narrow")

_WANTED = word_set("""
    quality standard value rating score mark grade praise performance efficiency reliability accuracy speed
    resolution definition capacity storage memory range coverage reception signal life lifespan warranty
    mileage mpg economy power torque pressure visibility clearance legroom headroom space trunk screen
    room suite bathroom bed closet pool gym balcony portion serving helping selection variety choice
    discount saving bargain bonus benefit advantage improvement help success profit income earnings wage pay
    salary return growth productivity employment confidence morale
""")
_UNWANTED = word_set("""
    price pricing cost rate fee charge fare bill rent tax expense markup premium deposit penalty fine debt
    wait waiting line queue lineup delay lag latency downtime commute detour noise consumption emission risk
    maintenance crime unemployment inflation deficit loss
""")
_FAULTS = word_set("""
    problem issue complaint mistake error flaw fault defect bug drawback downside disappointment hassle mess
    stain hole crack leak waste
""")  # a small one is no merit


def amount_sign(adjective: str, noun: str | None) -> int:
    """1 if so much of this noun is welcome, -1 if it is not, and 0 if the noun does not decide."""
    amount = (adjective in _MUCH) - (adjective in _LITTLE)
    return -max(amount, 0) if noun in _FAULTS else amount * ((noun in _WANTED) - (noun in _UNWANTED))
